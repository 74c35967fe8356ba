#include "verdicts/laws.hpp"

#include "verdicts/cells.hpp"

#include <damier/error.hpp>
#include <damier/pattern_files.hpp>
#include <damier/transforms.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace damier::verdicts {
namespace {

using Family = Rule::Family;

/// A rule does not tell whether it flickers, so soups are run from both parities.
bool depends_on_parity(const Rule& rule) {
    return std::ranges::any_of(std::array{0.05, 0.3, 0.6}, [&](double density) {
        const Pattern even(Grid::random(24, 24, density, 1), {.rule = rule});
        Pattern odd = even;
        odd.generation = 1;
        const GameOptions options{.threads = 1};
        return cells_of(advanced(even, 1, options)) != cells_of(advanced(odd, 1, options));
    });
}

bool alternates(const Rule& rule) {
    switch (rule.family()) {
    case Family::margolus: return true;
    case Family::two_state:
    case Family::larger_than_life: return rule.states() == 2 && depends_on_parity(rule);
    default: return false;
    }
}

/// Whether the centre of a 3x3 neighbourhood is alive a generation later. The top left is bit 8.
bool lives(const Rule& rule, unsigned cells) {
    Grid grid(Rect{-1, -1, 3, 3});
    for (int place = 0; place < 9; ++place) {
        if ((cells & (256U >> place)) != 0) grid.set_at(place / 3, place % 3, Cell::alive());
    }
    return advanced(Pattern(grid, {.rule = rule}), 1, {.threads = 1})
               .grid({0, 0, 1, 1})
               .population() > 0;
}

/// The rule `base` with walls in state 2, which count as dead and kill the live cells beside them.
Rule with_walls(const Rule& base) {
    if (base.to_string().ends_with('H') || base.to_string().ends_with('V'))
        throw Error("the check knows walls only among eight neighbours");
    // These are the neighbours' weights in a table's order, which is clockwise from the top.
    constexpr std::array weights{128U, 64U, 8U, 1U, 2U, 4U, 32U, 256U};
    std::string text = "x=1,y=1,rule=Walled\nA!\n@RULE Walled\n@TABLE\n"
                       "n_states:3\nneighborhood:Moore\nsymmetries:none\n";
    for (const unsigned weight : weights)
        text += fmt::format("var any{0}={{0,1,2}}\nvar off{0}={{0,2}}\n", weight);
    for (const unsigned wall : weights) {
        text += "1";
        for (const unsigned weight : weights)
            text += weight == wall ? ",2" : fmt::format(",any{}", weight);
        text += ",0\n";
    }
    for (unsigned cells = 0; cells < 512; ++cells) {
        const bool is_alive = (cells & 16U) != 0;
        if (lives(base, cells) == is_alive) continue;
        text += is_alive ? "1" : "0";
        for (const unsigned weight : weights)
            text += (cells & weight) != 0 ? ",1" : fmt::format(",off{}", weight);
        text += is_alive ? ",0\n" : ",1\n";
    }
    return parse_pattern(text).world.rule;
}

} // namespace

Symmetries::Symmetries(const World& world) : world_(world), tick_(alternates(world.rule) ? 2 : 1) {}

bool Symmetries::allow(std::int64_t generations, Point shift) const {
    if (generations % tick_ != 0) return false;
    if (world_.topology.width() > 0 && shift.x != 0) return false;
    if (world_.topology.height() > 0 && shift.y != 0) return false;
    if (world_.rule.family() == Family::margolus) return shift.x % 2 == 0 && shift.y % 2 == 0;
    const bool is_triangular = world_.rule.family() == Family::larger_than_life &&
                               world_.rule.to_string().ends_with(",NL");
    return !is_triangular || (shift.x + shift.y) % 2 == 0;
}

std::vector<std::int64_t> Symmetries::fractions_of(std::int64_t period) const {
    std::vector<std::int64_t> fractions;
    std::int64_t rest = period;
    for (std::int64_t prime = 2; rest > 1; ++prime) {
        if (prime > rest / prime) prime = rest;
        if (rest % prime != 0) continue;
        while (rest % prime == 0) rest /= prime;
        if (period / prime % tick_ == 0) fractions.push_back(period / prime);
    }
    return fractions;
}

bool has_hashlife(const World& world) {
    return world.topology.kind() == Topology::Kind::plane &&
           world.rule.family() != Family::larger_than_life;
}

Pattern without_trails(const Pattern& pattern) {
    const Family family = pattern.world.rule.family();
    if (family != Family::history && family != Family::super) return pattern;
    constexpr int wall = 6;
    Cells cells = cells_of(pattern);
    std::erase_if(cells,
                  [](const Spot& spot) { return spot.state % 2 == 0 && spot.state != wall; });
    const bool has_walls = std::ranges::count(cells, wall, &Spot::state) > 0;
    for (Spot& spot : cells) spot.state = spot.state == wall ? 2 : 1;

    const std::string& name = pattern.world.rule.to_string();
    const Rule base =
        Rule::parse(name.substr(0, name.rfind(family == Family::history ? "History" : "Super")));
    return pattern_of(cells, {has_walls ? with_walls(base) : base, pattern.world.topology});
}

} // namespace damier::verdicts
