// One contract for every engine, on every SIMD target that this machine can run.

#include "core/geometry.hpp"
#include "life/compiler/compiled_laws.hpp"
#include "life/compiler/simd.hpp"
#include "life/engines/engines.hpp"
#include "life/model/world.hpp"
#include "support/host_device.hpp"
#include "support/life.hpp"
#include "support/oracle.hpp"

#include <fmt/format.h>
#include <hwy/targets.h>

namespace damier::test {
namespace {

struct Variant {
    GameOptions options;
    std::int64_t target;
    bool on_host = false;  ///< The GPU's code, on the processor.
    bool portable = false; ///< Without machine code, as where the system refuses it.
};

std::vector<Variant> cuda_variants() {
    const std::int64_t best = life::simd_targets().front();
    return {{{.engine = EngineKind::cuda}, best, true},
            {{.engine = EngineKind::cuda}, best, false}};
}

std::vector<Variant> variants() {
    std::vector<Variant> all = cuda_variants();
    const std::int64_t best = life::simd_targets().front();
    for (const life::EngineEntry& engine : life::engines()) {
        if (engine.kind == EngineKind::cuda) continue;
        for (const std::int64_t target : life::simd_targets()) {
            // It has no kernel of its own.
            if (engine.kind == EngineKind::automatic && target != best) continue;
            for (const int threads : {1, 2, 5}) {
                // It shares its threads with `hash`, so each of its kernels is tried only once.
                if (engine.kind == EngineKind::stream && target != best && threads != 1) continue;
                all.push_back({{.engine = engine.kind, .threads = threads}, target});
            }
        }
        if (engine.kind != EngineKind::automatic)
            all.push_back({{.engine = engine.kind, .threads = 4}, best, false, true});
    }
    // So little that it collects all the time.
    for (const EngineKind kind : {EngineKind::hash, EngineKind::stream})
        all.push_back({{.engine = kind, .threads = 3, .memory = 300'000}, best});
    return all;
}

std::string name_of(const testing::TestParamInfo<Variant>& info) {
    const auto& [options, target, on_host, portable] = info.param;
    if (options.engine == EngineKind::cuda) return on_host ? "cuda_on_host" : "cuda_on_gpu";
    return fmt::format("{}_{}{}_{}threads_{}bytes", to_string(options.engine),
                       hwy::TargetName(target), portable ? "_portable" : "", options.threads,
                       options.memory);
}

class EngineContract : public testing::TestWithParam<Variant> {
protected:
    void SetUp() override {
        life::chosen_simd_target() = GetParam().target;
        life::CompiledRule::allows_machine_code = !GetParam().portable;
        if (GetParam().on_host) life::cuda::open_device = open_host_device;
        if (is_cuda() && !GetParam().on_host && !life::cuda::gpu_is_present())
            GTEST_SKIP() << "no GPU";
    }

    void TearDown() override {
        life::chosen_simd_target() = life::simd_targets().front();
        life::CompiledRule::allows_machine_code = true;
        life::cuda::open_device = life::cuda::open_gpu;
    }

    static GameOptions options() { return GetParam().options; }
    static bool is_cuda() { return options().engine == EngineKind::cuda; }
    static bool supports(const World& world) {
        return life::engine_entry(options().engine).supports(world);
    }
    static bool is_bounded() { return !supports({}); }

    /// One that the engine runs.
    static World some_world(Dice& dice, const std::function<Topology()>& topology) {
        for (;;) {
            World world = random_world(dice, topology());
            if (supports(world)) return world;
        }
    }
    /// Each variant meets other cases.
    static int seed(int trial) {
        return (((std::countr_zero(to_unsigned(GetParam().target)) * 8) + options().threads) *
                100) +
               trial;
    }

    static Topology roomy(int side) {
        return is_bounded() ? Topology::torus(side, side) : Topology();
    }

    static Topology random_topology(Dice& dice) {
        const auto side = [&] {
            return dice.one_in(4) ? dice.pick<int>({1, 2, 3, 63, 64, 65, 128})
                                  : dice.between(1, 40);
        };
        const int width = side();
        const int height = side();
        if (dice.one_in(2)) return random_finite_topology(dice, width, height);
        if (!dice.one_in(3)) return {};
        const auto make = dice.one_in(2) ? Topology::torus : Topology::dead_border;
        return dice.one_in(2) ? make(width, 0) : make(0, height);
    }

    static void check_random_run(Dice& dice, const World& world, Rect start, int generations) {
        SCOPED_TRACE(life::rule_string(world) + (world.ageing ? " with ageing" : ""));
        Pattern pattern(random_cells(dice, world, start, true), world);
        pattern.generation = dice.between(0, 3);
        // All of a finite side, and as much of an infinite one as the cells can reach.
        Rect area = world.topology.area();
        if (world.topology.width() == 0)
            area = {start.x - generations, area.y, start.width + (2 * generations), area.height};
        if (world.topology.height() == 0)
            area = {area.x, start.y - generations, area.width, start.height + (2 * generations)};
        Game game(pattern, options());
        Grid expected = pattern.grid(area);
        BigInt generation = pattern.generation;
        while (generations > 0) {
            const int jump =
                dice.between(1, dice.one_in(2) ? generations : std::min(generations, 3));
            ASSERT_TRUE(game.update(jump));
            for (int i = 0; i < jump; ++i, generation += 1)
                expected = naive_step(world, expected, generation);
            generations -= jump;
            ASSERT_EQ(game.grid(area), expected) << "at generation " << generation;
            ASSERT_EQ(game.generation(), generation);
            ASSERT_EQ(game.population(), expected.population());
            if (dice.one_in(4)) {
                const Cell edit =
                    lives(world.rule, 0) || dice.one_in(2) ? Cell::alive() : Cell::non_viable();
                game.set_cell(start.x, start.y, edit);
                expected.set_cell(start.x, start.y, edit);
            }
        }
        EXPECT_EQ(game.bounds(), naive_bounds(expected));
        EXPECT_EQ(game.pattern().grid(area), expected);
    }
};

TEST_P(EngineContract, MatchesTheOracleOnRandomWorlds) {
    for (int trial = 0; trial < 40 && !HasFailure(); ++trial) {
        SCOPED_TRACE(fmt::format("seed {}", seed(trial)));
        Dice dice(seed(trial));
        const World world = some_world(dice, [&] { return random_topology(dice); });
        const Rect wanted{dice.between(-40, 0), dice.between(-40, 0), dice.between(41, 50),
                          dice.between(41, 50)};
        const Rect start = world.topology.is_finite() ? world.topology.area()
                                                      : intersection(wanted, world.topology.area());
        check_random_run(dice, world, start, dice.between(1, 20));
    }
}

TEST_P(EngineContract, MatchesTheOracleInNarrowWorlds) {
    for (int trial = 70; trial < 76 && !HasFailure(); ++trial) {
        Dice dice(seed(trial));
        const World world = random_world(
            dice, random_finite_topology(dice, dice.between(1, 9), dice.between(100, 300)));
        if (supports(world)) check_random_run(dice, world, world.topology.area(), 12);
    }
}

TEST(Simd, ChoosesOnlyTargetsThatHighwayFinds) {
    for (const std::int64_t target : life::simd_targets())
        EXPECT_NE(target & hwy::SupportedTargets(), 0) << target;
    EXPECT_EQ(life::simd_targets().front() <= HWY_AVX2,
              hwy::SupportedAndGeneratedTargets().front() <= HWY_AVX2);
}

// Long enough for margins to be used to their depth, and for tiles to fall asleep and be woken from
// across an edge.
TEST_P(EngineContract, CarriesActivityAcrossEveryKindOfEdge) {
    const auto forms = {"P{0},{1}",  "T{0},{1}",  "T{0}-7,{1}",  "T{0},{1}+30",
                        "K{0}*,{1}", "K{0},{1}*", "K{0}*+1,{1}", "K{0},{1}*+1",
                        "C{0},{1}",  "S{0}",      "T0,{1}",      "P{0},0"};
    for (int trial = 50; const char* form : forms) {
        Dice dice(seed(++trial));
        const Topology topology = Topology::parse(
            fmt::format(fmt::runtime(form), dice.between(31, 70), dice.between(31, 70)));
        const World world = dice.one_in(3) ? random_world(dice, topology) : World{Rule(), topology};
        if (!supports(world)) continue;
        // At the first or the last corner, or at an edge of a tube.
        const Rect room = intersection(topology.area(), Rect::centred(71, 71));
        const Point corner =
            dice.one_in(2) ? Point{room.x, room.y} : Point{room.right() - 14, room.bottom() - 14};
        check_random_run(dice, world, {corner.x, corner.y, 14, 14}, topology.is_finite() ? 90 : 30);
    }
}

// Large enough for several tiles each way, and for every thread to have work.
TEST_P(EngineContract, MatchesTheOracleAcrossTiles) {
    if (options().memory > 0) GTEST_SKIP() << "the soup itself is larger than this memory";
    Dice dice(seed(99));
    const int width = is_bounded() ? dice.between(4500, 4700) : 1900;
    const int height = is_bounded() ? 1300 : 1900;
    const World world = some_world(dice, [&] {
        if (life::makes_jumps(options().engine) || (!is_bounded() && dice.one_in(2)))
            return Topology();
        return random_finite_topology(dice, width, height);
    });

    // The oracle is slow, so it checks bands that cross all the tiles' seams.
    constexpr int generations = 5;
    const Rect whole = Rect::centred(width, height);
    Pattern pattern = Pattern::random(width, height, 0.4, 7);
    pattern.world = world;
    const Pattern later = advanced(pattern, generations, options());
    for (const Rect band :
         {Rect{whole.x + 10, -3, width - 20, 8}, Rect{-3, whole.y + 10, 8, height - 20}}) {
        Grid expected =
            pattern.grid({band.x - generations, band.y - generations,
                          band.width + (2 * generations), band.height + (2 * generations)});
        for (int i = 0; i < generations; ++i)
            expected = naive_step({world.rule, {}, world.ageing}, expected, i);
        EXPECT_EQ(later.grid(band), Pattern(expected).grid(band)) << life::rule_string(world);
    }
    // The rest is held to single steps on one thread.
    Game plain(pattern,
               {.engine = world.topology.is_finite() ? EngineKind::dense : EngineKind::sparse,
                .threads = 1});
    for (int i = 0; i < generations; ++i) plain.update();
    EXPECT_EQ(later.grid(whole), plain.grid(whole));
}

TEST_P(EngineContract, FollowsAMethuselahToTheEnd) {
    Pattern pattern = built_in("r-pentomino");
    pattern.world.topology = roomy(600);
    const Pattern settled = advanced(pattern, 1103, options());
    EXPECT_EQ(settled.population(), 116);
    EXPECT_EQ(settled.bounds(), (Bounds{-240, -258, 501, 525}));
}

TEST_P(EngineContract, AnEditWakesSettledCells) {
    Pattern pattern = built_in("block");
    pattern.world.topology = roomy(64);
    Game game(pattern, options());
    for (int wait = 20; wait < 24; ++wait) {
        game.update(wait);
        game.set_cell(10, 10, Cell::alive());
        EXPECT_EQ(game.population(), 5);
        game.update(wait);
        EXPECT_EQ(points_of(game.pattern()), points_of(pattern));
    }
}

TEST_P(EngineContract, StopsAtAWholeGenerationAndCarriesOn) {
    Pattern pattern = Pattern::random(200, 200, 0.4, 3);
    pattern.world = {Rule::parse("B34/S34"), roomy(200)};
    Game game(pattern, options());
    int calls = 0;
    EXPECT_FALSE(game.update(1'000'000, [&](double done) {
        EXPECT_TRUE(done >= 0 && done <= 1);
        return ++calls < 3;
    }));
    const BigInt reached = game.generation();
    ASSERT_LT(reached, 1'000'000);
    EXPECT_TRUE(game.update(7));
    EXPECT_EQ(fingerprint(game.pattern()), fingerprint(advanced(pattern, reached + 7)));
}

TEST_P(EngineContract, RefusesWorldsItCannotRun) {
    Pattern pattern;
    if (!is_bounded()) pattern.world.rule = Rule::parse("Bosco");
    if (options().engine == EngineKind::automatic || options().engine == EngineKind::sparse)
        GTEST_SKIP() << "it runs every world";
    EXPECT_THAT(error_of([&] { Game game(pattern, options()); }),
                HasSubstr(std::string(to_string(options().engine)) + " engine"));
}

// The soup grows new tiles and then settles, so the threads start and stop sharing whole visits.
TEST(SparseThreads, AgreeWithOneAsASoupSpreadsAndSettles) {
    Pattern soup = Pattern::random(800, 800, 0.35, 1);
    soup.world.topology = {};
    Game shared(soup, {EngineKind::sparse, 3});
    Game alone(soup, {EngineKind::sparse, 1});
    for (const int length : {1, 100, 7, 2, 1500}) {
        for (Game* game : {&shared, &alone}) {
            game->update(length);
            if (length == 7) game->set_cells(Grid(Rect{-90, -90, 180, 180}));
        }
        ASSERT_EQ(shared.population(), alone.population());
    }
    EXPECT_EQ(fingerprint(shared.pattern()), fingerprint(alone.pattern()));
}

using DenseContract = EngineContract;

// The widths fill the kernel's vectors exactly, or just miss that, and the runs outlast a pass.
TEST_P(DenseContract, AgreesWithSparseOverLongPasses) {
    for (int trial = 0; trial < 6; ++trial) {
        Dice dice(seed(trial));
        const int width = (dice.pick<int>({128, 256, 512, 1536}) * dice.between(1, 3)) +
                          dice.pick<int>({0, 0, 0, -1, 1, 37});
        const int height = dice.between(1, 150'000 / width);
        const World world =
            random_world(dice, trial % 3 == 0   ? Topology::torus(width, height)
                               : trial % 3 == 1 ? Topology::dead_border(width, height)
                                                : random_finite_topology(dice, width / 4, height));
        const Rect area = world.topology.area();
        Pattern start = Pattern::random(area.width, area.height, 0.4, 1);
        start.world = world;
        const int generations = dice.between(40, 60);
        EXPECT_EQ(fingerprint(advanced(start, generations, options())),
                  fingerprint(advanced(start, generations, {EngineKind::sparse, 1})))
            << life::rule_string(world);
    }
}

std::vector<Variant> dense_variants() {
    std::vector<Variant> all;
    for (const std::int64_t target : life::simd_targets())
        all.push_back({{.engine = EngineKind::dense, .threads = 3}, target});
    return all;
}

using CudaContract = EngineContract;

TEST_P(CudaContract, AgreesWithDenseOverLongPassesInEveryMode) {
    for (int mode = 0; mode < 12; ++mode) {
        Dice dice(mode);
        const int width = dice.pick<int>({224, 449, 600, 672});
        const int height = dice.pick<int>({480, 500, 970});
        const World world{Rule::parse(mode % 4 < 2 ? "B3/S23" : "B368/S238"),
                          (mode % 2 == 0 ? Topology::torus : Topology::dead_border)(width, height),
                          mode >= 8};
        const Pattern start(random_cells(dice, world, world.topology.area(), mode >= 4), world);
        EXPECT_EQ(fingerprint(advanced(start, 35, options())), fingerprint(advanced(start, 35)))
            << mode;
    }
}

INSTANTIATE_TEST_SUITE_P(All, EngineContract, testing::ValuesIn(variants()), name_of);
INSTANTIATE_TEST_SUITE_P(All, DenseContract, testing::ValuesIn(dense_variants()), name_of);
INSTANTIATE_TEST_SUITE_P(All, CudaContract, testing::ValuesIn(cuda_variants()), name_of);

} // namespace
} // namespace damier::test
