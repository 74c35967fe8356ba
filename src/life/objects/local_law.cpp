#include "life/objects/local_law.hpp"

#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"

#include <numeric>
#include <ranges>

namespace damier::life {
namespace {

/// Where a neighbour is in the Surroundings of `middle`.
std::size_t place_around(Point middle, const Site& cell) {
    return to_size((3 * (cell.y - middle.y + 1)) + cell.x - middle.x + 1);
}

int weight_of(const Counting& counting, int range, Point middle, const Site& cell) {
    const bool is_flipped = counting.alternates && ((middle.x + middle.y) & 1) != 0;
    const std::int64_t row = range + (is_flipped ? middle.y - cell.y : cell.y - middle.y);
    return counting.weights[to_size((row * ((2 * range) + 1)) + range + cell.x - middle.x)];
}

/// The top left of the Margolus block that holds `cell`.
Point block_corner(Point cell, std::size_t phase) {
    const auto odd = static_cast<std::int64_t>(phase);
    return {cell.x - ((cell.x + odd) & 1), cell.y - ((cell.y + odd) & 1)};
}

unsigned bit_in_block(Point cell, Point corner) {
    return 1U << (cell.x - corner.x + (2 * (cell.y - corner.y)));
}

} // namespace

bool has_objects(const World& world) {
    return world.topology == Topology() && (!marks_cells(world.rule) || !is_table_rule(world.rule));
}

LocalLaw::LocalLaw(const World& world, const BigInt& generation, bool non_viable)
    : world_(world), body_(&RuleBody::of(world.rule)),
      first_phase_(phase_of(world.rule, generation)),
      is_plain_(is_table_rule(world.rule) && world.rule.states() == 2 && !world.ageing &&
                !non_viable),
      tables_{table_of_differences(world.rule, 0), table_of_differences(world.rule, 1)} {}

LocalLaw::LocalLaw(const Pattern& pattern)
    : LocalLaw(pattern.world, pattern.generation, cell_kinds(*Access::tree(pattern)).non_viable) {}

int LocalLaw::reach() const {
    return std::holds_alternative<Blocks>(body_->law) ? 1 : 2 * body_->range;
}

std::size_t LocalLaw::cost() const {
    const std::size_t side = (2 * to_size(body_->range)) + 1;
    return is_plain_ ? 1 : side * side / 2;
}

Point LocalLaw::corner_of(Rect box) const {
    for (const Point corner : {Point{box.x, box.y}, {box.x - 1, box.y}}) {
        if (allows_shift(world_.rule, corner)) return corner;
    }
    return block_corner({box.x, box.y}, 0);
}

Point LocalLaw::normalise(CellList& cells) const {
    const Point corner = corner_of(box_of(cells));
    cells = shifted(std::move(cells), {-corner.x, -corner.y});
    return corner;
}

CellList LocalLaw::next(const CellList& cells, std::int64_t time) const {
    CellList next;
    next.reserve(cells.size() + 8);
    if (is_plain_) {
        for_each_square(cells, [&, &table = tables_[phase_at(time)]](const Square& square) {
            if (table[square.cells]) next.push_back({square.middle.x, square.middle.y});
        });
        return next;
    }
    sweep(cells, time, [&](const Vicinity& around) {
        if (around.next != 0) next.push_back({around.middle.x, around.middle.y, around.next});
    });
    return next;
}

Code LocalLaw::outcome(Point middle, const CellList& cells, std::span<const std::size_t> seen,
                       std::int64_t time) const {
    const std::size_t phase = phase_at(time);
    if (const auto* transition = std::get_if<Transition>(&body_->law)) {
        Surroundings states{};
        for (const std::size_t i : seen)
            states[place_around(middle, cells[i])] = static_cast<State>(state_of(cells[i].code));
        return code_of_state(transition->next(states));
    }
    if (const auto* blocks = std::get_if<Blocks>(&body_->law)) {
        const Point corner = block_corner(middle, phase);
        unsigned block = 0;
        for (const std::size_t i : seen) block |= bit_in_block(cells[i].place(), corner);
        return (blocks->next[phase][block] & bit_in_block(middle, corner)) != 0 ? alive_code : 0;
    }

    const auto listed_middle =
        std::ranges::find(seen, middle, [&](std::size_t i) { return cells[i].place(); });
    const Code own = listed_middle == seen.end() ? 0 : cells[*listed_middle].code;
    const auto* counting = std::get_if<Counting>(&body_->law);
    if (counting == nullptr) {
        unsigned live = 0;
        for (const std::size_t i : seen)
            live |= (cells[i].code & alive_code) != 0 ? bit_of(place_around(middle, cells[i])) : 0;
        return after(own, tables_[phase][live]);
    }

    const int background = is_background_alive(world_.rule, phase) ? 1 : 0;
    const auto worth = [&](Code code) -> std::int64_t {
        const int state = state_of(code) ^ background;
        if (counting->state_weights.empty()) return state == 1 ? 1 : 0;
        return counting->state_weights[to_size(state)];
    };
    const std::int64_t blank = worth(0);
    std::int64_t count = blank == 0 ? 0
                                    : blank * std::reduce(counting->weights.begin(),
                                                          counting->weights.end(), std::int64_t{0});
    for (const std::size_t i : seen)
        count +=
            weight_of(*counting, body_->range, middle, cells[i]) * (worth(cells[i].code) - blank);
    const bool lives = std::ranges::any_of(
        (state_of(own) ^ background) == 0 ? counting->births : counting->survivals,
        [&](Counting::Span span) { return span.least <= count && count <= span.most; });
    return after(own, lives != is_background_alive(world_.rule, phase + 1));
}

Code LocalLaw::after(Code own, bool lives) const {
    if (own == blocked_code) return own;
    const int state = state_of(own);
    if (state > 1 || (state == 1 && !lives))
        return code_of_state((state + 1) % static_cast<int>(body_->states.size()));
    if (!lives) return 0;
    if (own == 0 || !world_.ageing) return alive_code;
    const int age = decode(own).age();
    return age == Cell::max_age ? 0 : code_of_age(age + 1);
}

bool LocalLaw::sees(Point middle, const Site& cell, std::size_t phase) const {
    if (cell.place() == middle) return true;
    if (const auto* transition = std::get_if<Transition>(&body_->law))
        return (transition->neighbours & bit_of(place_around(middle, cell))) != 0;
    if (const auto* counting = std::get_if<Counting>(&body_->law))
        return weight_of(*counting, body_->range, middle, cell) != 0;
    return !std::holds_alternative<Blocks>(body_->law) ||
           block_corner(cell.place(), phase) == block_corner(middle, phase);
}

// The cells within range of a row are sorted from left to right. Those within range of one cell of
// that row are then a run of them.
void LocalLaw::sweep(const CellList& cells, std::int64_t time,
                     const std::function<void(const Vicinity&)>& visit) const {
    const int range = body_->range;
    const std::size_t phase = phase_at(time);
    const auto x_of = [&](std::size_t i) { return cells[i].x; };
    std::vector<std::size_t> band;
    std::vector<std::size_t> merged;
    std::vector<std::size_t> seen;
    std::size_t unread = 0;
    for (std::int64_t y = 0;; ++y) {
        std::erase_if(band, [&](std::size_t i) { return cells[i].y < y - range; });
        if (band.empty() && unread == cells.size()) return;
        if (band.empty()) y = cells[unread].y - range;
        const std::size_t row = unread;
        while (unread < cells.size() && cells[unread].y <= y + range) ++unread;
        merged.clear();
        std::ranges::merge(band, std::views::iota(row, unread), std::back_inserter(merged), {},
                           x_of, x_of);
        band.swap(merged);

        auto first = band.begin();
        for (std::int64_t x = x_of(*first) - range;; ++x) {
            while (first != band.end() && x_of(*first) < x - range) ++first;
            if (first == band.end()) break;
            x = std::max(x, x_of(*first) - range);
            const Point middle{x, y};
            bool is_listed = false;
            seen.clear();
            for (auto at = first; at != band.end() && x_of(*at) <= x + range; ++at) {
                is_listed |= cells[*at].place() == middle;
                if (sees(middle, cells[*at], phase)) seen.push_back(*at);
            }
            const Code next = seen.empty() ? 0 : outcome(middle, cells, seen, time);
            if (next != 0 || seen.size() > 1) visit({middle, is_listed, next, seen});
        }
    }
}

} // namespace damier::life
