#include "life/model/tree_builder.hpp"

#include <span>

namespace damier::life {
namespace {

constexpr std::int64_t side = CellTree::leaf_side;

struct PlacedLeaf {
    Point slot;
    CellTree::Id id;
};

/// The children of the node `2 * half` leaves wide, around `middle`, that holds `leaves`.
CellTree::Quad assemble(CellTree& tree, std::span<PlacedLeaf> leaves, Point middle,
                        std::int64_t half) {
    using Group = std::span<PlacedLeaf>;
    const auto divide = [&](Group group, std::int64_t Point::* axis) {
        const auto second = std::partition(group.begin(), group.end(), [&](const PlacedLeaf& leaf) {
            return leaf.slot.*axis < middle.*axis;
        });
        return std::array{Group(group.begin(), second), Group(second, group.end())};
    };
    CellTree::Quad children{};
    std::size_t q = 0;
    for (const Group row : divide(leaves, &Point::y)) {
        for (const Group group : divide(row, &Point::x)) {
            const Point centre =
                quadrant_corner({middle.x - (half / 2), middle.y - (half / 2)}, q, half);
            if (!group.empty()) {
                children[q] = half == 1 ? group.front().id
                                        : tree.add_branch(assemble(tree, group, centre, half / 2));
            }
            ++q;
        }
    }
    return children;
}

} // namespace

void TreeBuilder::deepen(int depth) {
    if (depth <= tree_.depth()) return;
    tree_.deepen(depth);
    last_slot_ = no_slot;
}

PlanesSpan TreeBuilder::leaf_at(Point slot) {
    if (slot != last_slot_) {
        CellTree::Id& id = leaves_[slot];
        if (id == 0) id = tree_.add_blank_leaf();
        last_slot_ = slot;
        last_leaf_ = tree_.edit_leaf(id).words;
    }
    return {{slot.x * side, slot.y * side, side, side}, tree_.depth(), last_leaf_};
}

void TreeBuilder::add_live(Point start, std::uint64_t cells) {
    const std::int64_t offset = start.x & 63;
    const std::array halves{cells << offset, (cells >> 1) >> (63 - offset)};
    for (std::int64_t x = start.x >> 6; const std::uint64_t half : halves) {
        if (half != 0) *leaf_at({x, start.y >> 6}).row(alive_plane, start.y) |= half;
        ++x;
    }
}

void TreeBuilder::set_run(Point start, std::int64_t length, Code code) {
    deepen(depth_for(code));
    if (length > (side << 10)) check_room(static_cast<double>(length) / side);
    while (length > 0) {
        const std::int64_t offset = start.x & 63;
        const std::int64_t taken = std::min(length, side - offset);
        const std::uint64_t mask = low_bits(to_size(taken)) << offset;
        const PlanesSpan leaf = leaf_at({start.x >> 6, start.y >> 6});
        for (int plane = 0; plane < leaf.depth; ++plane) {
            std::uint64_t& word = *leaf.row(plane, start.y);
            word = ((code >> plane) & 1) != 0 ? word | mask : word & ~mask;
        }
        start.x += taken;
        length -= taken;
    }
}

void TreeBuilder::check_room(double leaves) const {
    tree_.check_room(leaves - static_cast<double>(leaves_.size()));
}

void TreeBuilder::paste(PlanesView cells) {
    const Rect area = cells.area;
    if (area.empty()) return;
    deepen(cells.depth);
    std::array<std::uint64_t, side * max_depth> words;
    for (std::int64_t y = area.y >> 6; y * side < area.bottom(); ++y) {
        for (std::int64_t x = area.x >> 6; x * side < area.right(); ++x) {
            const PlanesSpan piece{intersection(area, {x * side, y * side, side, side}),
                                   cells.depth, words.data()};
            std::fill_n(piece.words, piece.size(), 0);
            life::paste(piece, cells);
            if (!is_blank(piece) || leaves_.contains({x, y})) life::paste(leaf_at({x, y}), piece);
        }
    }
}

CellTree TreeBuilder::finish() && {
    std::vector<PlacedLeaf> placed;
    placed.reserve(leaves_.size());
    std::uint64_t reach = 1;
    for (const auto& [slot, id] : leaves_) {
        if (is_blank(tree_.leaf(id))) continue;
        placed.push_back({slot, id});
        reach = std::max(reach, to_unsigned(std::max({-slot.x, -slot.y, slot.x + 1, slot.y + 1})));
    }
    leaves_ = {};
    const std::uint64_t half = std::bit_ceil(reach);
    tree_.set_root(assemble(tree_, placed, {}, static_cast<std::int64_t>(half)),
                   CellTree::leaf_level + 1 + std::countr_zero(half));
    return std::move(tree_);
}

CellTree to_tree(PlanesView cells, std::uint64_t memory) {
    TreeBuilder builder(memory, cells.depth);
    builder.paste(cells);
    return std::move(builder).finish();
}

} // namespace damier::life
