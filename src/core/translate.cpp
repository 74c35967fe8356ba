#include "core/translate.hpp"

#include <libintl.h>

#include <algorithm>
#include <clocale>

namespace damier {
namespace {

constexpr const char* text_domain = "damier";

std::string fill_in(const char* translation, const char* english, fmt::format_args arguments) {
    try {
        return fmt::vformat(translation, arguments);
    } catch (const fmt::format_error&) {
        // A translator's slip must not hide the message.
        return fmt::vformat(english, arguments);
    }
}

} // namespace

std::string tr_marked(const char* english) { return ::dgettext(text_domain, english); }

std::string format_translated(const char* english, fmt::format_args arguments) {
    return fill_in(::dgettext(text_domain, english), english, arguments);
}

std::string format_translated(const char* one, const char* many, const BigInt& count,
                              fmt::format_args arguments) {
    // No language has a form of its own for a number past this.
    constexpr std::int64_t large = 1'000'000'000;
    const auto small = static_cast<unsigned long>(*std::clamp<BigInt>(count, 0, large).to_int64());
    return fill_in(::dngettext(text_domain, one, many, small), count == 1 ? one : many, arguments);
}

std::string with_commas(const BigInt& number) {
    std::string text = number.to_string();
    const std::size_t first_digit = number < 0 ? 1 : 0;
    for (std::size_t end = text.size(); end > first_digit + 3; end -= 3)
        text.insert(end - 3, 1, ',');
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

void use_catalogues(const std::string& folder) {
    std::setlocale(LC_MESSAGES, "");
    ::bindtextdomain(text_domain, folder.c_str());
    ::bind_textdomain_codeset(text_domain, "UTF-8");
}

} // namespace damier
