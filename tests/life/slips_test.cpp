// One character added, dropped or changed is refused, or changes only the cell that it touches.

#include "core/geometry.hpp"
#include "support/life.hpp"

#include <fmt/format.h>

namespace damier::test {
namespace {

/// Every text that is one slip away.
std::vector<std::string> slips_of(const std::string& text) {
    std::vector<std::string> slips;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        if (at < text.size()) slips.push_back(std::string(text).erase(at, 1));
        for (const char c : std::string_view("0129 \n,;.-oOx#!$*")) {
            slips.push_back(std::string(text).insert(at, 1, c));
            if (at < text.size()) slips.push_back(std::string(text).replace(at, 1, 1, c));
        }
    }
    return slips;
}

/// The live and the non-viable cells, counted from the top left of a finite world.
std::array<Points, 2> cells_of(const Pattern& pattern) {
    const Topology& topology = pattern.world.topology;
    const Rect area = topology.is_finite() ? topology.area() : Rect{};
    std::array<Points, 2> cells;
    for (const auto& [x, y] : points_of(pattern)) cells[0].emplace(x - area.x, y - area.y);
    for (const auto& [x, y, cell] : pattern.grid(intersection(area, {area.x, area.y, 20, 20}))) {
        if (!cell.is_viable()) cells[1].emplace(x - area.x, y - area.y);
    }
    return cells;
}

/// In a matrix a slip touches one place. In a list it moves a cell, and so touches two.
void expect_slips_touch(std::size_t most_places, const std::string& text) {
    const auto meant = cells_of(parse_pattern(text));
    for (const std::string& slip : slips_of(text)) {
        Pattern pattern;
        try {
            pattern = parse_pattern(slip);
        } catch (const Error&) {
            continue;
        }
        const auto read = cells_of(pattern);
        Points changed;
        for (const std::size_t kind : {0U, 1U})
            std::ranges::set_symmetric_difference(meant.at(kind), read.at(kind),
                                                  std::inserter(changed, changed.end()));
        ASSERT_LE(changed.size(), most_places) << text << "\nas\n" << slip;
    }
}

/// Different pairs, a line each, with both numbers from `least` to `most`.
std::string random_pairs(Dice& dice, int count, int least, int most, char separator, Points& used) {
    std::string text;
    while (count > 0) {
        const std::pair cell(dice.between(least, most), dice.between(least, most));
        if (!used.insert(cell).second) continue;
        text += fmt::format("{}{}{}\n", cell.first, separator, cell.second);
        --count;
    }
    return text;
}

TEST(Slips, InAMatrix) {
    for (int seed = 0; seed < 40; ++seed) {
        Dice dice(seed);
        const std::string separator = dice.pick<std::string>({"", " ", ",", ";", ", ", "\t"});
        const int width = dice.between(3, 6);
        const int height = dice.between(3, 5);
        std::string text =
            separator == " " && dice.one_in(2) ? fmt::format("{} {}\n", height, width) : "";
        for (int cell = 1; cell <= width * height; ++cell)
            text += (dice.one_in(3) ? "1" : "0") + (cell % width == 0 ? "\n" : separator);
        expect_slips_touch(1, text);
    }
}

TEST(Slips, InAGridFile) {
    for (int seed = 0; seed < 40; ++seed) {
        Dice dice(seed);
        const int side = dice.between(4, 14);
        std::string text = fmt::format("{} {}\n", side, side + dice.between(0, 3));
        Points used;
        for (int section = dice.between(1, 2); section > 0; --section) {
            const int count = dice.between(used.empty() ? 2 : 0, 6);
            text += fmt::format("{}\n{}", count, random_pairs(dice, count, 0, side - 1, ' ', used));
        }
        expect_slips_touch(2, text);
    }
}

TEST(Slips, InAListOfCoordinates) {
    int lists = 0;
    for (int seed = 0; seed < 40; ++seed) {
        Dice dice(seed);
        Points used;
        const std::string text = random_pairs(dice, dice.between(3, 8), dice.one_in(2) ? -9 : 0, 12,
                                              dice.one_in(2) ? ' ' : ',', used);
        // A first pair that could be the size of the rest is refused even with no slip.
        if (error_of([&] { parse_pattern(text); }).find("size of a grid") != std::string::npos)
            continue;
        EXPECT_EQ(points_of(parse_pattern(text)), used) << text;
        expect_slips_touch(2, text);
        ++lists;
    }
    EXPECT_GT(lists, 30);
}

} // namespace
} // namespace damier::test
