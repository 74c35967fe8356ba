// Runs a random torus, and draws it after every generation.

#include <damier/damier.hpp>

#include <iostream>

namespace {

void draw(const damier::Game& game) {
    const damier::Grid grid = game.grid();
    std::cout << "Generation " << game.generation() << '\n';
    for (const auto [x, y, cell] : grid) {
        std::cout << (cell.is_alive() ? 'O' : '.');
        if (x + 1 == grid.area().right()) std::cout << '\n';
    }
}

} // namespace

int main() {
    damier::Game game(damier::Grid::random(40, 12, /*density=*/0.3, /*seed=*/1));
    game.set_observer(draw);
    for (int step = 0; step < 10; ++step) game.update();
}
