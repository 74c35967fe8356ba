// The operations for building patterns, against plain sets of cells.

#include "core/geometry.hpp"
#include "support/cell_sets.hpp"
#include "support/life.hpp"

namespace damier::test {
namespace {

Pattern sprinkled(int seed, int count) {
    Dice dice(seed);
    std::vector<PlacedState> cells(static_cast<std::size_t>(count));
    for (PlacedState& cell : cells)
        cell = {{dice.between(-70, 10), dice.between(50, 80)}, dice.between(0, 4)};
    return pattern_from_states(cells, Rule::parse("B2/S/C5"));
}

TEST(Building, StatesGoInAndComeOut) {
    const Rule wires = Rule::parse("WireWorld");
    const Pattern pattern =
        pattern_from_states({{{5, -1}, 1}, {{0, 0}, 2}, {{5, -1}, 3}, {{0, 0}, 0}}, wires);
    EXPECT_EQ(states_of(pattern), (std::vector<PlacedState>{{{5, -1}, 3}}));
    EXPECT_THROW(pattern_from_states({{{0, 0}, 4}}, wires), Error);
    EXPECT_THROW(pattern_from_states({{{0, 0}, -1}}, wires), Error);

    const Pattern many = sprinkled(1, 900);
    const CellSet cells = cell_set(many);
    const BigInt far = BigInt(1) << 99;
    const Pattern moved = shifted(many, -far, far);
    for (std::int64_t x = -140; x < 140; ++x) {
        const int state = cells.contains({x, 64}) ? cells.at({x, 64}) : 0;
        EXPECT_EQ(state_at(many, x, 64), state);
        EXPECT_EQ(state_at(moved, x - far, far + 64), state);
        EXPECT_EQ(contains(many, Point{x, 64}), state != 0);
    }
}

TEST(Building, UnionsAndSubsetsAreThoseOfSets) {
    const std::vector patterns{sprinkled(1, 300), sprinkled(2, 300),
                               shifted(sprinkled(3, 9), 999, 0)};
    CellSet all;
    for (const Pattern& pattern : patterns) {
        for (const auto& [place, state] : cell_set(pattern)) all[place] = state;
    }
    const Pattern joined = union_of(patterns);
    EXPECT_EQ(cell_set(joined), all);
    EXPECT_EQ(union_of({}).population(), 0);
    // The first pattern has lost some of its states to the second.
    EXPECT_FALSE(contains(joined, patterns[0]));
    EXPECT_TRUE(contains(joined, patterns[1]));
    EXPECT_FALSE(contains(patterns[1], joined));
    EXPECT_TRUE(contains(joined, Pattern()));
}

TEST(Building, HalosAndPartsAreThoseOfSets) {
    for (const int distance : {1, 2, 3, 5}) {
        const Pattern pattern = sprinkled(distance, 600 / distance / distance);
        const CellSet cells = cell_set(pattern);
        EXPECT_EQ(cell_set(halo(pattern, distance)), plain_halo(cells, distance));
        std::vector<CellSet> parts;
        for (const Pattern& part : connected_parts(pattern, distance))
            parts.push_back(cell_set(part));
        std::ranges::sort(parts);
        EXPECT_EQ(parts, plain_parts(cells, distance));
        EXPECT_GT(parts.size(), 3);
    }
    EXPECT_THROW(halo(Pattern(), -1), Error);
    EXPECT_THROW(connected_parts(Pattern(), 0), Error);
}

TEST(Building, MetafyingPutsACopyForEachCell) {
    const Pattern off = parse_pattern("o$2bo!");
    const Pattern on = shifted(built_in("glider"), -1, 2);
    for (const auto& [topology, spacing] :
         {std::pair("", 64), {"", 3}, {"P70,5", 11}, {"T5,4", 3}}) {
        const bool is_plane = *topology == '\0';
        Pattern pattern(Grid::random(is_plane ? 20 : 5, 4, 0.5, 1));
        if (!is_plane) pattern.world.topology = Topology::parse(topology);
        const bool wraps = *topology == 'T';
        const Rect area = is_plane ? inflated(to_rect(pattern.bounds().value()).value(), 2)
                                   : pattern.world.topology.area();
        Points expected;
        for (std::int64_t i = 0; i < area.width * area.height; ++i) {
            const Point cell{area.x + (i % area.width), area.y + (i / area.width)};
            for (auto [x, y] : points_of(contains(pattern, cell) ? on : off)) {
                x += cell.x * spacing;
                y += cell.y * spacing;
                expected.emplace(wraps ? floor_mod(x + 7, 15) - 7 : x,
                                 wraps ? floor_mod(y + 6, 12) - 6 : y);
            }
        }
        const Pattern large = metafied(pattern, off, on, spacing, {.margin = 2});
        EXPECT_EQ(points_of(large), expected) << topology;
        EXPECT_EQ(large.world.topology.to_string(), wraps ? "T15,12" : "");
    }
    EXPECT_THAT(error_of([&] { metafied(sprinkled(1, 9), off, on, 8); }),
                HasSubstr("dead and live"));
    EXPECT_THAT(error_of([&] { metafied(on, off, on, 0); }), HasSubstr("spacing"));
}

TEST(Building, EveryPoseHasOneCanonicalForm) {
    for (const Pattern& pattern : {sprinkled(1, 40), built_in("glider")}) {
        const Pattern usual = canonical(pattern);
        EXPECT_EQ(find_matches(usual, pattern, {.orientations = true}).size(), 1);
        for (int way = 0; way < 8; ++way)
            EXPECT_TRUE(
                same_cells(canonical(Match{0, way >= 4, way % 4, -way, 99}.apply(pattern)), usual));
    }
    EXPECT_TRUE(same_cells(canonical(built_in("glider")), parse_pattern("3o$o$bo!")));

    // A Margolus rule tells odd places from even ones.
    Pattern blocks = parse_pattern("b2o!");
    blocks.world.rule = Rule::parse("M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15");
    EXPECT_TRUE(same_cells(canonical(shifted(blocks, -6, 8)), blocks));
}

TEST(Building, OnlyWhatComesBackHasAPeriodAndACode) {
    EXPECT_EQ(period_of(built_in("pentadecathlon")), 15);
    EXPECT_EQ(apgcode_of(turned(built_in("glider"))), "xq4_153");
    EXPECT_EQ(apgcode_of(Pattern()), "xs0_0");
    EXPECT_EQ(period_of(parse_pattern("2o$o!")), std::nullopt);
    EXPECT_EQ(apgcode_of(built_in("gosper-gun")), std::nullopt);
    const Pattern circling = placed_in(built_in("glider"), Topology::torus(8, 8));
    EXPECT_EQ(period_of(circling), 32);
    EXPECT_THAT(error_of([&] { apgcode_of(circling); }), HasSubstr("not on the plane"));
}

/// Two gliders that are about to meet.
Pattern closing_gliders() { return parse_pattern("bo$2bo$3o$7b2o$6b2o$8bo!"); }

TEST(Rewinding, UndoesAdvancingForWhatIsPeriodic) {
    const std::vector patterns{built_in("glider"), built_in("pulsar"), Pattern(),
                               built_in("lwss") | shifted(built_in("pentadecathlon"), 0, 40),
                               placed_in(built_in("glider"), Topology::torus(7, 9))};
    for (const Pattern& pattern : patterns) {
        for (const int count : {1, 6, 103}) {
            const Pattern back = advanced(advanced(pattern, 200), -count);
            EXPECT_TRUE(same_cells(back, advanced(pattern, 200 - count)))
                << to_text(pattern) << count;
            EXPECT_EQ(back.generation, 200 - count);
            EXPECT_EQ(back.world, pattern.world);
        }
    }
    const BigInt far = BigInt(1) << 80;
    const Pattern glider = built_in("glider");
    const Pattern long_ago = advanced(glider, 1 - (far * 4));
    EXPECT_TRUE(same_cells(long_ago, shifted(advanced(glider, 1), -far, -far)));
    EXPECT_EQ(long_ago.generation, 0);
}

TEST(Rewinding, TakesGlidersBackBeforeTheyMeet) {
    for (const char* rule : {"B3/S23", "LifeHistory"}) {
        Pattern gliders = closing_gliders();
        ASSERT_EQ(period_of(gliders), std::nullopt);
        gliders.world.rule = Rule::parse(rule);
        const Pattern earlier = advanced(gliders, -101);
        EXPECT_EQ(earlier.population(), 10);
        EXPECT_EQ(earlier.world.rule, gliders.world.rule);
        EXPECT_EQ(live_cells(advanced(earlier, 101)), live_cells(gliders));
    }
}

TEST(Rewinding, PartsGlidersThatAreOneCellApart) {
    const Pattern glider = built_in("glider");
    const Pattern close =
        glider | shifted(turned(glider, 2), 6, 5) | shifted(built_in("pulsar"), 50, -50);
    EXPECT_EQ(std::ranges::count(separate(close), "xq4_153", &Object::apgcode), 0);
    const Pattern earlier = advanced(close, -12);
    EXPECT_EQ(std::ranges::count(separate(earlier), "xq4_153", &Object::apgcode), 2);
    EXPECT_TRUE(same_cells(advanced(earlier, 12), close));
}

TEST(Rewinding, StaysWithinADeadBorderAndKeepsMarks) {
    const Pattern boxed = placed_in(built_in("glider"), Topology::dead_border(30, 30));
    EXPECT_TRUE(same_cells(advanced(boxed, -8), shifted(boxed, -2, -2)));
    EXPECT_EQ(advanced(boxed, -8).world, boxed.world);
    EXPECT_THAT(error_of([&] { advanced(boxed, -80); }), HasSubstr("an edge"));

    const Pattern marks = parse_pattern("x = 2, y = 4, rule = LifeHistory\n2C$2C2$BD!");
    const Pattern glider = shifted(built_in("glider"), 30, 0);
    EXPECT_TRUE(same_cells(advanced(marks | glider, -4), marks | shifted(glider, -1, -1)));
}

TEST(Rewinding, PointsToTheSearchForAnythingElse) {
    const Pattern glider = built_in("glider");
    const Pattern leaving = glider | shifted(built_in("block"), -10, -10);
    EXPECT_EQ(advanced(leaving, -4).population(), 9);
    EXPECT_THAT(error_of([&] { advanced(leaving, -60); }), HasSubstr("would have met"));
    EXPECT_THAT(error_of([&] { advanced(glider | shifted(parse_pattern("2o!"), 40, 7), -1); }),
                HasSubstr("(40, 7)"));
    for (const char* name : {"r-pentomino", "gosper-gun"})
        EXPECT_THAT(error_of([&] { advanced(built_in(name), -1); }),
                    HasSubstr("search for parents"));
}

} // namespace
} // namespace damier::test
