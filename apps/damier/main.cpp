#include "commands/command_line.hpp"
#include "terminal/front_end.hpp"

int main(int argc, char** argv) {
    using namespace damier;
    return cli::run_command_line(
        argc, {.arguments = argv,
               .terminal = {terminal::play_life, terminal::play_boum, terminal::choose_game}});
}
