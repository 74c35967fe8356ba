#include "commands/grammar.hpp"
#include "core/platform/atomic_file.hpp"
#include "manual/pages.hpp"

#include <iostream>

/// Writes into the current folder. Its argument is the script that the completion's tables join.
int main(int argc, char** argv) {
    using namespace damier;
    try {
        if (argc != 2) throw Error("usage: damier_manual completion.bash");
        const cli::Outline program = cli::outline();
        for (const cli::Outline& game : program.commands) {
            if (!game.commands.empty())
                write_file("damier-" + game.name + ".1", manual::man_page(game));
        }
        write_file("damier.bash",
                   read_file(argv[1], 1 << 20) + '\n' + manual::completion_tables(program));
    } catch (const Error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
