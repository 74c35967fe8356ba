#pragma once

#include <span>
#include <string_view>

namespace damier::life {

struct BuiltIn {
    std::string_view name;
    std::string_view text;
};

/// The files of patterns/, by name. The build embeds them.
std::span<const BuiltIn> built_in_patterns();

/// Finds a pattern by its name or by its French one, in any language. Capitals and accents make no
/// difference, and a space may stand for a hyphen. Null if there is none.
const BuiltIn* find_built_in(std::string_view name);

} // namespace damier::life
