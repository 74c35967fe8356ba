#include "support/life.hpp"

#include <nlohmann/json.hpp>

namespace damier::test {
namespace {

using Json = nlohmann::json;

class LifeRun : public testing::Test {
protected:
    Outcome run(const std::string& arguments, std::string_view input = "") {
        return shell(folder, "damier life run " + arguments, input);
    }
    Json summary(const std::string& arguments, std::string_view input = "") {
        return Json::parse(run(arguments + " --json", input).out);
    }

    TempDir folder;
};

TEST_F(LifeRun, SummarisesAsJson) {
    Json json = summary("glider --gens 4 --engine sparse");
    EXPECT_TRUE(json["seconds"].is_number());
    json.erase("seconds");
    EXPECT_EQ(json, Json::parse(
                        R"({"generation": 4, "population": 5, "rule": "B3/S23", "engine": "sparse",
                                    "bounds": {"x": 1, "y": 1, "width": 3, "height": 3}})"));
    EXPECT_TRUE(summary("diehard --gens 130")["bounds"].is_null());
    EXPECT_EQ(summary("xs4_33 --gens 2^53")["generation"], 9007199254740992);
    EXPECT_EQ(summary("xs4_33 --gens 2^54")["generation"], "18014398509481984");
}

TEST_F(LifeRun, ReportsASeedThatRepeatsTheRun) {
    const Json first = summary("--random 50x40 --gens 9 -o a.rle");
    summary("--random 50x40 --gens 9 -o b.rle --seed " + first["seed"].dump());
    EXPECT_EQ(first["rule"], "B3/S23:T50,40");
    EXPECT_EQ(contents_of(folder.path("a.rle")), contents_of(folder.path("b.rle")));
}

TEST_F(LifeRun, FlagsReshapeTheWorld) {
    const std::string grid = "4 6 1 0 0";
    EXPECT_EQ(summary("- --gens 0 --rule B2/S", grid)["rule"], "B2/S:T6,4");
    EXPECT_EQ(summary("- --gens 0 --edges dead", grid)["rule"], "B3/S23:P6,4");
    EXPECT_EQ(summary("- --gens 0 --edges none", grid)["rule"], "B3/S23");
    EXPECT_EQ(summary("glider --gens 0 --edges wrap --size 3x3")["population"], 5);
    EXPECT_EQ(summary("block --gens 8 --aging")["population"], 0);
}

TEST_F(LifeRun, TheRuleFlagReplacesAnyFilesRule) {
    for (const char* file :
         {"x=1,y=1,rule=B3/S23\no!", "x=1,y=1,rule=WireWorld\no!", "#r 23/3\nx=1,y=1\no!",
          "[M2]\n#R B3/S23\n*$\n4 0 0 0 1\n", "#Life 1.05\n#R 23/3\n#P 0 0\n*",
          "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#L A"}) {
        const Json json = summary("- --gens 1 --rule B1/S", file);
        EXPECT_EQ(json["rule"], "B1/S") << file;
        EXPECT_EQ(json["population"], 8) << file;
    }
    EXPECT_EQ(summary("- --gens 0 --rule B1/S", "x=1,y=1,rule=B3/S23:P4,4\no!")["rule"],
              "B1/S:P4,4");
}

TEST_F(LifeRun, PrintsThePatternAndMovesTheSummary) {
    const Outcome outcome = run("- --gens 1 -o - --format cells", "3o!");
    EXPECT_EQ(outcome.out, "O\nO\nO\n");
    EXPECT_THAT(outcome.err, HasSubstr("warning: output: plaintext cannot hold the generation"));
    EXPECT_THAT(outcome.err, HasSubstr("Population  3"));
}

TEST_F(LifeRun, BadUsageExitsWith2) {
    for (const std::string arguments :
         {"glider", "--gens 1", "glider --gens -1", "glider --gens x",
          "glider --random 4x4 --gens 1", "glider --seed 1 --gens 1",
          "glider --edges wrap --gens 1", "glider --edges none --size 4x4 --gens 1",
          "glider --rule B3/S23:T8,8 --edges dead --gens 1",
          "glider --rule B3/S23:T8,8 --size 9x9 --gens 1", "glider --rule B9 --gens 1",
          "--random 0x4 --gens 1", "--random 4x4 --density 2 --gens 1",
          "--random 9x9 --size 4x4 --gens 1", "glider --gens 1 -o a.doc",
          "glider --gens 1 --threads 0", "glider --gens 1 --rule /2/3 --ageing",
          "glider --gens 1 --what"}) {
        const Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.status, 2) << arguments;
        EXPECT_EQ(outcome.out, "") << arguments;
    }
}

TEST_F(LifeRun, FailuresExitWith1AndNameTheCause) {
    folder.write("bad.rle", "x = 1, y = 1\no?!");
    for (const auto& [arguments, message] : std::vector<std::pair<std::string, std::string>>{
             {"bad.rle --gens 1", "bad.rle:2:2: unexpected"},
             {"absent.rle --gens 1", "absent.rle: cannot read: No such file"},
             {"glidr --gens 1", "glidr: no such file or built-in"},
             {"--random 1e6x1e6 --memory 100 --gens 1", "a 1000000x1000000 world needs"},
             {"--random 99x99 --gens 2^60 -o absent/a.rle", "absent/a.rle: cannot write"},
             {"glider --gens 1 >/dev/full", "cannot write"}}) {
        const Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.status, 1) << arguments;
        EXPECT_THAT(outcome.err, StartsWith(message));
    }
}

TEST_F(LifeRun, RunsUntilAGeneration) {
    EXPECT_EQ(summary("acorn --gens 30 --checkpoint c")["generation"], 30);
    EXPECT_EQ(summary("c --until 5206 --checkpoint c")["population"], 633);
    EXPECT_EQ(summary("c --until 5206 --checkpoint c --every 10 --trace t.csv")["generation"],
              5206);
    EXPECT_EQ(run("c --until 9").err,
              "the pattern is at generation 5,206, which is past --until 9\n");
    EXPECT_EQ(run("c --until 6000 --gens 1").status, 2);
}

TEST_F(LifeRun, ListsTheBuiltInPatterns) {
    EXPECT_THAT(
        shell(folder, "damier life patterns").out,
        HasSubstr("gosper-gun      Fires a glider every 30 generations. (Bill Gosper, 1970)"));
}

} // namespace
} // namespace damier::test
