#include "play/life/piece.hpp"

#include "core/translate.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_builder.hpp"

#include <damier/error.hpp>

#include <limits>

namespace damier::play {

using life::Access;

namespace {

Rect checked(Rect area) {
    if (BigInt(area.width) * area.height <= std::int64_t{1} << 26) return area;
    throw Error(
        tr("that is more than 8192x8192 cells, too many to move, copy or paste; save or open "
           "it as a file"));
}

} // namespace

Piece::Piece(const Pattern& from, Rect area)
    : cells_(life::read_area(*Access::tree(from), checked(area))) {}

life::CellTree Piece::tree() const {
    return life::to_tree(cells_.view(), std::numeric_limits<std::uint64_t>::max());
}

void Piece::move_to(Point corner) {
    if (to_rect({corner.x, corner.y, area().width, area().height})) cells_.move_to(corner);
}

template <class Place> void Piece::rearrange(Rect area, Place place) {
    const life::PlanesView from = cells_.view();
    life::Planes to(area, from.depth);
    for (int plane = 0; plane < from.depth; ++plane) {
        for (std::int64_t y = 0; y < from.area.height; ++y) {
            for (std::int64_t x = 0; x < from.area.width; x += 64) {
                for (std::uint64_t bits = from.row(plane, from.area.y + y)[x / 64]; bits != 0;
                     bits &= bits - 1) {
                    const Point at = place(x + std::countr_zero(bits), y);
                    set_bit(to.span().row(plane, area.y + at.y), to_size(at.x), true);
                }
            }
        }
    }
    cells_ = std::move(to);
}

void Piece::rotate() {
    const Rect old = area();
    const std::int64_t excess = (old.width - old.height) / 2;
    rearrange({old.x + excess, old.y - excess, old.height, old.width},
              [&](std::int64_t x, std::int64_t y) { return Point{old.height - 1 - y, x}; });
}

void Piece::flip(bool left_to_right) {
    const Rect same = area();
    rearrange(same, [&](std::int64_t x, std::int64_t y) {
        return left_to_right ? Point{same.width - 1 - x, y} : Point{x, same.height - 1 - y};
    });
}

std::uint64_t Piece::put_down(Game& game) const {
    const Grid under = game.grid(area());
    life::Planes merged(area(), std::max(cells_.view().depth, Access::planes(under).depth));
    life::paste(merged.span(), Access::planes(under));
    const life::PlanesView top = cells_.view();
    const life::PlanesSpan all = merged.span();
    for (std::size_t i = 0; i < all.size(); ++i) {
        const std::uint64_t covered = life::mask_at(top, i % top.plane_size(), life::Cells::stored);
        all.words[i] = (all.words[i] & ~covered) | (i < top.size() ? top.words[i] : 0);
    }
    game.set_cells(Access::to_grid(std::move(merged)));

    life::Planes inside(intersection(area(), game.world().topology.area()), top.depth);
    life::paste(inside.span(), top);
    return life::population(top, life::Cells::stored) -
           life::population(inside.view(), life::Cells::stored);
}

} // namespace damier::play
