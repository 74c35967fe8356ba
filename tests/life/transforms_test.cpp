// Patterns as values, against the same operations on sets of points.

#include "support/life.hpp"

#include <algorithm>

namespace damier::test {
namespace {

Pattern scattered(std::uint64_t seed) {
    return shifted(Pattern(Grid::random(150, 90, 0.3, seed)), seed * 13, -40);
}

TEST(Transforms, MoveEachCellAsTheFormulaDoes) {
    const Pattern pattern = scattered(1);
    const auto expect = [&](const Pattern& moved, std::array<std::int64_t, 6> terms) {
        Points wanted;
        for (const auto& [x, y] : points_of(pattern))
            wanted.emplace((terms[0] * x) + (terms[1] * y) + terms[2],
                           (terms[3] * x) + (terms[4] * y) + terms[5]);
        EXPECT_EQ(points_of(moved), wanted);
    };
    expect(shifted(pattern, 70, -3), {1, 0, 70, 0, 1, -3});
    expect(turned(pattern), {0, -1, 0, 1, 0, 0});
    expect(turned(pattern, -2), {-1, 0, 0, 0, -1, 0});
    expect(turned(pattern, 7), {0, 1, 0, -1, 0, 0});
    expect(flipped(pattern, Flip::left_right), {-1, 0, 0, 0, 1, 0});
    expect(flipped(pattern, Flip::up_down), {1, 0, 0, 0, -1, 0});
    expect(flipped(pattern, Flip::diagonal), {0, 1, 0, 1, 0, 0});
}

TEST(Transforms, CombineAsSetsDo) {
    const Pattern a = scattered(1);
    const Pattern b = scattered(2);
    const auto expect = [&](const Pattern& combined, auto operation) {
        Points wanted;
        operation(points_of(a), points_of(b), std::inserter(wanted, wanted.end()));
        EXPECT_EQ(points_of(combined), wanted);
    };
    expect(a | b, std::ranges::set_union);
    expect(a & b, std::ranges::set_intersection);
    expect(a ^ b, std::ranges::set_symmetric_difference);
    expect(a - b, std::ranges::set_difference);
}

TEST(Transforms, EqualCellsHashAlikeHoweverTheyWereMade) {
    const Pattern glider = built_in("glider");
    const BigInt far = BigInt(1) << 80;
    const Pattern back = shifted(advanced(glider, far * 4), -far, -far);
    EXPECT_TRUE(same_cells(back, glider));
    EXPECT_EQ(hash_cells(back), hash_cells(glider));
    EXPECT_EQ(hash_cells(pattern_from_cells(live_cells(glider))), hash_cells(glider));
    EXPECT_NE(hash_cells(shifted(glider, 64, 0)), hash_cells(glider));
}

TEST(Transforms, LoseNoCellAtTheEdgeOfAWorld) {
    const Pattern soup = Pattern::random(8, 4, 0.5, 1);
    EXPECT_EQ(Game(turned(soup)).population(), soup.population());
    const Pattern gun = built_in("gosper-gun");
    EXPECT_EQ(Game(placed_in(gun, Topology::torus(36, 9))).population(), 36);
    EXPECT_TRUE(same_cells(placed_in(gun, Topology::torus(99, 99)), gun));
    EXPECT_THROW(placed_in(gun, Topology::torus(36, 8)), Error);
}

TEST(Transforms, FindAPartAloneOrTouched) {
    const Pattern domino = parse_pattern("2o!");
    const Pattern both = parse_pattern("2o3b3o!");
    EXPECT_EQ(find(both, domino), (std::vector<Point>{{0, 0}}));
    EXPECT_EQ(find(both, domino, false), (std::vector<Point>{{0, 0}, {5, 0}, {6, 0}}));
}

TEST(Grids, GoToStatesAndBack) {
    Dice dice(1);
    for (const int width : {1, 7, 8, 9, 64, 77}) {
        std::vector<std::uint8_t> states(static_cast<std::size_t>(width) * 3);
        for (auto& state : states) state = static_cast<std::uint8_t>(dice.between(0, 255));
        const Grid grid = Grid::from_states({-5, 2, width, 3}, states);
        EXPECT_EQ(grid.at(2, width - 1).state(), states.back());
        std::vector<std::uint8_t> again(states.size());
        grid.copy_states(again);
        EXPECT_EQ(again, states);
        EXPECT_THROW(Grid::from_states({0, 0, width, 4}, states), Error);
    }
}

} // namespace
} // namespace damier::test
