#include "core/translate.hpp"

#include "core/platform/messages.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace damier {
namespace {

/// How many InEnglish there are on this thread.
thread_local int english_scopes = 0;

std::string translation_of(const char* english) {
    // To gettext, the empty text stands for the catalogue's header.
    return english_scopes > 0 || *english == '\0' ? english : look_up_message(english);
}

std::string without_digits(std::string sample) {
    std::erase_if(sample, is_digit);
    return sample;
}

std::string fill_in(const std::string& translation, const char* english,
                    fmt::format_args arguments) {
    try {
        return fmt::vformat(translation, arguments);
    } catch (const fmt::format_error&) {
        // A translator's slip must not hide the message.
        return fmt::vformat(english, arguments);
    }
}

} // namespace

std::string tr_marked(const char* english) { return translation_of(english); }

std::string format_translated(const char* english, fmt::format_args arguments) {
    return fill_in(translation_of(english), english, arguments);
}

std::string format_translated(const char* one, const char* many, const BigInt& count,
                              fmt::format_args arguments) {
    const char* english = count == 1 ? one : many;
    if (english_scopes > 0) return fmt::vformat(english, arguments);
    // No language has a form of its own for a number past this.
    constexpr std::int64_t large = 1'000'000'000;
    const auto small = static_cast<unsigned>(*std::clamp<BigInt>(count, 0, large).to_int64());
    return fill_in(look_up_message(one, many, small), english, arguments);
}

std::string thousands_mark() { return without_digits(tr("1,000")); }
std::string decimal_mark() { return without_digits(tr("0.5")); }

std::string format_decimal(Decimal number, std::string_view specification) {
    std::string text =
        fmt::format(fmt::runtime(fmt::format("{{:{}}}", specification)), number.value);
    const std::size_t point = text.find('.');
    return point == std::string::npos ? text : text.replace(point, 1, decimal_mark());
}

std::string with_commas(const BigInt& number) {
    const std::string mark = thousands_mark();
    std::string text = number.to_string();
    const std::size_t first_digit = number < 0 ? 1 : 0;
    for (std::size_t end = text.size(); end > first_digit + 3; end -= 3) text.insert(end - 3, mark);
    return text;
}

std::string counted(const BigInt& number, Unit unit) {
    switch (unit) {
    case Unit::cell: return tr_n("{} cell", "{} cells", number);
    case Unit::column: return tr_n("{} column", "{} columns", number);
    case Unit::game: return tr_n("{} game", "{} games", number);
    case Unit::generation: return tr_n("{} generation", "{} generations", number);
    case Unit::neighbour: return tr_n("{} neighbour", "{} neighbours", number);
    case Unit::pixel: return tr_n("{} pixel", "{} pixels", number);
    case Unit::round: return tr_n("{} round", "{} rounds", number);
    case Unit::row: break;
    }
    return tr_n("{} row", "{} rows", number);
}

std::string labelled(std::string_view label, std::string_view text) {
    return tr("{}: {}", label, text);
}

InEnglish::InEnglish() { ++english_scopes; }
InEnglish::~InEnglish() { --english_scopes; }

} // namespace damier
