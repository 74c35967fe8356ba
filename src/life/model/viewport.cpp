#include "life/model/viewport.hpp"

#include "life/model/tree_queries.hpp"

#include <cmath>
#include <limits>

namespace damier::life {
namespace {

/// Is given a leaf, or a node no larger than a pixel, with its level and its top-left pixel.
using NodeVisitor = std::function<void(CellTree::Id, int level, Point corner)>;

/// (x, y) is in pixels from the picture's corner. Coordinates are BigInt only while they must be.
template <class Number>
void visit_quadrants(const CellTree& tree, const Viewport& view, CellTree::Quad quad,
                     const Number& x, const Number& y, int level, const NodeVisitor& visit) {
    const int pixel_level = std::max(0, level - view.zoom);
    if constexpr (std::is_same_v<Number, BigInt>) {
        const auto corner = to_rect({x, y, 0, 0});
        if (pixel_level < 60 && corner)
            return visit_quadrants(tree, view, quad, corner->x, corner->y, level, visit);
    }
    const Number side = Number(1) << pixel_level;
    for (std::size_t q = 0; q < 4; ++q) {
        if (quad[q] == 0) continue;
        const Number left = q % 2 == 1 ? x + side : x;
        const Number top = q >= 2 ? y + side : y;
        if (left >= view.width || top >= view.height || left + side <= 0 || top + side <= 0)
            continue;
        if (level > std::max(view.zoom, CellTree::leaf_level)) {
            visit_quadrants(tree, view, tree.branch(quad[q]), left, top, level - 1, visit);
        } else if constexpr (!std::is_same_v<Number, BigInt>) {
            visit(quad[q], level, {left, top});
        }
    }
}

void for_each_visible(const CellTree& tree, const Viewport& view, const NodeVisitor& visit) {
    // The root's quadrants meet at a pixel's corner, however small they are.
    const int level = tree.level() - 1;
    const BigInt side = BigInt(1) << std::max(0, level - view.zoom);
    visit_quadrants(tree, view, tree.root(), -side - view.x, -side - view.y, level, visit);
}

/// Halves `share` that many times, but never rounds a few cells down to none.
float scaled(double share, int halvings) {
    return share == 0 ? 0
                      : std::max(static_cast<float>(std::ldexp(share, -halvings)),
                                 std::numeric_limits<float>::min());
}

/// The pixels that a leaf covers, at a zoom below its level.
void sample_leaf(PlanesView leaf, Point corner, const Viewport& view, Cells which, float* pixels) {
    static constexpr std::array<std::uint64_t, 6> low_halves{
        0x5555555555555555, 0x3333333333333333, 0x0F0F0F0F0F0F0F0F,
        0x00FF00FF00FF00FF, 0x0000FFFF0000FFFF, 0x00000000FFFFFFFF};
    const auto zoom = to_size(view.zoom);
    const std::int64_t side = CellTree::leaf_side >> zoom;
    const Rect part =
        intersection({corner.x, corner.y, side, side}, {0, 0, view.width, view.height});
    const float one_cell = scaled(1, 2 * view.zoom);
    const std::uint64_t count_mask = low_bits(std::size_t{2} << zoom);
    for (std::int64_t y = part.y; y < part.bottom(); ++y) {
        // All of a row's pixels are counted at once: the even ones in one word and the odd ones in
        // another, which leaves each count room to grow.
        std::array<std::uint64_t, 2> counts{};
        for (std::int64_t row = (y - corner.y) << zoom; row < (y + 1 - corner.y) << zoom; ++row) {
            std::uint64_t sums = mask_at(leaf, to_size(row), which);
            for (std::size_t k = 0; k < zoom; ++k)
                sums = (sums & low_halves[k]) + ((sums >> (1U << k)) & low_halves[k]);
            counts[0] += sums & low_halves[zoom];
            counts[1] += (sums >> (1U << zoom)) & low_halves[zoom];
        }
        if ((counts[0] | counts[1]) == 0) continue;
        for (std::int64_t x = part.x; x < part.right(); ++x) {
            const std::size_t column = to_size(x - corner.x);
            const std::uint64_t count =
                (counts[column % 2] >> (column / 2 * 2 << zoom)) & count_mask;
            pixels[(y * view.width) + x] = one_cell * static_cast<float>(static_cast<int>(count));
        }
    }
}

BigInt pixels_along(const BigInt& start, const BigInt& length, int zoom) {
    return ((start + length - 1) >> zoom) - (start >> zoom) + 1;
}

} // namespace

int zoom_to_fit(const Bounds& box, int width, int height) {
    // Cells on both sides of an axis never share a pixel.
    int zoom = 0;
    while (pixels_along(box.x, box.width, zoom) > std::max(2, width) ||
           pixels_along(box.y, box.height, zoom) > std::max(2, height))
        ++zoom;
    return zoom;
}

Viewport viewport_over(const Bounds& box, int zoom) {
    return {box.x >> zoom, box.y >> zoom,
            static_cast<int>(pixels_along(box.x, box.width, zoom).to_int64().value()),
            static_cast<int>(pixels_along(box.y, box.height, zoom).to_int64().value()), zoom};
}

std::vector<float> sample(const CellTree& tree, const Viewport& viewport, Cells which) {
    std::vector<float> pixels(to_size(viewport.width) * to_size(viewport.height));
    TreeFold<float> density(
        tree,
        [which](PlanesView leaf) {
            return scaled(static_cast<double>(population(leaf, which)), 2 * CellTree::leaf_level);
        },
        [](const std::array<float, 4>& parts, int) {
            return scaled(parts[0] + parts[1] + parts[2] + parts[3], 2);
        });
    for_each_visible(tree, viewport, [&](CellTree::Id id, int level, Point corner) {
        if (level > viewport.zoom)
            return sample_leaf(tree.leaf(id), corner, viewport, which, pixels.data());
        const float share = density.of(id, level);
        pixels[to_size((corner.y * viewport.width) + corner.x)] =
            level == viewport.zoom ? share : scaled(share, 2 * (viewport.zoom - level));
    });
    return pixels;
}

std::vector<Code> sample_codes(const CellTree& tree, const Viewport& viewport) {
    std::vector<Code> codes(to_size(viewport.width) * to_size(viewport.height));
    for_each_visible(tree, viewport, [&](CellTree::Id id, int, Point corner) {
        const PlanesView leaf = tree.leaf(id, corner);
        const Rect part = intersection(leaf.area, {0, 0, viewport.width, viewport.height});
        for (int plane = 0; plane < leaf.depth; ++plane) {
            for (std::int64_t y = part.y; y < part.bottom(); ++y) {
                std::uint64_t bits =
                    get_bits(leaf.row(plane, y), to_size(part.x - corner.x), to_size(part.width));
                for (Code* row = &codes[to_size((y * viewport.width) + part.x)]; bits != 0;
                     bits &= bits - 1)
                    row[std::countr_zero(bits)] |= 1U << plane;
            }
        }
    });
    return codes;
}

} // namespace damier::life
