#include "life/engines/scheduler/cycle_watch.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"
#include "support/life.hpp"
#include "support/timed_engines.hpp"

#include <fmt/format.h>

#include <map>

namespace damier::test {
namespace {

Pattern placed_in(const std::string& name, const Topology& topology) {
    Pattern pattern = built_in(name);
    pattern.world.topology = topology;
    return pattern;
}

bool carry_on(double) { return true; }

std::string fingerprint_of(life::Engine& engine, const World& world) {
    Pattern cells = life::Access::to_pattern(engine.snapshot());
    cells.world = world;
    return fingerprint(cells);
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
        const auto table = modelled_engines();
        const auto engine = schedule(start, table);
        EXPECT_EQ(engine->kind(), first);
        engine->expect(1'000'000);
        while (engine->kind() != wanted && engine->generation() < 100'000)
            engine->advance(100, carry_on);
        EXPECT_EQ(fingerprint_of(*engine, start.world),
                  fingerprint(advanced(start, engine->generation(), {.engine = first})));
        return engine->kind();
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
    const auto table = modelled_engines();
    const auto engine = schedule(built_in("gosper-gun"), table);
    engine->advance(30, carry_on);
    EXPECT_EQ(engine->kind(), EngineKind::sparse);
    engine->advance(3'000'000'000, carry_on);
    EXPECT_EQ(engine->kind(), EngineKind::hash);
    EXPECT_EQ(engine->population(), 36 + 5 + 500'000'000);
}

TEST(AutoOnThePlane, LeavesHashLifeForChaosAlone) {
    const auto engine_after = [](const Pattern& start, int generations) {
        // One far cell that dies at once, so that only HashLife can start.
        Game editor(start, {.engine = EngineKind::hash});
        editor.set_cell(coordinate_limit - 1, 0, Cell::alive());
        const auto table = modelled_engines();
        const auto engine = schedule(editor.pattern(), table);
        EXPECT_EQ(engine->kind(), EngineKind::hash);
        engine->advance(generations, carry_on);
        EXPECT_EQ(fingerprint_of(*engine, start.world),
                  fingerprint(advanced(start, generations, {.engine = EngineKind::hash})));
        return engine->kind();
    };
    Pattern soup = Pattern::random(400, 400, 0.5, 1);
    soup.world = {Rule::parse("B34/S34")};
    EXPECT_EQ(engine_after(soup, 1000), EngineKind::sparse);
    EXPECT_EQ(engine_after(built_in("gosper-gun"), 1'000'000), EngineKind::hash);
}

TEST(AutoOnThePlane, ShortStepsOfALongRunGoToHashLife) {
    const auto table = modelled_engines();
    const auto engine = schedule(built_in("gosper-gun"), table);
    engine->expect(BigInt(1) << 30);
    while (engine->kind() != EngineKind::hash && engine->generation() < 1'000'000)
        engine->advance(120, carry_on);
    EXPECT_EQ(engine->kind(), EngineKind::hash);
    EXPECT_EQ(engine->population(), 36 + (*engine->generation().to_int64() / 6));
}

TEST(AutoOnThePlane, AnExplosiveRuleDoesNotStallInHashLife) {
    const auto table = modelled_engines();
    Pattern soup = make_soup("a");
    soup.world.rule = Rule::parse("B2/SSuper");
    for (const unsigned megabytes : {1024U, 20U}) {
        const auto engine = schedule(soup, table, megabytes << 20);
        engine->expect(1'000'000);
        while (engine->generation() < 600 && modelled_time() < 10) engine->advance(200, carry_on);
        EXPECT_EQ(engine->kind(), EngineKind::sparse) << megabytes;
        EXPECT_LT(modelled_time(), 0.5) << megabytes;
    }
}

std::string runs_anything(const World&) { return {}; }

std::unique_ptr<life::Engine> real_sparse(const life::Setup& setup, const Pattern& cells) {
    return life::make_engine(EngineKind::sparse, setup, cells);
}

/// A learner that gets nowhere for so many milliseconds, and then finishes any run at once.
template <int Milliseconds> class SlowStarter final : public EngineWrapper {
public:
    using EngineWrapper::EngineWrapper;

    bool advance(const BigInt& generations, const Monitor& monitor) override {
        for (; waited_ < Milliseconds; ++waited_) {
            modelled_time() += 1e-3;
            if (!monitor(0)) return false;
        }
        return inner_->advance(generations, carry_on);
    }

    static constexpr life::EngineEntry row{
        EngineKind::hash, "slow starter", runs_anything,
        [](const life::Setup& setup, const Pattern& cells) -> std::unique_ptr<Engine> {
            return std::make_unique<SlowStarter>(EngineKind::hash, real_sparse(setup, cells));
        },
        [](const life::Setup&, const life::Survey&) { return life::Cost{.trial_share = 0.25}; }};

private:
    int waited_ = 0;
};

/// A steady engine whose generation t takes `Nanoseconds` * (t / 1000)^`Power`.
template <EngineKind Kind, int Nanoseconds, int Power = 0>
constexpr life::EngineEntry steady_row{
    Kind, "steady", runs_anything,
    [](const life::Setup& setup, const Pattern& cells) {
        return with_pace(Kind, real_sparse(setup, cells), [](life::Engine& engine) {
            return 1e-9 * Nanoseconds * std::pow(engine.generation().to_double() / 1000, Power);
        });
    },
    [](const life::Setup&, const life::Survey&) {
        return life::Cost{.generation = 1e-9 * Nanoseconds};
    }};

TEST(Scheduler, PicksUpANewEngineFromItsRow) {
    std::vector table = modelled_engines();
    const Pattern soup = Pattern::random(300, 300, 0.4, 1);
    EXPECT_EQ(schedule(soup, table)->kind(), EngineKind::dense);
    table.push_back(steady_row<EngineKind::cuda, 100>);
    EXPECT_EQ(schedule(soup, table)->kind(), EngineKind::cuda);
    table.back().estimate = nullptr;
    EXPECT_EQ(schedule(soup, table)->kind(), EngineKind::dense);
}

TEST(Scheduler, LeavesAnEngineThatIsSlowerThanItsEstimate) {
    std::array table{steady_row<EngineKind::sparse, 2000>, steady_row<EngineKind::cuda, 50'000>};
    table[1].estimate = steady_row<EngineKind::cuda, 100>.estimate;
    const auto engine = schedule(Pattern::random(99, 99, 0.4, 1), table);
    EXPECT_EQ(engine->kind(), EngineKind::cuda);
    engine->advance(500, carry_on);
    EXPECT_EQ(engine->kind(), EngineKind::sparse);
}

TEST(Scheduler, ATrialThatGainsNothingEndsWithinItsAllowance) {
    const std::array table{steady_row<EngineKind::sparse, 1'000'000>,
                           SlowStarter<1'000'000'000>::row};
    for (const int generations : {1000, 30'000, 300'000}) {
        const auto engine = schedule(built_in("blinker"), table);
        ASSERT_TRUE(engine->advance(generations, [](double) { return modelled_time() < 1000; }));
        EXPECT_GT(modelled_time(), 1.001e-3 * generations) << "there was a trial";
        EXPECT_LT(modelled_time(), 1.25e-3 * generations);
    }
}

TEST(Scheduler, ForeseesThatAGrowingPatternIsWorthATrial) {
    // The steady engine would take 0.33 s, nearly all of it near the end.
    const std::array table{steady_row<EngineKind::sparse, 1, 2>, SlowStarter<10>::row};
    const auto engine = schedule(built_in("blinker"), table);
    engine->advance(100'000, carry_on);
    EXPECT_EQ(engine->kind(), EngineKind::hash);
    EXPECT_LT(modelled_time(), 0.05);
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
