// Holds analyze() to the brute-force check of bench/verdicts, and holds that check to verdicts that
// are known to be false.

#include "support/families.hpp"
#include "support/life.hpp"
#include "verdicts/cells.hpp"
#include "verdicts/laws.hpp"
#include "verdicts/verdicts.hpp"

namespace damier::test {
namespace {

using Fate = Analysis::Kind;
using testing::IsEmpty;

/// Chaos ends early under these limits, as `unknown`.
AnalysisOptions brief_search() { return {.max_generations = 400, .max_cells = 1500}; }

Analysis expect_true_verdict(const Pattern& pattern, const AnalysisOptions& options = {}) {
    Analysis analysis = analyze(pattern, options);
    const auto findings = verdicts::check(pattern, analysis, {.cell_steps = 1'000'000});
    EXPECT_THAT(findings.faults, IsEmpty()) << describe(analysis) << '\n' << to_text(pattern);
    return analysis;
}

/// It may start at an odd generation, which matters where the laws alternate.
Pattern tiny_soup(Dice& dice, const Rule& rule) {
    const Rect area{dice.between(-3, 3), dice.between(-3, 3), dice.between(2, 7),
                    dice.between(2, 7)};
    Pattern soup(random_states(dice, rule.states(), area), {.rule = rule});
    soup.generation = dice.between(0, 1);
    return soup;
}

Pattern southeast_glider() { return parse_pattern("x=3,y=3\nbo$2bo$3o!"); }

/// Moves `ship` back along its path, so that it arrives about `generations` later.
Pattern sent_from_afar(const Pattern& ship, std::int64_t generations) {
    const Bounds from = *ship.bounds();
    const Bounds to = *advanced(ship, 4).bounds();
    return shifted(ship, (from.x - to.x) * (generations / 4), (from.y - to.y) * (generations / 4));
}

/// The pattern's box then starts at the origin.
Pattern cornered(const Pattern& pattern) {
    return shifted(pattern, -pattern.bounds()->x, -pattern.bounds()->y);
}

Pattern in_any_pose(Dice& dice, const std::string& name) {
    const Pattern phase = advanced(built_in(name), dice.between(0, 3));
    Pattern posed = cornered(turned(phase, dice.between(0, 3)));
    posed.generation = 0;
    return posed;
}

TEST(Verdicts, HoldForSoupsInLife) {
    for (unsigned seed = 0; seed < 40; ++seed)
        expect_true_verdict(Pattern(Grid::random(7, 7, 0.45, seed)));
}

TEST(Verdicts, HoldForSoupsUnderOtherRules) {
    Dice dice(1);
    for (const char* name :
         {"B36/S23", "B3/S2-i34q", "B2-a/S12", "B3678/S34678", "B2/S34H", "B2/S", "345/2/4", "/2/3",
          "12/34/3", "B026/S1", "B0135/S14", "B013a6k/S2ae6e", "B0123478/S01234678", "R2,C2,S5,B4",
          "R2,C0,M1,S5..9,B7..8,NM", "R2,C3,M1,S4..8,B5..6,NM", "Critters",
          "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", "WireWorld"}) {
        for (int i = 0; i < 5; ++i)
            expect_true_verdict(tiny_soup(dice, Rule::parse(name)), brief_search());
    }
}

TEST(Verdicts, HoldUnderRandomRules) {
    Dice dice(2);
    for (int i = 0; i < 10; ++i) {
        const std::string table = "x=1,y=1,rule=Random\nA!\n" + random_table(dice).text;
        for (const Rule& rule :
             {random_rule(dice), Rule::parse(random_margolus(dice).text),
              Rule::parse(random_larger_than_life(dice).text), parse_pattern(table).world.rule})
            expect_true_verdict(tiny_soup(dice, rule), {.max_generations = 60, .max_cells = 500});
    }
}

TEST(Verdicts, HoldInBoundedWorlds) {
    Dice dice(3);
    for (const char* topology : {"T8,8", "P9,8", "K8*,8", "T0,8", "P8,0"}) {
        for (int i = 0; i < 4; ++i) {
            const World world{.topology = Topology::parse(topology), .ageing = i == 0};
            expect_true_verdict(Pattern(random_states(dice, 2, Rect::centred(6, 6)), world),
                                brief_search());
        }
    }
}

TEST(Verdicts, HoldAmongTrailsAndWalls) {
    Dice dice(4);
    for (int i = 0; i < 20; ++i) {
        Grid cells = random_states(dice, 6, {0, 0, 6, 6});
        for (int walls = dice.between(0, 3); walls > 0; --walls)
            cells.set_cell(dice.between(0, 5), dice.between(0, 5), Cell::in_state(6));
        const Rule rule = Rule::parse(i % 4 == 0 ? "LifeSuper" : "LifeHistory");
        expect_true_verdict(Pattern(cells, {.rule = rule}), brief_search());
    }
    expect_true_verdict(parse_pattern("x=0,y=0,rule=LifeHistory\n.A$2.A$3A900$902.F!"));
}

TEST(Verdicts, HoldForLateCollisionsAndNearMisses) {
    Dice dice(5);
    const std::vector<std::string> ships{"glider", "glider", "lwss", "mwss", "hwss"};
    const std::vector<std::string> obstacles{"block", "beehive", "blinker", "eater", "boat"};
    for (const std::int64_t wait : {3'000, 40'000, 150'000, 5'000'000}) {
        for (int i = 0; i < 8; ++i) {
            const Pattern ship = sent_from_afar(in_any_pose(dice, dice.pick(ships)), wait);
            const Pattern other = in_any_pose(dice, dice.pick(i % 2 == 0 ? obstacles : ships));
            const int right = dice.between(-9, 9);
            const Pattern target = shifted(sent_from_afar(other, wait), right, dice.between(-9, 9));
            EXPECT_TRUE(expect_true_verdict(ship | target).exact) << to_text(ship | target);
        }
    }
}

TEST(Verdicts, HoldForAGunThatIsDisturbedLate) {
    const Pattern gun = cornered(built_in("gosper-gun"));
    EXPECT_TRUE(expect_true_verdict(gun).exact);
    const AnalysisOptions options{.max_generations = 6000};
    for (const int lane : {4, 16, 70}) {
        const Pattern glider = shifted(southeast_glider(), lane, 0);
        expect_true_verdict(gun | sent_from_afar(glider, 2000), options);
        expect_true_verdict(gun | sent_from_afar(glider, 400'000), options);
    }
    // The gun's gliders pass about 14 cells to the right of the diagonal.
    for (const int lane : {12, 15, 30}) {
        for (const int distance : {500, 100'000}) {
            const Pattern block = shifted(cornered(built_in("block")), distance + lane, distance);
            expect_true_verdict(gun | block, options);
        }
    }
}

TEST(VerdictCheck, RunsWallsAsTheirOwnRulesDo) {
    Dice dice(6);
    for (const char* name : {"LifeHistory", "LifeSuper", "B36/S23History"}) {
        const Pattern soup(random_states(dice, 7, {0, 0, 24, 24}), {.rule = Rule::parse(name)});
        for (const int generations : {1, 2, 20}) {
            EXPECT_EQ(verdicts::cells_of(advanced(verdicts::without_trails(soup), generations)),
                      verdicts::cells_of(verdicts::without_trails(advanced(soup, generations))))
                << name << " after " << generations;
        }
    }
}

using Forgery = void (*)(Analysis&);

void expect_forgeries_caught(const Pattern& pattern, const std::vector<Forgery>& forgeries) {
    const Analysis truth = expect_true_verdict(pattern);
    for (std::size_t i = 0; i < forgeries.size(); ++i) {
        Analysis forged = truth;
        forgeries[i](forged);
        EXPECT_FALSE(verdicts::check(pattern, forged).faults.empty())
            << "Forgery " << i << " of: " << describe(truth);
    }
}

TEST(VerdictCheck, RejectsAWrongDelayOrPopulation) {
    const Pattern late_gun = built_in("gosper-gun") | shifted(built_in("diehard"), -200, 0);
    for (const Pattern& pattern : {built_in("diehard"), parse_pattern("x=3,y=2\n3o$bo!"),
                                   built_in("r-pentomino"), late_gun}) {
        expect_forgeries_caught(pattern,
                                {[](Analysis& a) { ++a.delay; }, [](Analysis& a) { --a.delay; },
                                 [](Analysis& a) { a.population += 1; }});
    }
}

TEST(VerdictCheck, RejectsAWrongCycle) {
    expect_forgeries_caught(built_in("lwss"),
                            {[](Analysis& a) { a.period = 2; }, [](Analysis& a) { a.dx = -a.dx; },
                             [](Analysis& a) {
                                 a = {.kind = a.kind,
                                      .period = 2 * a.period,
                                      .dx = 2 * a.dx,
                                      .population = a.population,
                                      .exact = true};
                             },
                             [](Analysis& a) { a.kind = Fate::oscillator; },
                             [](Analysis& a) { a.apgcode = "xq4_27dee6"; },
                             [](Analysis& a) { a.apgcode = "xq2_6frc"; },
                             [](Analysis& a) { a.statistics->heat += 0.25; },
                             [](Analysis& a) { ++a.statistics->max_population; },
                             [](Analysis& a) { ++a.statistics->width; }});
}

TEST(VerdictCheck, RejectsWrongDebris) {
    expect_forgeries_caught(built_in("r-pentomino"),
                            {[](Analysis& a) { a.period *= 3; },
                             [](Analysis& a) { a.lifespan = 1000; },
                             [](Analysis& a) { ++a.objects->at("xs4_33"); },
                             // A beehive has as many cells as a ship.
                             [](Analysis& a) {
                                 --a.objects->at("xs6_696");
                                 ++a.objects->at("xs6_356");
                             }});
}

TEST(VerdictCheck, RejectsAWrongEmitter) {
    expect_forgeries_caught(built_in("gosper-gun"),
                            {[](Analysis& a) { a.period = 15; }, [](Analysis& a) { a.growth += 1; },
                             [](Analysis& a) { a.emitter->output = {{"xq4_153", 2}}; },
                             [](Analysis& a) { a.emitter->output = {{"xq4_6frc", 1}}; },
                             [](Analysis& a) {
                                 a.emitter->period = 60;
                                 a.emitter->output = {{"xq4_153", 2}};
                             },
                             [](Analysis& a) {
                                 a.emitter->kind = Emitter::Kind::rake;
                                 a.emitter->dx = -15;
                             }});
}

TEST(VerdictCheck, RejectsAnEndThatComesBeforeALateCollision) {
    const Analysis settles{.kind = Fate::settles, .period = 1, .population = 9, .exact = true};
    const Pattern block = cornered(built_in("block"));
    Analysis grows = analyze(built_in("gosper-gun"));
    grows.population += 4;
    for (const std::int64_t wait : {1'000LL, 1'000'000LL, 100'000'000'000LL}) {
        const auto faults = [&](const Pattern& pattern, const Analysis& claim) {
            return verdicts::check(pattern, claim, {.cell_steps = 200'000, .seconds = 60}).faults;
        };
        const Pattern glider = sent_from_afar(southeast_glider(), wait);
        EXPECT_THAT(faults(glider | shifted(block, 30, 0), settles), IsEmpty()) << wait;
        EXPECT_FALSE(faults(glider | block, settles).empty()) << wait;
        if (wait > 1'000'000) continue;
        const Pattern obstacle = shifted(block, (wait / 4) + 14, wait / 4);
        EXPECT_FALSE(faults(cornered(built_in("gosper-gun")) | obstacle, grows).empty()) << wait;
    }
}

TEST(VerdictCheck, RejectsAMissedCycle) {
    const auto is_caught = [](const Analysis& claim) {
        return !verdicts::check(southeast_glider(), claim).faults.empty();
    };
    const auto limit = Analysis::Limit::generations;
    EXPECT_TRUE(is_caught({.kind = Fate::settles, .period = 1, .population = 5, .exact = true}));
    EXPECT_TRUE(is_caught({.population = 5, .searched = 4, .limit = limit}));
    EXPECT_TRUE(is_caught({.population = 6, .searched = 3, .limit = limit}));
    EXPECT_FALSE(is_caught({.population = 5, .searched = 3, .limit = limit}));
}

} // namespace
} // namespace damier::test
