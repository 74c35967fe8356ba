#include "play/wording.hpp"

#include "boum/notation.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

#include <fmt/format.h>

namespace damier::play {

std::string as_sentence(std::string_view message) {
    std::string text(message);
    if (text.empty() || text.find(':') != std::string::npos) return text;
    text = capitalised(text);
    return text.ends_with('.') ? text : text + '.';
}

std::string abridged(const BigInt& number) {
    const std::string digits = number.to_string();
    if (digits.size() <= 15 || number < 0) return with_commas(number);
    return fmt::format("{}.{}e{}", digits[0], digits.substr(1, 3), digits.size() - 1);
}

std::string describe(boum::Action action) {
    const auto* bomb = std::get_if<boum::Square>(&action);
    return bomb != nullptr ? fmt::format("Detonate the bomb at {} {}", bomb->x, bomb->y)
                           : "Slide " + boum::to_text(action);
}

std::string report(const Analysis& analysis, const BigInt& generation) {
    std::string text = damier::describe(analysis);
    if (analysis.delay == 0 && analysis.period > 0) return text + " The delay is 0.";
    if (analysis.delay == 0 || generation == 0) return text;
    return text + " That is generation " + with_commas(generation + analysis.delay) + '.';
}

} // namespace damier::play
