#include "life/objects/clusters.hpp"

#include "life/objects/partition.hpp"

namespace damier::life {

// Each cell has a label, which it passes to its children, and labels are joined when they meet.
// Unlike a mark left on each cell that lives, that gives a ship no trail to tie it to others.
std::optional<std::vector<CellList>> clusters_after(CellList cells, std::int64_t time,
                                                    std::int64_t generations,
                                                    const Catalogue& catalogue) {
    const std::size_t budget = catalogue.most_cell_steps();
    const std::size_t label_count = cells.size();
    if (label_count * to_size(generations) > 2 * budget) return std::nullopt;
    Partition joined(label_count);
    std::vector<std::size_t> labels(label_count);
    std::iota(labels.begin(), labels.end(), std::size_t{0});
    CellList children;
    std::vector<std::size_t> inherited;
    for (std::size_t steps = 0; steps <= budget; steps += cells.size(), --generations) {
        catalogue.spend(cells.size());
        children.clear();
        inherited.clear();
        catalogue.law().for_each_vicinity(cells, time++, [&](const Vicinity& around) {
            const std::size_t label =
                joined.join_all(around.seen, [&](std::size_t i) { return labels[i]; });
            if (around.next == 0) return;
            children.push_back({around.middle.x, around.middle.y, around.next});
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
