#pragma once

#include "core/storage.hpp"
#include "life/rules/rule_file.hpp"

namespace damier::life {

/// Where to look for rule files, before the user's folder, the built-in rules and Golly's.
struct RuleSearch {
    const Storage* storage;
    std::vector<std::string> folders{};
    /// Gives the file of that name, if the pattern's own text or archive has one.
    std::function<std::optional<RuleFile>(std::string_view name)> carried{};

    /// A copy of this search that looks first in the folder of the file at `path`.
    [[nodiscard]] RuleSearch beside(const std::string& path) const;
};

/// The rule of that spelling or name, without a grid suffix. Throws Error, which for a missing rule
/// says where it looked.
Rule find_rule(std::string_view text, const RuleSearch& search);

} // namespace damier::life
