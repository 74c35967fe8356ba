#include "life/objects/clusters.hpp"

#include "life/objects/partition.hpp"
#include "life/objects/splitting.hpp"

namespace damier::life {

// Each cell has a label, which it passes to its children, and labels are joined when they meet.
// Unlike a mark left on each cell that lives, that gives a ship no trail to tie it to others.
std::optional<std::vector<CellList>> clusters_after(CellList cells, std::int64_t generations,
                                                    const Catalogue& catalogue) {
    const RuleTable& table = catalogue.table();
    const bool corners_count = corners_interact(table);
    const std::size_t label_count = cells.size();
    Partition joined(label_count);
    std::vector<std::size_t> labels(label_count);
    std::iota(labels.begin(), labels.end(), std::size_t{0});
    CellList children;
    std::vector<std::size_t> inherited;
    for (std::size_t steps = 0; steps <= most_cell_steps; steps += cells.size(), --generations) {
        catalogue.check_stop();
        children.clear();
        inherited.clear();
        for_each_vicinity(cells, [&](const Vicinity& around) {
            const bool lives = table[around.cells];
            if (!lives && around.has_one_cell()) return;
            if (!corners_count && is_opposite_corners(around.cells)) return;
            const std::size_t label =
                joined.join_all(around, [&](std::size_t i) { return labels[i]; });
            if (!lives) return;
            children.push_back(around.middle);
            inherited.push_back(joined.find(label));
        });
        if (generations == 0) {
            return sorted_into_groups(cells, label_count,
                                      [&](std::size_t i) { return joined.find(labels[i]); });
        }
        cells.swap(children);
        labels.swap(inherited);
    }
    return std::nullopt;
}

} // namespace damier::life
