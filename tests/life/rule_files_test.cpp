// Reading rule files, finding them, saving patterns under them, and archives.

#include "core/platform/disk.hpp"
#include "life/formats/checkpoint/checkpoint.hpp"
#include "life/picture/palette.hpp"
#include "life/rules/body.hpp"
#include "support/life.hpp"

#include <fmt/format.h>

namespace damier::test {
namespace {

using namespace std::string_literals;

/// State 1 turns into `next`, and nothing else changes.
std::string turning_into(int next, const std::string& name = "Turn") {
    return fmt::format(
        "@RULE {}\n@TABLE\nn_states:9\nneighborhood:oneDimensional\nsymmetries:none\n1,0,0,{}\n",
        name, next);
}

const char* const lone_cell = "x=1,y=1,rule=Turn\nA!\n";

int state_after_a_step(const Pattern& pattern) {
    return advanced(pattern, 1).grid({0, 0, 1, 1}).cell(0, 0).state();
}

TEST(RuleFiles, AreFoundInOrder) {
    const TempDir folder;
    for (const char* place : {"own", "flag", "data/damier/rules"})
        fs::create_directories(folder.path(place));
    const auto state = [&] {
        return shell(folder,
                     "damier life run own/a.rle --rules flag --gens 1 -o - | tail -n +3 | grep '!'")
            .out;
    };
    folder.write("own/a.rle", lone_cell);
    const Outcome missing = shell(folder, "damier life run own/a.rle --rules flag --gens 1");
    EXPECT_EQ(missing.status, 1);
    EXPECT_THAT(missing.err,
                testing::ContainsRegex("a.rle:1:14: .*Turn.rule.* own, flag, .*data/damier/rules, "
                                       "the built-in rules, .*golly"));
    folder.write("data/damier/rules/Turn.rule", turning_into(2));
    EXPECT_THAT(state(), testing::EndsWith("B!\n"));
    folder.write("flag/Turn.rule", turning_into(3));
    EXPECT_THAT(state(), testing::EndsWith("C!\n"));
    folder.write("own/Turn.rule", turning_into(4));
    EXPECT_THAT(state(), testing::EndsWith("D!\n"));
    folder.write("own/a.rle", lone_cell + turning_into(5));
    EXPECT_THAT(state(), testing::EndsWith("E!\n"));
}

TEST(RuleFiles, WinOverAWellKnownNameButNotOverAFormula) {
    const TempDir folder;
    for (const char* name : {"Maze", "B3_S23", "B3-custom"})
        folder.write(std::string(name) + ".rule", turning_into(2));
    EXPECT_EQ(Rule::find("Maze", {folder.path()}).states(), 9);
    EXPECT_EQ(Rule::find("B3-custom", {folder.path()}).states(), 9);
    EXPECT_EQ(Rule::parse(folder.path("B3-custom.rule")).to_string(), "B3-custom");
    EXPECT_EQ(Rule::find("B3/S23", {folder.path()}), Rule());
}

TEST(RuleFiles, ASavedPatternNeverRunsUnderAnotherRuleOfItsName) {
    const TempDir folder;
    folder.write("Turn.rule", turning_into(2));
    const Pattern pattern = load_pattern(folder.write("a.rle", lone_cell));
    life::save_checkpoint(disk(), pattern, folder.path("checkpoint"));
    for (const char* name : {"b.rle", "b.mc"}) {
        save_pattern(pattern, folder.path(name));
        folder.write("Turn.rule", turning_into(2) + "  # A remark\n@COLORS\n1 9 9 9\n");
        EXPECT_EQ(load_pattern(folder.path(name)).world, pattern.world);
        folder.write("Turn.rule", turning_into(3));
        EXPECT_THAT(error_of([&] { load_pattern(folder.path(name)); }),
                    HasSubstr("saved under another rule"));
        EXPECT_EQ(state_after_a_step(load_pattern(folder.path(name),
                                                  {.rule = Rule::find("Turn", {folder.path()})})),
                  3);
    }
    EXPECT_EQ(state_after_a_step(load_pattern(folder.path("checkpoint"))), 2);
}

TEST(RuleFiles, OneThatCameWithThePatternIsSavedWithIt) {
    const Pattern pattern = parse_pattern(lone_cell + turning_into(7));
    for (const Format format : {Format::rle, Format::macrocell}) {
        const std::string saved = to_text(pattern, format);
        EXPECT_EQ(warnings_of(saved), "");
        EXPECT_EQ(state_after_a_step(parse_pattern(saved)), 7);
        EXPECT_EQ(to_text(parse_pattern(saved), format), saved);
    }
}

TEST(RuleFiles, FrozenSavesStillOpen) {
    for (const char* name : {"rule-v2.rle", "rule-v2.mc", "rule-v2.checkpoint"})
        EXPECT_EQ(state_after_a_step(load_pattern(fixture(name))), 7) << name;
}

TEST(RuleFiles, UntidyOnesReadAlike) {
    const std::string text = "@RULE Turn\n\nWords.\n@TABLE\nn_states: 3 # three\nneighborhood: "
                             "vonNeumann\nsymmetries: rotate4\n"
                             "var a = { 1, 2 }\n010002\na, 0, 0, 0, 0, a\n@UNKNOWN\nanything\n";
    const Rule rule = parse_pattern(text).world.rule;
    for (const std::string& untidy : untidy_forms(text))
        EXPECT_EQ(parse_pattern(untidy).world.rule, rule) << testing::PrintToString(untidy);
}

TEST(RuleFiles, FaultsHaveALineAndAColumn) {
    const std::string table =
        "@RULE A\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n";
    const std::string tree = "@RULE A\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1\n";
    for (const auto& [text, expected] : std::vector<std::pair<std::string, std::string>>{
             {table + "1,0,3,1", "6:5: expected a number from 0 to 2"},
             {table + "1,x,0,1", "6:3: there is no variable"},
             {table + "1,0,1", "6:1: a transition of this table has 4"},
             {table + "var a={1,2}\n1,0,0,a", "7:7: the output's"},
             {table + "1,0,0,0,0,1", "6:1: a transition of this table has 4"},
             {table + "a={1}", "6:1: expected a variable"},
             {"@RULE A\n@table\n", "1:1: the rule file has no @TABLE"},
             {table + "0,0,0,1", "3:1: this rule gives birth in empty space"},
             {table + "symmetries:rotate4", "6:12: \"rotate4\" is not none"},
             {"@RULE A\n@TABLE\n1,0,0,1", "3:1: a table starts with"},
             {tree + "2 0 1", "7:5: node 1 is not an earlier"},
             {tree + "2 0 0", "5:1: the tree needs 5 nodes"},
             {tree + "2 0", "7:1: a node is"}}) {
        const TempDir folder;
        folder.write("A.rule", text);
        EXPECT_THAT(error_of([&] { load_pattern(folder.write("p.rle", "x=1,y=1,rule=A\nA!")); }),
                    HasSubstr("A.rule:" + expected));
    }
}

TEST(RuleFiles, ATableThatWouldExplodeIsRefused) {
    std::string text =
        "@RULE Big\n@TABLE\nn_states:200\nneighborhood:Moore\nsymmetries:permute\nvar a={1";
    for (int state = 2; state < 200; ++state) text += fmt::format(",{}", state);
    text += "}\nvar b={a}\nvar c={a}\nvar d={a}\n0,a,a,b,b,c,c,d,d,1\n";
    EXPECT_THAT(error_of([&] { parse_pattern(text); }),
                HasSubstr(":10:1: by this line, the table has too many"));
}

TEST(RuleFiles, GiveColoursNamesAndIcons) {
    const TempDir folder;
    folder.write("Turn-1.rule", turning_into(2) + "@COLORS\n2 1 2 3 a remark\n");
    folder.write("Turn-shared.rule",
                 "@RULE Turn-shared\n@COLORS\n0 0 0 70 0 0\n0 9 9 9\n@NAMES\n1 red \x1B ant\n"
                 "@ICONS\nXPM\n\"2 2 2 1\"\n\"A c #FF0000\"\n\". c #000000\"\n\"A.\"\n\".A\"\n");
    const Rule rule = Rule::find("Turn-1", {folder.path()});
    const life::Palette palette({rule}, 0, Theme::light);
    EXPECT_EQ(palette[life::dead_ink], rgb(0x090909));
    EXPECT_EQ(palette[life::first_shade + 1], rgb(0x010203));
    EXPECT_EQ(palette[life::first_shade + 2], (Rgb{20, 0, 0}));
    EXPECT_EQ(rule.state_name(1), "red   ant");
    const life::Icon& icon = life::RuleBody::of(rule).states[8].icon;
    EXPECT_EQ(icon.pixels, (std::vector{rgb(0xFF0000), rgb(0), rgb(0), rgb(0xFF0000)}));
    EXPECT_FALSE(icon.is_grey);

    folder.write("WireWorld.rule", "@RULE WireWorld\n@NAMES\n3 copper\n");
    EXPECT_EQ(Rule::find("WireWorld", {folder.path()}), Rule::parse("WireWorld"));
    EXPECT_EQ(Rule::find("WireWorld", {folder.path()}).state_name(3), "copper");
}

TEST(Archives, HoldPatternsAndTheirRules) {
    const TempDir folder;
    fs::create_directory(folder.path("in"));
    folder.write("in/Turn.rule", turning_into(6));
    folder.write("in/first.rle", "3o!");
    folder.write("in/all.rle", lone_cell);
    folder.write("in/notes.txt", "Words");
    ASSERT_EQ(shell(folder, "python3 -m zipfile -c all.zip in && rm -r in").status, 0);
    std::string warning;
    const Pattern chosen = load_pattern(
        folder.path("all.zip"), {.on_warning = [&](const std::string& text) { warning = text; }});
    EXPECT_EQ(state_after_a_step(chosen), 6);
    EXPECT_THAT(warning, HasSubstr("name in/all.rle or in/first.rle"));
    EXPECT_EQ(state_after_a_step(parse_pattern(to_text(chosen))), 6);
    EXPECT_EQ(load_pattern(folder.path("all.zip/in/first.rle")).population(), 3);
    EXPECT_THAT(error_of([&] { load_pattern(folder.path("all.zip/other.rle")); }),
                HasSubstr("\"other.rle\" is not"));

    std::string bytes = contents_of(folder.path("all.zip"));
    EXPECT_THAT(error_of([&] { parse_pattern(bytes.substr(0, bytes.size() / 2)); }),
                HasSubstr("damaged"));
    // The size of an entry is 24 bytes into its record in the directory.
    for (std::size_t at = 0; (at = bytes.find("PK\1\2", at + 1)) != std::string::npos;)
        bytes[at + 27] = 0x7F;
    EXPECT_THAT(error_of([&] { parse_pattern(bytes); }),
                HasSubstr("unpacks to more than the limit"));
}

TEST(RuleFiles, UntidyTablesRunAsInGolly) {
    const std::string heading = "n_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n";
    for (
        const std::string& table :
        {"n_states:3\nneighborhood:vonNeumann\nsymmetries:none\n0,1,0,0,0,2\nsymmetries:rotate4\n"s,
         heading + heading + "0,1,0,0,0,2\n", heading + "0,1,0,0,0,2 note: birth\n",
         "n_states:3 states\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,1,0,0,0,2\n"s,
         heading + "0,1,0,0,0,2;\n", heading + "var a={1]\n0,a,0,0,0,2\n"}) {
        const Pattern pattern = parse_pattern("x=1,y=1,rule=T\nA!\n@RULE T\n@TABLE\n" + table);
        EXPECT_THAT(to_text(advanced(pattern, 1)), HasSubstr("\n.B$BAB$.B!")) << table;
    }
}

TEST(RuleFiles, AnArchiveOfARuleAndAReadmeIsAnEmptyWorld) {
    const TempDir folder;
    folder.write("Turn.rule", turning_into(2));
    folder.write("README.txt", "This is my rule. Put it in your folder.\n");
    ASSERT_EQ(
        shell(folder, "python3 -m zipfile -c all.zip README.txt Turn.rule && rm Turn.rule").status,
        0);
    const Pattern pattern = load_pattern(folder.path("all.zip"));
    EXPECT_EQ(pattern.world.rule.to_string(), "Turn");
    EXPECT_EQ(pattern.population(), 0);
}

} // namespace
} // namespace damier::test
