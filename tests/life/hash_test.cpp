// What the contract suite cannot reach: long jumps and tight memory.

#include "core/geometry.hpp"
#include "life/model/access.hpp"
#include "life/model/viewport.hpp"
#include "life/model/world.hpp"
#include "support/life.hpp"

namespace damier::test {
namespace {

constexpr GameOptions hash{.engine = EngineKind::hash};
constexpr GameOptions sparse{.engine = EngineKind::sparse};

TEST(HashEngine, ReachesExactlyTheGenerationAskedFor) {
    // The gun gains five cells every 30 generations.
    const BigInt periods = BigInt::parse("123456789012345678901234567890").value();
    const Pattern later = advanced(built_in("gosper-gun"), (periods * 30) + 7, hash);
    EXPECT_EQ(later.generation, (periods * 30) + 7);
    EXPECT_EQ(later.population(),
              advanced(built_in("gosper-gun"), 307, sparse).population() + ((periods - 10) * 5));
}

TEST(HashEngine, AgreesWithSparseOverLongRunsOfAnyRule) {
    for (int seed = 0; seed < 40; ++seed) {
        Dice dice(seed);
        const World world = random_world(dice, {});
        Pattern pattern(random_cells(dice, world, {-9, -40, 30, 30}, true), world);
        pattern.generation = seed % 2;
        const int generations = dice.between(60, 200);
        // Half of these must collect as they go.
        const GameOptions options{.engine = EngineKind::hash,
                                  .memory = seed % 4 < 2 ? 0U : 1U << 20};
        const Rect area = Rect::centred(500, 500);
        EXPECT_EQ(advanced(pattern, generations, options).grid(area),
                  advanced(pattern, generations, sparse).grid(area))
            << "seed " << seed << ", " << life::rule_string(world);
    }
}

TEST(HashEngine, CollectsGarbageWithoutChangingTheResult) {
    const Pattern expected = advanced(built_in("rabbits"), 9999, sparse);
    EXPECT_EQ(fingerprint(advanced(built_in("rabbits"), 9999,
                                   {.engine = EngineKind::hash, .memory = 150'000})),
              fingerprint(expected));
}

TEST(HashEngine, APatternThatDoesNotFitLeavesAWholeGeneration) {
    const TempDir folder;
    const std::string seeds = "x=2,y=3,rule=B2/S\n2o$o$bo!";
    for (const std::string engine : {"hash", "auto"}) {
        const Outcome outcome = shell(
            folder, "damier life run - --gens 1e6 --memory 1 -o a.mc --engine " + engine, seeds);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr("the pattern needs"));
        const Pattern saved = load_pattern(folder.path("a.mc"));
        EXPECT_GT(saved.generation, 100);
        EXPECT_EQ(fingerprint(saved),
                  fingerprint(advanced(parse_pattern(seeds), saved.generation, sparse)));
    }
}

TEST(HashEngine, CanBeStoppedAnywhereInAJumpAndReportsProgress) {
    const Pattern start = built_in("acorn");
    Game game(start, {.engine = EngineKind::hash, .memory = 300'000});
    int stops = 0;
    for (int patience = 1; game.generation() < 4096; ++patience) {
        double last = 0;
        int calls = 0;
        const bool finished = game.update(4096 - game.generation(), [&](double done) {
            EXPECT_GE(done, last);
            last = done;
            return ++calls < patience;
        });
        stops += finished ? 0 : 1;
    }
    EXPECT_GT(stops, 3);
    EXPECT_EQ(fingerprint(game.pattern()), fingerprint(advanced(start, 4096, sparse)));
}

TEST(Hash, CountsAgreeAcrossCollectionsAndPast64Bits) {
    Pattern soup = Pattern::random(120, 120, 0.4, 2);
    soup.world = {Rule::parse("345/2/4")};
    Game counted(soup, {.engine = EngineKind::hash, .threads = 1, .memory = 3 << 20});
    Game plain(soup, sparse);
    for (int jump = 0; jump < 150; ++jump) {
        counted.update(3);
        plain.update(3);
        ASSERT_EQ(counted.population(), plain.population()) << jump;
    }
    Game gun(built_in("gosper-gun"), hash);
    for (int jump = 0; jump < 3; ++jump) {
        gun.update(BigInt(30) << 70);
        EXPECT_EQ(gun.population(), 36 + (BigInt(5 * (jump + 1)) << 70));
    }
}

TEST(Viewport, GivesEachPixelsDensityAtAnyZoom) {
    const Grid grid = Grid::random(300, 200, 0.1, 1);
    const auto tree = life::Access::tree(Pattern(grid));
    for (int zoom = 0; zoom < 12; ++zoom) {
        const Rect pixels{-7, -3, 20, 9};
        std::vector<float> expected(to_size(pixels.width * pixels.height));
        for (const auto [x, y, cell] : grid) {
            if (!cell.is_alive() || !pixels.contains({x >> zoom, y >> zoom})) continue;
            expected[to_size((((y >> zoom) - pixels.y) * pixels.width) + (x >> zoom) - pixels.x)] +=
                1.0F / static_cast<float>(1 << (2 * zoom));
        }
        EXPECT_THAT(life::sample(*tree, {pixels.x, pixels.y, 20, 9, zoom}),
                    testing::Pointwise(testing::FloatEq(), expected))
            << zoom;
    }
}

TEST(Viewport, ShowsAGliderStreamOfAnyLength) {
    const auto tree = life::Access::tree(advanced(built_in("gosper-gun"), BigInt(1) << 200));
    const std::vector<float> pixels = life::sample(*tree, {0, 0, 20, 20, 194});
    for (std::size_t i = 0; i < 16; ++i) EXPECT_GT(pixels[i * 21], 0);
    EXPECT_EQ(pixels[10], 0);
    EXPECT_EQ(pixels[18 * 21], 0);
}

} // namespace
} // namespace damier::test
