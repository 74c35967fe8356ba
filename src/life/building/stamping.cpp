#include "life/building/stamping.hpp"

#include "life/model/monitor.hpp"
#include "life/model/tree_algebra.hpp"
#include "life/model/tree_transforms.hpp"

#include <unordered_map>

namespace damier::life {
namespace {

/// Each square is stamped as if its corner were the origin, and its parent then moves the result.
class Stamper {
public:
    Stamper(const SharedTree& places, const SharedTree& piece, std::int64_t spacing,
            const Monitor& monitor)
        : places_(places), piece_(piece), spacing_(spacing), monitor_(monitor) {}

    SharedTree of_root() {
        // The quadrants go straight to their places, since a small pattern has a much larger root.
        const int level = places_.level() - 1;
        SharedTree whole;
        for (std::size_t q = 0; q < 4; ++q)
            add(whole, of_node(places_.root()[q], level), quadrant_corner({-1, -1}, q, 1), level);
        return whole;
    }

private:
    /// A square of this level fits in a word.
    static constexpr int word_level = 3;

    /// Adds `part`, at an offset that counts in squares of that level.
    void add(SharedTree& whole, const SharedTree& part, Point offset, int level) const {
        if (part.empty()) return;
        check_monitor(monitor_);
        const BigInt side = BigInt(spacing_) << level;
        whole =
            overlaid(whole, translated(part, side * offset.x, side * offset.y), Overlay::either);
    }

    const SharedTree& of_node(SharedTree::Id id, int level) {
        const auto [known, is_new] = of_nodes_.try_emplace(id);
        SharedTree& whole = known->second;
        if (!is_new || id == 0) return whole;
        if (level == SharedTree::leaf_level) return whole = of_square(places_.leaf(id), {}, level);
        for (std::size_t q = 0; q < 4; ++q)
            add(whole, of_node(places_.branch(id)[q], level - 1), quadrant_corner({}, q, 1),
                level - 1);
        return whole;
    }

    SharedTree of_square(PlanesView leaf, Point corner, int level) {
        if (level > word_level) return of_quadrants(leaf, corner, level);
        const std::int64_t side = std::int64_t{1} << level;
        std::uint64_t cells = 0;
        for (std::int64_t y = 0; y < side; ++y)
            cells |= get_bits(leaf.row(alive_plane, corner.y + y), to_size(corner.x), to_size(side))
                     << (y << word_level);
        if (cells <= 1) return cells == 0 ? SharedTree() : piece_;
        if (!of_words_.contains(cells)) of_words_.emplace(cells, of_quadrants(leaf, corner, level));
        return of_words_.at(cells);
    }

    SharedTree of_quadrants(PlanesView leaf, Point corner, int level) {
        SharedTree whole;
        for (std::size_t q = 0; q < 4; ++q) {
            const Point inner = quadrant_corner(corner, q, std::int64_t{1} << (level - 1));
            add(whole, of_square(leaf, inner, level - 1), quadrant_corner({}, q, 1), level - 1);
        }
        return whole;
    }

    const SharedTree& places_;
    const SharedTree& piece_;
    std::int64_t spacing_;
    const Monitor& monitor_;
    std::unordered_map<SharedTree::Id, SharedTree> of_nodes_;
    std::unordered_map<std::uint64_t, SharedTree> of_words_;
};

} // namespace

SharedTree stamped(const SharedTree& places, const SharedTree& piece, std::int64_t spacing,
                   const Monitor& monitor) {
    return Stamper(places, piece, spacing, monitor).of_root();
}

} // namespace damier::life
