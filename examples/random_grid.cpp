// Animates a random grid in the terminal.
#include <clocale>
#include <damier/damier.hpp>

int main() {
    std::setlocale(LC_ALL, ""); // The library's messages then follow the user's language.
    damier::Game game(damier::Grid::random(40, 20, /*density=*/0.3, /*seed=*/1));
    game.set_observer(damier::draw_in_terminal());
    for (int step = 0; step < 100; ++step) game.update();
}
