// What the engines' contract does not reach in the stream engine: streams that pass, or just fail
// to.

#include "life/engines/engines.hpp"
#include "life/engines/hash/conversion.hpp"
#include "life/engines/scheduler/scheduler.hpp"
#include "life/model/access.hpp"
#include "support/life.hpp"

namespace damier::test {
namespace {

struct Streams {
    const char* ship = "glider";
    int count = 40;
    int spacing = 30;
    Point aside; ///< The second stream lies this far from the first one's path.
};

/// Two streams that fly at each other. Uneven gaps keep HashLife from seeing them repeat.
Pattern opposed(const Streams& streams, Dice& dice) {
    const Pattern ship = built_in(streams.ship);
    const Bounds before = ship.bounds().value();
    const Bounds after = advanced(ship, 4).bounds().value();
    const auto sign = [](const BigInt& step) { return step > 0 ? 1 : step < 0 ? -1 : 0; };
    const Point way{sign(after.x - before.x), sign(after.y - before.y)};
    std::array<Points, 4> phases;
    for (int phase = 0; Points & cells : phases) cells = points_of(advanced(ship, phase++));

    Game game((Pattern()), {.engine = EngineKind::sparse});
    for (const int side : {1, -1}) {
        const Point aside = side > 0 ? Point{} : streams.aside;
        for (std::int64_t i = 0, back = 20; i < streams.count; ++i) {
            for (const auto& [x, y] : phases[static_cast<std::size_t>(dice.between(0, 3))]) {
                game.set_cell(aside.x + (side * (x - (back * way.x))),
                              aside.y + (side * (y - (back * way.y))), Cell::alive());
            }
            back += streams.spacing + dice.between(0, 40);
        }
    }
    return game.pattern();
}

std::unique_ptr<life::Engine> engine_for(EngineKind kind, const Pattern& cells) {
    return life::make_engine(kind, {.world = cells.world, .generation = 0, .memory = 1 << 30},
                             cells);
}

// The distances run from a head-on crash, through a graze, to lanes that are numbered alike again.
TEST(Streams, AgreeWithSparseAtEveryDistance) {
    int seed = 0;
    for (const char* ship : {"glider", "lwss"}) {
        for (const int distance : {0, 3, 5, 6, 7, 8, 9, 11, 14, 19, 27, 40, 224, -6, -8, -30}) {
            Dice dice(++seed);
            const Pattern start = opposed({ship, 8, 30, {0, distance}}, dice);
            const GameOptions options{EngineKind::stream, 1 + (seed % 3),
                                      seed % 4 == 0 ? 400'000U : 0U};
            const int generations = 1024 + (seed % 2 == 0 ? 0 : dice.between(1, 63));
            EXPECT_EQ(fingerprint(advanced(start, generations, options)),
                      fingerprint(advanced(start, generations, {.engine = EngineKind::sparse})))
                << ship << " at " << distance;
        }
    }
}

TEST(Streams, CanBeEditedAndCountedInBothLayers) {
    Dice dice(1);
    const Pattern start = opposed({.count = 6, .aside = {0, 60}}, dice);
    Game game(start, {.engine = EngineKind::stream});
    Game expected(start, {.engine = EngineKind::sparse});
    for (int round = 0; round < 4; ++round) {
        for (Game* each : {&game, &expected}) {
            each->update(256);
            each->set_cells(Grid(Rect{-100, -100, 200, 200}));
        }
        ASSERT_EQ(game.population(), expected.population());
        ASSERT_EQ(points_of(game.pattern()), points_of(expected.pattern()));
    }
    EXPECT_LT(game.population(), start.population());
}

TEST(Streams, PassEachOtherInFarFewerSquaresOnTheAdviceOfHashLife) {
    Dice dice(1);
    const Pattern start = opposed({.count = 300, .aside = {0, 70}}, dice);
    const auto plain = engine_for(EngineKind::hash, start);
    const auto layered = engine_for(EngineKind::stream, start);
    for (const auto* engine : {&plain, &layered})
        (*engine)->advance(1 << 15, [](double) { return true; });
    EXPECT_EQ(layered->population(), start.population());
    EXPECT_LT(2 * layered->memory_used(), plain->memory_used());
    EXPECT_EQ(plain->better_kind(), EngineKind::stream);

    const auto soup = engine_for(
        EngineKind::hash, Pattern(Pattern::random(400, 400, 0.4, 1).grid({-200, -200, 400, 400})));
    soup->advance(4096, [](double) { return true; });
    EXPECT_GT(soup->memory_used(), 3 << 20);
    EXPECT_EQ(soup->better_kind(), std::nullopt);
}

TEST(Streams, AreSeenToShareLanesOnlyWhenTheyAreMany) {
    namespace hash = life::hash;
    const auto form = hash::make_leaf_form({}, false);
    for (const int pairs : {1, 12}) {
        Dice dice(1);
        const Pattern pair = opposed({.count = 40, .aside = {0, 140}}, dice);
        Pattern all;
        for (int i = 0; i < pairs; ++i) all = all | shifted(pair, 0, 290 * i);
        hash::Universe universe(*form, 1 << 30, 1);
        hash::import_tree(universe, *life::Access::tree(advanced(all, 4096)));
        EXPECT_EQ(hash::streams_share_lanes(universe.tables(), hash::best_stream_kernel(),
                                            *form->plain_laws()),
                  pairs > 1);
    }
}

TEST(Streams, TheSchedulerTakesThatAdvice) {
    Dice dice(1);
    const Pattern start = opposed({.count = 300, .aside = {0, 70}}, dice);
    // On a clock that stands still, no trial runs out.
    const auto engine =
        life::make_scheduler({.world = start.world, .generation = 0, .memory = 1 << 30}, start,
                             life::engines(), [] { return 0.0; });
    engine->advance(BigInt(1) << 42, [](double) { return true; });
    EXPECT_EQ(engine->kind(), EngineKind::stream);
    EXPECT_EQ(engine->generation(), BigInt(1) << 42);
    EXPECT_EQ(engine->population(), start.population());
}

} // namespace
} // namespace damier::test
