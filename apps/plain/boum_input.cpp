#include "plain/boum_input.hpp"

#include "core/platform/input.hpp"
#include "core/platform/interrupt.hpp"
#include "core/platform/process.hpp"
#include "core/text.hpp"

#include <iostream>

namespace damier::plain {
namespace {

/// @requires Nothing.
/// @assigns The state of std::cin, at the end of input.
/// @ensures The next character, which is left to be read. Nothing at the end, or if a signal comes
/// first.
std::optional<char> peek_character() {
    if (std::cin.eof() || (std::cin.rdbuf()->in_avail() <= 0 && !wait_for_input()))
        return std::nullopt;
    const int next = std::cin.peek();
    return std::cin.good() ? std::optional(static_cast<char>(next)) : std::nullopt;
}

} // namespace

std::string read_word() {
    constexpr std::size_t longest = 4095;
    std::cout.flush();
    std::string word;
    // Ends with the word or the input, of which each turn takes a character.
    while (!is_input_over() && word.size() < longest) {
        const std::optional<char> next = peek_character();
        if (!next || (is_space(*next) && !word.empty())) break;
        if (!is_space(*next)) word += to_lower(*next);
        std::cin.rdbuf()->sbumpc();
    }
    if (word.empty()) std::cin.setstate(std::ios::failbit);
    return is_input_over() ? "q" : word;
}

bool is_input_over() { return !std::cin || !std::cout || was_interrupted(); }

bool will_be_typed() {
    if (!is_terminal(StandardStream::input)) return false;
    auto& input = *std::cin.rdbuf();
    // Ends because each turn takes one of the characters that have been typed so far.
    while (input.in_avail() > 0 && is_space(static_cast<char>(input.sgetc()))) input.sbumpc();
    return input.in_avail() <= 0;
}

std::string ask(std::string_view prompt) {
    const bool typed = will_be_typed();
    std::cout << prompt;
    std::string word = read_word();
    if (!typed || is_input_over()) std::cout << '\n';
    return word;
}

} // namespace damier::plain
