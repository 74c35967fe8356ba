#include "play/boum_control.hpp"

namespace damier::test {
namespace {

TEST_F(BoumControl, AMoveIsSelectedConfirmedSavedAndThenShown) {
    play::BoumController& boum = start({{64}, 3, 3});
    boum.perform(BoumAction::confirm);
    EXPECT_TRUE(boum.take_notices().has(play::Notice::Kind::refusal));
    const boum::Action move = legal_actions(boum.session()->game().position().board).front();
    boum.select(move);
    EXPECT_EQ(rounds(), 0U);
    boum.point_at(move);
    EXPECT_EQ(boum.played()->action, move);
    EXPECT_EQ(boum::load_record(storage, *boum.session()->saved_at()).game.rounds(), 1U);

    EXPECT_EQ(boum.scene().sprites.size(), 1U);
    time += 0.15;
    boum.pump();
    EXPECT_TRUE(boum.is_moving());
    time += 0.1;
    boum.pump();
    EXPECT_FALSE(boum.is_moving());
    EXPECT_EQ(boum.scene().sprites.size(), 2U);
}

TEST_F(BoumControl, AutoplayKeepsTheHostsTimeAndAnyKeyStopsIt) {
    play::BoumController& boum = start({{2048, false}, 5, 5});
    time = 1;
    press("a y");
    for (int frame = 0; frame < 20; ++frame, time += 0.05) boum.pump();
    EXPECT_EQ(rounds(), 7U);
    boum.perform(BoumAction::undo);
    time += 1;
    boum.pump();
    EXPECT_EQ(rounds(), 6U);
}

TEST_F(BoumControl, InTextAutoplayNeedsNoTimeAndHasALimit) {
    play::BoumController& boum =
        start({{2048, false}, 5, 5},
              {.is_full_screen = false, .is_attended = false, .longest_autoplay = 30});
    for (boum.perform(BoumAction::autoplay); boum.is_moving();) boum.pump();
    EXPECT_EQ(rounds(), 30U);
}

TEST_F(BoumControl, AWinIsScoredAndItsBannerWaitsForTheLastRound) {
    play::BoumController& boum = start({{8}, 3, 3});
    for (press("a y"); boum.is_autoplaying(); boum.pump()) time += 0.2;
    EXPECT_EQ(boum.banner(), "");
    time += 1;
    boum.pump();
    EXPECT_EQ(boum.banner(), "You win!");
    EXPECT_EQ(boum.message(), "This is your first result with these settings.");
    EXPECT_THAT(play::as_line(scores().at(0)), StartsWith("8 on 3x3: largest number 8, won"));
    press("i");
    EXPECT_EQ(boum.message(), "You have won. Choose Go on to keep playing.");
}

TEST_F(BoumControl, AsksForSettingsAndOffersTheLastGame) {
    start({{64}, 3, 3});
    press("h y y");
    EXPECT_TRUE(controller->resumable().empty());
    play::BoumController& boum = controller.emplace(host(), play::BoumLaunch{});
    EXPECT_EQ(boum.take_request(), play::BoumRequest::settings);
    boum.resume(boum.resumable().at(0).path);
    EXPECT_EQ(rounds(), 1U);
    EXPECT_THAT(boum.best(), HasSubstr("with undo or hints"));
    boum.perform(BoumAction::quit);
    EXPECT_EQ(boum.take_request(), play::BoumRequest::quit);
}

TEST_F(BoumControl, FullStorageIsOneWarningAndTheGameCatchesUp) {
    play::BoumController& boum = start({{64}, 3, 3});
    const auto round_warns = [&] {
        play_round();
        return boum.take_notices().has(play::Notice::Kind::warning);
    };
    storage.is_full = true;
    EXPECT_TRUE(round_warns());
    EXPECT_FALSE(round_warns());
    storage.is_full = false;
    EXPECT_FALSE(round_warns());
    EXPECT_EQ(boum::load_record(storage, *boum.session()->saved_at()).game.rounds(), 3U);
}

} // namespace
} // namespace damier::test
