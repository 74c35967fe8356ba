#pragma once

#include <damier/big_int.hpp>

#include <fmt/format.h>

#include <string>

// Whatever a person reads goes through these, as a whole sentence or a whole label: other languages
// order and inflect their words differently, so nothing is built from pieces of one. `./dev format`
// collects the English into po/damier.pot. Files, JSON and the protocol are never translated.

namespace damier {

/// Text in fmt's syntax, which is checked against its arguments when compiling.
template <class... Arguments> struct English {
    consteval English(const char* literal) : text(literal) {
        static_cast<void>(fmt::format_string<const Arguments&...>(literal));
    }
    const char* text;
};

/// Marks text that a table holds, for tr_marked() to translate when it is shown.
constexpr const char* translatable(const char* english) { return english; }
std::string tr_marked(const char* english);

std::string format_translated(const char* english, fmt::format_args arguments);
std::string format_translated(const char* one, const char* many, const BigInt& count,
                              fmt::format_args arguments);
/// `1234567` as `1,234,567`.
std::string with_commas(const BigInt& number);

/// In the user's language, with the arguments filled in.
template <class... Arguments>
std::string tr(English<std::type_identity_t<Arguments>...> english, const Arguments&... arguments) {
    return format_translated(english.text, fmt::make_format_args(arguments...));
}

/// The same, in the form that suits `count`, which is the first to be filled in.
template <class... Arguments>
std::string tr_n(English<std::string, std::type_identity_t<Arguments>...> one,
                 English<std::string, std::type_identity_t<Arguments>...> many, const BigInt& count,
                 const Arguments&... arguments) {
    const std::string number = with_commas(count);
    return format_translated(one.text, many.text, count,
                             fmt::make_format_args(number, arguments...));
}

enum class Unit { cell, column, game, generation, neighbour, pixel, round, row };

/// `1 cell`, `1,200 cells`, for a place in a sentence where nothing else has to agree with it.
std::string counted(const BigInt& number, Unit unit);

/// For a program, at its start: messages then follow the environment's language, if there is a
/// catalogue for it under `folder`.
void use_catalogues(const std::string& folder);

} // namespace damier
