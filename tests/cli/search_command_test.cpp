#include "support/life.hpp"

#include <nlohmann/json.hpp>

namespace damier::test {
namespace {

class SearchCommand : public testing::Test {
protected:
    Outcome search(const std::string& arguments, std::string_view input = "") {
        return shell(folder, "damier life search " + arguments, input);
    }

    nlohmann::json answer(const std::string& arguments, std::string_view input = "") {
        const Outcome outcome = search(arguments + " --json", input);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return nlohmann::json::parse(outcome.out);
    }

    TempDir folder;
};

TEST_F(SearchCommand, PrintsEachResultAsJson) {
    const auto ship = answer("ship --speed 2c/4 --width 5 -o ship.rle");
    EXPECT_EQ(ship["result"], "found");
    EXPECT_EQ(ship["found"][0]["population"], 9);
    EXPECT_EQ(ship["found"][0]["apgcode"], "xq4_6frc");
    EXPECT_EQ(ship["found"][0]["rle"], contents_of(folder.path("ship.rle")));
    const auto orphan = answer("parent - --rule B/S0", "OO\n");
    EXPECT_EQ(orphan["result"], "none");
    EXPECT_EQ(orphan["garden_of_eden"], true);
    const auto late = answer("oscillator --period 3 --box 9x9 --seconds 0");
    EXPECT_EQ(late["result"], "stopped");
    EXPECT_EQ(late["stopped_by"], "seconds");
    EXPECT_THAT(late["found"], testing::IsEmpty());
}

TEST_F(SearchCommand, SavesEveryFindAndNothingWhenThereIsNone) {
    folder.write("drawing.txt", "???\n???\n???\n");
    EXPECT_THAT(search("still drawing.txt --count 9 --fewest -o all.rle").out,
                HasSubstr("There is no other."));
    EXPECT_EQ(separate(load_pattern(folder.path("all.rle"))).size(), 4U);
    EXPECT_EQ(parse_pattern(search("still drawing.txt --fewest -o -").out).population(), 4);
    folder.write("kept.rle", "3o!");
    EXPECT_THAT(search("oscillator --period 3 --box 4x4 -o kept.rle").err,
                HasSubstr("not written"));
    EXPECT_EQ(contents_of(folder.path("kept.rle")), "3o!");
}

TEST_F(SearchCommand, RefusesMistakesBeforeItStarts) {
    folder.write("a.rle", "3o!");
    for (const auto& [arguments, words] : std::vector<std::pair<std::string, std::string>>{
             {"ship --speed c/3", "either --width"},
             {"ship --speed 2c --width 5", "faster than light"},
             {"ship --speed c/9 --width 12 -o ship.doc", "--output"},
             {"ship --speed c/3 --width 5 --rule B3/S23:T9,9", "no grid"},
             {"oscillator --period 2", "--box WxH"},
             {"oscillator --period 2 --box 999x999", "the limit"},
             {"parent a.rle -o a.rle", "would replace the SOURCE"},
             {"parent a.rle -o b.rle --checkpoint b.rle", "two outputs"}}) {
        const Outcome outcome = search(arguments);
        EXPECT_EQ(outcome.status, 2) << arguments;
        EXPECT_THAT(outcome.err, HasSubstr(words));
    }
}

TEST_F(SearchCommand, RefusesAFormatWithoutTheRuleBeforeItSearches) {
    const Outcome outcome = search("parent glider --rule B36/S23 -o found.csv");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("rule"));
    EXPECT_EQ(outcome.out, "");
    EXPECT_EQ(search("parent glider --rule B36/S23 -o found.csv --lossy").status, 0);
}

TEST_F(SearchCommand, ShowsItsProgressAndSavesItselfOnASignal) {
    const Outcome outcome = shell(folder, R"(
        damier life search ship --speed c/9 --width 20 --symmetry even --threads 1 \
            --checkpoint saved --json 2>log &
        while kill -0 $! && ! grep -qs 'rule = ' log; do sleep 0.05; done
        kill -TERM $!; wait $!)");
    EXPECT_EQ(outcome.status, 143);
    EXPECT_EQ(nlohmann::json::parse(outcome.out)["result"], "stopped");
    EXPECT_THAT(contents_of(folder.path("log")), HasSubstr("Open branches"));
    EXPECT_THAT(contents_of(folder.path("saved")), HasSubstr("\nopen "));
}

} // namespace
} // namespace damier::test
