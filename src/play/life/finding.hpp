#pragma once

#include "play/life/document.hpp"
#include "play/life/job.hpp"

#include <damier/analysis.hpp>

namespace damier::play {

struct LifeFinding {
    Analysis analysis;
    Rule rule;           ///< The analysis's apgcodes are read under this rule.
    BigInt generation;   ///< The analysis counts its generations from this one.
    int revision;        ///< The finding is true of this revision of the document, and of its runs.
    std::string verdict; ///< The finding in a sentence, which says so if it is of a selection.
    std::string text;    ///< The verdict, and then the details in lines.

    /// The figures as rows of a table, each a label and a value.
    [[nodiscard]] std::vector<std::pair<std::string, std::string>> figures() const;
};

/// Where the objects of one kind are, at one moment of the document.
struct ObjectMarks {
    std::vector<Bounds> boxes;
    int revision;
    BigInt generation;
};

inline constexpr const char* analysis_job_name = "analysis";

/// Finds what the selection does, or else the world. If it is cancelled, it says how far it got.
LifeJob analysis_job(const LifeDocument& document, const GameOptions& options);

/// Takes the world on to when the finding's objects exist, unless it is there already, and marks
/// those with that apgcode.
LifeJob locating_job(const LifeDocument& document, const LifeFinding& finding,
                     const std::string& apgcode);

} // namespace damier::play
