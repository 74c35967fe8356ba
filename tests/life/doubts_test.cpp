// Files that must give the right cells or an error, and never other cells.

#include "support/life.hpp"

#include <sstream>

namespace damier::test {
namespace {

using namespace std::string_literals;

std::string refusal_of(const std::string& text, const ReadOptions& options = {}) {
    return error_of([&] { parse_pattern(text, options, "f"); });
}

TEST(Doubts, AListOfCoordinatesIsItsCells) {
    const Points glider{{0, -1}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}};
    for (const std::string heading : {"", "#R\n", "#A\n", "# A glider\n", "x y\n"}) {
        for (const std::string& text : untidy_forms(heading + "0 -1\n1 0\n-1 1\n0 1\n1 1\n"))
            EXPECT_EQ(points_of(parse_pattern(text)), glider) << text;
    }
    EXPECT_EQ(points_of(parse_pattern("y;x\n-1;0\n0;1\n1;-1\n1;0\n1;1")), glider);
    EXPECT_EQ(points_of(parse_pattern("(0, -1)\n(1, 0)\n(-1, 1)\n(0, 1)\n(1, 1)")), glider);
}

TEST(Doubts, TheErrorIsAtTheSlip) {
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {"10 10\n1 2\n2 3\n3 1\n3 2\n3 3", "f:1:1: this could be the size of a grid"},
             {"0 0 0 00\n0 1 1 1 0\n0 0 0 0 0", "f:1:7: expected 0 or 1, found \"00\""},
             {"3 3\n0 0 2\n1 1 1\n0 0 0", "f:2:5: expected 0 or 1, found \"2\""},
             {"4000000000000 5\n1\n0 0\n0", "f:1:1: "},
             {"NaN,1,0\n0,0,1\n1,1,1", "f:1:1: expected 0 or 1"},
             {"infinity,1,0\n0,0,1\n1,1,1", "f:1:1: expected 0 or 1"},
             {"x,y\n0,-1\n#DIV/0!,0\n1,1", "f:3:1: expected a cell's x"},
             {"5 5\n2\n1 1\n2 2\n3 3\n0", "f:5:1: "},
             {"x = 3, y = 1, rules = B36/S23\n3o!", "f:1:15: "}})
        EXPECT_THAT(refusal_of(text), StartsWith(message)) << text;
}

TEST(Doubts, TwoReadingsAreBothNamedAndEitherCanBeChosen) {
    const std::string text = "0 1\n1 0\n1 1\n";
    EXPECT_THAT(refusal_of(text),
                testing::AllOf(HasSubstr("--from csv"), HasSubstr("--from coordinates")));
    EXPECT_EQ(parse_pattern(text, {.format = "csv"}).population(), 4);
    EXPECT_EQ(parse_pattern(text, {.format = "coordinates"}).population(), 3);
    EXPECT_THAT(refusal_of(text, {.format = "cvs"}), HasSubstr("\"cvs\" is not"));
}

TEST(Doubts, AnRleIsFoundInAnyMarkup) {
    for (const std::string text :
         {"> x = 3, y = 3\n> bo$2bo$3o!", "`x = 3, y = 3\nbo$2bo$3o!`",
          "```\nx = 3, y = 3\nbo$2bo$3o!\n```", "`bo$2bo$3o!`",
          "<pre>x = 3, y = 3\nbo$2bo$3o!</pre>", "[code]x = 3, y = 3\nbo$2bo$3o![/code]",
          "Try this: x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!",
          "#N Glider #C Small x = 3, y = 3 bo$2bo$3o!", "x=3, y=3, color=(0,255,0)\nbo$2bo$3o!",
          "#C Caf\xE9\nx = 3, y = 3\nbo$2bo$3o!"})
        EXPECT_EQ(points_of(parse_pattern(text)), glider_points()) << text;
}

TEST(Doubts, MarkupInACommentIsKept) {
    for (const std::string header : {"", "x = 3, y = 1\n"})
        EXPECT_EQ(parse_pattern("#N <b>x</b>\n" + header + "3o!").description.name, "<b>x</b>");
}

TEST(Doubts, CellsThatAScriptWouldMakeAreNotPassedOver) {
    for (const std::string text :
         {"x = 3, y = 1\n3o!\n#C [[ PASTE 2o$2o! 10 0 ]]", "#C [[ RANDOMIZE ]]\nx = 3, y = 1\n3o!",
          "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#DIV #SYSTEM,act=1\n#DIV #NOISE,act=1\n#L 3A"}) {
        EXPECT_THAT(refusal_of(text), StartsWith("f:")) << text;
        EXPECT_EQ(parse_pattern(text, {.lossy = true}).population(), 3) << text;
    }
    EXPECT_EQ(parse_pattern("x = 3, y = 1\n3o!\n#C [[ ZOOM 4 ]] I paste it").population(), 3);
}

TEST(Doubts, McellRulesAreReadWhole) {
    EXPECT_EQ(
        parse_pattern("#MCell 4.20\n#GAME Generations\n#RULE 345/2/2\n#RULE 5\n#L 3A").world.rule,
        Rule::parse("345/2/25"));
    EXPECT_EQ(
        parse_pattern(
            "#MCell 4.20\n#GAME Margolus\n#RULE MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;14;15\n#L 3A")
            .world.rule,
        Rule::parse("BBM"));
}

TEST(Doubts, APrintedGridReadsBackWhole) {
    for (int seed = 0; seed < 200; ++seed) {
        Dice dice(seed);
        const World world{.ageing = dice.one_in(2)};
        const Rect area{0, 0, dice.between(3, 8), dice.between(3, 8)};
        Grid grid = random_cells(dice, world, area, true);
        // With no dead cell, nothing says which mark is the live one.
        grid.set_cell(1, 1, Cell());
        const std::string text = (std::ostringstream() << grid).str();
        EXPECT_EQ(parse_pattern(text).grid(area), grid) << text;
    }
}

TEST(Doubts, ThePlainBoardReadsBackWhole) {
    const TempDir folder;
    const Outcome outcome = shell(folder, "damier life play walled-garden --plain", "q\n");
    const Pattern board = parse_pattern(outcome.out);
    const Pattern garden = built_in("walled-garden");
    EXPECT_EQ(board.world, garden.world);
    EXPECT_EQ(board.grid(garden.world.topology.area()), garden.grid(garden.world.topology.area()));
}

TEST(Doubts, ThePlainBoardKeepsItsRule) {
    const Outcome outcome =
        shell(TempDir(), "damier life play glider --rule /2/3 --size 9x9 --plain", "1\nq\n");
    const Pattern board = parse_pattern(outcome.out.substr(outcome.out.rfind("Generation")));
    EXPECT_EQ(board.world.rule, Rule::parse("/2/3"));
    EXPECT_EQ(board.generation, 1);
}

TEST(Doubts, ABmpMustHoldThePixelsThatItDeclares) {
    std::string bmp =
        "BM\x64\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x10\x27\0\0\x10\x27\0\0\x01\0\x18\0"s;
    bmp.resize(100);
    EXPECT_EQ(refusal_of(bmp), "f: the image is damaged or cut short");
}

} // namespace
} // namespace damier::test
