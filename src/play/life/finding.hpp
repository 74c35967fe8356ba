#pragma once

#include "play/life/document.hpp"
#include "play/life/job.hpp"

#include <damier/analysis.hpp>

namespace damier::play {

struct LifeFinding {
    Analysis analysis;
    Rule rule;         ///< The analysis's apgcodes are read under this rule.
    BigInt generation; ///< The analysis counts its generations from this one.
    std::string text;  ///< The whole finding, in lines.
    int revision;      ///< The finding is true of this revision of the document, and of its runs.
};

inline constexpr const char* analysis_job_name = "analysis";

/// Finds what the selection does, or else the world. If it is cancelled, it says how far it got.
LifeJob analysis_job(const LifeDocument& document, const GameOptions& options);

} // namespace damier::play
