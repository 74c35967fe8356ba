// HashLife in bounded worlds, over runs far longer than the engines' contract makes.

#include "core/geometry.hpp"
#include "life/model/world.hpp"
#include "support/families.hpp"

#include <fmt/format.h>

namespace damier::test {
namespace {

constexpr GameOptions on_hash{.engine = EngineKind::hash};
constexpr GameOptions on_sparse{.engine = EngineKind::sparse};

Pattern in_world(const std::string& name, const std::string& grid) {
    Pattern pattern = built_in(name);
    pattern.world.topology = Topology::parse(grid);
    return pattern;
}

TEST(HashEdges, AgreeWithSparseOverLongJumpsInEveryTopology) {
    int seed = 0;
    for (const char* form :
         {"P{0},{1}", "T{0},{1}", "T{0}-77,{1}", "T{0},{1}+130", "K{0}*,{1}", "K{0},{1}*+1",
          "C{0},{1}", "S{0}", "T0,{1}", "T{0},0", "P{0},0", "P0,{1}"}) {
        Dice dice(++seed);
        const std::string grid =
            fmt::format(fmt::runtime(form), 2 * dice.between(130, 350), 2 * dice.between(130, 350));
        // Its gliders meet every edge, and then each other.
        const Pattern start = in_world(dice.one_in(2) ? "r-pentomino" : "acorn", grid);
        for (const EngineKind kind : {EngineKind::hash, EngineKind::stream}) {
            if (kind == EngineKind::stream && form[0] == 'P') continue;
            Game game(start, {.engine = kind, .threads = 1});
            Game expected(start, on_sparse);
            for (const int length : {2048, dice.between(1, 999)}) {
                game.update(length);
                expected.update(length);
                ASSERT_EQ(game.population(), expected.population()) << grid;
                ASSERT_EQ(fingerprint(game.pattern()), fingerprint(expected.pattern())) << grid;
            }
        }
    }
}

TEST(HashEdges, AgreeWithSparseUnderAnyRuleInNarrowTubes) {
    for (int seed = 0; seed < 16; ++seed) {
        Dice dice(seed);
        const int side = dice.between(1, 7);
        const auto tube = seed % 2 == 0 ? Topology::torus : Topology::dead_border;
        const World world = random_world(dice, seed % 4 < 2 ? tube(side, 0) : tube(0, side));
        const Rect area = intersection(world.topology.area(), Rect::centred(20, 20));
        const Pattern start(random_cells(dice, world, area, true), world);
        EXPECT_EQ(fingerprint(advanced(start, 300, on_hash)),
                  fingerprint(advanced(start, 300, on_sparse)))
            << life::rule_string(world);
    }
}

TEST(HashEdges, WallsHoldUnderRuleTables) {
    for (int seed = 0; seed < 8; ++seed) {
        Dice dice(seed);
        const World world{parse_pattern(random_table(dice).text).world.rule,
                          Topology::dead_border(dice.between(3, 30), dice.between(3, 30))};
        const Pattern start(random_states(dice, world.rule.states(), world.topology.area()), world);
        EXPECT_EQ(fingerprint(advanced(start, 70, on_hash)),
                  fingerprint(advanced(start, 70, on_sparse)));
    }
}

TEST(HashEdges, AGliderGoesRoundALargeTorus) {
    constexpr std::int64_t width = 100'003;
    constexpr std::int64_t height = 99'991;
    constexpr std::int64_t steps = 5'000'000;
    const Pattern start = in_world("glider", fmt::format("T{},{}", width, height));
    Points expected;
    for (const auto& [x, y] : points_of(start)) {
        expected.emplace(floor_mod(x + steps + (width / 2), width) - (width / 2),
                         floor_mod(y + steps + (height / 2), height) - (height / 2));
    }
    EXPECT_EQ(points_of(advanced(start, 4 * steps, on_hash)), expected);
}

TEST(HashEdges, ACycleMakesAnyRunShort) {
    // The glider is back after 4 * 300 * 7 generations, and the block at once.
    const BigInt rounds = (BigInt(1) << 200) * 8400;
    for (const auto& [name, grid] : {std::pair("glider", "T300,700"), std::pair("block", "P9,9")}) {
        const Pattern start = in_world(name, grid);
        EXPECT_EQ(points_of(advanced(start, rounds + 13, on_hash)), points_of(advanced(start, 13)));
    }
}

TEST(HashEdges, AShipTravelsFarAlongATubeButNotForEver) {
    const BigInt generations = BigInt(1) << 40;
    const auto on_the_plane = advanced(built_in("lwss"), generations, on_hash).bounds();
    for (const char* grid : {"T0,21", "P0,21"}) {
        const Pattern start = in_world("lwss", grid);
        EXPECT_EQ(advanced(start, generations, on_hash).bounds(), on_the_plane) << grid;
        EXPECT_THAT(error_of([&] { advanced(start, BigInt(1) << 70, on_hash); }),
                    HasSubstr("along a tube"));
    }
}

TEST(HashEdges, AStopLeavesNoGhostsAndAnEditBreaksACycle) {
    for (const char* grid : {"T150,130", "K150*,130", "P150,130"}) {
        Pattern start = Pattern::random(150, 130, 0.4, 1);
        start.world.topology = Topology::parse(grid);
        Game game(start, {.engine = EngineKind::hash, .threads = 2, .memory = 1 << 20});
        Game expected(start, {.engine = EngineKind::dense});
        for (const int calls : {3, 8, 20}) {
            int left = calls;
            game.update(100'000, [&](double) { return --left > 0; });
            expected.update(game.generation() - expected.generation());
            ASSERT_EQ(game.grid(), expected.grid()) << grid;
        }
    }
    Game game(in_world("blinker", "T40,40"), on_hash);
    game.update(1000);
    game.set_cell(9, 9, Cell::alive());
    game.update(1001);
    EXPECT_EQ(points_of(game.pattern()), points_of(advanced(built_in("blinker"), 1)));
}

} // namespace
} // namespace damier::test
