#pragma once

#include <string>

// Standard input as words. It is over at its end, after a signal, or once nothing can be written.

namespace damier::plain {

/// @requires Nothing.
/// @assigns Standard input, which loses a word; standard output is flushed.
/// @ensures The word in lower case, cut at 4,095 bytes. `q` once the input is over.
std::string read_word();
/// @requires Nothing.
/// @assigns Nothing.
/// @ensures Whether read_word() has only `q` to give from now on.
bool is_input_over();
/// @requires Nothing.
/// @assigns Standard input, which loses the spaces that are waiting in it.
/// @ensures Whether the next word is yet to be typed, so that the terminal will echo its newline.
bool will_be_typed();
/// @requires Nothing.
/// @assigns Standard input and output.
/// @ensures What read_word() gives after the prompt. The prompt's line is ended, by the echo or
/// else by this.
std::string ask(std::string_view prompt);

} // namespace damier::plain
