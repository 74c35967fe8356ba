#pragma once

#include <damier/analysis.hpp>

#include <set>
#include <string>
#include <vector>

// A brute-force check of what analyze() says. It runs the pattern through the public API and shares
// no code with the analysis, so that one mistake cannot be made on both sides.

namespace damier::verdicts {

/// How much work one verdict may take. Whatever does not fit is reported as a gap.
struct Effort {
    /// Limits each run that looks at every generation, as the sum of its populations.
    std::int64_t cell_steps = 20'000'000;
    /// Limits the jumps to the far future. A run to a generation that the verdict names gets more.
    double seconds = 0.5;
};

struct Findings {
    /// Each is a claim that proved false.
    std::vector<std::string> faults;
    /// Each is a reason why some claim was not fully checked. They hold no figures of the pattern,
    /// so that they can be tallied.
    std::set<std::string> gaps;
};

Findings check(const Pattern& pattern, const Analysis& analysis, const Effort& effort = {});

} // namespace damier::verdicts
