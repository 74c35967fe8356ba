// A census of patterns that the user made.

#include "support/life.hpp"

namespace damier::test {
namespace {

TEST(GivenCensus, CountsSoupsAsTheirSeedsDo) {
    for (const char* name : {"B3/S23", "B36/S23", "B3/S23/C3"}) {
        Census seeded{.root = "given", .rule = Rule::parse(name)};
        take_census(seeded, 12);
        std::vector<Pattern> soups;
        soups.reserve(seeded.soups);
        for (int i = 0; i < 12; ++i)
            soups.push_back(
                shifted(make_soup("given" + std::to_string(i), "C1", seeded.rule), 9001 * i, -i));
        const Census given = census_of(soups);
        EXPECT_EQ(given.objects, seeded.objects) << name;
        EXPECT_EQ(given.soups, 12);
        EXPECT_EQ(given.rule, seeded.rule);
    }
}

TEST(GivenCensus, KeepsStatesAndTakesAnyShape) {
    const Pattern block = built_in("block");
    const Census census =
        census_of({Pattern(), block | shifted(block, 100'000, 7), built_in("glider")});
    EXPECT_EQ(census.objects,
              (decltype(census.objects){{"xq4_153", {1, {2}}}, {"xs4_33", {2, {1}}}}));
    const Pattern dying = parse_pattern("x = 2, y = 2, rule = B3/S23/C3\n2B$2B!");
    EXPECT_TRUE(census_of({dying}).objects.empty());
}

TEST(GivenCensus, IsSavedButNeverTakenForSoups) {
    const TempDir folder;
    Census census = census_of({built_in("r-pentomino")});
    save_census(census, folder.path("census.txt"));
    EXPECT_EQ(load_census(folder.path("census.txt")), census);
    EXPECT_THAT(haul_of(census), HasSubstr("@SYMMETRY stdin\n"));
    EXPECT_THAT(error_of([&] { take_census(census, 2); }), HasSubstr("no soups of its own"));
}

TEST(GivenCensus, NamesThePatternThatItCannotCount) {
    const Pattern block = built_in("block");
    const auto refusal = [&](const Pattern& other) {
        return error_of([&] { census_of({block, other}); });
    };
    EXPECT_THAT(refusal(built_in("replicator")), HasSubstr("pattern 1 under B36/S23"));
    EXPECT_THAT(refusal(Pattern::random(8, 8, 0.5, 1)), HasSubstr("rules out pattern 1"));
    EXPECT_THAT(refusal(shifted(block, BigInt(1) << 70, 0)), HasSubstr("pattern 1 is too large"));
}

} // namespace
} // namespace damier::test
