// Rule tables, Larger than Life, Margolus and the suffixes, in the engines and in analyses.

#include "core/geometry.hpp"
#include "core/platform/disk.hpp"
#include "life/compiler/simd.hpp"
#include "life/model/world.hpp"
#include "support/families.hpp"

#include <fmt/format.h>

namespace damier::test {
namespace {

class ByteEngineContract : public testing::Test {
protected:
    void TearDown() override { life::chosen_simd_target() = life::simd_targets().front(); }

    /// Through runs of uneven length, with an edit between them.
    static void expect_plain_steps(Dice& dice, const PlainRule& plain, const World& world) {
        SCOPED_TRACE(life::rule_string(world) + '\n' + plain.text);
        life::chosen_simd_target() = dice.pick(life::simd_targets());
        const std::vector lengths{1, dice.between(1, 3), dice.between(1, 4)};
        const Rect soup = world.topology.is_finite()
                              ? world.topology.area()
                              : Rect{dice.between(-70, 60), dice.between(-20, 5), 18, 14};
        const Rect area =
            world.topology.is_finite() ? soup : inflated(soup, 8 * world.rule.range());
        Pattern start(random_states(dice, world.rule.states(), soup), world);
        int generation = dice.between(0, 1);
        start.generation = generation;

        std::vector<Game> games;
        games.emplace_back(start);
        games.emplace_back(start, GameOptions{EngineKind::sparse, dice.between(1, 3)});
        if (world.rule.family() != Rule::Family::larger_than_life)
            games.emplace_back(start, GameOptions{EngineKind::hash, dice.between(1, 3)});
        if (world.topology.is_finite() && life::runs_on_bits(world.rule))
            games.emplace_back(start, GameOptions{EngineKind::dense, dice.between(1, 3)});
        Grid expected = start.grid(area);
        for (const int length : lengths) {
            for (int step = 0; step < length; ++step)
                expected = plain_step(plain, world.topology, expected, generation++);
            for (Game& game : games) {
                game.update(length);
                ASSERT_EQ(game.grid(area), expected) << to_string(game.engine());
                ASSERT_EQ(game.population(), Pattern(expected, world).population());
                game.set_cell(soup.x, soup.y, Cell::alive());
            }
            expected.set_cell(soup.x, soup.y, Cell::alive());
        }
    }

    static Topology plain_topology(Dice& dice, int least_side) {
        const int width = least_side + (2 * dice.pick<int>({0, 3, 70}));
        const int height = least_side + (2 * dice.between(0, 6));
        return dice.pick<Topology>(
            {Topology(), Topology::torus(width, height), Topology::dead_border(width + 1, height)});
    }
};

TEST_F(ByteEngineContract, RunsRandomTablesInEveryWorld) {
    for (int seed = 0; seed < 60 && !HasFailure(); ++seed) {
        Dice dice(seed);
        const PlainRule table = random_table(dice);
        const Topology topology =
            dice.one_in(2) ? Topology()
                           : random_finite_topology(dice, dice.pick<int>({1, 9, 20, 135}),
                                                    dice.between(1, 12));
        expect_plain_steps(dice, table, {parse_pattern(table.text).world.rule, topology});
    }
}

TEST_F(ByteEngineContract, RunsLargerThanLifeInEveryNeighbourhood) {
    for (int seed = 0; seed < 80 && !HasFailure(); ++seed) {
        Dice dice(seed);
        const PlainRule plain = random_larger_than_life(dice);
        const Rule rule = Rule::parse(plain.text);
        expect_plain_steps(dice, plain, {rule, plain_topology(dice, 2 * rule.range())});
    }
}

TEST_F(ByteEngineContract, RunsMargolusRules) {
    for (int seed = 0; seed < 40 && !HasFailure(); ++seed) {
        Dice dice(seed);
        const PlainRule plain = random_margolus(dice);
        expect_plain_steps(dice, plain, {Rule::parse(plain.text), plain_topology(dice, 2)});
    }
}

TEST_F(ByteEngineContract, RunsMargolusRulesAlikeInWorldsOfAnyShape) {
    for (int seed = 0; seed < 12; ++seed) {
        Dice dice(seed);
        life::chosen_simd_target() = dice.pick(life::simd_targets());
        const int width = dice.pick<int>({6, 302, 512, 1300});
        const int height = 2 * dice.between(100, 300);
        Pattern soup = Pattern::random(width, height, 0.3, 1);
        soup.world = {Rule::parse(random_margolus(dice).text),
                      (seed % 2 == 0 ? Topology::torus : Topology::dead_border)(width, height)};
        EXPECT_EQ(fingerprint(advanced(soup, 53, {EngineKind::dense, 2})),
                  fingerprint(advanced(soup, 53, {EngineKind::sparse, 1})))
            << life::rule_string(soup.world);
    }
}

TEST_F(ByteEngineContract, AgreesWithBitsOnALargeSoupOnManyThreads) {
    Pattern soup = Pattern::random(300, 290, 0.4, 1);
    for (const Topology& topology : {Topology(), soup.world.topology}) {
        soup.world = {Rule(), topology};
        const Points expected = points_of(advanced(soup, 70));
        for (const char* rule : {"1,3,3,3,4", "LifeInvestigator"}) {
            soup.world.rule = Rule::parse(rule);
            EXPECT_EQ(points_of(advanced(soup, 70, {EngineKind::sparse, 3})), expected) << rule;
        }
        if (topology == Topology()) {
            EXPECT_EQ(points_of(advanced(soup, 70, {EngineKind::hash, 3, 3 << 20})), expected);
        }
    }
}

TEST_F(ByteEngineContract, CountsPast16Bits) {
    // A full square of 301x301 is 90,601 cells, and only its middle sees them all.
    Pattern square = Pattern::random(301, 301, 1, 1);
    square.world = {Rule::parse("R150,C0,M1,S90601..90601,B90601..90601,NM")};
    EXPECT_EQ(points_of(advanced(square, 1)), (Points{{0, 0}}));
}

TEST_F(ByteEngineContract, AStopOrALackOfMemoryLeavesAWholeGeneration) {
    Pattern soup = Pattern::random(200, 200, 0.5, 1);
    soup.world = {Rule::parse("Fredkin-3")};
    Game stopped(soup, {EngineKind::sparse, 2});
    int polls = 0;
    EXPECT_FALSE(stopped.update(1000, [&](double) { return ++polls < 5; }));
    stopped.update(1);
    EXPECT_EQ(fingerprint(stopped.pattern()), fingerprint(advanced(soup, stopped.generation())));

    Game cramped(soup, {EngineKind::sparse, 1, 400'000});
    EXPECT_THROW(cramped.update(1000), MemoryError);
    EXPECT_EQ(fingerprint(cramped.pattern()), fingerprint(advanced(soup, cramped.generation())));
}

TEST(Suffixes, GiveWhatGolly5GivesOnSoupsOfEveryState) {
    // The population and the sum of the states' squares after 6 generations, from bgolly 5.
    for (const auto& [name, population, squares] :
         std::vector<std::tuple<std::string, int, int>>{{"LifeSuper", 6343, 225385},
                                                        {"B2-a3i/S12kSuper", 6101, 219300},
                                                        {"B24/S35HSuper", 7773, 148020},
                                                        {"B13/S02VHistory", 9889, 71290},
                                                        {"B0123478/S01234678History", 6274, 69680},
                                                        {"LifeInvestigator", 5065, 682179},
                                                        {"B2/S34HInvestigator", 5886, 683000}}) {
        const World world{Rule::parse(name), Topology::torus(100, 100)};
        Grid cells(world.topology.area());
        std::int64_t random = 1;
        for (int at = 0; at < 100 * 100; ++at) {
            random = random * 48271 % 2147483647;
            cells.set_at(at / 100, at % 100,
                         Cell::in_state(random % 2 == 0
                                            ? 0
                                            : static_cast<int>(random / 2 % world.rule.states())));
        }
        const Pattern later = advanced(Pattern(cells, world), 6);
        int sum = 0;
        for (const Grid::Entry entry : later.grid(cells.area()))
            sum += entry.cell.state() * entry.cell.state();
        EXPECT_EQ(later.population(), population) << name;
        EXPECT_EQ(sum, squares) << name;
    }
}

TEST(Families, SpellingsOfOneRuleAreEqual) {
    for (const char* spelling : {"5,34,45,34,58", "r5, c2, s33-40,41-57, b34-45", "Bosco's Rule"})
        EXPECT_EQ(Rule::parse(spelling), Rule::parse("R5,C0,M1,S34..58,B34..45,NM")) << spelling;
    EXPECT_NE(Rule::parse("R5,C2,S33-57,B34-45,NC"), Rule::parse("Bosco"));
    EXPECT_EQ(Rule::parse("R1,C2,S2-3,B3,N@5a"), Rule::parse("R1,C0,S2,3,B3,NN"));
    EXPECT_EQ(Rule::parse("MS,D15;14;13;3;11;5;6;1;7;9;10;2;12;4;8;0"), Rule::parse("Critters"));
    EXPECT_EQ(Rule::parse("modJvN-32").to_string(), "Hutton32");
    EXPECT_EQ(Rule::parse("B2omp/S3mp3o4H"), Rule::parse("B2/S34H"));
    EXPECT_EQ(Rule::parse("wireworld").state_name(3), "wire");
}

TEST(Families, HexagonalLettersNameTheirArrangements) {
    // North, east, south-east, south, west and north-west are 128, 8, 1, 2, 32 and 256.
    const std::vector<std::pair<std::string, unsigned>> arrangements{
        {"2o", 128 + 8},          {"2m", 128 + 1},          {"2p", 128 + 2},
        {"3o", 256 + 128 + 8},    {"3m", 128 + 8 + 2},      {"3p", 128 + 1 + 32},
        {"4o", 1 + 2 + 32 + 256}, {"4m", 8 + 2 + 32 + 256}, {"4p", 8 + 1 + 32 + 256}};
    for (const auto& [named, unused] : arrangements) {
        const Rule rule = Rule::parse("B" + named + "/SH");
        for (const auto& [name, cells] : arrangements)
            EXPECT_EQ(lives(rule, cells), name == named) << named << name;
    }
}

TEST(Families, WhatCannotRunSaysWhy) {
    const auto refusal = [](const std::string& text, GameOptions options = {},
                            bool ageing = false) {
        return error_of([&] {
            const auto [rule, topology] = life::parse_rule_and_grid(text, {&disk()});
            Game(Pattern(Grid(Rect{}), {rule, topology.value_or(Topology()), ageing}), options);
        });
    };
    EXPECT_THAT(refusal("WireWorld:T9,9", {EngineKind::dense}),
                HasSubstr("does not run the rule WireWorld"));
    EXPECT_THAT(refusal("Banks-I:T9,9", {EngineKind::cuda}), HasSubstr("only two-state rules"));
    EXPECT_THAT(refusal("Bosco", {EngineKind::hash}), HasSubstr("does not run Larger than Life"));
    EXPECT_THAT(refusal("Bosco", {}, true), HasSubstr("no ageing"));
    EXPECT_THAT(refusal("Bosco:K20*,20"), HasSubstr("plain torus"));
    EXPECT_THAT(refusal("Critters:T9,8"), HasSubstr("even sides"));
    EXPECT_THAT(refusal("R501,C0,S1,B1"), HasSubstr("from 1 to 500"));
    EXPECT_THAT(refusal("R1,C0,S9,B1"), HasSubstr("at most 8"));
    EXPECT_THAT(refusal("R1,C3,S1,B0"), HasSubstr("only two states"));
    EXPECT_THAT(refusal("B0/S2Super"), HasSubstr("flicker"));
    EXPECT_EQ(life::parse_rule_and_grid("Bosco:T0,3", {&disk()}).topology, Topology::torus(10, 10));
}

TEST(Families, AreAnalysed) {
    const Analysis clock = analyze(parse_pattern("x=4,y=3,rule=WireWorld\n.BA$C2.C$.2C!"));
    EXPECT_EQ(clock.kind, Analysis::Kind::oscillator);
    EXPECT_EQ(clock.period, 6);
    // A ball moves a cell a generation, but is in the same corner of a block only every other one.
    const Analysis ball = analyze(parse_pattern("x=1,y=1,rule=BBM\no!"));
    EXPECT_EQ(std::tuple(ball.kind, ball.period, ball.dx, ball.dy),
              std::tuple(Analysis::Kind::spaceship, 2, 2, 2));
    Pattern soup = Pattern::random(16, 16, 0.5, 1);
    soup.world = {Rule::parse("Critters")};
    EXPECT_EQ(analyze(soup, {.max_generations = 500}).kind, Analysis::Kind::unknown);
    // The ant's highway adds 12 black squares every 104 steps.
    const Pattern ant = parse_pattern("x=1,y=1,rule=Langtons-Ant\nE!");
    const BigInt far = BigInt(1) << 50;
    EXPECT_EQ(advanced(ant, far + 104).population() - advanced(ant, far).population(), 12);
}

} // namespace
} // namespace damier::test
