#include "life/engines/hash/edges.hpp"

#include "core/translate.hpp"
#include "life/model/world.hpp"

#include <damier/error.hpp>

namespace damier::life::hash {
namespace {

// These two keep every root of a jump within the coordinate limit.
constexpr int longest_bounded_step = 54;
constexpr int highest_bounded_level = 58;

/// A jump that adds fewer bytes than this to the tables was nearly all remembered.
constexpr std::size_t bytes_of_easy_jump = 64 << 10;

int floor_log2(std::int64_t value) {
    return static_cast<int>(std::bit_width(to_unsigned(value))) - 1;
}

Rect shifted(Rect area, Point by) {
    return {area.x + by.x, area.y + by.y, area.width, area.height};
}

} // namespace

Edges::Edges(const World& world, Universe& universe, std::uint64_t memory)
    : universe_(universe), topology_(world.topology), flickers_(universe.form().flickers),
      deepest_step_(floor_log2(deepest_margin(world, coordinate_limit))),
      collage_(universe.form(), memory), frame_(topology_.area()) {
    universe_.trim();
    check_reach();
}

void Edges::check_reach() const {
    if (universe_.root().level > highest_bounded_level)
        throw Error(tr("the hash engine cannot follow a pattern beyond 2^57 along a tube"));
}

void Edges::open(Rect area, const Poll& poll) {
    // The root reaches as far as a tube's cells already.
    const std::int64_t across = topology_.width() > 0 ? std::max(-area.x, area.right()) : 0;
    const std::int64_t down = topology_.height() > 0 ? std::max(-area.y, area.bottom()) : 0;
    while (universe_.root().level < floor_log2(std::max(across, down)) + 2) universe_.expand();
    collage_.begin(universe_.store(), universe_.root().level, poll);
}

void Edges::rewrite(const std::function<Id(Id)>& edit) {
    const auto [first, second] = universe_.contents().root_layers();
    const Layers edited{edit(first), second == 0 ? 0 : edit(second)};
    universe_.set_root({universe_.tables().pair_of(edited), universe_.root().level});
}

void Edges::cut_surroundings() {
    if (!is_surrounded_) return;
    open(frame_);
    rewrite([&](Id layer) { return collage_.cropped(layer, frame_); });
    is_surrounded_ = false;
}

void Edges::restore() {
    cut_surroundings();
    const Rect world = topology_.area();
    if (frame_ == world) return;
    open(enclosing(frame_, world));
    // The frame covers parts of up to four copies of the world.
    const Point first{floor_div(frame_.x - world.x, world.width) * world.width,
                      floor_div(frame_.y - world.y, world.height) * world.height};
    rewrite([&](Id layer) {
        Id cells = 0;
        for (std::size_t q = 0; q < 4; ++q) {
            const Point copy{first.x + (q % 2 == 1 ? topology_.width() : 0),
                             first.y + (q / 2 == 1 ? topology_.height() : 0)};
            if ((q % 2 == 1 && topology_.width() == 0) || (q / 2 == 1 && topology_.height() == 0))
                continue;
            cells = collage_.united(cells, collage_.image(layer, {world, shifted(world, copy)}));
        }
        return cells;
    });
    frame_ = world;
    jumps_adrift_ = 0;
}

/// Centres the frame on the cells, along each side that has room for them.
void Edges::follow(Rect cells) {
    if (topology_.width() > cells.width) frame_.x = cells.x - ((frame_.width - cells.width) / 2);
    if (topology_.height() > cells.height)
        frame_.y = cells.y - ((frame_.height - cells.height) / 2);
}

/// The result is -1 if the cells may be touching an edge.
int Edges::longest_clear_step(Rect cells) const {
    const std::int64_t gap = std::min({cells.x - frame_.x, frame_.right() - cells.right(),
                                       cells.y - frame_.y, frame_.bottom() - cells.bottom()});
    return floor_log2(std::max<std::int64_t>(gap, 0));
}

int Edges::surround(int step, const Poll& poll) {
    cut_surroundings();
    universe_.trim();
    check_reach();
    universe_.make_room_to_edit(poll);
    const std::size_t bytes = universe_.contents().bytes();
    const bool was_easy = bytes < std::exchange(bytes_before_jump_, bytes) + bytes_of_easy_jump;

    step = std::min(step, longest_bounded_step);
    // Each ghost is as much work as what it shows, so a margin is kept well below the world's side,
    // and further below while the work is hard.
    const int ghost_step =
        std::min({step, deepest_step_, std::max(6, deepest_step_ - (was_easy ? 2 : 5))});
    const bool is_dead = topology_.kind() == Topology::Kind::dead_border;
    collage_.begin(universe_.store(), universe_.root().level, poll);
    const auto [first, second] = universe_.contents().root_layers();
    const Rect cells =
        enclosing(collage_.bounds(first, ghost_step - 2), collage_.bounds(second, ghost_step - 2));
    if (cells.empty()) return step;
    const bool is_plain_torus = topology_ == Topology::torus(topology_.width(), topology_.height());
    if (is_plain_torus && longest_clear_step(cells) < step) follow(cells);
    const int clear_step = std::min(step, longest_clear_step(cells));

    // A tube can be repeated to any depth, at a cost of up to one copy for each cell of its side.
    const bool repeats =
        is_plain_torus && !topology_.is_finite() && step > 2 * deepest_step_ && was_easy;
    if (clear_step == step || (!is_dead && !repeats && clear_step >= std::max(0, ghost_step - 1)))
        return clear_step;

    if (!is_dead && !repeats) step = ghost_step;
    const std::int64_t length = std::int64_t{1} << step;
    if (is_dead) {
        build_wall(inflated(cells, length + 1), poll);
    } else if (repeats) {
        repeat_tube(length, poll);
    } else {
        lay_ghosts(length, poll);
    }
    is_surrounded_ = true;
    return step;
}

void Edges::build_wall(Rect reach, const Poll& poll) {
    while (universe_.root().level <
           floor_log2(std::max({-reach.x, -reach.y, reach.right(), reach.bottom()})) + 2)
        universe_.expand();
    open(inflated(frame_, 1), poll);
    const Rect outer = inflated(frame_, 1);
    rewrite([&](Id layer) {
        Id cells = layer;
        for (const Rect line : {Rect{outer.x, outer.y, outer.width, 1},
                                Rect{outer.x, frame_.bottom(), outer.width, 1},
                                Rect{outer.x, frame_.y, 1, frame_.height},
                                Rect{frame_.right(), frame_.y, 1, frame_.height}})
            cells = collage_.united(cells, collage_.wall(line));
        return cells;
    });
}

void Edges::lay_ghosts(std::int64_t margin, const Poll& poll) {
    open(inflated(frame_, margin), poll);
    const Rect world = topology_.area();
    const Point drift{frame_.x - world.x, frame_.y - world.y};
    rewrite([&](Id layer) {
        Id cells = layer;
        for (const auto& [area, source, orientation] : ghosts_around(topology_, margin)) {
            cells = collage_.united(
                cells,
                collage_.image(layer, {shifted(area, drift), shifted(source, drift), orientation}));
        }
        return cells;
    });
}

void Edges::repeat_tube(std::int64_t margin, const Poll& poll) {
    const Point side{topology_.width(), topology_.height()};
    const std::int64_t copies = ceil_div(margin, side.x + side.y);
    open(inflated(frame_, 3 * (margin + side.x + side.y)), poll);
    // Each round trebles the copies, and keeps the world in their middle.
    rewrite([&](Id layer) {
        Id cells = layer;
        for (std::int64_t count = 1; count / 2 < copies; count *= 3) {
            const Point span{count * side.x, count * side.y};
            const Id before = collage_.moved(cells, {-span.x, -span.y});
            const Id after = collage_.moved(cells, span);
            cells = collage_.united(cells, collage_.united(before, after));
        }
        return cells;
    });
}

std::int64_t Edges::period(const BigInt& generation) {
    // A pattern that the frame follows is never the same twice, so it is put back now and then.
    constexpr int most_jumps_adrift = 256;
    constexpr std::size_t most_roots = 1 << 16;
    if (frame_ != topology_.area() && ++jumps_adrift_ < most_jumps_adrift) return 0;
    restore();
    universe_.trim();
    if (flickers_ && generation.bit(0)) return 0;
    const std::uint64_t collections = universe_.contents().collections();
    if (std::exchange(collections_, collections) != collections || seen_.size() == most_roots)
        seen_.clear();
    const auto entry = seen_.try_emplace(universe_.root().id, generation).first;
    const BigInt period = generation - std::exchange(entry->second, generation);
    return period < coordinate_limit ? period.to_int64().value() : 0;
}

} // namespace damier::life::hash
