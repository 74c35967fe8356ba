#include "play/life/piece.hpp"

#include "core/translate.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_algebra.hpp"
#include "life/model/tree_queries.hpp"
#include "life/model/tree_transforms.hpp"
#include "life/rules/symmetry.hpp"
#include "play/life/view.hpp"

#include <damier/analysis.hpp>
#include <damier/error.hpp>
#include <damier/game.hpp>

namespace damier::play {

using life::Access;

Piece::Piece(const Pattern& from, Rect area) {
    now_.cells.world = {from.world.rule, {}, from.world.ageing};
    now_.cells.generation = from.generation;
    Access::set_tree(now_.cells, life::within(*Access::tree(from), area));
    now_.frame = area;
    now_.population = now_.cells.population();
}

Rect Piece::area() const {
    return {now_.frame.x + shift_.x, now_.frame.y + shift_.y, now_.frame.width, now_.frame.height};
}

Pattern Piece::pattern() const {
    Pattern placed = now_.cells;
    if (shift_ != Point{})
        Access::set_tree(placed, life::translated(*Access::tree(placed), shift_.x, shift_.y));
    return placed;
}

BigInt Piece::cells_outside(const Topology& topology) const {
    const auto cells = Access::tree(pattern());
    const auto inside = cropped(*cells, topology);
    if (!inside) return 0;
    return life::population(*cells, life::Cells::stored) -
           life::population(*inside, life::Cells::stored);
}

life::Raster Piece::raster(life::Viewport view) const {
    view.x -= BigInt(shift_.x) >> view.zoom;
    view.y -= BigInt(shift_.y) >> view.zoom;
    return life::rasterise(*Access::tree(now_.cells), view);
}

void Piece::move_to(Point corner) {
    if (to_rect({corner.x, corner.y, now_.frame.width, now_.frame.height}))
        shift_ = {corner.x - now_.frame.x, corner.y - now_.frame.y};
}

void Piece::move_by(Point shift) {
    const Rect now = area();
    if (const auto corner = to_rect({BigInt(now.x) + shift.x, BigInt(now.y) + shift.y, 0, 0}))
        move_to({corner->x, corner->y});
}

void Piece::turn(unsigned orientation) {
    const Rect old = area();
    Rect& frame = now_.frame;
    Access::set_tree(now_.cells, life::oriented(*Access::tree(now_.cells), orientation));
    if ((orientation & life::transposes) != 0)
        frame = {frame.y, frame.x, frame.height, frame.width};
    if ((orientation & life::flips_columns) != 0) frame.x = -frame.right();
    if ((orientation & life::flips_rows) != 0) frame.y = -frame.bottom();
    earlier_.clear();
    move_to({old.x + ((old.width - frame.width) / 2), old.y + ((old.height - frame.height) / 2)});
}

Piece::Phase Piece::after(std::int64_t generations) const {
    Game game(now_.cells, {.threads = 1});
    game.update(generations);
    Phase next{game.pattern(), now_.frame, game.population()};
    if (const auto box = to_rect(stored_bounds(next.cells).value_or(Bounds{}));
        box && !box->empty()) {
        // A frame that fitted the cells goes on fitting them, and a looser one only grows.
        next.frame =
            stored_bounds(now_.cells) == to_bounds(now_.frame) ? *box : enclosing(now_.frame, *box);
    }
    return next;
}

void Piece::advance() {
    constexpr std::size_t most_remembered = 256;
    Phase next = after(1);
    if (earlier_.size() == most_remembered) earlier_.erase(earlier_.begin());
    earlier_.push_back(std::exchange(now_, std::move(next)));
}

void Piece::step_back() {
    if (!earlier_.empty()) {
        now_ = std::move(earlier_.back());
        return earlier_.pop_back();
    }
    // The player waits for this, so it looks at no more than about two million cells in all.
    const auto longest_period =
        static_cast<std::int64_t>(std::min(4096.0, 2e6 / (1 + population().to_double())));
    const Analysis cycle = analyze(now_.cells, {longest_period, {.threads = 1}});
    if (!cycle.is_cycle() || cycle.delay > 0)
        throw Error(tr(
            "no earlier phase was found; only a small oscillator or spaceship steps back further"));
    now_ = after(cycle.period - 1);
    shift_ = {shift_.x - cycle.dx, shift_.y - cycle.dy};
}

life::CellTree Piece::laid_on(const Pattern& world, PasteMode mode) const {
    using life::Overlay;
    const auto under = Access::tree(world);
    const auto cells = Access::tree(pattern());
    if (mode == PasteMode::replace)
        return overlaid(outside(*under, area()), *cells, Overlay::either);
    return overlaid(*under, *cells, mode == PasteMode::add ? Overlay::either : Overlay::only_one);
}

} // namespace damier::play
