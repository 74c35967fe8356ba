#include "life/building/stencil.hpp"

#include "core/platform/machine.hpp"
#include "core/translate.hpp"
#include "life/model/leaf_block.hpp"
#include "life/model/monitor.hpp"
#include "life/model/tree_queries.hpp"
#include "life/model/tree_transforms.hpp"

#include <damier/error.hpp>

#include <unordered_map>

namespace damier::life {
namespace {

constexpr std::size_t piece_side = SharedTree::leaf_side;

struct StencilPiece {
    Point corner;
    Planes wanted;
    Planes tested;
    std::uint64_t population;
};

/// The fullest piece comes first, since it rules out the most places.
std::vector<StencilPiece> pieces_of(const Stencil& stencil) {
    constexpr double most_pieces = 1 << 18;
    // Cutting from the stencil's own corner keeps a small one in one piece.
    const std::optional<Rect> box = to_rect(stencil.tested.bounds().value());
    const auto from_corner = [&](const SharedTree& tree) {
        return translated(tree, -box->x, -box->y).to_cell_tree(memory_limit(0));
    };
    const auto too_large = [] {
        return Error(Error::Kind::unsupported, tr("the part is too large to look for"));
    };
    if (!box || std::max(box->width, box->height) > coordinate_limit) throw too_large();
    const CellTree tested = from_corner(stencil.tested);
    if (unshared_leaves(tested) > most_pieces) throw too_large();
    const CellTree wanted = from_corner(stencil.wanted);
    std::vector<StencilPiece> pieces;
    for_each_leaf(tested, everywhere, [&](PlanesView leaf) {
        Planes cells = read_area(wanted, leaf.area);
        const std::uint64_t count = population(cells.view());
        pieces.push_back({{box->x + leaf.area.x, box->y + leaf.area.y},
                          std::move(cells),
                          read_area(tested, leaf.area),
                          count});
    });
    std::ranges::sort(pieces, std::greater(), &StencilPiece::population);
    return pieces;
}

/// Keeps those of some places from which one piece fits.
class Sieve {
public:
    using Id = SharedTree::Id;

    Sieve(const SharedTree& places, const SharedTree& cells, const StencilPiece& piece,
          const Monitor& monitor)
        : places_(places), cells_(cells), wanted_(piece.wanted.view()),
          tested_(piece.tested.view()), needs_cells_(piece.population > 0), monitor_(monitor) {
        // A few wanted cells, tried from a whole row of places at once, leave little to check.
        constexpr std::size_t most_probes = 8;
        for (std::size_t y = 0; y < piece_side; ++y) {
            if (tested_.words[y] != 0) tested_rows_.push_back(y);
            for (int plane = 0; plane < wanted_.depth; ++plane) {
                for (std::uint64_t row = wanted_row(plane, y);
                     row != 0 && probes_.size() < most_probes; row &= row - 1)
                    probes_.push_back({plane, to_size(std::countr_zero(row)), y});
            }
        }
    }

    SharedTree run() && {
        const int level = std::max(places_.level(), cells_.level());
        NodeQuad places{};
        NodeQuad cells{};
        for (std::size_t q = 0; q < 4; ++q) {
            places[q] = places_.quadrant_at(q, level - 1);
            cells[q] = cells_.quadrant_at(q, level - 1);
        }
        known_.resize(to_size(level));
        kept_.set_root(quadrants(places, {cells}, level - 1), level);
        return std::move(kept_);
    }

private:
    struct Probe {
        int plane;
        std::size_t x;
        std::size_t y;
    };

    using Question = std::pair<Id, NodeQuad>;
    struct QuestionHash {
        std::size_t operator()(const Question& question) const noexcept {
            return QuadHash()(question.second) + question.first;
        }
    };

    [[nodiscard]] std::uint64_t wanted_row(int plane, std::size_t y) const {
        return plane < wanted_.depth ? wanted_.words[(to_size(plane) * piece_side) + y] : 0;
    }

    NodeQuad quadrants(NodeQuad places, const std::array<NodeQuad, 4>& cells, int level) {
        for (std::size_t q = 0; q < 4; ++q)
            places[q] = node(places[q], block_among(cells, q % 2, q / 2), level);
        return places;
    }

    /// `block` has the cells under `places`, and those to the east and the south.
    Id node(Id places, NodeQuad block, int level) {
        if (places == 0 || (needs_cells_ && block == NodeQuad{})) return 0;
        const auto [known, is_new] = known_[to_size(level)].try_emplace({places, block});
        Id& kept = known->second;
        if (!is_new) return kept;
        if (level == SharedTree::leaf_level) return kept = leaf(places, block);
        std::array<NodeQuad, 4> children{};
        for (std::size_t q = 0; q < 4; ++q) children[q] = cells_.children_at(block[q], level);
        return kept = kept_.add_branch(
                   quadrants(places_.children_at(places, level), children, level - 1));
    }

    Id leaf(Id places, NodeQuad block) {
        check_monitor(monitor_);
        const LeafBlock around(cells_, block);
        const PlanesView candidates = places_.leaf(places);
        for (std::size_t y = 0; y < piece_side; ++y) {
            std::uint64_t& row = rows_[y];
            row = candidates.words[y];
            for (auto probe = probes_.begin(); probe != probes_.end() && row != 0; ++probe)
                row &= around.row(probe->plane, probe->x, y + probe->y);
            for (std::uint64_t rest = row; rest != 0; rest &= rest - 1) {
                const std::size_t x = to_size(std::countr_zero(rest));
                if (!fits(around, x, y)) row &= ~(std::uint64_t{1} << x);
            }
        }
        return kept_.add_leaf({candidates.area, 1, rows_.data()});
    }

    [[nodiscard]] bool fits(const LeafBlock& around, std::size_t x, std::size_t y) const {
        const int depth = std::max(wanted_.depth, cells_.depth());
        for (const std::size_t row : tested_rows_) {
            for (int plane = 0; plane < depth; ++plane) {
                const std::uint64_t differences =
                    around.row(plane, x, y + row) ^ wanted_row(plane, row);
                if ((differences & tested_.words[row]) != 0) return false;
            }
        }
        return true;
    }

    const SharedTree& places_;
    const SharedTree& cells_;
    PlanesView wanted_;
    PlanesView tested_;
    bool needs_cells_;
    const Monitor& monitor_;
    std::vector<Probe> probes_;
    std::vector<std::size_t> tested_rows_;
    // The rows of a leaf are kept off the stack, where each level of the recursion might hold them.
    std::array<std::uint64_t, piece_side> rows_{};
    std::vector<std::unordered_map<Question, Id, QuestionHash>> known_; // By level.
    SharedTree kept_;
};

} // namespace

SharedTree Stencil::places_in(const SharedTree& cells, const std::optional<SharedTree>& shifts,
                              const Monitor& monitor) const {
    const std::vector<StencilPiece> pieces = pieces_of(*this);
    // The places are those of the last piece's corner, which may lie outside the pattern's root.
    SharedTree places = shifts ? *shifts : SharedTree::full(cells.level() + 1);
    Point last = shifts ? Point{} : pieces.front().corner;
    for (const StencilPiece& piece : pieces) {
        if (piece.corner != last)
            places = translated(places, piece.corner.x - last.x, piece.corner.y - last.y);
        places = Sieve(places, cells, piece, monitor).run();
        if (places.empty()) return places;
        last = piece.corner;
    }
    return translated(places, -last.x, -last.y);
}

} // namespace damier::life
