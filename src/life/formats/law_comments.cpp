#include "life/formats/law_comments.hpp"

#include "life/formats/rule_text.hpp"
#include "life/formats/saved_rule.hpp"
#include "life/model/world.hpp"

namespace damier::life {
namespace {

constexpr std::string_view rule_label = "Rule:";
constexpr std::string_view golly_marker = "#CXRLE";

} // namespace

void write_law_comments(const Writing& writing, std::string_view marker) {
    const Pattern& pattern = writing.pattern;
    const Rule& rule = pattern.world.rule;
    const bool is_bounded = pattern.world.topology != Topology();
    // Only the first such line counts, so a remark that looks like one must not be the first.
    const bool has_lookalike =
        std::ranges::any_of(pattern.description.comments, [](const auto& line) {
            return starts_with_any_case(trim(line), rule_label);
        });
    if (RuleBody::of(rule).file) {
        std::string lines;
        TextOut own([&](std::string_view text) { lines += text; });
        write_rule_digest(rule, own);
        write_rule_as_comments(rule, own);
        own.flush();
        for (std::string_view rest = lines; !rest.empty();)
            writing.out << marker << take_line(rest) << "\n";
    }
    if (rule != Rule() || is_bounded || has_lookalike)
        writing.out << marker << rule_label << " " << rule_string(pattern.world) << "\n";
    if (!is_bounded && allows_shift(rule, {1, 0}) && phase_of(rule, pattern.generation) == 0)
        return;
    const Bounds box = writing.cells.bounds().value_or(Bounds{});
    writing.out << marker << golly_marker << " Pos=" << box.x.to_string() << ","
                << box.y.to_string() << " Gen=" << pattern.generation.to_string() << "\n";
}

bool LawComments::read(std::string_view comment) {
    if (read_rule_comment(reading_, comment)) return true;
    comment = trim(comment);
    if (comment.starts_with(golly_marker)) {
        read_golly_fields(trim(comment.substr(golly_marker.size())));
        return true;
    }
    if (has_rule_ || !starts_with_any_case(comment, rule_label)) return false;
    const std::string_view text = trim(comment.substr(rule_label.size()));
    // Several words that start with no rule are a remark, but one word is meant as a rule.
    if (split_words(text).size() != 1 &&
        !is_known_rule(leading_rule(text, reading_.rules), reading_.rules))
        return false;
    reading_.set_rule(text);
    return has_rule_ = true;
}

void LawComments::set_position(std::string_view x, std::string_view y) {
    position_ = {reading_.big_number(x, translatable("a position")),
                 reading_.big_number(y, translatable("a position"))};
}

void LawComments::read_golly_fields(std::string_view fields) {
    for (; !fields.empty(); fields = trim(fields)) {
        const std::string_view field = fields;
        const std::string key = to_lower(take_key(fields));
        if (key != "pos") {
            const std::string_view value = take_word(fields);
            if (key == "gen") reading_.set_generation(value);
            continue;
        }
        const std::size_t comma = fields.find(',');
        if (comma == std::string_view::npos)
            reading_.fail(field, tr("expected Pos=X,Y, found {}", quote(field)));
        const std::string_view x = trim(fields.substr(0, comma));
        fields.remove_prefix(comma + 1);
        set_position(x, take_word(fields));
    }
}

std::string_view take_key(std::string_view& text) {
    const std::string_view key = text.substr(0, text.find_first_of("= \t"));
    const std::string_view rest = trim(text.substr(key.size()));
    if (rest.starts_with('=') && !key.empty()) {
        text = trim(rest.substr(1));
    } else if (key == "rule") { // Golly does without the `=` here.
        text = rest;
    } else {
        return {};
    }
    return key;
}

} // namespace damier::life
