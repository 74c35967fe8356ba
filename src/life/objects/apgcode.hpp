#pragma once

#include "life/objects/orbit.hpp"
#include "life/rules/symmetry.hpp"

namespace damier::life {

/// Finds the canonical apgcode of a cycle from its phases.
class ApgcodeFinder {
public:
    /// In an orientation that is no symmetry of the rule, the cells would be another object.
    explicit ApgcodeFinder(Symmetries symmetries) : symmetries_(symmetries) {}

    void add_phase(const CellList& cells);
    [[nodiscard]] std::string apgcode(std::int64_t period, bool moves) const;

private:
    Symmetries symmetries_;
    std::size_t population_ = 0;
    std::string best_;
};

/// Its name in a census: its apgcode, or `ov_` and the first part of that if it is oversized.
std::string census_code(const Orbit& orbit, Symmetries symmetries);

} // namespace damier::life
