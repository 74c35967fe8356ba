#include "boum/notation.hpp"
#include "core/text.hpp"
#include "plain/boum_board_text.hpp"
#include "support/system.hpp"

#include <nlohmann/json.hpp>

namespace damier::test {
namespace {

using Json = nlohmann::json;

TEST(BoumPlain, TheEndOfInputQuitsAtEveryQuestion) {
    const TempDir folder;
    for (const char* input : {"", "8", "8 2", "8 2 2", "8 2 2 1", "8 2 2 i", "8 2 2 k"}) {
        EXPECT_EQ(shell(folder, "timeout 10 damier boum play --plain --seed 1", input).status, 0)
            << input;
    }
}

TEST(BoumPlain, LargeNumbersKeepTheGridStraight) {
    const boum::Board board = boum::parse_board("4611686018427387904 +3/1 .");
    const std::string text = plain::draw_board(board, boum::Square{1, 1});
    for (const std::string_view line : split(text, '\n')) {
        if (line.find_first_of("|-") == std::string_view::npos) continue;
        EXPECT_EQ(line.size(), plain::drawn_width(board)) << text;
    }
}

TEST(BoumPlain, AKilledGameIsInTheStateFolder) {
    const TempDir folder;
    const Outcome outcome = shell(folder, R"(
        mkfifo keys; damier boum play --target 64 --size 3x3 --seed 1 <keys >screen &
        exec 3>keys; echo 'j y k y l y i y j y k y' >&3
        timeout 20 sh -c 'until grep -q "Round 3" screen; do sleep 0.01; done'
        kill -KILL $!; damier boum replay state/damier/boum/*.boum --json)");
    EXPECT_GE(Json::parse(outcome.out)["rounds"], 3);
}

TEST(BoumPlain, BadUsageExitsWith2) {
    const TempDir folder;
    for (const std::string flags : {"--size 65x1", "--size 4", "--target 0", "--target 2^63",
                                    "--merge twice", "--load a --seed 1"}) {
        EXPECT_EQ(shell(folder, "damier boum play " + flags).status, 2) << flags;
    }
}

TEST(BoumPlain, APipedGameIsAskedNothingAndEndsAtItsBanner) {
    const Outcome outcome =
        shell(TempDir(), "damier boum play --target 2 --size 2x1 --seed 1", "h y u a g u");
    EXPECT_THAT(outcome.out, HasSubstr("You win"));
    for (const char* text : {"assisted", "go on", "Game over", "core"})
        EXPECT_THAT(outcome.out, Not(HasSubstr(text)));
}

TEST(BoumCommands, ScoresAreListedBestFirstWithTheirCounts) {
    const TempDir folder;
    fs::create_directories(folder.path("data/damier"));
    fs::copy(fixture("scores-v2.txt"), folder.path("data/damier/boum-scores.txt"));
    EXPECT_THAT(shell(folder, "damier boum scores").out,
                StartsWith("2048 on 4x4: largest number 2048, won in 1,890 rounds; score 23,456; "
                           "won 2 of 17 games; 2026-03-14\n"
                           "64 on 3x3: largest number 32; won 0 of 1 game\n"));
    EXPECT_EQ(Json::parse(shell(folder, "damier boum scores --json").out)["scores"][0],
              Json::parse(R"({"target": 2048, "width": 4, "height": 4, "bombs": true,
                  "merge": "once", "assisted": false, "largest": 2048, "rounds": 1890,
                  "score": 23456, "played": 17, "won": 2, "date": "2026-03-14"})"));
}

TEST(BoumCommands, SavedListsTheUnfinishedGamesWithFilesThatLoad) {
    const TempDir folder;
    EXPECT_EQ(shell(folder, "damier boum saved").out, "There is no unfinished game.\n");
    shell(folder, "damier boum play --target 64 --size 4x4 --seed 1", "j y");
    shell(folder, "damier boum play --target 2 --size 2x1 --seed 1", "a");
    const Json games = Json::parse(shell(folder, "damier boum saved --json").out)["games"];
    ASSERT_EQ(games.size(), 1U);
    EXPECT_THAT(shell(folder, "damier boum play --load " + games[0]["file"].dump()).out,
                HasSubstr("Round 1   Largest 1   Target 64\n"));
}

TEST(BoumEngine, AnswersEachLineAndGoesOn) {
    const std::vector<std::pair<std::string, std::string>> exchanges{
        {R"({"board": "1 1 ./. +3 .", "max": 64, "action": "left"})",
         R"({"legal": true, "board": "2 . ./+2 . .", "max": 64, "status": "spawn", "odds": {"1": 0.7, "2": 0.2, "+": 0.1}})"},
        {R"({"board": "1 1 2", "max": 512, "action": "left", "merge": "cascade", "bombs": false})",
         R"({"legal": true, "board": "4 . .", "max": 512, "status": "spawn", "odds": {"1": 0.75, "2": 0.25}})"},
        {R"({"board": "9007199254740992 9007199254740992", "max": "9007199254740992", "target": 18014398509481984, "action": "right"})",
         R"({"legal": true, "board": ". 18014398509481984", "max": "18014398509481984", "status": "won"})"},
        {R"({"board": "1 .", "max": 1, "action": "spawn 1 0 2"})",
         R"({"legal": true, "board": "1 2", "max": 2, "status": "lost"})"},
        {R"({"board": "1 .", "max": 1, "action": "spawn 0 0 2"})", R"({"legal": false})"},
        {R"({"board": "1 .", "max": 1, "action": "bomb 99999999999999999999 -1"})",
         R"({"legal": false})"},
        {R"({"board": "1 .", "action": "left"})", "\"max\" is missing"},
        {R"({"board": "1 ./.", "max": 1, "action": "left"})", "differ in length"},
        {R"({"board": "+8", "max": 1, "action": "left"})", "is not a cell"},
        {R"({"board": "+0 .", "max": 1, "action": "right"})", "fuse is 0"},
        {R"({"board": "1 .", "max": 1, "action": "jump"})", "is not an action"},
        {R"({"board": "1 .", "max": 1, "action": "spawn 1 0 *"})", "what spawns"},
        {"\xFF not json", "one JSON object"},
        {std::string(100'000, '['), "nested too deeply"},
        {std::string(2'000'000, ' '), "longer than 1 MB"},
        {R"({"board": "1 .", "max": 1, "action": "left"})", R"({"legal": false})"}};
    std::string input;
    for (const auto& exchange : exchanges) input += exchange.first + '\n';
    const Outcome outcome = shell(TempDir(), "damier boum engine", input);
    std::string_view replies = outcome.out;
    for (const auto& [request, expected] : exchanges) {
        const Json reply = Json::parse(take_line(replies));
        if (expected.starts_with('{')) {
            EXPECT_EQ(reply, Json::parse(expected));
        } else {
            EXPECT_THAT(reply.value("error", ""), HasSubstr(expected));
        }
    }
    EXPECT_EQ(replies, "");
}

} // namespace
} // namespace damier::test
