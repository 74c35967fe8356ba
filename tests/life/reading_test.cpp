#include "life/formats/built_in.hpp"
#include "support/life.hpp"

namespace damier::test {
namespace {

const Points glider = glider_points();

Points read(const std::string& text) { return points_of(parse_pattern(text)); }

const std::vector<std::string> gliders{
    "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$\n3o!\n",
    "bo$2bo$3o!\n",
    "#C no header\nbo$2bo$\n#C interrupted\n3 o\n",
    "X=3,Y=3\n.A$2.z$3\no!anything at all\n",
    "!Name: Glider\n.O\n..O\nOOO\n",
    ".*.\n..o\n***\n",
    "#Life 1.05\n#N\n#P 0 0\n.*\n..*\n#P 0 2\n***\n",
    "#P 0 0\n.*\n..*\n***\n",
    "#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n2 2\n",
    "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#L .A$2.A\n#L $3A\n",
    "[M2] (golly 2.0)\n#R B3/S23\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2\n",
    "[M2]\n$$$.....*$......*$....***$\n",
    "xq4_456\n",
    "x=3, y=3, h=-1, v=0\nbo$2bo$3o!\n",
    "x = 3, y = 3, rule = B3/S23 bo$2bo$3o!\n",
    "x = 3, y = 3 bo$2bo$\n3o!\n",
    "#CXRLE Pos = 0, 0\nx = 3, y = 3, rule B3/S23,\nbo$2bo$3o!\n",
    "#Life\n.*\nA comment that was wrapped\n..*\n***\n",
    "#Life 1.05\n1 0\n2 1\n#P 0 2\n***\n",
    "#MCell 4.20\n#D A comment that\nwas wrapped\n#L .A$2.A$3A\n",
    "[M2]\n$$$$$$$.*........$$\n..*$***$ remark\n4 0 1 0 2 0\n",
};

TEST(Reading, DetectsEveryFormat) {
    for (const std::string& text : gliders) {
        EXPECT_EQ(read(text), glider) << text;
        EXPECT_EQ(warnings_of(text), "") << text;
    }
}

TEST(Reading, UntidyFilesReadLikeCleanOnes) {
    for (const std::string& text : gliders) {
        for (const std::string& untidy : untidy_forms(text))
            EXPECT_EQ(read(untidy), glider) << testing::PrintToString(untidy);
    }
}

TEST(Reading, FaultsAreLocatedAndNamed) {
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {"", "f:1:1: the file is empty"},
             {"#C only remarks\n", "f:2:1: expected a pattern"},
             {"x = 3, y = 3\r\nbo$\r\n2b?o!", "f:3:3: unexpected \"?\""},
             {"x = 3, y = 3\nbB!", "f:2:2: \"B\" is state 2"},
             {"x = a, y = 3\no!", "f:1:5: expected a size"},
             {"x = 1, y = 1, rule = Unheard\nA!",
              "f:1:22: \"Unheard\" is not a rule that damier knows"},
             {"x = 1, y = 1\no$12", "f:2:5: the file ends in the middle of a run"},
             {"x = 1, y = 1\n99999999999999999999o!", "f:2:19: this count is too large"},
             {"x = 1, y = 1\n9999999999999999o!", "f: the pattern needs"},
             {"#CDAMIER 3 ageing\no!", "f:1:10: this file needs a later release"},
             {"!c\n.O\n.Q\n", "f:3:2: unexpected \"Q\""},
             {"#Life 1.06\n1 2\n3\n", "f:3:2: expected a cell's y"},
             {"3 4\n1\n3 0\n",
              "f:3:1: the cell at row 3, column 0 is outside the grid of 3 rows and 4 columns"},
             {"3 4\n5\n0 0\n1 1\n", "f:2:1: the file declares 5 live cells but lists only 2"},
             {"0 4\n0\n", "f:1:1: a grid has at least one row"},
             {"[M2]\n*$\n4 1 2 0 0\n", "f:3:5: node 2 has not been defined"},
             {"[M2]\n*$\n5 1 0 0 0\n", "f:3:3: node 1 is of level 3, not 4"},
             {"[M2]\n........*$\n", "f:2:9: a leaf is only 8x8"},
             {"#MCell 4\n#GAME Weighted Life\n#L A\n",
              "f:2:7: MCell's \"Weighted Life\" rules are not supported"},
             {"xs5_33", "f:1:3: the apgcode says 5 cells but draws 4"},
             {"\x1F\x8B\x08", "f: the gzip data is damaged"},
             {"hello \x1B[2J", "f:1:1: this is not a pattern in any format that damier reads: it "
                               "starts with \"hello \\x1B[2J\""}}) {
        EXPECT_THAT(error_of([&bytes = text] { parse_pattern(bytes, {}, "f"); }),
                    StartsWith(message));
    }
}

TEST(Reading, AnErrorHasAKindAndALocation) {
    const auto fault = [](const std::function<void()>& work) {
        try {
            work();
        } catch (const Error& error) {
            const Error::Location at =
                error.location() != nullptr ? *error.location() : Error::Location{};
            return std::tuple(error.kind(), at.file, at.line, at.column);
        }
        throw std::logic_error("there was no error");
    };
    using enum Error::Kind;
    EXPECT_EQ(fault([] { parse_pattern("x=1,y=1\no?", {}, "f"); }), std::tuple(content, "f", 2, 2));
    EXPECT_EQ(fault([] { parse_pattern("x=1,y=1,rule=Unheard\no!", {}, "f"); }),
              std::tuple(unsupported, "f", 1, 14));
    EXPECT_EQ(fault([] { parse_pattern("9999999999999999o!", {}, "f"); }),
              std::tuple(memory, "f", 0, 0));
    EXPECT_EQ(fault([] { load_pattern("/missing/a"); }), std::tuple(storage, "/missing/a", 0, 0));
    EXPECT_EQ(fault([] { Rule::parse("B9"); }), std::tuple(invalid, "", 0, 0));
}

TEST(Reading, HonoursPositionsAndGenerations) {
    EXPECT_EQ(read("#P -3 4\nx=1,y=1\no!"), (Points{{-3, 4}}));
    EXPECT_EQ(read("#R 7 -8\nx=1,y=1\no!"), (Points{{7, -8}}));
    const Pattern far = parse_pattern(
        "#C first\n#CXRLE Pos=-100000000000000000000,2 Gen=300000000000000000000\nx=1,y=1\no!");
    EXPECT_EQ(far.bounds()->x.to_string(), "-100000000000000000000");
    EXPECT_EQ(far.generation.to_string(), "300000000000000000000");
}

TEST(Reading, PlacesCellsInBoundedWorldsAsGollyDoes) {
    EXPECT_EQ(read("x=5,y=2,rule=B3/S23:T10,10\no!"), (Points{{-2, -1}}));
    EXPECT_EQ(read("x=0,y=0,rule=B3/S23:T10,6\no!"), (Points{{-5, -3}}));
    EXPECT_EQ(read("x=1,y=9,rule=B3/S23:T0,6\no!"), (Points{{0, -3}}));
    EXPECT_EQ(read("#MCell\n#BOARD 10x7\n#L 3A"), (Points{{-1, 0}, {0, 0}, {1, 0}}));
    EXPECT_EQ(warnings_of("x=6,y=1,rule=B3/S23:T4,4\n6o!"), "f: the grid T4,4 leaves out 2 cells");
}

TEST(Reading, TwoRulesAreRefusedUnlessAnOptionReplacesThem) {
    EXPECT_EQ(parse_pattern("#r 23/36\nx=1,y=1\no!").world.rule.to_string(), "B36/S23");
    const std::string both = "#r 23/36\nx=1,y=1,rule=B2/S\no!";
    EXPECT_THAT(error_of([&] { parse_pattern(both); }), HasSubstr("gives both the rules"));
    EXPECT_EQ(parse_pattern(both, {.rule = Rule()}).population(), 1);
    EXPECT_EQ(parse_pattern("x=1,y=1,rule=Unknown:T4,4\no!", {.rule = Rule()}).world,
              (World{.topology = Topology::torus(4, 4)}));
}

TEST(Reading, FindsTheRuleWhateverItsSpacing) {
    for (const char* text :
         {"[M2]\n#RB36/S23\n", "[M2]\n#R  B36/S23 and a remark\n", "#r23/36\nx=1,y=1\no!",
          "#r 23/36 by Nathan\nx=1,y=1\no!", "#r 23/36\n#r 23/3\no!", "x=1,y=1\no$\n#r 23/36\n!",
          "x=1,y=1,rule=B36 / S23\no!", "x=1,y=1,rule=B36/S23,h=0\no!",
          "x=1,y=1,rule=High Life\no!", "x=1,y=1,h=0,rule=B36/S23, v=0 o!",
          "x=1,y=1,rule=B36/S23 (HighLife)\no!", "#Life 1.05\n#R23/36 HighLife\n*"})
        EXPECT_EQ(parse_pattern(text).world.rule.to_string(), "B36/S23") << text;
    EXPECT_EQ(parse_pattern("[M2]\n#G12\n").generation, 12);
    EXPECT_EQ(parse_pattern("[M2]\n#Really good\n#Glider\n").description.comments.size(), 2U);
    for (const char* text :
         {"[M2]\n#RB39/S23\n", "x=1,y=1,rule=B3 /S29\no!", "x=1,y=1,rule=B3 S29\no!"})
        EXPECT_THAT(error_of([&] { parse_pattern(text); }), HasSubstr("is not a rule")) << text;
}

TEST(Reading, RefusesWhatItCouldOnlyPassOver) {
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {"x=3,y=3\nbo$2bo",
              "f:2:7: the file seems to be cut short: it declares 3 rows, and ends after 2"},
             {"x=3,y=3\n", "f:2:1: the file seems to be cut short"},
             {"[M2]\n*$\n.*$\n4 1 0 0 0\n4 2 0 0 0\n", "f:6:1: the file seems to be cut short"},
             {"x=1,y=1,rul=B2/S\no!", "f:1:9: expected x =, y = or rule ="},
             {"x=3,y=3\nbo$2bo$30!", "f:2:9: unexpected \"0\""},
             {"x=3,y=3\nbo$2b0$3o!", "f:2:6: unexpected \"0\""},
             {"[M2]\n#RUnheard\n", "f:2:3: \"Unheard\" is not a rule"},
             {"#Life 1.06\n1 2 3\n4 5 6\n", "f:2:5: expected only an x and a y"}})
        EXPECT_THAT(error_of([&bytes = text] { parse_pattern(bytes, {}, "f"); }),
                    StartsWith(message));
}

TEST(Reading, WarnsOfWordsThatChangeNoCell) {
    for (const auto& [text, warning] : std::vector<std::pair<std::string, std::string>>{
             {"x=1,y=1,rule=B2/S my own\no!", "f:1:19: ignored \"my own\" after the rule"},
             {"x=1,y=1,rule=Maze\no!\n@RULE Other\n", "f:3:1: ignored a rule table"},
             {"[M2]\n#R B2/S mine\n", "f:2:9: ignored \"mine\" after the rule"}})
        EXPECT_THAT(warnings_of(text), StartsWith(warning));
    EXPECT_EQ(warnings_of("x=3,y=3\nbo!"), "");
}

TEST(Reading, OpensATimelineAtItsFirstFrame) {
    const std::string text =
        "[M2]\n#G 9\n#FRAMES 2 7 2^1\n*$\n4 0 0 0 1\n#FRAME 0 2\n**$\n4 0 0 0 3\n#FRAME 1 4\n";
    EXPECT_EQ(read(text), (Points{{0, 1}}));
    EXPECT_EQ(parse_pattern(text).generation, 7);
    EXPECT_THAT(warnings_of(text), HasSubstr("only the first frame"));
}

TEST(Reading, TakesMCellsTablesAndStatesAsGollyDoes) {
    const std::string heading = "#MCell 4.20\n#GAME Rules table\n#RULE ";
    const std::string historical =
        heading + "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2";
    const auto as_rle = [](const std::string& text) { return to_text(parse_pattern(text)); };
    EXPECT_THAT(as_rle(historical + "\n#L ABCE"), HasSubstr("LifeHistory\nABCE!"));
    EXPECT_THAT(as_rle(historical + ",\n#RULE 0,8,8\n#L ABCEHI"),
                HasSubstr("LifeHistory\nABECDA!"));
    EXPECT_THAT(as_rle(heading + "1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1\n#L AB"),
                HasSubstr("B3/S23\n2o!"));
    EXPECT_EQ(warnings_of("#MCell\n#L ABC"),
              "f:2:5: read \"B\" and any other state that B3/S23 lacks as state 1, as MCell does");
    EXPECT_EQ(parse_pattern(heading + "1,0\n#L A", {.rule = Rule()}).population(), 1);
}

TEST(Reading, DropsNoCellForBeingFarAlongATube) {
    const auto at = [](const std::string& position, const std::string& grid) {
        return "#CXRLE Pos=" + position + "\nx=3,y=1,rule=B3/S23:" + grid + "\n3o!";
    };
    const auto refusal = [](const std::string& text) {
        return error_of([&] { Game game(parse_pattern(text)); });
    };
    const std::string expected = refusal(at("1152921504606846976,0", "T0,16"));
    EXPECT_THAT(expected, HasSubstr("beyond 2^60"));
    EXPECT_EQ(refusal(at("2305843009213693952,0", "T0,16")), expected);
    EXPECT_EQ(refusal(at("0,-99999999999999999999999", "P16,0")), expected);
    EXPECT_THAT(refusal(at("7,2305843009213693952", "T16,0")), HasSubstr("beyond 2^60"));
}

TEST(Reading, HighStatesTakeTwoLetters) {
    const Grid rle = parse_pattern("x=3,y=1,rule=/2/256\nXpAyO!").grid({0, 0, 3, 1});
    EXPECT_EQ(rle.cell(0, 0).state(), 24);
    EXPECT_EQ(rle.cell(1, 0).state(), 25);
    EXPECT_EQ(rle.cell(2, 0).state(), 255);
    EXPECT_EQ(parse_pattern("#MCell\n#GAME Generations\n#RULE /2/256\n#L XaAjO").grid({0, 0, 3, 1}),
              rle);
}

TEST(Reading, GridFilesAsStudentsWriteThem) {
    const Pattern pattern = parse_pattern("2 3\r\n\r\n3\r\n0 0 1 2 1 2\r\n1 0 0 0");
    EXPECT_EQ(pattern.world.topology, Topology::torus(3, 2));
    EXPECT_EQ(points_of(pattern), (Points{{1, 0}}));
    EXPECT_FALSE(Game(pattern).cell(-1, -1).is_viable());
    EXPECT_EQ(warnings_of("2 3 1 0 0 0 0"), "");
    EXPECT_THAT(error_of([] { parse_pattern("2 3 1 0 0 0 1 1"); }),
                HasSubstr("after the last section"));
    const Pattern remarked = parse_pattern("# My grid\n5 5 # size\n3 // count\n2 1\n2 2\n2 3\n");
    EXPECT_EQ(points_of(remarked), (Points{{-1, 0}, {0, 0}, {1, 0}}));
}

TEST(Reading, ApgcodesSkipColumnsAndStartStrips) {
    EXPECT_EQ(read("xp2_1w1x1y11z2"), (Points{{0, 0}, {3, 0}, {7, 0}, {13, 0}, {0, 6}}));
}

TEST(Reading, KeepsNamesAndCleansComments) {
    const Pattern pattern =
        parse_pattern("#N A name\n#O T\xF6rm\xE4\n#C one\x1B[0m\n#c   indented\no!");
    EXPECT_EQ(pattern.description,
              (Description{"A name", "T\uFFFDrm\uFFFD", {"one [0m", "  indented"}}));
}

TEST(BuiltInPatterns, DoWhatTheySay) {
    for (const auto& [name, period] :
         std::vector<std::pair<std::string, int>>{{"block", 1},
                                                  {"beehive", 1},
                                                  {"loaf", 1},
                                                  {"boat", 1},
                                                  {"eater", 1},
                                                  {"blinker", 2},
                                                  {"toad", 2},
                                                  {"beacon", 2},
                                                  {"pulsar", 3},
                                                  {"figure-eight", 8},
                                                  {"pentadecathlon", 15},
                                                  {"glider", 4},
                                                  {"lwss", 4},
                                                  {"mwss", 4},
                                                  {"hwss", 4}}) {
        const Pattern start = built_in(name);
        const auto shape_at = [&](int generation) {
            return to_text(advanced(start, generation), Format::plaintext);
        };
        for (int generation = 1; generation <= period; ++generation) {
            EXPECT_EQ(shape_at(generation) == shape_at(0), generation == period) << name;
        }
    }
    EXPECT_EQ(advanced(built_in("gosper-gun"), 300).population(), 36 + 50);
    EXPECT_EQ(advanced(built_in("acorn"), 5206).population(), 633);
    EXPECT_EQ(advanced(built_in("rabbits"), 17331).population(), 1744);
    EXPECT_NE(advanced(built_in("diehard"), 129).population(), 0);
    EXPECT_EQ(advanced(built_in("diehard"), 130).population(), 0);
    EXPECT_EQ(advanced(built_in("replicator"), 12).population(), 24);
    EXPECT_EQ(advanced(built_in("caged-blinker"), 2).population(), 0);
    for (const auto& pattern : life::built_in_patterns())
        EXPECT_EQ(warnings_of(std::string(pattern.text)), "");
}

} // namespace
} // namespace damier::test
