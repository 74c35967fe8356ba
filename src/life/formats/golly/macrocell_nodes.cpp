// Golly's trees lie one row lower than ours, so each of its nodes is a square of the pattern that
// starts one row below a multiple of its side.

#include "life/formats/golly/macrocell_nodes.hpp"

#include "core/random.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <unordered_map>

namespace damier::life {
namespace {

/// A node's place among the lines, from 1; 0 for an empty one.
using NodeNumber = std::uint64_t;
using Children = std::array<NodeNumber, 4>;

/// Writes nodes, children first, and gives their numbers. It remembers as many as its memory holds,
/// and writes a forgotten one again, which makes the file longer and changes nothing else.
class NodeWriter {
public:
    NodeWriter(TextOut& out, bool two_states, std::uint64_t memory)
        : out_(out), two_states_(two_states), most_known_(memory / bytes_to_remember) {}

    NodeNumber branch(int level, const Children& children) {
        return number({children, level},
                      [&] { return fmt::format("{} {}", level, fmt::join(children, " ")); });
    }

    /// The part of `cells` within a square of the leaves' level.
    NodeNumber leaf(PlanesView cells, Point corner) {
        Planes square({corner.x, corner.y, CellTree::leaf_side, CellTree::leaf_side}, cells.depth);
        paste(square.span(), cells);
        square.move_to({});
        return part_of(square.view(), {}, CellTree::leaf_level);
    }

private:
    struct Content {
        Children words; ///< An 8x8 leaf keeps its cells in the first, a byte a row.
        int level;      ///< 0 for an 8x8 leaf.
        friend bool operator==(const Content&, const Content&) = default;
    };
    struct ContentHash {
        std::size_t operator()(const Content& content) const noexcept {
            std::uint64_t hash = to_unsigned(content.level);
            for (const std::uint64_t word : content.words) hash = scramble(hash + word);
            return static_cast<std::size_t>(hash);
        }
    };
    /// This covers an entry, its link, the allocator's header, and up to three growing buckets.
    static constexpr std::uint64_t bytes_to_remember = 96;

    NodeNumber part_of(PlanesView leaf, Point corner, int level) {
        if (level == 0) return to_unsigned(state_of(code_at(leaf, corner)));
        if (level == 3 && two_states_) return eight_by_eight(leaf, corner);
        Children children{};
        for (std::size_t q = 0; q < 4; ++q) {
            children[q] = part_of(leaf, quadrant_corner(corner, q, std::int64_t{1} << (level - 1)),
                                  level - 1);
        }
        return branch(level, children);
    }

    NodeNumber eight_by_eight(PlanesView leaf, Point corner) {
        std::uint64_t cells = 0;
        for (std::int64_t y = 0; y < 8; ++y)
            cells |= ((*leaf.row(alive_plane, corner.y + y) >> corner.x) & 0xFF) << (8 * y);
        return number({{cells}, 0}, [&] {
            std::string line;
            for (std::uint64_t rows = cells; rows != 0; rows >>= 8) {
                for (std::uint64_t row = rows & 0xFF; row != 0; row >>= 1)
                    line += (row & 1) != 0 ? '*' : '.';
                line += '$';
            }
            return line;
        });
    }

    template <class Line> NodeNumber number(const Content& content, const Line& line) {
        if (content.words == Children{}) return 0;
        if (known_.size() >= most_known_) known_.clear();
        const auto [entry, is_new] = known_.try_emplace(content, written_ + 1);
        if (is_new) {
            out_ << line() << "\n";
            ++written_;
        }
        return entry->second;
    }

    TextOut& out_;
    bool two_states_;
    std::uint64_t most_known_;
    NodeNumber written_ = 0;
    std::unordered_map<Content, NodeNumber, ContentHash> known_;
};

/// Writes a tree's nodes. Each is drawn from one of the tree's and the first row of the one below
/// it, and each such pair is gone through once, so that shared nodes stay shared.
class TreeWriter {
public:
    TreeWriter(const CellTree& tree, NodeWriter& nodes) : tree_(tree), nodes_(nodes) {}

    void write(int root_level) {
        // The two columns beside the origin: the nodes above it, below it, and below those.
        const CellTree::Quad root = tree_.root();
        std::array<Column, 2> columns{{{root[0], root[2], 0}, {root[1], root[3], 0}}};
        int level = tree_.level() - 1;
        for (; level >= root_level; --level) {
            for (std::size_t side = 0; side < 2; ++side) {
                const CellTree::Quad above = tree_.branch(columns[side][0]);
                const CellTree::Quad below = tree_.branch(columns[side][1]);
                columns[side] = {above[3 - side], below[1 - side], below[3 - side]};
            }
        }
        const bool is_larger = root_level > level + 1; // The tree's top row may stick out.
        Children children{};
        for (std::size_t q = 0; q < 4; ++q) {
            const Column& column = columns[q % 2];
            Children around{};
            if (is_larger && q < 2) around[1 - q] = node(0, column[0], level);
            around[3 - q] = node(column[q / 2], column[(q / 2) + 1], level);
            children[q] = is_larger ? nodes_.branch(level + 1, around) : around[3 - q];
        }
        nodes_.branch(root_level, children);
    }

private:
    using Column = std::array<CellTree::Id, 3>;

    NodeNumber node(CellTree::Id upper, CellTree::Id lower, int level) {
        if (upper == 0 && lower == 0) return 0;
        const CellTree::Quad key{upper, lower, static_cast<CellTree::Id>(level)};
        if (const auto found = known_.find(key); found != known_.end()) return found->second;
        if (level == CellTree::leaf_level) return known_[key] = leaf(upper, lower);
        const CellTree::Quad own = tree_.branch(upper);
        const CellTree::Quad next = tree_.branch(lower);
        Children children{};
        for (std::size_t q = 0; q < 4; ++q)
            children[q] = node(own[q], q < 2 ? own[q + 2] : next[q - 2], level - 1);
        return known_[key] = nodes_.branch(level, children);
    }

    NodeNumber leaf(CellTree::Id upper, CellTree::Id lower) {
        Planes cells({0, 1, CellTree::leaf_side, CellTree::leaf_side}, tree_.depth());
        paste(cells.span(), tree_.leaf(upper));
        paste(cells.span(), tree_.leaf(lower, {0, CellTree::leaf_side}));
        return nodes_.leaf(cells.view(), {0, 1});
    }

    const CellTree& tree_;
    NodeWriter& nodes_;
    std::unordered_map<CellTree::Quad, NodeNumber, QuadHash> known_;
};

/// Writes the nodes of cells that are read by area.
class AreaWriter {
public:
    AreaWriter(const CellBands& cells, NodeWriter& nodes)
        : cells_(cells), box_(to_rect(cells.bounds().value()).value()), nodes_(nodes) {}

    /// `block` is null, or holds all the cells of the square.
    NodeNumber node(Point corner, int level, const Planes* block = nullptr) {
        const std::int64_t side = std::int64_t{1} << level;
        const Rect part = intersection(box_, {corner.x, corner.y, side, side});
        if (part.empty()) return 0;
        if (block == nullptr && level <= block_level) {
            const Planes cells = cells_.read(part);
            return node(corner, level, &cells);
        }
        if (level == CellTree::leaf_level) return nodes_.leaf(block->view(), corner);
        Children children{};
        for (std::size_t q = 0; q < 4; ++q)
            children[q] = node(quadrant_corner(corner, q, side / 2), level - 1, block);
        return nodes_.branch(level, children);
    }

private:
    /// Squares of this level are read at once, which takes 128 kB a plane.
    static constexpr int block_level = 10;

    const CellBands& cells_;
    Rect box_;
    NodeWriter& nodes_;
};

/// The level of the smallest root that holds `box`.
int root_level_for(const Bounds& box) {
    const BigInt reach = std::max({-box.x, box.x + box.width, 1 - box.y, box.y + box.height - 1});
    return std::max(CellTree::leaf_level, (reach - 1).bit_width()) + 1;
}

} // namespace

void write_macrocell_nodes(const Writing& writing) {
    const CellBands& cells = writing.cells;
    if (!cells.bounds()) return;
    const int level = root_level_for(*cells.bounds());
    CellTree::check_saveable(level);
    // The engine may have taken all of the limit, so this is kept to a small part of it.
    const std::uint64_t memory = std::max<std::uint64_t>(writing.memory / 16, 16 << 20);
    NodeWriter nodes(writing.out, writing.pattern.world.rule.states() == 2, memory);
    if (cells.tree() != nullptr) return TreeWriter(*cells.tree(), nodes).write(level);
    const std::int64_t half = std::int64_t{1} << (level - 1);
    AreaWriter(cells, nodes).node({-half, 1 - half}, level);
}

} // namespace damier::life
