#pragma once

#include "play/life/job.hpp"

#include <damier/analysis.hpp>

namespace damier::play {

struct LifeFinding {
    Analysis analysis;
    Rule rule;         ///< The analysis's apgcodes are read under this rule.
    BigInt generation; ///< The analysis counts its generations from this one.
    std::string text;  ///< The whole finding, in lines.
};

inline constexpr const char* analysis_job_name = "analysis";

/// Finds what `pattern` does. If it is cancelled, it says how far it got.
LifeJob analysis_job(Pattern pattern, const GameOptions& options);

} // namespace damier::play
