#include "life/model/viewport.hpp"

#include "life/model/tree_queries.hpp"

#include <cmath>
#include <limits>

namespace damier::life {
namespace {

/// Halves without ever rounding a few cells down to none.
float scaled(double share, int halvings) {
    return share == 0 ? 0
                      : std::max(static_cast<float>(std::ldexp(share, -halvings)),
                                 std::numeric_limits<float>::min());
}

class Sampler {
public:
    Sampler(const CellTree& tree, const Viewport& viewport)
        : tree_(tree), view_(viewport), pixels_(to_size(viewport.width) * to_size(viewport.height)),
          density_(
              tree,
              [](PlanesView leaf) {
                  return scaled(static_cast<double>(population(leaf)), 2 * CellTree::leaf_level);
              },
              [](const std::array<float, 4>& parts, int) {
                  return scaled(parts[0] + parts[1] + parts[2] + parts[3], 2);
              }) {}

    std::vector<float> run() && {
        // The root's quadrants meet at a pixel's corner, however small they are.
        const int level = tree_.level() - 1;
        const BigInt side = BigInt(1) << std::max(0, level - view_.zoom);
        visit_quadrants(tree_.root(), -side - view_.x, -side - view_.y, level);
        return std::move(pixels_);
    }

private:
    /// (x, y) is in pixels from the picture's corner.
    void visit_quadrants(CellTree::Quad quad, const BigInt& x, const BigInt& y, int level) {
        const BigInt side = BigInt(1) << std::max(0, level - view_.zoom);
        for (std::size_t q = 0; q < 4; ++q) {
            if (quad[q] == 0) continue;
            const BigInt left = q % 2 == 1 ? x + side : x;
            const BigInt top = q >= 2 ? y + side : y;
            if (left >= view_.width || top >= view_.height || left + side <= 0 || top + side <= 0)
                continue;
            if (level > std::max(view_.zoom, CellTree::leaf_level)) {
                visit_quadrants(tree_.branch(quad[q]), left, top, level - 1);
                continue;
            }
            const Point corner{left.to_int64().value(), top.to_int64().value()};
            if (level <= view_.zoom) {
                pixel(corner) = scaled(density_.of(quad[q], level), 2 * (view_.zoom - level));
            } else {
                visit_leaf(tree_.leaf(quad[q]), corner);
            }
        }
    }

    void visit_leaf(PlanesView leaf, Point corner) {
        const int zoom = view_.zoom;
        const std::int64_t side = CellTree::leaf_side >> zoom;
        const Rect part =
            intersection({corner.x, corner.y, side, side}, {0, 0, view_.width, view_.height});
        const float one_cell = scaled(1, 2 * zoom);
        for (std::int64_t row = (part.y - corner.y) << zoom;
             row < (part.bottom() - corner.y) << zoom; ++row) {
            const std::uint64_t cells = mask_at(leaf, to_size(row), Cells::populated);
            for (std::int64_t x = part.x; x < part.right() && cells != 0; ++x) {
                const std::uint64_t count = count_ones((cells >> ((x - corner.x) << zoom)) &
                                                       low_bits(std::size_t{1} << zoom));
                pixel({x, corner.y + (row >> zoom)}) += one_cell * static_cast<float>(count);
            }
        }
    }

    float& pixel(Point at) { return pixels_[to_size((at.y * view_.width) + at.x)]; }

    const CellTree& tree_;
    const Viewport& view_;
    std::vector<float> pixels_;
    TreeFold<float> density_;
};

} // namespace

std::vector<float> sample(const CellTree& tree, const Viewport& viewport) {
    return Sampler(tree, viewport).run();
}

} // namespace damier::life
