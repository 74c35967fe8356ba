#include "play/boum/move_wording.hpp"
#include "play/boum_control.hpp"

namespace damier::test {
namespace {

using BoumResults = BoumControl;
using testing::ElementsAre;

MATCHER_P3(counts, assisted, played, won, "") {
    return arg.assisted == assisted && std::cmp_equal(arg.played, played) &&
           std::cmp_equal(arg.won, won);
}

const boum::Settings easy{{8}, 3, 3};

TEST_F(BoumResults, AGameCountsOnceHoweverOftenItIsLeftOrEnds) {
    start(easy);
    controller.reset();
    EXPECT_THAT(scores(), ElementsAre());
    start(easy);
    play_round();
    const std::string path = *controller->session()->saved_at();
    controller.emplace(host(), play::BoumLaunch{.load = path});
    EXPECT_THAT(scores(), ElementsAre(counts(false, 1, 0)));
    play_to_the_end();
    const std::size_t won_in = rounds();
    press("g");
    play_to_the_end();
    EXPECT_THAT(scores(), ElementsAre(counts(false, 1, 1)));
    EXPECT_EQ(scores()[0].fewest_rounds, won_in);
    EXPECT_EQ(scores()[0].points, game().points());
    controller->start(easy);
    play_round();
    controller.reset();
    EXPECT_THAT(scores(), ElementsAre(counts(false, 2, 1)));
}

TEST_F(BoumResults, AnUnfinishedGameThatTakesAHintIsOneAssistedGame) {
    const auto take_a_hint_after_four_moves = [&] {
        start({});
        // The page counts a game as it goes, since it may be closed without a word.
        for (int round = 0; round < 4; ++round, controller->record_score()) play_round();
        press("h y");
        controller.reset();
    };
    take_a_hint_after_four_moves();
    EXPECT_THAT(scores(), ElementsAre(counts(true, 1, 0)));
    start({});
    play_round();
    controller.reset();
    take_a_hint_after_four_moves();
    EXPECT_THAT(scores(), ElementsAre(counts(true, 2, 0), counts(false, 1, 0)));
}

TEST_F(BoumResults, AFinishedGameKeepsItsResultWhenItIsUndone) {
    start(easy);
    play_to_the_end();
    press("u y");
    controller.reset();
    EXPECT_THAT(scores(), ElementsAre(counts(false, 1, 1), counts(true, 1, 0)));
}

TEST_F(BoumResults, TheBestScoreIsTheGamesOwnOnceItIsHigher) {
    storage.files[boum::default_scores_path(storage)] =
        "damier-boum-scores 2\ntarget 8 size 3x3 bombs on merge once assisted no largest 2 points "
        "6\n";
    EXPECT_EQ(start(easy).best_points(), 6U);
    while (game().points() <= 6) play_round();
    EXPECT_EQ(controller->best_points(), game().points());
}

TEST_F(BoumResults, SomeoneElsesFinishedGameIsNotCountedNorIsItsWin) {
    start(easy);
    play_to_the_end();
    const std::string record = storage.files.at(*controller->session()->saved_at());
    controller.reset();
    storage.files.clear();

    load(record);
    EXPECT_EQ(controller->banner(), "You win!");
    controller.reset();
    EXPECT_THAT(scores(), ElementsAre());
    load(record);
    press("g");
    play_to_the_end();
    EXPECT_THAT(scores(), ElementsAre(counts(false, 1, 0)));
}

TEST_F(BoumResults, TheBestShownIsOfTheGamesOwnCategory) {
    start(easy);
    play_to_the_end();
    const std::string record = storage.files.at(*controller->session()->saved_at());
    controller.reset();
    storage.files[boum::default_scores_path(storage)] =
        "damier-boum-scores 1\n"
        "target 8 size 3x3 bombs on merge once assisted yes largest 8 rounds 9\n";
    EXPECT_EQ(load(record).best(), "");
    press("u y");
    EXPECT_EQ(controller->best(), "Best: largest number 8, won in 9 rounds (with undo or hints)");
}

TEST_F(BoumResults, RecordsAreAnnouncedAsTheyFallAndDated) {
    storage.files[boum::default_scores_path(storage)] =
        "damier-boum-scores 2\ntarget 8 size 3x3 bombs on merge once assisted no largest 2 "
        "points 20 played 4 won 0 date 2020-02-02\n";
    play::BoumController& boum = start(easy);
    std::vector<std::string> news;
    while (game().status() == boum::Status::playing) {
        play_round();
        if (!boum.message().empty()) news.push_back(boum.message());
    }
    EXPECT_THAT(news, ElementsAre("New record: largest number 4.", StartsWith("New record: score "),
                                  StartsWith("New records: largest number 8; score ")));
    EXPECT_EQ(scores().at(0).date, "2026-01-31");

    // The same game again only equals them.
    date = "2026-02-01";
    start(easy);
    play_to_the_end();
    EXPECT_EQ(controller->message(), "");
    EXPECT_EQ(scores().at(0).date, "2026-01-31");
    EXPECT_THAT(scores(), ElementsAre(counts(false, 6, 2)));
}

TEST_F(BoumResults, TheTableHasTheBestFirstAndAssistedGamesLast) {
    storage.files[boum::default_scores_path(storage)] = contents_of(fixture("scores-v2.txt"));
    EXPECT_THAT(
        as_lines(start({}).all_scores()),
        ElementsAre(
            "Settings                         Largest   Score  Rounds  Wins  Games        Date",
            "2048 on 4x4                         2048  23,456   1,890     2     17  2026-03-14",
            "64 on 3x3                             32       -       -     0      1           -",
            "512 on 5x3, no bombs, cascade *     4096  50,000     480     1      3  2025-12-31",
            "* With undo or hints."));
}

TEST(BoumWording, AnEmptySquareHasWordsOfItsOwnToTranslate) {
    EXPECT_EQ(play::describe(boum::Tile{}), "Empty square");
    EXPECT_THAT(contents_of(fs::path(DAMIER_SOURCE_DIR) / "po/fr.po"),
                HasSubstr("msgid \"Empty square\"\nmsgstr \"Case vide\""));
}

TEST_F(BoumResults, OnlyOtherUnfinishedGamesAreOfferedTheLatestFirst) {
    for (const int side : {4, 5, 3, 6}) {
        start({{8}, side, side});
        side == 3 ? play_to_the_end() : play_round();
    }
    storage.files[storage.own_path(Storage::Folder::state, "boum/damaged")] = "nonsense";
    const std::vector<play::SavedGame> games = controller->resumable();
    ASSERT_EQ(games.size(), 2U);
    EXPECT_EQ(describe(games[0]), "8 on 5x5, round 1, score 0");
    controller->resume(games[1].path);
    EXPECT_EQ(controller->settings().width, 4);
    EXPECT_EQ(rounds(), 1U);
}

} // namespace
} // namespace damier::test
