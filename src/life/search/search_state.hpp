#pragma once

#include "life/objects/cell_list.hpp"

#include <string>

namespace damier::life::searching {

/// All that a search needs to go on from where it was.
struct SearchState {
    /// It names the rule and the bounds, so that no other search takes the state for its own.
    std::string question;
    std::vector<CellList> finds{};
    CellList partial{};
    /// The method gives these two their meaning. A stage starts with one empty piece of open work.
    int stage = 0;
    std::vector<std::vector<int>> open{{}};

    [[nodiscard]] bool is_fresh() const { return open.size() == 1 && open.front().empty(); }
    friend bool operator==(const SearchState&, const SearchState&) = default;
};

/// The text of a checkpoint.
std::string text_of(const SearchState& state);
/// Throws Error, with the line and column of any fault.
SearchState parse_search_state(std::string bytes, std::string_view name);

} // namespace damier::life::searching
