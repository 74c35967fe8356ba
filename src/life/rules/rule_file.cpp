#include "life/rules/rule_file.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "life/rules/icons.hpp"
#include "life/rules/sections.hpp"

namespace damier::life {
namespace {

/// Comments and spacing do not change a rule.
std::uint64_t digest_of_statements(std::string_view section) {
    std::string packed;
    for (std::string_view line; !(line = take_statement(section)).empty(); packed += '\n') {
        for (const std::string_view token : split_tokens(line, ",={}:"))
            packed.append(token) += ' ';
    }
    return digest_of(packed);
}

} // namespace

RuleFile::RuleFile(std::string_view name, std::string_view bytes)
    : owned_(std::make_shared<const std::string>(decode_text(std::string(bytes)))),
      source_(name, *owned_), text_(*owned_) {}

std::string_view RuleFile::rule_name() const {
    for (std::string_view rest = text_; !rest.empty();) {
        if (std::string_view line = take_line(rest); take_word(line) == "@RULE")
            return take_word(line);
    }
    return text_.substr(0, 0);
}

std::optional<std::string_view> RuleFile::section(std::string_view marker) const {
    for (std::string_view rest = text_; !rest.empty();) {
        if (std::string_view line = take_line(rest); take_word(line) != marker) continue;
        std::string_view after = rest;
        while (!after.empty() && !trim(first_line(after)).starts_with('@')) take_line(after);
        return rest.substr(0, rest.size() - after.size());
    }
    return std::nullopt;
}

bool RuleFile::has_law() const { return section("@TABLE") || section("@TREE"); }

RuleBody RuleFile::read_law(std::string_view name) const {
    const auto table = section("@TABLE");
    const auto tree = section("@TREE");
    if (!table && !tree) source_.fail(text_, tr("the rule file has no @TABLE or @TREE"));
    const bool is_table = table && (!tree || table->data() < tree->data());
    const std::string_view law = is_table ? *table : *tree;
    auto [states, transition] =
        (is_table ? read_transition_table : read_transition_tree)(source_, law);
    if (transition.next({}) != 0) {
        source_.fail(law, tr("this rule gives birth in empty space, which is not supported"),
                     Error::Kind::unsupported);
    }
    RuleBody body = *make_transition_rule(printable(name), {Rule::Family::rule_file},
                                          std::move(transition), numbered_states(states));
    body.digest = digest_of_statements(law);
    body.file = {source_.name(), std::string(text_)};
    return body;
}

void RuleFile::restyle(std::vector<StateStyle>& states) const {
    read_state_colours(section("@COLORS").value_or(""), states);
    read_state_names(section("@NAMES").value_or(""), states);
    if (const auto icons = section("@ICONS")) {
        for (StateStyle& state : states) state.icon = {};
        read_icons(*icons, states);
    }
}

} // namespace damier::life
