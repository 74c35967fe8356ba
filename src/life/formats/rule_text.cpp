#include "life/formats/rule_text.hpp"

#include "core/text.hpp"
#include "life/model/world.hpp"

#include <damier/error.hpp>

namespace damier::life {
namespace {

std::string_view without_final_comma(std::string_view text) {
    return text.substr(0, text.size() - (text.ends_with(',') || text.ends_with(';') ? 1 : 0));
}

/// Whether a word, such as `/S29` after `B3`, is the rest of a rule. A fault in it must not leave
/// the first word to pass for the rule.
bool continues_a_rule(std::string_view word) {
    const bool is_list = word.size() > 1 &&
                         std::string_view("BSs").find(word[0]) != std::string_view::npos &&
                         is_digit(word[1]);
    return is_list || word.starts_with('/') || word.starts_with(':');
}

} // namespace

bool is_known_rule(std::string_view text, const RuleSearch& rules) {
    try {
        parse_rule_and_grid(text, rules);
        return true;
    } catch (const Error&) {
        return false;
    }
}

std::string_view leading_rule(std::string_view text, const RuleSearch& rules) {
    const std::string_view whole = without_final_comma(trim(text));
    std::string_view rest = whole;
    const std::string_view word = take_word(rest);
    if (!rest.empty() &&
        (is_known_rule(whole, rules) || word.ends_with('/') || continues_a_rule(take_word(rest))))
        return whole;
    // A rule may hold commas, but one that comes before a `=` starts another field.
    const std::size_t equals = word.find('=');
    return without_final_comma(
        equals == std::string_view::npos ? word : word.substr(0, word.rfind(',', equals)));
}

std::optional<std::string_view> rule_after_marker(std::string_view line, const RuleSearch& rules) {
    const std::string_view text = line.substr(2);
    const std::string_view rule = leading_rule(text, rules);
    const bool is_lone_formula =
        rule.size() == text.size() && rule.find_first_of("/,") != std::string_view::npos;
    return is_lone_formula || is_known_rule(rule, rules) ? std::optional(text) : std::nullopt;
}

} // namespace damier::life
