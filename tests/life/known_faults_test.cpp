// Small inputs that other Life programs got wrong.

#include "support/life.hpp"

namespace damier::test {
namespace {

Points after(const std::string& text, int generations) {
    return points_of(advanced(parse_pattern(text), generations));
}

TEST(KnownFaults, CompactHeader) {
    EXPECT_EQ(after("x=3, y=3, rule=B3/S23\nbob$3b$3o!", 0),
              (Points{{1, 0}, {0, 2}, {1, 2}, {2, 2}}));
}

TEST(KnownFaults, CountBeforeEndOfRow) {
    EXPECT_EQ(after("x=1,y=4\no2$o$o!", 0), (Points{{0, 0}, {0, 2}, {0, 3}}));
}

TEST(KnownFaults, AbsoluteCoordinates) {
    EXPECT_EQ(after("#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2", 0),
              (Points{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}));
}

TEST(KnownFaults, DataBeyondTheHeadersSize) { EXPECT_EQ(after("x=1,y=1\n3o$o!", 0).size(), 4U); }

TEST(KnownFaults, OtherLettersForLiveCells) { EXPECT_EQ(after("x=3,y=1\nxyo!", 0).size(), 3U); }

TEST(KnownFaults, EmptySurvivalList) {
    EXPECT_EQ(after("x=2,y=1,rule=B2/S\n2o!", 1), (Points{{0, -1}, {1, -1}, {0, 1}, {1, 1}}));
}

TEST(KnownFaults, B0OnThePlane) {
    for (const int generations : {1, 2})
        EXPECT_EQ(after("x=0,y=0,rule=/0\n!", generations), Points());
}

TEST(KnownFaults, OuterRingOfABoundedGrid) {
    EXPECT_EQ(after("x=3,y=3,rule=B3/S23:P3,3\nbo$2bo$3o!", 1),
              (Points{{-1, 0}, {1, 0}, {0, 1}, {1, 1}}));
}

TEST(KnownFaults, WrappingWithUnequalSides) {
    const std::string text = "x=3,y=3,rule=B3/S23:T8,6\nbo$2bo$3o!";
    for (int generations = 1; generations <= 96; ++generations) {
        EXPECT_EQ(after(text, generations) == after(text, 0), generations == 96);
    }
}

TEST(KnownFaults, CachedJumpsAfterTheStepChanges) {
    const Pattern start = parse_pattern("b2o$2o$bo!");
    Game game(start, {.engine = EngineKind::hash});
    game.update(8);
    EXPECT_EQ(game.population(), 18);
    // Rewound by editing, so that the same engine keeps its results.
    for (const auto& [x, y] : points_of(game.pattern())) game.set_cell(x, y, Cell::dead());
    for (const auto& [x, y] : points_of(start)) game.set_cell(x, y, Cell::alive());
    game.update(1);
    EXPECT_EQ(game.population(), 6);
}

TEST(KnownFaults, CountsBeyond64Bits) {
    const BigInt distance = BigInt(1) << 68;
    EXPECT_EQ(advanced(parse_pattern("bo$2bo$3o!"), BigInt(1) << 70).bounds(),
              (Bounds{distance, distance, 3, 3}));
}

TEST(KnownFaults, SavingMidwayChangesNothing) {
    for (const std::string rule : {"B3/S23:P20,20", "B03/S23"}) {
        for (const Format format : {Format::rle, Format::macrocell}) {
            const Pattern start = parse_pattern("x=3,y=3,rule=" + rule + "\nb2o$2o$bo!");
            const Pattern resumed = parse_pattern(to_text(advanced(start, 15), format));
            EXPECT_EQ(to_text(advanced(resumed, 20)), to_text(advanced(start, 35)));
        }
    }
}

TEST(KnownFaults, AnErrorPageIsNoPattern) {
    EXPECT_THAT(error_of([] {
                    parse_pattern("<!DOCTYPE html>\n<html><body>404 not found!</body></html>\n");
                }),
                HasSubstr("not a pattern"));
}

TEST(KnownFaults, AFailedSaveIsAnErrorAndKeepsTheEarlierFile) {
    const TempDir folder;
    EXPECT_THAT(error_of([&] { save_pattern(Pattern(), folder.path("missing/a.rle")); }),
                HasSubstr("No such file"));
    EXPECT_THAT(error_of([&] { save_pattern(Pattern(), "/dev/full", {.format = Format::rle}); }),
                HasSubstr("No space left"));

    const std::string path = folder.write("a.rle", "earlier");
    const Outcome outcome =
        shell(folder, "ulimit -f 8; damier life run --random 999x999 --gens 0 -o a.rle");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("a.rle: cannot write"));
    EXPECT_EQ(contents_of(path), "earlier");
    EXPECT_EQ(shell(folder, "ls -A").out, "a.rle\n");
}

TEST(KnownFaults, TrianglesInABoundedWorldPointAsInGolly) {
    const auto stepped = [](const std::string& grid) {
        return to_text(
            advanced(parse_pattern("#CXRLE Pos=0,0\nx = 1, y = 1, rule = R1,C0,M0,S1..1,B1..1,NL" +
                                   grid + "\no!"),
                     1));
    };
    EXPECT_THAT(stepped(":P10,8"), HasSubstr("\nb3o$2ob2o$5o!"));
    for (const char* grid : {"", ":P12,8", ":T10,10"})
        EXPECT_THAT(stepped(grid), HasSubstr("\n5o$2ob2o$b3o!")) << grid;
}

TEST(KnownFaults, SpansAreSavedAsGollyAcceptsThem) {
    EXPECT_EQ(Rule::parse("R2,C0,S2-30,B3").to_string(), "R2,C0,S2-24,B3");
    EXPECT_EQ(Rule::parse("R1,C0,M1,S0..3,B3..3,NM").to_string(), "R1,C0,M1,S1..3,B3..3,NM");
}

TEST(KnownFaults, ARuleIsRefusedForItsTrueCause) {
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"B2-a2-e/S12", "the count 2 comes twice"},
             {"old/Old.table", "Golly's old format"},
             {"R2,C0,S2-3,B3History", "eight nearest neighbours"}})
        EXPECT_THAT(error_of([&rule = text] { Rule::parse(rule); }), HasSubstr(cause));
    EXPECT_EQ(Rule::parse("LeapLife"), Rule::parse("B2n3/S23-q"));
}

} // namespace
} // namespace damier::test
