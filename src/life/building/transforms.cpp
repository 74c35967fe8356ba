#include <damier/transforms.hpp>

#include "core/random.hpp"
#include "core/translate.hpp"
#include "life/building/checks.hpp"
#include "life/building/rewinding.hpp"
#include "life/building/shaping.hpp"
#include "life/model/tree_algebra.hpp"
#include "life/model/tree_queries.hpp"
#include "life/model/tree_transforms.hpp"
#include "life/rules/symmetry.hpp"

#include <damier/error.hpp>
#include <damier/game.hpp>

#include <numeric>

namespace damier {
namespace {

using life::Access;
using life::reoriented;
using life::with_cells;

Pattern combined(const Pattern& a, const Pattern& b, life::Overlay overlay) {
    life::check_states(b, a);
    return with_cells(a, life::overlaid(Access::shared(a), Access::shared(b), overlay));
}

} // namespace

Pattern advanced(const Pattern& pattern, const BigInt& generations, const GameOptions& options,
                 const Monitor& monitor) {
    if (generations < 0) return life::rewound(pattern, -generations, options, monitor);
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
    if (life::holds(topology, *cells)) return placed;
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

Pattern union_of(const std::vector<Pattern>& patterns) {
    if (patterns.empty()) return {};
    return std::accumulate(patterns.begin() + 1, patterns.end(), patterns.front(), std::bit_or());
}

bool contains(const Pattern& pattern, const Pattern& part) {
    const life::SharedTree& cells = Access::shared(part);
    return overlaid(Access::shared(pattern), cells, life::Overlay::both) == cells;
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

} // namespace damier
