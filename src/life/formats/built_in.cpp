#include "life/formats/built_in.hpp"

#include <array>

namespace damier::life {

std::span<const BuiltIn> built_in_patterns() {
    static constexpr auto patterns = std::to_array<BuiltIn>({
#include "built_in_patterns.inc"
    });
    return patterns;
}

} // namespace damier::life
