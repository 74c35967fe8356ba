#pragma once

#include "verdicts/trial.hpp"

namespace damier::verdicts {

/// What an apgcode does when it runs alone.
struct LoneObject {
    std::vector<Cells> phases;
    Point shift;
};

/// Gives nothing, and records why, unless the code opens as a cycle that suits its prefix.
std::optional<LoneObject> open_object(Trial& trial, const std::string& apgcode);

/// The objects that a pattern is said to be made of.
class Inventory {
public:
    Inventory(Trial& trial, const ObjectCounts& objects);

    /// Records a fault unless the cells at that generation can be dealt out to exactly these
    /// objects, each in any phase and orientation.
    void check(Trial& trial, Timeline& timeline, std::int64_t generation) const;

private:
    /// One phase and orientation of an object, with its first cell at the origin.
    struct Form {
        Cells cells;
        std::size_t object;
    };

    [[nodiscard]] bool covers(const Cells& cells, std::int64_t attempts) const;

    /// The largest come first, since a small form often fits inside a large one.
    std::vector<Form> forms_;
    std::vector<std::int64_t> counts_;
    std::int64_t least_population_ = 0;
    std::int64_t most_population_ = 0;
    bool is_complete_ = true;
};

} // namespace damier::verdicts
