#pragma once

#include <damier/big_int.hpp>

#include <fmt/format.h>

#include <concepts>
#include <string>

// Whatever a person reads goes through these, as a whole sentence or a whole label: other languages
// order and inflect their words differently, so nothing is built from pieces of one. `./dev format`
// collects the English into po/damier.pot. Numbers take the marks of the messages' language. Files,
// JSON and the protocol are never translated.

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

/// What stands between thousands, and before a fraction: `,` and `.` in English.
std::string thousands_mark();
std::string decimal_mark();
/// `1234567` as `1,234,567`, or with the language's mark in place of the commas.
std::string with_commas(const BigInt& number);

/// A number that is formatted like a double, but with the language's decimal mark.
struct Decimal {
    double value;
};
std::string format_decimal(Decimal number, std::string_view specification);

template <class Value> decltype(auto) as_shown(const Value& value) {
    if constexpr (std::floating_point<Value>) {
        return Decimal{value};
    } else {
        return value;
    }
}

template <class... Values>
std::string fill_translation(const char* english, const Values&... values) {
    return format_translated(english, fmt::make_format_args(values...));
}

template <class... Values>
std::string fill_plural(const char* one, const char* many, const BigInt& count,
                        const Values&... values) {
    return format_translated(one, many, count, fmt::make_format_args(values...));
}

/// Translates `english` into the user's language, and fills in the arguments.
template <class... Arguments>
std::string tr(English<std::type_identity_t<Arguments>...> english, const Arguments&... arguments) {
    return fill_translation(english.text, as_shown(arguments)...);
}

/// Like tr(), but in the plural form that suits `count`, which fills the first `{}`.
template <class... Arguments>
std::string tr_n(English<std::string, std::type_identity_t<Arguments>...> one,
                 English<std::string, std::type_identity_t<Arguments>...> many, const BigInt& count,
                 const Arguments&... arguments) {
    return fill_plural(one.text, many.text, count, with_commas(count), as_shown(arguments)...);
}

enum class Unit { cell, column, game, generation, neighbour, pixel, round, row };

/// `1 cell`, `1,200 cells`, for a place in a sentence where nothing else has to agree with it.
std::string counted(const BigInt& number, Unit unit);

/// `label: text`, punctuated as the language has it.
std::string labelled(std::string_view label, std::string_view text);

/// A program calls this at its start, so that messages follow the environment's language.
void use_language_of_environment();

/// While it lives, its thread's messages and numbers are English, for output that programs read.
class InEnglish {
public:
    InEnglish();
    InEnglish(const InEnglish&) = delete;
    InEnglish& operator=(const InEnglish&) = delete;
    ~InEnglish();
};

} // namespace damier

template <> class fmt::formatter<damier::Decimal> {
public:
    constexpr auto parse(fmt::format_parse_context& context) {
        const std::string_view rest(context.begin(), context.end());
        specification_ = rest.substr(0, rest.find('}'));
        return context.begin() + specification_.size();
    }
    auto format(damier::Decimal number, fmt::format_context& context) const {
        return fmt::format_to(context.out(), "{}", damier::format_decimal(number, specification_));
    }

private:
    std::string_view specification_;
};
