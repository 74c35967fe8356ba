// Matrices of 0 and 1, text pictures and dblife.

#include "support/life.hpp"

namespace damier::test {
namespace {

using Cases = std::vector<std::pair<std::string, std::string>>;

void expect_gliders(const std::vector<std::string>& texts) {
    for (const std::string& text : texts) {
        for (const std::string& untidy : untidy_forms(text)) {
            SCOPED_TRACE(testing::PrintToString(untidy));
            ASSERT_EQ(error_of([&] { parse_pattern(untidy); }), "(no error)");
            EXPECT_EQ(points_of(parse_pattern(untidy)), glider_points());
            EXPECT_EQ(parse_pattern(untidy).world, World());
            EXPECT_EQ(warnings_of(untidy), "");
        }
    }
}

TEST(Matrices, TheLayoutTellsOneFromAGridFile) {
    const Points blinker{{0, 1}, {1, 1}, {2, 1}};
    for (const char* text : {"3 3\n0 0 0\n1 1 1\n0 0 0", "0,0,0\n1,1,1\n0,0,0", "2 3\n000\n111",
                             "3 2\n0 0 0\n1 1 1"}) {
        EXPECT_EQ(points_of(parse_pattern(text)), blinker) << text;
        EXPECT_EQ(analyze(parse_pattern(text)).period, 2) << text;
        EXPECT_EQ(warnings_of(text), "") << text;
    }
    for (const char* text : {"3 3 2 0 0 1 1 0", "1 1\n0\n0\n", "2 1\n0\n0\n", "12\n10\n0",
                             "1 1\n1\n0 0\n0\n", "3 2\n2\n0 1\n1 1\n0", "5 5\n1 0 0\n1 1 1"})
        EXPECT_TRUE(parse_pattern(text).world.topology.is_finite()) << text;
}

TEST(Matrices, ReadWhateverTheSeparator) {
    expect_gliders({"0 1 0\n0 0 1\n1 1 1\n", "010\n001\n111\n", "0,1,0\n0,0,1\n1,1,1\n",
                    "0, 1, 0,\n0, 0, 1,\n1, 1, 1,\n", "sep=;\n0;1;0\n0;0;1\n;;\n1;1;1\n",
                    "0\t1\t0\n0\t\t0\t1\n\n1\t1\t1\n", "0:1:0\n0:0:1\n1:1:1\n",
                    "+-+-+-+\n|0|1|0|\n|0|0|1|\n|1|1|1|\n+-+-+-+\n",
                    "\"0\",\"1\",\"0\"\n\"0\",\"0\",\"1\"\n\"1\",\"1\",\"1\"\n",
                    "0,0;1,0;0,0\n0,0;0,0;1,0\n1,0;1,0;1,0\n",
                    "FAUX;VRAI;FAUX\nFAUX;FAUX;VRAI\nVRAI;VRAI;VRAI\n", ",1,\n,,1\n1,1,1\n",
                    ";x;\n;;x\nx;x;X\n", ".,#,.\n.,.,#\n#,#,#\n"});
    EXPECT_EQ(points_of(parse_pattern("\t1\t\n\t\t\n1\t\t1\n")), (Points{{1, 0}, {0, 2}, {2, 2}}));
}

TEST(Matrices, ReadCellsInBoxesAndSigns) {
    expect_gliders({"[ ][X][ ]\n[ ][ ][X]\n[X][X][X]\n", "[0] [1] [0]\n[0] [0] [1]\n[1] [1] [1]\n",
                    "-1 1 -1\n-1 -1 1\n1 1 1\n"});
}

TEST(Matrices, WithoutZerosTheGapsAreDeadCells) {
    EXPECT_EQ(points_of(parse_pattern("1   1\n  1\n1   1\n", {.format = "picture"})),
              (Points{{0, 0}, {4, 0}, {2, 1}, {0, 2}, {4, 2}}));
}

TEST(Drawings, TwoLiveSymbolsAreRefused) {
    for (const char* text :
         {"#####\n#.O.#\n#..O#\n#OOO#\n#####\n", "o*o\noo*\n***\n", "0,1,0\n0,O,1\n1,1,1\n"})
        EXPECT_THAT(error_of([&] { parse_pattern(text); }), HasSubstr("cannot tell whether"))
            << text;
}

TEST(Matrices, ReadBelowASizeCommentsOrLabels) {
    expect_gliders({"3 3\n010\n001\n111\n", "3\n010\n001\n111\n", "3\n3\n0 1 0\n0 0 1\n1 1 1\n",
                    "3x3\n0,1,0\n0,0,1\n1,1,1\n", "3,3\n0,1,0\n0,0,1\n1,1,1\n",
                    "3 3 100\n0 1 0\n0 0 1\n1 1 1\n", "# A glider\n#\n0 1 0\n0 0 1\n1 1 1\n",
                    "% A glider\n3 3\n\n0 1 0\n0 0 1\n1 1 1\n",
                    ",0,1,2\n0,0,1,0\n1,0,0,1\n2,1,1,1\n",
                    "   0  1  2\n0  0  1  0\n1  0  0  1\n2  1  1  1\n"});
    const Pattern named = parse_pattern("#N Dot\n#r B2/S\n# A remark\n0,1");
    EXPECT_EQ(named.description, (Description{"Dot", "", {"A remark"}}));
    EXPECT_EQ(named.world.rule.to_string(), "B2/S");
    // The side of this square is itself made of 0 and 1.
    std::string ten_by_ten = "10\n0000000001\n";
    for (int row = 1; row < 10; ++row) ten_by_ten += "0000000000\n";
    EXPECT_EQ(points_of(parse_pattern(ten_by_ten)), (Points{{9, 0}}));
}

TEST(Matrices, ReadAsProgramsPrintThem) {
    const std::string zero = "0.000000000000000000e+00";
    const std::string one = "1.000000000000000000e+00";
    expect_gliders({"[[0,1,0],[0,0,1],[1,1,1]]", "[[0. 1. 0.]\n [0. 0.\n  1.]\n [1. 1. 1.]]\n",
                    "array([[0, 1, 0],\n       [0, 0, 1],\n       [1, 1, 1]], dtype=uint8)\n",
                    "[False, True, False]\n[False, False, True]\n[True, True, True]\n",
                    "int cells[3][3] = {\n  {0, 1, 0}, // top\n  {0, 0, 1},\n  {1, 1, 1},\n};\n",
                    "A = [0 1 0; 0 0 1\n1 1 1];\n",
                    "[['.', 'O', '.'], [' ', ' ', 'O'], ['O', 'O', 'O']]",
                    zero + " " + one + " " + zero + "\n" + zero + " " + zero + " " + one + "\n" +
                        one + " " + one + " " + one + "\n"});
}

TEST(TextPictures, ReadInAnyUsualCharacters) {
    expect_gliders({".X.\n..X\nXXX\n", ".#.\n..#\n###\n", "-*-\n--*\n***\n", "_@\n__@\n@@@\n",
                    " #\n  #\n###\n", "0X0\n00X\nXXX\n", ".1.\n..1\n111\n", "bob\nbbo\nooo\n",
                    ",O\n,,O\nOOO\n", ".A\n..A\nAAA\n", "# A glider\n#\n.O.\n..O\nOOO\n",
                    "#C A glider\n.#.\n..#\n###\n", "3 3\n.x.\n..x\nxxx\n",
                    "+---+\n| * |\n|  *|\n|***|\n+---+\n", "! A glider\n.O\n2.O\n3O\n"});
    for (const char* text :
         {"□■□\n□□■\n■■■", "⬜️⬛️⬜️\n⬜️⬜️⬛️\n⬛️⬛️⬛️", "·●\n··●\n●●●", " █\n  █\n███"})
        EXPECT_EQ(points_of(parse_pattern(text)), glider_points()) << text;
    EXPECT_EQ(points_of(parse_pattern(".X.\nX.X\n.X.")), (Points{{1, 0}, {0, 1}, {2, 1}, {1, 2}}));
    EXPECT_EQ(points_of(parse_pattern("##\n#")), (Points{{0, 0}, {1, 0}, {0, 1}}));
    EXPECT_EQ(points_of(parse_pattern("O O\nO O")), (Points{{0, 0}, {2, 0}, {0, 1}, {2, 1}}));
}

TEST(TextPictures, TakeGollysShorthands) {
    EXPECT_EQ(points_of(parse_pattern("! blinker\n2.3O")), (Points{{2, 0}, {3, 0}, {4, 0}}));
    EXPECT_EQ(points_of(parse_pattern("! moved\n5k10h@\n11.O")), (Points{{11, 1}}));
    EXPECT_EQ(points_of(parse_pattern(".o$$o")), (Points{{1, 0}, {22, 0}}));
    EXPECT_THAT(error_of([] { parse_pattern("oo$oo"); }), HasSubstr("(--from rle)"));
    EXPECT_EQ(points_of(parse_pattern("bo$bbo$ooo")), glider_points());
    EXPECT_EQ(points_of(parse_pattern("bo$2bo$\n#C The last row\n3A")), glider_points());
}

TEST(Drawings, APlainlyRightReadingNeedsNoWarning) {
    for (const char* text :
         {". O .\n. . O\nO O O", ",O,\n,,O\nO,O,O", "  ██\n    ██\n██████",
          "A,B,C\n0,1,0\n0,0,1\n1,1,1",
          "\"\",\"V1\",\"V2\",\"V3\"\n\"a\",0,1,0\n\"b\",0,0,1\n\"c\",1,1,1",
          "1,0,1,0\n2,0,0,1\n3,1,1,1", "```csv\n0,1,0\n0,0,1\n1,1,1\n```",
          "```\n.X.\n..X\nXXX\n```", "My glider\n0,1,0\n0,0,1\n1,1,1", "\tx\t\n\t\tx\nx\tx\tx\n",
          "\t1\t\n\t\t1\n1\t1\t1\n", "####\n# glider\n####\n.#.\n..#\n###\n",
          "##########\n# glider #\n##########\n.O.\n..O\nOOO\n",
          "####\n# glider\n####\n0 1 0\n0 0 1\n1 1 1\n", "[(1,0),(2,1),(0,2),(1,2),(2,2)]"}) {
        EXPECT_EQ(points_of(parse_pattern(text)), glider_points()) << text;
        EXPECT_EQ(warnings_of(text), "") << text;
    }
}

TEST(Drawings, AreRefusedWhereTheyCouldBeTwoThings) {
    for (const auto& [text, message] :
         Cases{{".X.\n..#\n###", "f:2:3: cannot tell whether both"},
               {"01\n001\n111", "f:1:1: this row has 2 cells, and the others have 3"},
               {"0,1,2\n0,1,0\n0,0,1\n1,1,1", "f:1:5: expected 0 or 1"},
               {"4 3\n0 1 0\n0 0 1\n1 1 1", "f:2:1: the rows have 3 cells"},
               {"5 5\n.O.\n..O\nOOO", "f:1:1: the file gives its size as \"5 5\""},
               {"[[0,1,0],[0,0,1],[1,1,1]] and more", "f:1:27: unexpected \"and more\""},
               {"0 0\n0 1\n1 0\n1 1", "f:1:1: this could be a matrix"},
               {"# glider\n#\n.#.\n..#\n###", "f:2:1: cannot tell whether this is a cell"},
               {".O. glider\n..O\nOOO", "f:1:"},
               {"Glider: .O.\n        ..O\n        OOO", "f:1:"},
               {"rows 5 cols 5\ncells 3\n2 1\n2 2\n2 3", "f:"}})
        EXPECT_THAT(error_of([&bytes = text] { parse_pattern(bytes, {}, "f"); }),
                    StartsWith(message))
            << text;
}

TEST(Drawings, FaultsAreLocatedAndOtherTextIsRefused) {
    for (const auto& [text, message] :
         Cases{{"0,1,0\n0,2,1", "f:2:3: expected 0 or 1, found \"2\""},
               {"3 3\n0 0 0\n1 7 1\n0 0 0", "f:3:3: expected 0 or 1"},
               {"[[0 1 0]\n [0 ... 1]]", "f:2:5: expected 0 or 1"},
               {"NaN,1,0\n0,1,1", "f:1:1: expected 0 or 1, found \"NaN\""},
               {"A,B,C\nn/a,1,0\n0,1,1", "f:2:1: expected 0 or 1"},
               {"0,1,0\n#DIV/0!,1,1", "f:2:1: expected 0 or 1"},
               {"XOX\nOXO", "f:1:2: cannot tell whether \"X\" or \"O\" marks the live cells"},
               {"X;O\nO;X", "f:1:3: cannot tell whether"},
               {"! cut\n2.3", "f:2:3: the row ends in the middle of a run"},
               {"! huge\n999999999999999999O999999999999999999O", "f: the pattern needs"}})
        EXPECT_THAT(error_of([&bytes = text] { parse_pattern(bytes, {}, "f"); }),
                    StartsWith(message));
    for (const char* text :
         {"1", "404", "-----", "Total\n100", "Love\nxxx", "1.5\n2.5", "a.", "$$$",
          "name,age\nAda,36", "{\"a\": 1}", "[]", "int main() { return 0; }",
          "# Notes\nSee below.\n####", "Wait...\nWhat..."})
        EXPECT_THROW(parse_pattern(text), Error) << text;
}

TEST(Drawings, GiveTheirSizeToBoundedEdges) {
    const TempDir folder;
    const std::string matrix = "1,0,0,0,0\n0,0,0,0,0\n0,0,1,0,0\n0,0,0,0,0\n";
    const Outcome outcome =
        shell(folder, "damier life run - --edges wrap --gens 0 -o a.csv && cat a.csv >&2", matrix);
    EXPECT_THAT(outcome.err, HasSubstr("a matrix cannot hold the edges T5,4"));
    EXPECT_EQ(contents_of(folder.path("a.csv")), matrix);
    EXPECT_THAT(shell(folder, "damier life run - --edges dead --gens 0 -o -", "...\n.X.").out,
                HasSubstr("B3/S23:P3,2"));
}

TEST(Csv, HasARowOfTheBoxOnEachLine) {
    EXPECT_EQ(to_text(built_in("glider"), Format::csv), "0,1,0\n0,0,1\n1,1,1\n");
    for (const char* text : {"o$o2$o!", "o!", "2o$2o!", "2o!", "o$o!"}) {
        const Pattern pattern = parse_pattern(text);
        EXPECT_EQ(points_of(parse_pattern(to_text(pattern, Format::csv))), points_of(pattern));
    }
    EXPECT_THAT(error_of([] { to_text(parse_pattern("o99999$99999bo!"), Format::csv); }),
                HasSubstr("too large to draw"));
}

} // namespace
} // namespace damier::test
