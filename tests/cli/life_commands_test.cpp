#include "support/life.hpp"
#include "support/pictures.hpp"

#include <nlohmann/json.hpp>

namespace damier::test {
namespace {

using Json = nlohmann::json;

TEST(LifeAnalyze, GivesTheFieldsThatApply) {
    const TempDir folder;
    for (const auto& [arguments, expected] : std::vector<std::pair<std::string, std::string>>{
             {"glider",
              R"({"kind": "spaceship", "delay": 0, "period": 4, "dx": 1, "dy": 1, "population": 5,
                            "speed": "c/4 diagonal", "apgcode": "xq4_153", "exact": true,
                            "heat": 4, "volatility": 1, "strict_volatility": 1, "mod": 2,
                            "min_population": 5, "max_population": 5,
                            "box": {"width": 3, "height": 3}, "min_rule": "B3aijn/S2ae3jnr",
                            "max_rule": "B2ikn34-r5-n678/S0234-k5678",
                            "min_totalistic_rule": "B3/S23",
                            "max_totalistic_rule": "B3678/S0235678",
                            "lifespan": 0, "objects": {"xq4_153": 1}})"},
             {"block --ageing", R"({"kind": "dies", "delay": 8, "population": 0, "exact": true,
                                    "lifespan": 8, "objects": {}})"},
             {"gosper-gun", R"({"kind": "grows", "delay": 0, "period": 30, "growth": 5,
                                "population": 36, "exact": true, "heat": 36.833333333333336,
                                "volatility": 0.98, "strict_volatility": 0.98,
                                "mod": 30, "min_population": 36, "max_population": 61,
                                "box": {"width": 36, "height": 9}, "min_rule": "B3/S23",
                                "max_rule": "B34ce5k6c7c8/S234cez5ekr6eik7c8",
                                "min_totalistic_rule": "B3/S23", "max_totalistic_rule": "B38/S238",
                                "emitter": {"kind": "gun", "period": 30, "dx": 0, "dy": 0,
                                            "output": {"xq4_153": 1}}})"},
             {"acorn --max-gens 0", R"({"kind": "unknown", "searched": 0, "population": 7,
                                        "exact": false, "limit": "generations"})"}}) {
        EXPECT_EQ(Json::parse(shell(folder, "damier life analyze --json " + arguments).out),
                  Json::parse(expected));
    }
}

TEST(LifeInfo, DescribesAFileAndSaysIfItNeedsItsScript) {
    const TempDir folder;
    folder.write("a.rle",
                 "#N A\n#O Me\n#C [[ ZOOM 4 LABEL 0 0 2 \" PASTE \" ]]\nx=3,y=1,rule=B36/S23\n3o!");
    const Outcome plain = shell(folder, "damier life info a.rle --json");
    EXPECT_EQ(Json::parse(plain.out),
              Json::parse(R"({"source": "a.rle", "name": "A", "author": "Me",
        "comments": ["[[ ZOOM 4 LABEL 0 0 2 \" PASTE \" ]]"], "format": "rle", "rule": "B36/S23",
        "generation": 0, "population": 3, "bounds": {"x": 0, "y": 0, "width": 3, "height": 1}})"));
    EXPECT_EQ(plain.err, "");
    folder.write("b.rle", "x=3,y=1\n3o!\n#C [[ PASTET 20\n#C PASTE 3o! 9 9 ]]");
    EXPECT_THAT(shell(folder, "damier life info b.rle").err,
                HasSubstr("b.rle:4:4: a LifeViewer script makes some of the cells"));
}

TEST(RuleFlag, ConvertsStates) {
    const Outcome outcome = shell(TempDir(), "damier life run - --rule Life --lossy --gens 0 -o -",
                                  "x=3,y=3,rule=LifeHistory\n.C$2.E$3A2BD!");
    EXPECT_EQ(points_of(parse_pattern(outcome.out)), points_of(built_in("glider")));
    EXPECT_THAT(outcome.err,
                HasSubstr("dropped 3 cells in states that B3/S23 lacks (once alive, marked dead)"));
}

TEST(LifeAnalyze, GivesSeveralSourcesTheDetailsOfOne) {
    const TempDir folder;
    std::string expected;
    for (const std::string name : {"gosper-gun", "pulsar"}) {
        std::string alone = shell(folder, "damier life analyze " + name).out;
        EXPECT_THAT(alone, HasSubstr("\nHeat: "));
        alone.pop_back();
        expected += name + ": " + replace_all(alone, "\n", "\n  ") + '\n';
    }
    EXPECT_EQ(shell(folder, "damier life analyze gosper-gun pulsar").out, expected);
}

TEST(LifeAnalyze, StopsAnExplosionAndSaysSo) {
    const TempDir folder;
    const Outcome outcome = shell(folder, "damier life analyze --soup a --rule B2/S");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out,
                testing::AllOf(HasSubstr("grown too large"), HasSubstr("--max-cells")));
    const Json small = Json::parse(
        shell(folder, "damier life analyze --soup a --rule B2/S --max-cells 1000 --json").out);
    EXPECT_EQ(small["limit"], "cells");
    EXPECT_THAT(small["population"].get<int>(),
                testing::AllOf(testing::Gt(1000), testing::Lt(1500)));
}

TEST(LifeAnalyze, SaysHowFarItCameWhenInterrupted) {
    const Outcome outcome =
        shell(TempDir(), "timeout --preserve-status -s INT 1 damier life analyze --random 512x512 "
                         "--seed 1 --rule B2/S --max-gens 1e12 --max-cells 1e12");
    EXPECT_EQ(outcome.status, 130);
    EXPECT_THAT(outcome.out, StartsWith("Unknown"));
}

TEST(LifeRender, DrawsTheGenerationAskedFor) {
    const TempDir folder;
    ASSERT_EQ(shell(folder, "damier life render blinker --gens 1 --cell 10 -o a.PNG").status, 0);
    const Image image = decode_png(contents_of(folder.path("a.PNG")));
    EXPECT_EQ(std::pair(image.width, image.height), std::pair(30, 50));
    EXPECT_EQ(shell(folder, "damier life render blinker -o a.jpg").status, 2);
    EXPECT_EQ(shell(folder, "damier life render blinker --frames 3 -o a.png").status, 2);
    EXPECT_EQ(shell(folder, "damier life render blinker -o missing/a.png").status, 1);
}

TEST(LifeTrace, ListsOrPlotsThePopulations) {
    const TempDir folder;
    const auto trace = [&](const std::string& arguments) {
        return shell(folder,
                     "damier life run --trace t.csv >/dev/null " + arguments + " && cat t.csv")
            .out;
    };
    EXPECT_EQ(trace("r-pentomino --gens 3"), "generation,population\n0,5\n1,6\n2,7\n3,9\n");
    EXPECT_EQ(trace("r-pentomino --gens 3 --trace-every 2"),
              "generation,population\n0,5\n2,7\n3,9\n");
    EXPECT_THAT(trace("glider --gens 2^70"), testing::EndsWith("\n1180591620717411303424,5\n"));
    EXPECT_EQ(
        svg_title(
            shell(folder, "damier life run acorn --gens 99 --trace t.svg >&2; cat t.svg").out),
        "Acorn");
    EXPECT_EQ(shell(folder, "damier life run acorn --gens 9 --trace t.txt").status, 2);
}

TEST(LifeOutputs, OneThatFailsOrClashesCostsNoOther) {
    const TempDir folder;
    const std::string run = "damier life run gosper-gun --json --gens ";
    const Outcome outcome = shell(folder, run + "1e12 -o a.rle --trace a.csv --trace-every 1e12");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(Json::parse(outcome.out)["generation"], 1'000'000'000'000);
    EXPECT_THAT(contents_of(folder.path("a.csv")), HasSubstr("\n1000000000000,"));
    EXPECT_EQ(shell(folder, run + "1 --checkpoint a.csv --trace ./a.csv").status, 2);
    EXPECT_EQ(
        shell(folder, "damier life run - --gens 0 --size 9x9", "x=1,y=1,rule=B3/S23:T8+3,8\no!")
            .status,
        2);
}

TEST(LifeOutputs, AStopForMemoryQuotesTheLimitAndTheTime) {
    const Outcome outcome =
        shell(TempDir(), "damier life run --random 20x20 --seed 1 --edges none --rule B2/S --gens "
                         "1e5 --memory 1 --engine hash --json");
    EXPECT_THAT(outcome.err, HasSubstr("the limit is 1 MB"));
    EXPECT_GT(Json::parse(outcome.out)["seconds"], 0);
}

TEST(LifePlain, StartsAtRandomAndQuitsAtTheEndOfInput) {
    const Outcome outcome = shell(TempDir(), "timeout 10 damier life play", "\nn");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, HasSubstr("Generation 1   Cyclic: on   Ageing: off\n|---|"));
}

} // namespace
} // namespace damier::test
