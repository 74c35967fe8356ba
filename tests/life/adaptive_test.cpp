#include "life/engines/scheduler/cycle_watch.hpp"
#include "life/engines/scheduler/timed_engine.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"
#include "support/life.hpp"

#include <fmt/format.h>

#include <map>

namespace damier::test {
namespace {

Pattern placed_in(const std::string& name, const Topology& topology) {
    Pattern pattern = built_in(name);
    pattern.world.topology = topology;
    return pattern;
}

/// Every state until one comes back, by single steps of the dense engine.
struct Orbit {
    explicit Orbit(const Pattern& start) {
        Game game(start, {.engine = EngineKind::dense, .threads = 1});
        std::map<std::pair<std::string, bool>, std::int64_t> times;
        for (;; game.update()) {
            Pattern state = game.pattern();
            state.generation = 0;
            const auto [entry, is_new] =
                times.try_emplace({to_text(state), game.generation().bit(0)}, std::ssize(states));
            delay = entry->second;
            if (!is_new) return;
            states.push_back(game.grid());
        }
    }

    std::vector<Grid> states;
    std::int64_t delay = 0;
};

TEST(AutoInAFiniteWorld, SkipsCyclesExactlyUnderAnyLaws) {
    for (int seed = 0; seed < 40; ++seed) {
        Dice dice(seed);
        const World world = random_world(
            dice, random_finite_topology(dice, dice.between(2, 4), dice.between(2, 4)));
        SCOPED_TRACE(fmt::format("seed {}", seed));
        const Pattern start(random_cells(dice, world, world.topology.area(), true), world);
        // A long count of states takes too long to come round.
        if (world.rule.states() > 7) continue;
        const Orbit orbit(start);
        const std::int64_t period = std::ssize(orbit.states) - orbit.delay;

        Game game(start);
        BigInt generation = orbit.delay;
        game.update(generation);
        std::int64_t phase = 0;
        for (int jump = 0; jump < 3; ++jump) {
            const int extra = dice.between(0, 1000);
            const BigInt length = (BigInt(period) << 100) + extra;
            ASSERT_TRUE(game.update(length));
            phase = (phase + extra) % period;
            EXPECT_EQ(game.generation(), generation += length);
            EXPECT_EQ(game.grid(), orbit.states[to_size(orbit.delay + phase)]);
        }
    }
}

TEST(AutoInAFiniteWorld, AnEditEndsTheCycleThatWasFound) {
    Game game(placed_in("blinker", Topology::torus(20, 20)));
    game.update(BigInt(1) << 80);
    const Pattern glider = placed_in("glider", Topology::torus(20, 20));
    game.set_cells(glider.grid(glider.world.topology.area()));
    game.update((BigInt(80) << 80) + 12);
    EXPECT_EQ(points_of(game.pattern()), points_of(advanced(glider, 12)));
}

TEST(AutoInAFiniteWorld, AVastOneCostsOnlyItsCells) {
    constexpr std::int64_t side = 1'000'000'000;
    for (const char* form :
         {"T{0},{0}", "K{0}*,{0}", "C{0},{0}", "S{0}", "T{0}+9,{0}", "P{0},{0}"}) {
        Game game(placed_in("r-pentomino", Topology::parse(fmt::format(fmt::runtime(form), side))),
                  {.memory = 4 << 20});
        game.update(1103);
        EXPECT_EQ(game.population(), 116) << form;
    }
}

TEST(AutoInAFiniteWorld, MovesWithTheActivityAndKeepsTheCells) {
    const auto engine_after = [](const Pattern& start, EngineKind first, EngineKind wanted) {
        Game game(start, {.threads = 1});
        EXPECT_EQ(game.engine(), first);
        game.expect(1'000'000);
        while (game.engine() != wanted && game.generation() < 100'000) game.update(100);
        EXPECT_EQ(game.grid(), advanced(start, game.generation(), {.engine = first})
                                   .grid(start.world.topology.area()));
        return game.engine();
    };
    // Nearly all of so thin a soup dies at once.
    EXPECT_EQ(
        engine_after(Pattern::random(1500, 1500, 0.02, 1), EngineKind::dense, EngineKind::sparse),
        EngineKind::sparse);
    Pattern explosive = Pattern::random(20, 20, 0.5, 1);
    explosive.world = {Rule::parse("B2/S"), Topology::parse("K600*,600")};
    EXPECT_EQ(engine_after(explosive, EngineKind::sparse, EngineKind::dense), EngineKind::dense);
}

TEST(AutoOnThePlane, ALongRegularRunGoesToHashLife) {
    Game game(built_in("gosper-gun"));
    game.update(30);
    EXPECT_EQ(game.engine(), EngineKind::sparse);
    game.update(3'000'000'000);
    EXPECT_EQ(game.engine(), EngineKind::hash);
    EXPECT_EQ(game.population(), 36 + 5 + 500'000'000);
}

TEST(AutoOnThePlane, LeavesHashLifeForChaosAlone) {
    const auto engine_after = [](const Pattern& start, int generations) {
        // One far cell that dies at once, so that only HashLife can start.
        Game editor(start, {.engine = EngineKind::hash});
        editor.set_cell(coordinate_limit - 1, 0, Cell::alive());
        // Under a sanitizer the engines are about level on chaos, so real time would toss a coin.
        // Each calls the monitor after a fixed amount of work, and this clock counts those calls.
        double now = 0;
        const auto engine =
            life::make_plane_engine({.world = start.world, .generation = 0, .memory = 1 << 30},
                                    editor.pattern(), [&] { return now; });
        EXPECT_EQ(engine->kind(), EngineKind::hash);
        engine->advance(generations, [&](double) {
            now += 200e-6;
            return true;
        });
        Pattern end = life::Access::to_pattern(engine->snapshot());
        end.world = start.world;
        EXPECT_EQ(fingerprint(end),
                  fingerprint(advanced(start, generations, {.engine = EngineKind::hash})));
        return engine->kind();
    };
    Pattern soup = Pattern::random(400, 400, 0.5, 1);
    soup.world = {Rule::parse("B34/S34")};
    EXPECT_EQ(engine_after(soup, 1000), EngineKind::sparse);
    EXPECT_EQ(engine_after(built_in("gosper-gun"), 1'000'000), EngineKind::hash);
}

TEST(AutoOnThePlane, ShortStepsOfALongRunGoToHashLife) {
    Game game(built_in("gosper-gun"));
    game.expect(BigInt(1) << 30);
    while (game.engine() != EngineKind::hash && game.generation() < 1'000'000) game.update(120);
    EXPECT_EQ(game.engine(), EngineKind::hash);
    EXPECT_EQ(game.population(), 36 + (*game.generation().to_int64() / 6));
}

TEST(AutoOnThePlane, StartsOnHashLifeOnlyWhereBlocksRecur) {
    Game lattice((Pattern()));
    for (std::int64_t y = 0; y < 40; ++y) {
        for (std::int64_t x = 0; x < 40; ++x) lattice.set_cell(64 * x, 64 * y, Cell::alive());
    }
    EXPECT_EQ(life::distinct_leaves(*life::Access::tree(lattice.pattern())), 1);
    EXPECT_EQ(Game(lattice.pattern()).engine(), EngineKind::hash);

    Pattern soup = Pattern::random(64 * 40, 64 * 40, 0.5, 1);
    soup.world.topology = Topology();
    EXPECT_EQ(life::distinct_leaves(*life::Access::tree(soup)), 40 * 40);
    EXPECT_EQ(Game(soup).engine(), EngineKind::sparse);
}

TEST(CycleWatch, DoesNotTrustStatesThatOnlyLookPeriodic) {
    const auto block = life::Access::tree(built_in("block"));
    life::CycleWatch watch;
    std::int64_t time = 0;
    // Three repeats suggest a period, and the state that should prove it differs.
    for (int look = 0; look < 4; ++look) time += watch.observe(time, block, 100);
    time += watch.observe(time, life::Access::tree(built_in("boat")), 100);
    EXPECT_EQ(watch.period(), 0);
    for (int look = 0; look < 5; ++look) time += watch.observe(time, block, 100);
    EXPECT_GT(watch.period(), 0);
}

} // namespace
} // namespace damier::test
