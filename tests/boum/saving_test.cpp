#include "boum/notation.hpp"
#include "core/platform/disk.hpp"
#include "core/text.hpp"
#include "play/boum/session.hpp"
#include "support/dice.hpp"
#include "support/system.hpp"

#include <thread>

namespace damier::test {
namespace {

using namespace boum;
using play::BoumSession;

void no_warning(const std::string& warning) { ADD_FAILURE() << warning; }

void play_randomly(BoumSession& play, Dice& dice, int turns) {
    for (; turns > 0 && play.game().status() == Status::playing; --turns) {
        if (dice.one_in(10) && play.undo()) continue;
        ASSERT_EQ(play.select(dice.pick(legal_actions(play.game().position().board))),
                  std::nullopt);
        play.confirm();
    }
}

TEST(BoumRecord, ReplaysToTheSamePositionWithTheSameFuture) {
    const TempDir folder;
    for (int seed = 0; seed < 30; ++seed) {
        Dice dice(seed);
        const Rules rules{4096, !dice.one_in(4), dice.pick<Merge>({Merge::once, Merge::cascade})};
        const std::string path = folder.path(std::to_string(seed));
        BoumSession play(disk(), {rules, dice.between(1, 6), dice.between(2, 6)},
                         static_cast<std::uint64_t>(seed), path, no_warning);
        play_randomly(play, dice, 400);

        BoumSession loaded(disk(), path, path + ".copy", no_warning);
        EXPECT_EQ(loaded.game().position(), play.game().position());
        EXPECT_EQ(loaded.game().assisted(), play.game().assisted());
        Dice twin = dice;
        play_randomly(play, dice, 50);
        play_randomly(loaded, twin, 50);
        EXPECT_EQ(contents_of(path + ".copy"), contents_of(path));
    }
}

TEST(BoumGame, UndoingRestoresEachPositionAndRerollsNothing) {
    Dice dice(1);
    Game game({{}, 6, 6}, 1);
    std::vector<std::pair<Position, Action>> history;
    for (int round = 0; round < 100; ++round) {
        history.emplace_back(game.position(), dice.pick(legal_actions(game.position().board)));
        game.play(history.back().second);
    }
    for (; !history.empty(); history.pop_back()) {
        const Position later = game.position();
        ASSERT_TRUE(game.undo());
        ASSERT_EQ(game.position(), history.back().first);
        game.play(history.back().second);
        ASSERT_EQ(game.position(), later);
        game.undo();
    }
    EXPECT_FALSE(game.undo());
}

TEST(BoumRecord, VersionOneStaysReadable) {
    const Game game = load_record(disk(), fixture("record-v1.boum")).game;
    EXPECT_EQ(to_text(game.position().board), "+6 . . ./8 2 1 ./1 8 *7 ./16 64 16 1");
    EXPECT_TRUE(game.assisted());
}

TEST(BoumGame, TheScoreIsTheSumOfWhatMergesMake) {
    for (const Merge merge : {Merge::once, Merge::cascade}) {
        // Without bombs and below 64, only 1s appear, so a 2^k on the board has earned k * 2^k.
        Game game({{64, false, merge}, 5, 5}, 3);
        for (Dice dice(1); game.status() == Status::playing;)
            game.play(dice.pick(legal_actions(game.position().board)));
        const std::map<std::uint64_t, std::uint64_t> earned{
            {0, 0}, {1, 0}, {2, 2}, {4, 8}, {8, 24}, {16, 64}, {32, 160}, {64, 384}};
        std::uint64_t total = 0;
        for (const Square square : game.position().board.squares())
            total += earned.at(game.position().board[square].value);
        EXPECT_EQ(game.points(), total);
    }
    Game game = load_record(disk(), fixture("bomb.boum")).game;
    const std::uint64_t before = game.points();
    game.play(legal_actions(game.position().board).back());
    EXPECT_EQ(game.points(), before) << "a blast takes nothing away";
}

TEST(BoumGame, UndoingPassesBackThroughAWin) {
    Dice dice(1);
    Game game({{16}, 6, 6}, 1);
    std::vector<Game> history;
    for (int round = 0; round < 100; ++round) {
        history.push_back(game);
        game.play(dice.pick(legal_actions(game.position().board))).value();
        game.go_on();
    }
    ASSERT_LT(game.won_in().value(), 90U);
    const auto state_of = [](const Game& of) {
        return std::tuple(of.position(), of.status(), of.points(), of.won_in());
    };
    for (; !history.empty(); history.pop_back()) {
        ASSERT_TRUE(game.undo());
        ASSERT_EQ(state_of(game), state_of(history.back())) << history.size();
    }
}

TEST(BoumRecord, VersionTwoStaysReadable) {
    const Game game = load_record(disk(), fixture("record-v2.boum")).game;
    EXPECT_EQ(to_text(game.position().board), ". . 2/. 1 1/. . 4");
    EXPECT_EQ(std::tuple(game.status(), game.won_in(), game.points()),
              std::tuple(Status::playing, 6U, 10U));
}

TEST(BoumRecord, OneOfVersionOneBecomesVersionTwoWhenItIsPlayedOn) {
    const TempDir folder;
    const std::string opening = opening_lines(Game({{8}, 4, 4}, 1));
    ASSERT_THAT(opening, StartsWith("damier-boum 2\n"));
    const std::string path = folder.write("game", replace_all(opening, "boum 2", "boum 1"));
    BoumSession play(disk(), path, std::nullopt, no_warning);
    EXPECT_THAT(contents_of(path), StartsWith("damier-boum 1\n"));
    Dice dice(1);
    play_randomly(play, dice, 400);
    ASSERT_TRUE(play.go_on());
    play_randomly(play, dice, 5);
    EXPECT_THAT(contents_of(path), StartsWith("damier-boum 2\n"));
    EXPECT_EQ(load_record(disk(), path).game.position(), play.game().position());
}

TEST(BoumRecord, SurvivesBeingCutAnywhereAfterItsOpening) {
    const std::string whole =
        replace_all(contents_of(fixture("record-v1.boum")), "boum 1", "boum 2").substr(0, 400);
    for (std::size_t length = whole.find('\n', whole.find("spawn")); length < whole.size();
         ++length) {
        const Record record = parse_record(whole.substr(0, length), "f");
        const bool at_line_end = whole[length] == '\n' || whole[length - 1] == '\n';
        EXPECT_EQ(record.warning.empty(), at_line_end) << length;
        EXPECT_EQ(record.text,
                  whole.substr(0, whole.rfind('\n', length - (whole[length] == '\n' ? 0 : 1)) + 1));
        EXPECT_EQ(record.game.position(), parse_record(record.text, "f").game.position());
    }
}

TEST(BoumRecord, ContinuesAfterAnUnfinishedLine) {
    const TempDir folder;
    const std::string path = folder.write("game", opening_lines(Game({}, 1)) + "left spa");
    std::string warnings;
    BoumSession play(disk(), path, std::nullopt,
                     [&](const std::string& warning) { warnings += warning; });
    EXPECT_THAT(warnings, HasSubstr("game:4:1: dropped the unfinished last line"));
    Dice dice(1);
    play_randomly(play, dice, 5);
    EXPECT_EQ(load_record(disk(), path).game.position(), play.game().position());
    EXPECT_THAT(error_of([&] { BoumSession(disk(), path, std::nullopt, no_warning); }),
                HasSubstr("another game"));
    EXPECT_THAT(error_of([&] { BoumSession(disk(), {}, 1, path, no_warning); }),
                HasSubstr("the file exists"));
}

TEST(BoumRecord, DamageIsLocatedAndLeftAlone) {
    const TempDir folder;
    const std::string opening = opening_lines(Game({}, 1));
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {"x = 3\n", ":1:1: expected a first line"},
             {"damier-boum 3\n", ":1:13: this file needs a later release"},
             {"damier-boum 1\ntarget 0\n", ":2:1: \"0\" is not from 1"},
             {opening + "sideways\n", ":4:1: \"sideways\" is not an action"},
             {opening + "undo\n", ":4:1: there is nothing to undo"},
             {opening + "continue\n", ":4:1: only a game that has just been won"},
             {opening + "bomb 0 0\n", ":4:1: bomb 0 0 is not possible"},
             {opening + "\nup spawn 0 0 X\n", ":5:1: "}}) {
        const std::string path = folder.write("game", text);
        EXPECT_THAT(error_of([&] { BoumSession(disk(), path, std::nullopt, no_warning); }),
                    HasSubstr(message));
        EXPECT_EQ(contents_of(path), text);
    }
}

TEST(BoumScores, KeepTheBestOfEachKindApart) {
    const TempDir folder;
    const std::string path = folder.path("new/scores");
    const Settings settings{{.target = 2}, 2, 1};
    Game game(settings, 1);
    EXPECT_EQ(add_score(disk(), path, game), (Score{settings, false, 1, std::nullopt, 0, 1, 0}));
    for (int round = 0; round < 2; ++round) game.play(legal_actions(game.position().board).front());
    EXPECT_EQ(add_score(disk(), path, game), (Score{settings, false, 2, 2, 2, 2, 1}));
    EXPECT_EQ(add_score(disk(), path, Game(settings, 2)), (Score{settings, false, 2, 2, 2, 3, 1}));
    game.undo();
    EXPECT_EQ(add_score(disk(), path, game), (Score{settings, true, 1, std::nullopt, 0, 1, 0}));
    EXPECT_EQ(load_scores(disk(), path).size(), 2U);
}

TEST(BoumScores, LoseNothingWhenGamesEndAtOnce) {
    const TempDir folder;
    std::vector<std::jthread> players;
    for (int width = 1; width <= 16; ++width) {
        players.emplace_back([&folder, width] {
            add_score(disk(), folder.path("scores"), Game({{}, width, 2}, 1));
        });
    }
    players.clear();
    EXPECT_EQ(load_scores(disk(), folder.path("scores")).size(), 16U);
}

TEST(BoumScores, VersionOneStaysReadableAndDamageIsLeftAlone) {
    EXPECT_EQ(load_scores(disk(), fixture("scores-v1.txt")),
              (std::vector<Score>{
                  {{}, false, 2048, 1890, 0, 1, 1},
                  {{{512, false, Merge::cascade}, 5, 3}, true, 256, std::nullopt, 0, 1, 0}}));
    const TempDir folder;
    const std::string path = folder.write("scores", "damier-boum-scores 1\nnonsense\n");
    EXPECT_THAT(error_of([&] { add_score(disk(), path, Game({}, 1)); }),
                HasSubstr("scores:2:1: expected target"));
    EXPECT_THAT(contents_of(path), HasSubstr("nonsense"));
}

TEST(BoumScores, VersionTwoStaysReadableAndTakesOverFromVersionOne) {
    EXPECT_EQ(load_scores(disk(), fixture("scores-v2.txt")).at(2),
              (Score{{}, false, 2048, 1890, 23'456, 17, 2, "2026-03-14"}));
    const TempDir folder;
    const std::string path = folder.write("scores", contents_of(fixture("scores-v1.txt")));
    std::vector<Score> expected = load_scores(disk(), path);
    expected.push_back(add_score(disk(), path, Game({{1}, 2, 2}, 1), {"2026-01-31"}));
    EXPECT_EQ(load_scores(disk(), path), expected);
    EXPECT_THAT(error_of([&] {
                    parse_scores(contents_of(path) + "target 8 size 2x2 bombs on merge "
                                                     "once assisted no largest 4 date \033[2J\n",
                                 "s");
                }),
                HasSubstr("is not a date"));
}

} // namespace
} // namespace damier::test
