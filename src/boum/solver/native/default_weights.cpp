#include "boum/solver/weights_file.hpp"

// The assembler includes the files as they are. As C++ source they would take minutes to compile.
#define DAMIER_EMBED(name, file)                                                                   \
    asm(".pushsection .rodata\n" #name "_begin:\n"                                                 \
        ".incbin \"" DAMIER_WEIGHTS_FOLDER "/" file "\"\n" #name "_end:\n.popsection");            \
    extern "C" [[gnu::visibility("hidden")]] const char name##_begin[], name##_end[]

DAMIER_EMBED(damier_bombs, "bombs.weights");
DAMIER_EMBED(damier_bombs_later, "bombs-4096.weights");
DAMIER_EMBED(damier_no_bombs, "no-bombs.weights");

namespace damier::boum {

const Network& default_network(bool bombs) {
    if (bombs) {
        static const Network network =
            parse_weights({damier_bombs_begin, damier_bombs_end}, "built-in weights");
        return network;
    }
    static const Network network =
        parse_weights({damier_no_bombs_begin, damier_no_bombs_end}, "built-in weights");
    return network;
}

const Network& default_later_network() {
    static const Network network =
        parse_weights({damier_bombs_later_begin, damier_bombs_later_end}, "built-in weights");
    return network;
}

} // namespace damier::boum
