#include "life/formats/cell_bands.hpp"

#include "core/translate.hpp"
#include "life/model/tree_queries.hpp"
#include "life/model/tree_transforms.hpp"

namespace damier::life {
namespace {

/// Visits the runs in word `index` of row `y`.
void visit_word(PlanesView cells, std::int64_t y, std::size_t index, Point origin,
                const RunVisitor& visit) {
    const std::size_t place = (to_size(y - cells.area.y) * cells.stride()) + index;
    const std::int64_t x = cells.area.x + (64 * static_cast<std::int64_t>(index));
    for (std::uint64_t left = mask_at(cells, place, Cells::stored); left != 0;) {
        const int start = std::countr_zero(left);
        Code code = 0;
        std::uint64_t alike = left;
        for (int plane = 0; plane < cells.depth; ++plane) {
            const std::uint64_t word = cells.row(plane, y)[index];
            const bool set = ((word >> start) & 1) != 0;
            code |= set ? 1U << plane : 0;
            alike &= set ? word : ~word;
        }
        const int length = std::countr_one(alike >> start);
        visit({x + start - origin.x, y - origin.y}, length, code);
        left &= ~low_bits(to_size(start + length));
    }
}

void visit_runs(const CellTree& cells, const BigInt& x, const BigInt& y, const RunVisitor& visit) {
    // A tree of little memory can stand for more leaves than this, which is gigabytes of text.
    constexpr double most_leaves = 1 << 26;
    const Bounds extent = bounds(cells, Cells::stored).value_or(Bounds{x, y, 0, 0});
    if (unshared_leaves(cells) > std::max(most_leaves, static_cast<double>(cells.leaf_count())) ||
        !to_rect({(extent.x - x) * 2, (extent.y - y) * 2, extent.width * 2, extent.height * 2})) {
        throw TooLargeForFormat(
            tr("the pattern is too large or too far away to list cell by cell; save it as .mc"));
    }
    const auto origin = to_rect({x, y, 0, 0});
    if (!origin || !to_rect(extent)) return visit_runs(translated(cells, -x, -y), 0, 0, visit);

    for_each_leaf_row(cells, [&](PlanesView leaf, std::int64_t row) {
        visit_word(leaf, row, 0, {origin->x, origin->y}, visit);
    });
}

} // namespace

void for_each_piece(Rect area, const std::function<void(Rect)>& visit) {
    constexpr std::int64_t words = 1 << 15;
    if (area.empty()) return;
    const std::int64_t rows = std::max<std::int64_t>(1, words / ceil_div(area.width, 64));
    for (std::int64_t y = area.y; y < area.bottom(); y += rows) {
        for (std::int64_t x = area.x; x < area.right(); x += 64 * words)
            visit(intersection(area, {x, y, 64 * words, rows}));
    }
}

CellBands::CellBands(const CellTree& whole)
    : tree_(&whole), read_([&whole](Rect area) { return read_area(whole, area); }),
      populated_(life::bounds(whole)), stored_(life::bounds(whole, Cells::stored)),
      kinds_(cell_kinds(whole)) {}

CellBands::CellBands(Rect area, const AreaReader& read)
    : CellBands([area, read](const Visitor& visit) {
          for_each_piece(area, [&](Rect piece) { visit(read(piece).view()); });
      }) {
    read_ = read;
}

CellBands::CellBands(std::function<void(const Visitor&)> for_each)
    : for_each_(std::move(for_each)) {
    Rect populated;
    Rect stored;
    for_each_([&](PlanesView band) {
        const Rect box = bounding_box(band, Cells::populated);
        populated = enclosing(populated, box);
        stored = enclosing(stored, band.depth == 1 ? box : bounding_box(band, Cells::stored));
        add_kinds(kinds_, band);
    });
    populated_ = to_bounds(populated);
    stored_ = to_bounds(stored);
}

void CellBands::for_each_run(const BigInt& x, const BigInt& y, const RunVisitor& visit) const {
    if (tree_ != nullptr) return visit_runs(*tree_, x, y, visit);
    const Point origin{x.to_int64().value(), y.to_int64().value()};
    for_each_([&](PlanesView band) {
        for (std::int64_t row = band.area.y; row < band.area.bottom(); ++row) {
            for (std::size_t index = 0; index < band.stride(); ++index)
                visit_word(band, row, index, origin, visit);
        }
    });
}

} // namespace damier::life
