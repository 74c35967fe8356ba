#pragma once

#include "core/source_text.hpp"
#include "life/rules/body.hpp"

namespace damier::life {

/// The text of a Golly rule file, which may be the end of a pattern's.
class RuleFile {
public:
    /// Decodes and keeps a whole file's bytes.
    RuleFile(std::string_view name, std::string_view bytes);
    /// Refers to part of a text, which must outlive this object.
    RuleFile(SourceText source, std::string_view text) : source_(std::move(source)), text_(text) {}

    /// What follows @RULE.
    [[nodiscard]] std::string_view rule_name() const;
    /// Whether it has a @TABLE or a @TREE. If not, it only gives styles to another rule.
    [[nodiscard]] bool has_law() const;
    /// The rule's body, with plain styles. Throws Error, with the line and column of any fault.
    [[nodiscard]] RuleBody read_law(std::string_view name) const;

    void restyle(std::vector<StateStyle>& states) const;

private:
    /// The lines after the first one that is `marker`, up to the next that starts with `@`.
    [[nodiscard]] std::optional<std::string_view> section(std::string_view marker) const;

    std::shared_ptr<const std::string> owned_;
    SourceText source_;
    std::string_view text_;
};

} // namespace damier::life
