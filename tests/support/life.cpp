#include "support/life.hpp"

#include "core/geometry.hpp"
#include "life/formats/load.hpp"
#include "life/rules/body.hpp"
#include "life/rules/neighbourhood.hpp"

#include <fmt/format.h>

#include <sstream>

namespace damier {

void PrintTo(const Grid& grid, std::ostream* out) {
    const Rect area = grid.area();
    *out << fmt::format("{}x{} from ({}, {})", area.width, area.height, area.x, area.y);
    if (area.width * area.height > 4000) return;
    for (const auto [x, y, cell] : grid) {
        if (x == area.x) *out << '\n';
        const int digit = cell.is_alive() ? '0' + cell.age() : 'a' + (cell.state() % 26);
        *out << (!cell.is_viable() ? 'X' : cell.state() == 0 ? '.' : static_cast<char>(digit));
    }
}

namespace test {
namespace {

std::string random_list(Dice& dice, int lowest, int highest, bool letters) {
    std::string list;
    for (int count = lowest; count <= highest; ++count) {
        if (!dice.one_in(3)) continue;
        list += std::to_string(count);
        if (!letters) continue;
        for (const char letter : life::hensel_letters(count)) {
            if (dice.one_in(2)) list += letter;
        }
    }
    return list;
}

} // namespace

Points points_of(const Pattern& pattern) {
    Points points;
    for (const auto [x, y, cell] :
         pattern.grid(to_rect(pattern.bounds().value_or(Bounds{})).value())) {
        if (cell.state() != 0) points.emplace(x, y);
    }
    return points;
}

Points glider_points() { return {{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}; }

std::string warnings_of(const std::string& text) {
    std::string warnings;
    parse_pattern(text, {.on_warning = [&](const std::string& warning) { warnings += warning; }},
                  "f");
    return warnings;
}

std::vector<std::string> untidy_forms(const std::string& text) {
    using namespace std::string_literals;
    const auto with = [&](const std::string& line_end, const std::string& before,
                          const std::string& after) {
        std::string changed;
        for (const char c : text) {
            for (const char part : c == '\n' ? line_end : std::string{c})
                changed.append(before).append({part}).append(after);
        }
        return changed;
    };
    return {with("\r\n", "", ""),
            with("\r", "", ""),
            with(" \t\n", "", ""),
            "  " + with("\n  ", "", ""),
            "\n\n" + text + "\n\n",
            "\xEF\xBB\xBF" + text,
            "\xFF\xFE" + with("\r\n", "", "\0"s),
            "\xFE\xFF" + with("\n", "\0"s, "")};
}

Pattern built_in(const std::string& name) { return life::open_source(name, {}); }

std::string to_text(const Pattern& pattern, Format format) {
    std::ostringstream out;
    write_pattern(pattern, out, {.format = format, .lossy = true});
    return out.str();
}

std::string fingerprint(Pattern pattern) {
    pattern.description = {};
    pattern.generation = 0;
    const std::string text = to_text(pattern, Format::macrocell);
    return fmt::format("{} cells, hash {}", pattern.population().to_string(),
                       std::hash<std::string>()(text));
}

bool lives(const Rule& rule, unsigned neighbourhood) {
    return life::RuleBody::of(rule).table.test(neighbourhood);
}

Rule random_rule(Dice& dice) {
    const int family = dice.between(0, 9);
    if (family < 2) return {};
    if (family == 2) return Rule::parse("LifeHistory");
    const std::string states =
        dice.one_in(4) ? fmt::format("/{}", dice.pick<int>({3, 4, 5, 6, 18, 256})) : "";
    const int lowest_birth = states.empty() && dice.one_in(4) ? 0 : 1;
    if (family == 3) {
        std::string map = lowest_birth == 0 ? "MAPx" : "MAPR";
        while (map.size() < 3 + 85)
            map += dice.pick<char>({'A', 'B', 'Q', 'g', 'k', '7', '+', '/'});
        return Rule::parse(map + "A" + states);
    }
    const auto [suffix, neighbours] = family == 4   ? std::pair{"H", 6}
                                      : family == 5 ? std::pair{"V", 4}
                                                    : std::pair{"", 8};
    std::string birth = random_list(dice, 1, neighbours, family == 6);
    if (lowest_birth == 0) birth.insert(0, 1, '0');
    return Rule::parse(fmt::format("B{}/S{}{}{}", birth,
                                   random_list(dice, 0, neighbours, family == 6), states, suffix));
}

Topology random_finite_topology(Dice& dice, int width, int height) {
    if (!dice.one_in(3))
        return dice.one_in(2) ? Topology::torus(width, height)
                              : Topology::dead_border(width, height);
    const auto form =
        dice.pick<std::string>({"T{0}{2:+},{1}", "T{0},{1}{2:+}", "K{0}*,{1}", "K{0},{1}*",
                                "K{0}*+1,{1}", "K{0},{1}*+1", "C{0},{1}", "S{0}"});
    return Topology::parse(fmt::format(fmt::runtime(form), width, height, dice.between(-5, 5)));
}

World random_world(Dice& dice, const Topology& topology) {
    const Rule rule = random_rule(dice);
    return {rule, topology, rule.states() == 2 && !lives(rule, 0) && dice.one_in(3)};
}

Grid random_cells(Dice& dice, const World& world, Rect area, bool teaching) {
    const bool non_viable = teaching && !lives(world.rule, 0) && dice.one_in(2);
    const int sparseness = dice.between(2, 5);
    Grid grid(area);
    for (const auto [x, y, cell] : grid) {
        if (dice.one_in(sparseness)) {
            grid.set_cell(x, y, Cell::alive(world.ageing ? dice.between(1, Cell::max_age) : 1));
        } else if (dice.one_in(15)) {
            grid.set_cell(x, y,
                          non_viable && dice.one_in(2)
                              ? Cell::non_viable()
                              : Cell::in_state(dice.between(1, world.rule.states() - 1)));
        }
    }
    return grid;
}

} // namespace test
} // namespace damier
