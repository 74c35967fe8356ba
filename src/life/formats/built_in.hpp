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

} // namespace damier::life
