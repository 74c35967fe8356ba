#include <damier/transforms.hpp>

#include "core/random.hpp"
#include "core/translate.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_algebra.hpp"
#include "life/model/tree_queries.hpp"
#include "life/model/tree_transforms.hpp"
#include "life/objects/cell_list.hpp"
#include "life/rules/symmetry.hpp"

#include <damier/error.hpp>
#include <damier/game.hpp>

namespace damier {
namespace {

using life::Access;

bool holds(const Topology& topology, const life::CellTree& cells) {
    if (topology == Topology()) return true;
    const auto box = life::bounds(cells, life::Cells::stored);
    const Bounds world = *to_bounds(topology.area());
    return !box || enclosing(world, *box) == world;
}

bool holds(const Topology& topology, const life::SharedTree& cells) {
    return topology == Topology() || within(cells, topology.area()) == cells;
}

template <class Tree> Pattern with_cells(Pattern pattern, Tree cells) {
    if (!holds(pattern.world.topology, cells)) pattern.world.topology = {};
    Access::set_tree(pattern, std::move(cells));
    return pattern;
}

/// A tree turns about a corner of the cell (0, 0), so each flip leaves it one cell short.
Pattern reoriented(const Pattern& pattern, unsigned orientation) {
    life::CellTree cells = life::oriented(*Access::tree(pattern), orientation);
    const int dx = (orientation & life::flips_columns) != 0 ? 1 : 0;
    const int dy = (orientation & life::flips_rows) != 0 ? 1 : 0;
    return with_cells(pattern, dx + dy > 0 ? life::translated(cells, dx, dy) : std::move(cells));
}

Pattern combined(const Pattern& a, const Pattern& b, life::Overlay overlay) {
    if (b.world.rule.states() > a.world.rule.states())
        life::check_world(a.world, life::cell_kinds(*Access::tree(b)));
    return with_cells(a, life::overlaid(Access::shared(a), Access::shared(b), overlay));
}

} // namespace

Pattern advanced(const Pattern& pattern, const BigInt& generations, const GameOptions& options,
                 const Monitor& monitor) {
    Game game(pattern, options);
    game.update(generations, monitor);
    return game.pattern();
}

Pattern shifted(const Pattern& pattern, const BigInt& dx, const BigInt& dy) {
    life::CellTree::check_saveable(std::max(dx.bit_width(), dy.bit_width()));
    return with_cells(pattern, life::translated(Access::shared(pattern), dx, dy));
}

Pattern turned(const Pattern& pattern, int quarter_turns) {
    constexpr std::array by_turns{0U, life::quarter_turn_right,
                                  life::flips_columns | life::flips_rows, life::quarter_turn_left};
    return reoriented(pattern, by_turns[to_size(floor_mod(quarter_turns, 4))]);
}

Pattern flipped(const Pattern& pattern, Flip flip) {
    return reoriented(pattern, flip == Flip::left_right ? life::flips_columns
                               : flip == Flip::up_down  ? life::flips_rows
                                                        : life::transposes);
}

Pattern placed_in(const Pattern& pattern, const Topology& topology) {
    Pattern placed = pattern;
    placed.world.topology = topology;
    const auto cells = Access::tree(pattern);
    if (holds(topology, *cells)) return placed;
    const Bounds box = life::bounds(*cells, life::Cells::stored).value();
    placed = shifted(placed, -box.x - (box.width >> 1), -box.y - (box.height >> 1));
    if (placed.world.topology == topology) return placed;
    throw Error(tr("a pattern of {}x{} cells does not fit in the world {}", with_commas(box.width),
                   with_commas(box.height), topology.to_string()));
}

Pattern cropped(const Pattern& pattern, Rect area) {
    check_area(area);
    if (Access::is_shared(pattern))
        return with_cells(pattern, life::within(Access::shared(pattern), area));
    return with_cells(pattern, life::within(*Access::tree(pattern), area));
}

Pattern operator|(const Pattern& a, const Pattern& b) {
    return combined(a, b, life::Overlay::either);
}
Pattern operator^(const Pattern& a, const Pattern& b) {
    return combined(a, b, life::Overlay::only_one);
}

Pattern operator&(const Pattern& a, const Pattern& b) {
    return with_cells(a, life::overlaid(Access::shared(a), Access::shared(b), life::Overlay::both));
}

Pattern operator-(const Pattern& a, const Pattern& b) {
    return with_cells(
        a, life::overlaid(Access::shared(a), Access::shared(b), life::Overlay::only_lower));
}

bool same_cells(const Pattern& a, const Pattern& b) {
    if (Access::is_shared(a) || Access::is_shared(b)) return Access::shared(a) == Access::shared(b);
    return life::same_cells(*Access::tree(a), *Access::tree(b));
}

// A sum over the leaves does not depend on how the tree was built, nor on its blank planes.
std::size_t hash_cells(const Pattern& pattern) {
    const auto tree = Access::tree(pattern);
    std::uint64_t hash = life::sum_over<std::uint64_t>(*tree, [](life::PlanesView leaf) {
                             std::uint64_t sum = 0;
                             for (std::size_t i = 0; i < leaf.size(); ++i)
                                 sum += scramble(leaf.words[i]) * ((2 * scramble(i)) + 1);
                             return sum;
                         }).of_root();
    if (const auto box = to_rect(life::bounds(*tree).value_or(Bounds{})))
        hash += PointHash()({box->x, box->y}) + (3 * PointHash()({box->width, box->height}));
    return static_cast<std::size_t>(scramble(hash));
}

Pattern pattern_from_cells(const std::vector<Point>& cells) {
    for (const auto [x, y] : cells) check_area({x, y, 1, 1});
    return life::pattern_of(life::listed(cells));
}

std::vector<Point> live_cells(const Pattern& pattern) {
    const auto cells = life::list_cells(pattern);
    if (!cells)
        throw Error(Error::Kind::unsupported, tr("the pattern is too large to list its cells"));
    std::vector<Point> live;
    for (const life::Site& cell : *cells) {
        if (life::state_of(cell.code) == 1) live.push_back(cell.place());
    }
    return live;
}

std::vector<Point> find(const Pattern& pattern, const Pattern& part, bool isolated) {
    const std::vector<Point> wanted = live_cells(part);
    if (wanted.empty()) throw Error(tr("there are no cells to find"));
    std::vector<Point> halo;
    life::for_each_square(life::listed(wanted), [&](const life::Square& around) {
        if (isolated && (around.cells & life::centre) == 0) halo.push_back(around.middle);
    });
    const std::vector<Point> cells = live_cells(pattern);
    std::vector<Point> shifts;
    for (const Point first : cells) {
        const Point shift{first.x - wanted[0].x, first.y - wanted[0].y};
        const auto lives = [&](Point cell) {
            return std::ranges::binary_search(cells, Point{cell.x + shift.x, cell.y + shift.y},
                                              life::ReadingOrder());
        };
        if (std::ranges::all_of(wanted, lives) && std::ranges::none_of(halo, lives))
            shifts.push_back(shift);
    }
    return shifts;
}

} // namespace damier
