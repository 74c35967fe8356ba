#include "play/boum_control.hpp"
#include "support/dice.hpp"

#include <set>

namespace damier::test {
namespace {

using boum::Direction;

/// With seed 1 on 4x4, the first `1` is at (2, 0).
using BoumKeys = BoumControl;

TEST_F(BoumKeys, AnyKeyThatNeitherConfirmsNorSelectsOnlyCancels) {
    play::BoumController& boum = start({});
    play_round();
    const play::Preferences before = boum.preferences();
    for (const std::string_view key : split_words("n q Ctrl+Q Ctrl+N s u h a t c g ? Esc z é")) {
        press("i");
        ASSERT_TRUE(boum.session()->selection());
        boum.press(key);
        EXPECT_EQ(boum.message(), "Cancelled.") << key;
        EXPECT_FALSE(boum.awaits_answer() || boum.take_request() || boum.is_autoplaying()) << key;
    }
    EXPECT_EQ(rounds(), 1U);
    EXPECT_FALSE(game().assisted());
    EXPECT_EQ(boum.preferences(), before);
}

TEST_F(BoumKeys, YEnterSpaceOrTheSameDirectionPlays) {
    for (const char* keys : {"j y", "j Return", "j Space", "j j", "Left j", "i j j"}) {
        start({});
        press(keys);
        ASSERT_EQ(rounds(), 1U) << keys;
        EXPECT_EQ(controller->played()->action, boum::Action(Direction::left)) << keys;
    }
    start({});
    press("j l");
    EXPECT_EQ(rounds(), 0U);
    EXPECT_EQ(controller->session()->selection(), boum::Action(Direction::right));
}

TEST_F(BoumKeys, ABombIsSelectedByItsXAndYAndAlwaysConfirmed) {
    play::BoumController& boum = load(contents_of(fixture("bomb.boum")));
    const auto bomb = std::get<boum::Square>(legal_actions(game().position().board).back());
    const std::size_t before = rounds();
    press("t 9 9");
    EXPECT_THAT(boum.message(), HasSubstr("off the board"));
    press(std::to_string(bomb.x));
    EXPECT_THAT(boum.message(), HasSubstr("now type its y"));
    press("n");
    EXPECT_FALSE(boum.awaits_answer() || boum.take_request());
    press(fmt::format("{} Space {}", bomb.x, bomb.y));
    EXPECT_EQ(boum.session()->selection(), boum::Action(bomb));
    EXPECT_EQ(rounds(), before);
    press("y");
    EXPECT_EQ(boum.played()->action, boum::Action(bomb));
}

TEST_F(BoumKeys, OneKeyIsAMoveByDefaultButInPlainText) {
    confirms_slides = false;
    start({});
    press("Left Up Right Down");
    EXPECT_EQ(rounds(), 4U);
    start({}, {.is_full_screen = false});
    press("Left Up Right Down");
    EXPECT_EQ(rounds(), 0U);
}

TEST_F(BoumKeys, ASlideThatWaitsNamesBothWaysToPlayIt) {
    start({});
    press("Left");
    EXPECT_EQ(controller->message(), "Slide left? The same again, or y, plays it.");
}

TEST_F(BoumKeys, AFullBoardWithABombSaysToSetItOff) {
    int full_boards = 0;
    Dice dice(1);
    start({});
    for (int round = 0; round < 3000; ++round) {
        if (game().status() != boum::Status::playing) controller->start({});
        // Slides come first among the moves, and a bomb that is left alone lasts longest.
        auto choices = legal_actions(game().position().board);
        if (choices.size() > 1 && std::holds_alternative<boum::Square>(choices.back()))
            choices.pop_back();
        controller->select(dice.pick(choices));
        controller->perform(BoumAction::confirm);
        const auto moves = legal_actions(game().position().board);
        const bool is_stuck = game().status() == boum::Status::playing &&
                              std::holds_alternative<boum::Square>(moves.front());
        ASSERT_EQ(controller->message().find("Set off a bomb") != std::string::npos, is_stuck);
        if (!is_stuck) continue;
        ++full_boards;
        press("Left");
        EXPECT_THAT(controller->message(), HasSubstr("Set off a bomb"));
    }
    EXPECT_GT(full_boards, 0);
}

TEST(BoumTypedSquare, ANumberEndsAtASeparatorOrWhenItCannotGrow) {
    for (const auto& [keys, square] : std::vector<std::pair<const char*, boum::Square>>{
             {"1 2 1 1", {12, 11}},
             {"1 Space 1 Return", {1, 1}},
             {"1 , , 0", {1, 0}},
             {"7 3", {7, 3}},
             {"7 Backspace 8 1 Backspace 5", {8, 5}}}) {
        play::TypedSquare typed(boum::Board(20, 12));
        for (const std::string_view key : split_words(keys)) {
            ASSERT_EQ(typed.square(), std::nullopt) << keys;
            ASSERT_TRUE(typed.type(key)) << keys;
        }
        EXPECT_EQ(typed.square(), square) << keys;
    }
}

TEST_F(BoumKeys, ASlipNeitherQuitsNorAutoplaysNorMarksTheGame) {
    play::BoumController& boum = start({});
    play_round();
    for (const char* key : {"q", "a", "h", "u"}) {
        for (const char* next : {key, "n", "j", "1"}) {
            press(key);
            EXPECT_NE(boum.question(), "") << key;
            press(next);
            EXPECT_FALSE(boum.awaits_answer() || boum.take_request() || boum.is_autoplaying() ||
                         game().assisted())
                << key << next;
        }
    }
    press("q y");
    EXPECT_EQ(boum.take_request(), play::BoumRequest::quit);
}

TEST_F(BoumKeys, ItAsksOnlyTheFirstTimeInEachGame) {
    play::BoumController& boum = start({});
    press("h y y u");
    EXPECT_EQ(boum.question(), "");
    EXPECT_TRUE(game().assisted());
    EXPECT_EQ(rounds(), 0U);
    press("a y");
    EXPECT_TRUE(boum.is_autoplaying());
    // The key that stops autoplay does nothing else.
    press("q");
    EXPECT_FALSE(boum.is_autoplaying() || boum.awaits_answer());
    press("a");
    EXPECT_TRUE(boum.is_autoplaying());
    boum.start({});
    press("a");
    EXPECT_FALSE(boum.is_autoplaying());
}

TEST_F(BoumKeys, WasdAndZqsdAreRememberedAndBindNoKeyTwice) {
    for (const auto& [keys, left, quit] : {std::tuple(play::SlideKeys::wasd, "a", "q"),
                                           std::tuple(play::SlideKeys::zqsd, "q", "x")}) {
        start({}).set_controls({.instant_slides = true, .slide_keys = keys});
        play::BoumController& boum = start({});
        press(left);
        EXPECT_EQ(boum.played()->action, boum::Action(Direction::left));
        press(fmt::format("{} y", quit));
        EXPECT_EQ(boum.take_request(), play::BoumRequest::quit);
        std::set<std::string_view> bound;
        for (const auto& binding : boum.bindings()) {
            for (const std::string_view key : split_words(binding.keys))
                EXPECT_TRUE(bound.insert(key).second) << key;
        }
    }
}

TEST_F(BoumKeys, TheBannerIsDismissedAndAWinGoesOn) {
    play::BoumController& boum = start({{8}, 3, 3});
    press("g");
    EXPECT_EQ(boum.message(), "You can go on only after a win.");
    play_to_the_end();
    EXPECT_EQ(boum.banner(), "You win!");
    press("Esc");
    EXPECT_EQ(boum.banner(), "");
    press("g");
    EXPECT_EQ(game().status(), boum::Status::playing);
    play_to_the_end();
    EXPECT_EQ(boum.banner(), "Game over");
    EXPECT_GT(game().position().max, 8U);
    EXPECT_EQ(boum::load_record(storage, *boum.session()->saved_at()).game.position(),
              game().position());
    press("u y");
    EXPECT_EQ(game().status(), boum::Status::playing);
}

} // namespace
} // namespace damier::test
