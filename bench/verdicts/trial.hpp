#pragma once

#include "verdicts/laws.hpp"
#include "verdicts/timeline.hpp"
#include "verdicts/verdicts.hpp"

#include <fmt/format.h>

namespace damier::verdicts {

/// One verdict under examination, which each part of the check reads and adds its findings to.
struct Trial {
    const Analysis& claim;
    Effort effort;
    /// The rule that apgcodes are opened under, which is that of `pattern` unless it has walls.
    Rule rule;
    /// It has no trails or labels.
    Pattern pattern;
    Symmetries symmetries;
    Findings findings{};

    template <class... Values>
    void fault(fmt::format_string<Values...> message, Values&&... values) {
        findings.faults.push_back(fmt::format(message, std::forward<Values>(values)...));
    }
    void gap(std::string reason) { findings.gaps.insert(std::move(reason)); }

    /// The analysis reached the generations that it names, so a run to them gets ample time.
    [[nodiscard]] double patience() const { return 60 * effort.seconds; }
    [[nodiscard]] Timeline timeline() const { return {pattern, patience()}; }

    /// How many generations the effort pays for, at that population.
    [[nodiscard]] std::int64_t steps_for(const BigInt& population) const {
        // Even the smallest pattern takes about as long to step as one of this many cells.
        constexpr double overhead = 100;
        return static_cast<std::int64_t>(static_cast<double>(effort.cell_steps) /
                                         (population.to_double() + overhead));
    }
};

} // namespace damier::verdicts
