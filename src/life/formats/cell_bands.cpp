#include "life/formats/cell_bands.hpp"

#include "core/translate.hpp"
#include "life/model/tree_queries.hpp"
#include "life/model/tree_transforms.hpp"

#include <damier/error.hpp>

namespace damier::life {
namespace {

void visit_row(PlanesView leaf, std::int64_t y, Point origin, const RunVisitor& visit) {
    for (std::uint64_t left = mask_at(leaf, to_size(y - leaf.area.y), Cells::stored); left != 0;) {
        const int start = std::countr_zero(left);
        Code code = 0;
        std::uint64_t alike = left;
        for (int plane = 0; plane < leaf.depth; ++plane) {
            const std::uint64_t word = *leaf.row(plane, y);
            const bool set = ((word >> start) & 1) != 0;
            code |= set ? 1U << plane : 0;
            alike &= set ? word : ~word;
        }
        const int length = std::countr_one(alike >> start);
        visit({leaf.area.x + start - origin.x, y - origin.y}, length, code);
        left &= ~low_bits(to_size(start + length));
    }
}

void visit_runs(const CellTree& cells, const BigInt& x, const BigInt& y, const RunVisitor& visit) {
    // Gigabytes of text at the very least, from a tree that took little room.
    constexpr double most_leaves = 1 << 26;
    const Bounds extent = bounds(cells, Cells::stored).value_or(Bounds{x, y, 0, 0});
    if (unshared_leaves(cells) > std::max(most_leaves, static_cast<double>(cells.leaf_count())) ||
        !to_rect({(extent.x - x) * 2, (extent.y - y) * 2, extent.width * 2, extent.height * 2})) {
        throw Error(
            tr("the pattern is too large or too far away to list cell by cell; save it as .mc"));
    }
    const auto origin = to_rect({x, y, 0, 0});
    if (!origin || !to_rect(extent)) return visit_runs(translated(cells, -x, -y), 0, 0, visit);

    for_each_leaf_row(cells, [&](const std::vector<PlanesView>& leaves) {
        const Rect band = leaves.front().area;
        for (std::int64_t row = band.y; row < band.bottom(); ++row) {
            for (const PlanesView leaf : leaves)
                visit_row(leaf, row, {origin->x, origin->y}, visit);
        }
    });
}

} // namespace

CellBands::CellBands(std::function<void(const Visitor&)> for_each)
    : for_each_(std::move(for_each)) {
    for_each_([this](const CellTree& band) {
        const auto widen = [&](std::optional<Bounds>& all, Cells which) {
            if (const auto box = life::bounds(band, which))
                all = enclosing(all.value_or(*box), *box);
        };
        widen(populated_, Cells::populated);
        widen(stored_, Cells::stored);
        const CellKinds kinds = cell_kinds(band);
        kinds_ = {kinds_.non_viable || kinds.non_viable, kinds_.ages || kinds.ages,
                  std::max(kinds_.highest_state, kinds.highest_state)};
    });
}

void CellBands::for_each_run(const BigInt& x, const BigInt& y, const RunVisitor& visit) const {
    for_each_([&](const CellTree& band) { visit_runs(band, x, y, visit); });
}

} // namespace damier::life
