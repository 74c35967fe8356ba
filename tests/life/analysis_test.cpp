#include "core/geometry.hpp"
#include "life/model/world.hpp"
#include "support/life.hpp"
#include "support/oracle.hpp"

#include <algorithm>

namespace damier::test {
namespace {

using Kind = Analysis::Kind;

Analysis analyze_text(const std::string& text, std::int64_t limit = 100'000) {
    return analyze(parse_pattern(text), {.max_generations = limit});
}

TEST(Analysis, NamesTheClassics) {
    for (const auto& [name, sentence] : std::vector<std::pair<std::string, std::string>>{
             {"block", "Still life of 4 cells, period 1 (xs4_33)."},
             {"eater", "Still life of 7 cells, period 1 (xs7_178c)."},
             {"blinker", "Oscillator, period 2 (xp2_7)."},
             {"pulsar", "Oscillator, period 3 (xp3_co9nas0san9oczgoldlo0oldlogz1047210127401)."},
             {"pentadecathlon", "Oscillator, period 15 (xp15_4r4z4r4)."},
             {"glider", "Spaceship, period 4, moving c/4 diagonally (xq4_153)."},
             {"lwss", "Spaceship, period 4, moving c/2 orthogonally (xq4_6frc)."},
             {"diehard", "Dies after 130 generations."},
             {"r-pentomino",
              "Settles after 1,103 generations into 8 blocks, 6 gliders, 4 blinkers, "
              "4 beehives, 1 boat, 1 ship, 1 loaf."},
             {"gosper-gun", "Gun, period 30, firing 1 glider each period."}}) {
        EXPECT_EQ(describe(analyze(built_in(name))), sentence);
    }
}

TEST(Analysis, ReducesSpeeds) {
    const auto speed = [](std::int64_t period, std::int64_t dx, std::int64_t dy) {
        return speed_of({.kind = Kind::spaceship, .period = period, .dx = dx, .dy = dy});
    };
    EXPECT_EQ(speed(4, -1, 1), "c/4 diagonal");
    EXPECT_EQ(speed(10, 0, -4), "2c/5 orthogonal");
    EXPECT_EQ(speed(12, 2, -4), "(2,1)c/6 oblique");
    EXPECT_EQ(speed(1, 1, 0), "c orthogonal");
}

TEST(Analysis, ApgcodesSkipLongGapsAndReadBack) {
    const Analysis found = analyze_text("x=0,y=0\n2o50b2o$2o50b2o16$3b2o$3b2o!");
    EXPECT_EQ(found.apgcode.substr(0, 5), "xs12_");
    EXPECT_EQ(analyze_text(found.apgcode).apgcode, found.apgcode);
    EXPECT_EQ(analyze_text("x=0,y=0\n2o50b2o$2o50b2o!").apgcode, "xs8_33yzy733");
}

TEST(Analysis, AConstantPopulationIsNoStillLife) {
    const Analysis torus = analyze_text("x=3,y=3,rule=B3/S23:T8,8\nbo$2bo$3o!");
    EXPECT_EQ(describe(torus), "Oscillator, period 32.");
    const Analysis tube = analyze_text("x=3,y=3,rule=B3/S23:T0,8\nbo$2bo$3o!");
    EXPECT_EQ(std::tuple(tube.kind, tube.period, tube.dx, tube.dy),
              std::tuple(Kind::spaceship, 32, 8, 0));
}

TEST(Analysis, WaitsForShipsThatAreYetToCollide) {
    const std::string apart = "x=0,y=0\nbo$2bo$3o2000$2002b3o$2002bo$2003bo!";
    const Analysis found = analyze_text(apart);
    EXPECT_TRUE(found.exact);
    EXPECT_GT(found.delay, 3900);
    const Analysis early = analyze_text(apart, 3000);
    EXPECT_EQ(std::tuple(early.kind, early.searched), std::tuple(Kind::unknown, 3000));
    EXPECT_THAT(early.meeting,
                testing::Optional(testing::AllOf(testing::Gt(3950), testing::Le(found.delay))));
    EXPECT_THAT(describe(early), HasSubstr("Objects are due to meet after about 3,9"));
}

TEST(Analysis, JumpsToAMeetingPastItsLimit) {
    const Pattern late = parse_pattern("3o$o$bo20$23bo$24bo$22b3o25998$26022b2o$26022b2o!");
    const Analysis found = analyze(late);
    EXPECT_EQ(std::tuple(found.kind, found.delay, found.population, found.exact),
              std::tuple(Kind::spaceship, 103'990, BigInt(5), true));
    EXPECT_NE(advanced(late, found.delay - 1).population(), 5);
}

TEST(Analysis, FindsACycleWhosePopulationHasAShorterPeriod) {
    const Analysis ship = analyze_text(
        "x=3,y=2,rule=B012aen3-ekq4aeinrwy5-jk6ek7e/S2ek3-cjky4eikqy5cjqr6ein\nobo$o!");
    EXPECT_EQ(std::tuple(ship.kind, ship.period, std::abs(ship.dx) + std::abs(ship.dy)),
              std::tuple(Kind::spaceship, 176, 18));
}

TEST(Analysis, FindsACycleThatItJumpedThrough) {
    // Two pentadecathlons send a glider back and forth, and each flight is long enough to jump.
    const auto relay = [](int further) {
        Game game(parse_pattern("2bo4bo$2ob4ob2o$2bo4bo$16bo$17b2o$16b2o!"));
        const Grid reflector = parse_pattern("2bo4bo$2ob4ob2o$2bo4bo!").grid({0, 0, 10, 3});
        for (const auto [x, y, cell] : reflector)
            game.set_cell(x + 25 + further, y + 4 + further, cell);
        return game.pattern();
    };
    ASSERT_EQ(analyze(relay(0)).period, 60);
    for (const std::int64_t limit : {12'060, 100'000}) {
        const Analysis found = analyze(relay(1500), {.max_generations = limit});
        EXPECT_EQ(std::tuple(found.kind, found.delay, found.period),
                  std::tuple(Kind::oscillator, 0, 12'060));
    }
}

TEST(Analysis, NoticesAReactionThatPutsThePopulationBack) {
    // Some of these collisions leave as many cells as went in.
    int restored = 0;
    for (int lane = -7; lane <= 7; ++lane) {
        for (const char* target : {"2o$2o!", "b2o$o2bo$b2o!", "3o!", "b2o$o2bo$bobo$2bo!"}) {
            Game game(built_in("glider"));
            for (const auto& [x, y] : points_of(parse_pattern(target)))
                game.set_cell(x + 60 + lane, y + 60, Cell::alive());
            for (const auto& [x, y] : points_of(parse_pattern("3o$o$bo!")))
                game.set_cell(x - 500, y - 500, Cell::alive());
            const Analysis found = analyze(game.pattern());
            std::vector<BigInt> populations;
            for (int time = 0; time < found.delay + 400; ++time, game.update())
                populations.push_back(game.population());
            if (found.kind != Kind::settles) continue;
            const auto repeats_at = [&](std::int64_t time) {
                return populations[to_size(time)] == populations[to_size(time + found.period)];
            };
            for (std::int64_t time = found.delay; time < found.delay + 300; ++time)
                ASSERT_TRUE(repeats_at(time)) << lane << target;
            EXPECT_TRUE(found.delay == 0 || !repeats_at(found.delay - 1)) << lane << target;
            restored += found.delay > 0 && found.population == populations[0] ? 1 : 0;
        }
    }
    EXPECT_GT(restored, 0);
}

TEST(Analysis, GrowthThatIsNotProvedSaysHowFarItHolds) {
    // The stream is heading for a block that it reaches after about 400,000 generations.
    Game game(built_in("gosper-gun"));
    const Pattern later = advanced(game.pattern(), 400'000);
    const Bounds far = later.bounds().value();
    const Point corner{*(far.x + far.width).to_int64(), *(far.y + far.height).to_int64()};
    for (const Point cell : {Point{0, 0}, {1, 0}, {0, 1}, {1, 1}})
        game.set_cell(corner.x + cell.x, corner.y + cell.y, Cell::alive());
    const Analysis found = analyze(game.pattern(), {.max_generations = 3000});
    EXPECT_EQ(std::tuple(found.exact, found.searched, found.limit, found.statistics.has_value()),
              std::tuple(false, 3000, Analysis::Limit::generations, false));
    EXPECT_EQ(describe(found), "Gun, period 30, firing 1 glider each period. That is true up to "
                               "generation 3,000, and is not proved beyond it. Objects are due to "
                               "meet after about 399,995 generations.");
}

TEST(Analysis, AShipThatLeavesAWallBehindIsNoSpaceship) {
    Grid cells = built_in("glider").grid({-9, -9, 20, 20});
    cells.set_cell(-9, -9, Cell::non_viable());
    EXPECT_EQ(analyze(Pattern(cells)).kind, Kind::settles);
}

TEST(Analysis, FindsAPuffer) {
    // The block-laying switch engine has period 288, but is its own mirror image halfway.
    const Analysis found = analyze_text("x=0,y=0\n6bo$4bob2o$4bobo$4bo$2bo$obo!");
    EXPECT_EQ(std::tuple(found.kind, found.period, found.growth, found.exact),
              std::tuple(Kind::grows, 144, BigInt(16), true));
    EXPECT_EQ(describe(found), "Puffer, period 288, speed c/12 diagonal, leaving 8 blocks each "
                               "period, after a delay of 564 generations.");
    EXPECT_EQ(speed_of(found), "c/12 diagonal");
}

TEST(Analysis, UnknownSaysHowFarItLooked) {
    EXPECT_EQ(describe(analyze(built_in("r-pentomino"), {.max_generations = 100})),
              "Unknown: no cycle or steady growth in 100 generations, at the end of which it has "
              "121 cells.");
    const Pattern breeder = load_pattern("/usr/share/golly/Patterns/Life/Breeders/breeder.lif");
    const Analysis explosion = analyze(breeder);
    EXPECT_EQ(std::tuple(explosion.kind, explosion.limit),
              std::tuple(Kind::unknown, Analysis::Limit::cells));
    EXPECT_GT(explosion.population, breeder.population() + 100'000);
    EXPECT_EQ(explosion.population, advanced(breeder, explosion.searched).population());
}

TEST(Analysis, CanBeStopped) {
    const Analysis found =
        analyze(built_in("rabbits"), {.monitor = [](double done) { return done < 0.01; }});
    EXPECT_EQ(found.kind, Kind::unknown);
    EXPECT_EQ(found.searched, 1000);
}

TEST(Analysis, AgreesWithBruteForceOnBoundedWorlds) {
    constexpr std::size_t longest = 400;
    int late_cycles = 0;
    for (int seed = 0; seed < 300; ++seed) {
        Dice dice(seed);
        World world = random_world(
            dice, random_finite_topology(dice, dice.between(1, 8), dice.between(1, 8)));
        // A History rule's trails are left out of its analysis.
        if (dice.one_in(2) || world.rule.family() == Rule::Family::history) world.rule = Rule();
        std::vector<Grid> states{random_cells(dice, world, world.topology.area(), dice.one_in(3))};
        const Pattern start(states[0], world);
        const auto earlier = [&]() -> std::optional<std::size_t> {
            const std::size_t now = states.size() - 1;
            if (states[now].population() == 0) return now;
            for (std::size_t then = 0; then < now; ++then) {
                if (states[then] == states[now] &&
                    (life::RuleBody::of(world.rule).period == 1 || (now - then) % 2 == 0))
                    return then;
            }
            return std::nullopt;
        };
        while (states.size() <= longest && !earlier())
            states.push_back(naive_step(world, states.back(), states.size() - 1));

        SCOPED_TRACE(to_text(start));
        const std::int64_t closed = std::ssize(states) - 1;
        if (closed > 0) {
            EXPECT_EQ(analyze(start, {.max_generations = closed - 1}).kind, Kind::unknown);
        }
        if (!earlier()) continue;
        const auto delay = static_cast<std::int64_t>(*earlier());
        for (const std::int64_t limit : {closed, std::int64_t{100'000}}) {
            const Analysis found = analyze(start, {.max_generations = limit});
            EXPECT_EQ(std::tuple(found.delay, found.period, found.exact),
                      std::tuple(delay, closed - delay, true));
            EXPECT_EQ(found.kind == Kind::dies, states.back().population() == 0);
        }
        late_cycles += closed > 64 ? 1 : 0;
    }
    EXPECT_GT(late_cycles, 10);
}

TEST(Analysis, MatchesTheCorpusCycles) {
    if (corpus().empty()) GTEST_SKIP() << "DAMIER_CORPUS is not set";
    const auto rows = read_table(corpus() / "grids/cycles.tsv");
    ASSERT_FALSE(rows.empty());
    for (const auto& row : rows) {
        Pattern pattern = load_pattern(corpus() / "grids" / row[0]);
        Topology& topology = pattern.world.topology;
        if (row[1] == "0") topology = Topology::dead_border(topology.width(), topology.height());
        pattern.world.ageing = row[2] == "1";
        const Analysis found = analyze(pattern);
        const bool dies = found.kind == Kind::dies;
        EXPECT_EQ(std::tuple(found.delay, dies ? 1 : found.period, dies),
                  std::tuple(std::stoll(row[3]), std::stoll(row[4]), row[5] == "1"))
            << row[0] << ' ' << row[1] << ' ' << row[2];
    }
}

TEST(Analysis, AnApgcodeUsesOnlyTheRulesSymmetries) {
    const Pattern hexagonal = parse_pattern("x=4,y=4,rule=B2/S34H\n3bo$3bo$bo$o!");
    const Analysis found = analyze(hexagonal);
    const Analysis again = analyze(parse_pattern(found.apgcode, {.rule = hexagonal.world.rule}));
    EXPECT_EQ(std::tuple(again.period, again.delay, again.apgcode),
              std::tuple(2, 0, found.apgcode));
}

} // namespace
} // namespace damier::test
