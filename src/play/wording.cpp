#include "play/wording.hpp"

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
    return fmt::format("{}{}{}e{}", digits[0], decimal_mark(), digits.substr(1, 3),
                       digits.size() - 1);
}

Description translated(Description built_in) {
    built_in.name = tr_marked(built_in.name.c_str());
    built_in.author = tr_marked(built_in.author.c_str());
    for (std::string& comment : built_in.comments) comment = tr_marked(comment.c_str());
    return built_in;
}

std::string describe_date(const std::string& date) {
    const auto parts = split(date, '-');
    if (parts.size() != 3) return "-";
    return tr("{0}-{1}-{2}", parts[0], parts[1], parts[2]);
}

std::string cyclic_status(bool on) { return on ? tr("Cyclic: on") : tr("Cyclic: off"); }

std::string ageing_status(bool on) { return on ? tr("Ageing: on") : tr("Ageing: off"); }

std::string report(const Analysis& analysis, const BigInt& generation) {
    std::string text = damier::describe(analysis);
    if (analysis.delay == 0 && analysis.period > 0) return text + ' ' + tr("The delay is 0.");
    if (analysis.delay == 0 || generation == 0) return text;
    const std::string end = with_commas(generation + analysis.delay);
    if (analysis.kind == Analysis::Kind::dies)
        return tr("Dies after {}. That is generation {}.",
                  counted(analysis.delay, Unit::generation), end);
    return text + ' ' + tr("That is generation {}.", end);
}

} // namespace damier::play
