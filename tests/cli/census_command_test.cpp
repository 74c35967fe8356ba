#include "support/life.hpp"

#include <nlohmann/json.hpp>

namespace damier::test {
namespace {

TEST(CensusCommand, ResumesAndWritesEveryOutput) {
    const TempDir folder;
    EXPECT_THAT(
        shell(folder, "damier life census --root r --symmetry d2_x --soups 30 --checkpoint c").out,
        HasSubstr("--soup SEED --symmetry D2_x"));
    const Outcome resumed = shell(
        folder, "damier life census --soups 80 --checkpoint c --json -o haul --picture p.svg");
    Census expected{"r", {}, "D2_x"};
    take_census(expected, 80);
    const auto json = nlohmann::json::parse(resumed.out);
    EXPECT_EQ(std::tuple(json["root"], json["rule"], json["symmetry"], json["soups"]),
              std::tuple("r", "B3/S23", "D2_x", 80));
    EXPECT_EQ(json["objects"]["xs4_33"], expected.objects["xs4_33"].count);
    EXPECT_EQ(json["samples"]["xp2_7"], expected.objects["xp2_7"].samples);
    EXPECT_EQ(contents_of(folder.path("haul")), haul_of(expected));
    EXPECT_THAT(contents_of(folder.path("p.svg")), HasSubstr(">beehive</text>"));

    const Outcome other =
        shell(folder, "damier life census --soups 90 --checkpoint c --rule B36/S23");
    EXPECT_EQ(other.status, 2);
    EXPECT_THAT(other.err, HasSubstr("--rule differs"));
    EXPECT_EQ(load_census(folder.path("c")), expected);
}

TEST(CensusCommand, NeverReplacesAFileThatIsNoCheckpoint) {
    const TempDir folder;
    folder.write("notes", "mine\n");
    EXPECT_THAT(shell(folder, "damier life census --soups 1 --checkpoint notes").err,
                HasSubstr("not the checkpoint of a census"));
    EXPECT_EQ(contents_of(folder.path("notes")), "mine\n");
}

TEST(CensusCommand, ReportsASoupThatExplodesAndSoupOpensIt) {
    const TempDir folder;
    EXPECT_THAT(shell(folder, "damier life census --root a --soups 1 --rule B2/S").err,
                HasSubstr("Found zz_EXPLOSIVE in a0"));
    EXPECT_EQ(points_of(parse_pattern(
                  shell(folder, "damier life run --soup a0 --symmetry C4_1 --gens 0 -o -").out)),
              points_of(make_soup("a0", "C4_1")));
    EXPECT_EQ(
        parse_pattern(shell(folder, "damier life run --soup a0 --size 16x16 --gens 0 -o -").out)
            .population(),
        make_soup("a0").population());
    EXPECT_EQ(shell(folder, "damier life run --soup a0 --size 8x8 --gens 0").status, 2);
    EXPECT_EQ(shell(folder, "damier life run glider --soup a0 --gens 0").status, 2);
    EXPECT_EQ(shell(folder, "damier life run glider --symmetry C1 --gens 0").status, 2);
}

TEST(ManySources, AreAnalysedInOrderDespiteAFault) {
    const TempDir folder;
    const Outcome outcome = shell(
        folder, "damier life analyze r-pentomino missing.rle gosper-gun block --json --threads 3");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("missing.rle"));
    std::vector<nlohmann::json> lines;
    std::istringstream out(outcome.out);
    for (std::string line; std::getline(out, line);) lines.push_back(nlohmann::json::parse(line));
    ASSERT_EQ(lines.size(), 4U);
    EXPECT_EQ(std::tuple(lines[0]["source"], lines[0]["lifespan"], lines[0]["objects"]["xq4_153"]),
              std::tuple("r-pentomino", 1103, 6));
    EXPECT_TRUE(lines[1].contains("error"));
    EXPECT_EQ(lines[2]["emitter"].dump(),
              R"({"dx":0,"dy":0,"kind":"gun","output":{"xq4_153":1},"period":30})");
    EXPECT_EQ(lines[3]["box"].dump(), R"({"height":2,"width":2})");
}

} // namespace
} // namespace damier::test
