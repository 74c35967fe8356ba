#include "life/formats/saved_rule.hpp"

#include "life/formats/formats.hpp"

#include <fmt/format.h>

namespace damier::life {
namespace {

constexpr std::string_view rule_lines_version = "2";

} // namespace

void write_rule_digest(const Rule& rule, TextOut& out) {
    if (const RuleBody& body = RuleBody::of(rule); body.file)
        out << fmt::format("{} {} rule {:016x}\n", own_marker, rule_lines_version, body.digest);
}

void write_rule_as_comments(const Rule& rule, TextOut& out, bool always) {
    const auto& file = RuleBody::of(rule).file;
    if (!file || !(always || file->is_carried)) return;
    for (std::string_view text = file->text; !text.empty();)
        out << own_marker << " " << rule_lines_version << " text " << take_line(text) << "\n";
}

void write_rule_after_cells(const Rule& rule, TextOut& out) {
    const auto& file = RuleBody::of(rule).file;
    if (!file || !file->is_carried) return;
    // A file may lack this line, or name another rule in it.
    out << "@RULE " << rule.to_string() << "\n";
    for (std::string_view text = file->text; !text.empty();) {
        if (const std::string_view line = take_line(text); !trim(line).starts_with("@RULE"))
            out << line << "\n";
    }
}

bool read_rule_comment(Reading& reading, std::string_view line) {
    if (take_word(line) != own_marker || take_word(line) != rule_lines_version) return false;
    const std::string_view field = take_word(line);
    if (field == "rule") {
        reading.saved_rule.digest = take_word(line);
    } else if (field == "text") {
        reading.saved_rule.text.append(line.substr(line.empty() ? 0 : 1)) += '\n';
    } else {
        reading.fail(field,
                     tr("expected {}, found {}", list_of_choices({"rule", "text"}), quote(field)));
    }
    return true;
}

void offer_rule_after_cells(Reading& reading) {
    reading.rules.carried = [&reading,
                             from_archive = reading.rules.carried](std::string_view name) {
        const std::string_view text = reading.text();
        for (std::size_t at = 0; (at = text.find("@RULE ", at + 1)) != std::string_view::npos;) {
            std::string_view rest = text.substr(at);
            const RuleFile file(reading.source(), rest.substr(0, rest.find("\n@RULE ")));
            if (is_space(text[at - 1]) && file.rule_name() == name) return std::optional(file);
        }
        return from_archive ? from_archive(name) : std::nullopt;
    };
}

namespace {

bool is_rule_file(std::string_view text) { return text.starts_with("@RULE "); }

/// As in Golly, a rule file opens as an empty world under its rule.
Pattern read_rule_file(Reading& reading) {
    const RuleFile file(reading.source(), reading.text());
    reading.rules.carried = [&](std::string_view name) {
        return name == file.rule_name() ? std::optional(file) : std::nullopt;
    };
    reading.set_rule(file.rule_name());
    return reading.finish(reading.unclipped_sink().finish());
}

} // namespace

constinit const FileFormat rule_file_format{.key = "rule",
                                            .title = translatable("a rule file"),
                                            .extensions = "rule",
                                            .has_signature = is_rule_file,
                                            .read = read_rule_file};

} // namespace damier::life
