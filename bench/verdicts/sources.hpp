#pragma once

#include <damier/analysis.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace damier::verdicts {

/// A pattern of a collection, with whatever the collection says of it.
struct Source {
    std::string name;
    /// It is empty if `name` is the path of a pattern file.
    std::string rle{};
    /// The 5S project states a cycle's period and shift, the latter up to orientation.
    std::int64_t period = 0;
    Point shift{};
    /// A gun's file name states the generations between its gliders.
    std::int64_t spacing = 0;

    /// Throws Error if the pattern cannot be read.
    [[nodiscard]] Pattern open() const;
    [[nodiscard]] bool agrees_with(const Analysis& analysis) const;
};

/// Each pattern file, and then a sample of `ships` lines from all the `.sss` files together. A
/// folder stands for the `.rle` and `.sss` files anywhere under it.
std::vector<Source> sources_in(const std::vector<std::filesystem::path>& paths, std::size_t ships,
                               std::uint64_t seed);

} // namespace damier::verdicts
