// Finding and substituting, against plain sets of cells.

#include "support/cell_sets.hpp"
#include "support/life.hpp"

namespace damier::test {
namespace {

Pattern specks(Dice& dice, int count, int reach, const Rule& rule) {
    std::vector<PlacedState> cells(static_cast<std::size_t>(count));
    for (PlacedState& cell : cells)
        cell = {{dice.between(-reach, reach), dice.between(-reach, reach)},
                dice.between(1, rule.states() - 1)};
    return pattern_from_states(cells, rule);
}

/// Copies of `part`, in any pose and at most that phase, which may touch each other.
Pattern strewn(Dice& dice, const Pattern& part, int last_phase) {
    Pattern world = specks(dice, 60, 80, part.world.rule);
    for (int copy = 0; copy < 12; ++copy) {
        const Match pose{dice.between(0, last_phase), dice.between(0, 1) == 1,
                         copy == 0 ? 0 : dice.between(0, 3), dice.between(-80, 80),
                         dice.between(-80, 80)};
        world = world | pose.apply(part);
    }
    return world;
}

TEST(Matching, FindsAndSubstitutesAsSetsOfCellsDo) {
    std::size_t found = 0;
    for (int seed = 0; seed < 24; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        const Rule rule = Rule::parse(seed % 3 == 0 ? "B2/S/C4" : "B3/S23");
        // A part that is wider than a leaf is looked for piece by piece.
        const Pattern part = specks(dice, dice.between(1, 5), seed % 4 == 0 ? 90 : 1, rule);
        const Pattern other = specks(dice, 3, 70, Rule());
        const Pattern world = strewn(dice, part, 0);
        const FindOptions options{.orientations = seed % 5 != 0,
                                  .isolated = seed % 2 == 0,
                                  .dead = specks(dice, dice.between(0, 2), 100, Rule())};
        const std::vector<Match> matches = find_matches(world, part, options);
        ASSERT_EQ(matches, plain_matches(cell_set(world), {cell_set(part)}, options));
        found += matches.size();

        CellSet expected = cell_set(world);
        for (const Match& match : matches) {
            for (const auto& [place, state] : placed(cell_set(part), match)) expected.erase(place);
        }
        for (const Match& match : matches) {
            for (const auto& [place, state] : placed(cell_set(other), match))
                expected[place] = state;
        }
        EXPECT_EQ(cell_set(substituted(world, part, other, options)), expected);
    }
    EXPECT_GT(found, 200);
}

TEST(Matching, FindsEachPhaseOnce) {
    for (const auto& [name, period] : {std::pair("glider", 4), {"blinker", 2}, {"lwss", 4}}) {
        Dice dice(7);
        const Pattern part = built_in(name);
        const Pattern world = strewn(dice, part, 9);
        std::vector<CellSet> phases;
        phases.reserve(static_cast<std::size_t>(period));
        for (int phase = 0; phase < period; ++phase)
            phases.push_back(cell_set(advanced(part, phase)));
        const FindOptions options{.orientations = true, .phases = true, .dead = halo(part, 2)};
        const std::vector<Match> matches = find_matches(world, part, options);
        EXPECT_EQ(matches, plain_matches(cell_set(world), phases, options)) << name;
        EXPECT_GE(matches.size(), 6) << name;
        for (const Match& match : matches) EXPECT_TRUE(contains(world, match.apply(part))) << name;
    }
}

TEST(Matching, TheNewPieceKeepsItsPlaceAndItsPhase) {
    const Pattern glider = built_in("glider");
    const Pattern ship = shifted(built_in("lwss"), 20, 3);
    const Match pose{1, true, 3, -500, 77};
    EXPECT_TRUE(same_cells(
        substituted(pose.apply(glider), glider, ship, {.orientations = true, .phases = true}),
        pose.apply(ship)));
}

TEST(Matching, WorksOnAPatternOfAnySize) {
    const Pattern block = built_in("block");
    const Pattern boat = shifted(built_in("boat"), 1, 1);
    const auto field_of = [](Pattern field) {
        for (int level = 4; level < 44; ++level) {
            field = field | shifted(field, BigInt(1) << level, 0);
            field = field | shifted(field, 0, BigInt(1) << level);
        }
        return field;
    };
    const BigInt far = -(BigInt(1) << 90);
    const Pattern glider = built_in("glider");
    const Pattern field = field_of(block) | shifted(glider, far, 3);
    EXPECT_EQ(find_matches(field, glider, {.orientations = true}),
              (std::vector<Match>{{.x = far, .y = 3}}));
    EXPECT_TRUE(
        same_cells(substituted(field, block, boat), field_of(boat) | shifted(glider, far, 3)));
    EXPECT_THAT(error_of([&] { find(field, block); }), HasSubstr("too many to list"));
    EXPECT_THAT(error_of([&] { find(field, glider); }), HasSubstr("beyond 2^61"));
}

TEST(Matching, LooksPastTrailsAndAges) {
    const Pattern glider = built_in("glider");
    Pattern marked = glider;
    marked.world.rule = Rule::parse("LifeHistory");
    EXPECT_EQ(find(advanced(marked, 40), glider), (std::vector<Point>{{10, 10}}));
    Pattern ageing = built_in("block");
    ageing.world.ageing = true;
    EXPECT_EQ(find(advanced(ageing, 3), built_in("block")), (std::vector<Point>{{0, 0}}));
}

TEST(Matching, PhasesFollowTheSearchedRuleAndNeverAge) {
    const Pattern glider = built_in("glider");
    Pattern world = glider;
    world.world.ageing = true;
    world = advanced(world, 1);
    Pattern foreign = glider;
    foreign.world.rule = Rule::parse("B2/S");
    const std::vector<Match> matches = find_matches(world, foreign, {.phases = true});
    ASSERT_EQ(matches.size(), 1);
    EXPECT_EQ(points_of(matches[0].apply(foreign)), points_of(world));
}

TEST(Matching, MarksOfANewPieceSpareLiveCells) {
    const Pattern blinker = built_in("blinker");
    const Pattern block = shifted(built_in("block"), 6, 0);
    const Pattern tag = parse_pattern("x = 9, y = 9, rule = LifeHistory\n6.3D8$F!");
    for (const int phase : {0, 1}) {
        Pattern world = advanced(blinker, phase) | block;
        world.world.rule = tag.world.rule;
        const Pattern tagged = substituted(world, blinker, tag, {.phases = true});
        EXPECT_EQ(states_of(tagged), states_of(tag | block)) << phase;
    }
}

TEST(Matching, TheEdgesOfATorusAreJoined) {
    const Pattern glider = built_in("glider");
    const Pattern start = placed_in(glider, Topology::torus(9, 12));
    for (int generation = 0; generation < 48; generation += 4) {
        const Pattern world = advanced(start, generation);
        EXPECT_EQ(find(world, glider).size(), 1) << generation;
        const Pattern later = substituted(world, glider, advanced(glider, 5));
        EXPECT_TRUE(same_cells(later, advanced(world, 5))) << generation;
        EXPECT_EQ(later.world, start.world);
    }
    const Pattern ends = placed_in(pattern_from_cells({{-4, 0}, {4, 0}}), start.world.topology);
    EXPECT_EQ(find(ends, parse_pattern("o!")).size(), 0);
}

TEST(Matching, SaysWhyItCannotLook) {
    const Pattern glider = built_in("glider");
    EXPECT_THAT(error_of([&] { find(glider, Pattern()); }), HasSubstr("no cells"));
    EXPECT_THAT(error_of([&] { find_matches(glider, parse_pattern("2o!"), {.phases = true}); }),
                HasSubstr("not periodic"));
    EXPECT_THROW(find_matches(glider, glider, {.monitor = [](double) { return false; }}), Error);
}

} // namespace
} // namespace damier::test
