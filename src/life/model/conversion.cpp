#include "life/model/conversion.hpp"

#include "core/translate.hpp"
#include "life/model/state_mapping.hpp"
#include "life/model/tree_queries.hpp"
#include "life/rules/body.hpp"

namespace damier::life {
namespace {

/// A rule file's states may mean anything, so they are taken to mean the same if there is room.
bool keeps_meanings(const Rule& from, const Rule& to) {
    return marks_cells(from) == marks_cells(to) || RuleBody::of(from).file ||
           (RuleBody::of(to).file && to.states() >= from.states());
}

std::string first_few(const std::vector<std::string>& names) {
    constexpr std::size_t most = 6;
    std::string list;
    for (std::size_t i = 0; i < std::min(most, names.size()); ++i)
        list.append(i > 0 ? ", " : "").append(names[i]);
    return names.size() > most ? list.append(", ...") : list;
}

} // namespace

std::optional<Conversion> converted(const CellTree& cells, const Rule& from, const Rule& to) {
    const int first_changed = keeps_meanings(from, to) ? to.states() : 2;
    if (from.states() <= first_changed || cell_kinds(cells).highest_state < first_changed)
        return std::nullopt;
    const std::vector<StateStyle>& styles = RuleBody::of(from).states;
    const auto is_alive = [&](int state) {
        return state < from.states() && styles[to_size(state)].is_alive;
    };
    const std::bitset present = states_in(cells);
    std::array<std::vector<std::string>, 2> names; // The states that become 0, then 1.
    for (int state = first_changed; state < from.states(); ++state) {
        if (present[to_size(state)])
            names[is_alive(state) ? 1 : 0].push_back(styles[to_size(state)].name);
    }
    CellTree result = with_states(cells, [&](int state) {
        return state < first_changed ? state : is_alive(state) ? 1 : 0;
    });
    const BigInt lost = population(cells) - population(result);
    std::string losses;
    if (lost > 0) {
        losses = tr_n("dropped {} cell in a state that {} lacks ({})",
                      "dropped {} cells in states that {} lacks ({})", lost, to.to_string(),
                      first_few(names[0]));
    }
    if (!names[1].empty()) {
        losses.append(lost > 0 ? "; " : "")
            .append(tr("made plain live cells of states that {} lacks ({})", to.to_string(),
                       first_few(names[1])));
    }
    return Conversion{std::move(result), std::move(losses)};
}

} // namespace damier::life
