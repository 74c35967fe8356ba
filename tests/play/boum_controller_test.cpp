#include "play/boum/controller.hpp"
#include "support/system.hpp"
#include "support/test_host.hpp"

namespace damier::test {
namespace {

using play::BoumAction;

class BoumControl : public testing::Test, public TestHost {
protected:
    /// Its solver looks one move ahead, and so plays the same game every time.
    play::BoumController& start(const boum::Settings& settings, play::BoumDisplay display = {}) {
        display.hint = display.autoplay = {.depth = 1};
        return controller.emplace(
            host(), play::BoumLaunch{.settings = settings, .ask = false, .seed = 1}, display);
    }

    [[nodiscard]] std::size_t rounds() const { return controller->session()->game().rounds(); }

    std::optional<play::BoumController> controller;
};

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
    boum.perform(BoumAction::autoplay);
    for (int frame = 0; frame < 20; ++frame, time += 0.05) boum.pump();
    EXPECT_EQ(rounds(), 7U);
    boum.perform(BoumAction::undo);
    time += 1;
    boum.pump();
    EXPECT_EQ(rounds(), 6U);
}

TEST_F(BoumControl, InTextAutoplayNeedsNoTimeAndHasALimit) {
    play::BoumController& boum =
        start({{2048, false}, 5, 5}, {.is_full_screen = false, .longest_autoplay = 30});
    for (boum.perform(BoumAction::autoplay); boum.is_moving();) boum.pump();
    EXPECT_EQ(rounds(), 30U);
}

TEST_F(BoumControl, AWinIsScoredAndItsBannerWaitsForTheLastRound) {
    play::BoumController& boum = start({{8}, 3, 3});
    for (boum.perform(BoumAction::autoplay); boum.is_autoplaying(); boum.pump()) time += 0.2;
    EXPECT_EQ(boum.banner(), "");
    time += 1;
    boum.pump();
    EXPECT_EQ(boum.banner(), "You win!");
    EXPECT_EQ(boum.message(), "");
    EXPECT_THAT(boum.all_scores(),
                testing::ElementsAre(StartsWith("8 on 3x3: largest number 8, won")));
}

TEST_F(BoumControl, AsksForSettingsAndOffersTheLastGame) {
    start({{64}, 3, 3}).perform(BoumAction::hint);
    controller->perform(BoumAction::confirm);
    EXPECT_EQ(controller->describe_resumable(), std::nullopt);
    play::BoumController& boum = controller.emplace(host(), play::BoumLaunch{});
    EXPECT_EQ(boum.take_request(), play::BoumRequest::settings);
    EXPECT_EQ(boum.describe_resumable(), "64 on 3x3, round 1");
    boum.resume();
    EXPECT_EQ(rounds(), 1U);
    EXPECT_THAT(boum.best(), HasSubstr("with undo or hints"));
    boum.perform(BoumAction::quit);
    EXPECT_EQ(boum.take_request(), play::BoumRequest::quit);
}

TEST_F(BoumControl, FullStorageIsOneWarningAndTheGameCatchesUp) {
    play::BoumController& boum = start({{64}, 3, 3});
    const auto play_round = [&] {
        boum.select(legal_actions(boum.session()->game().position().board).front());
        boum.perform(BoumAction::confirm);
        return boum.take_notices().has(play::Notice::Kind::warning);
    };
    storage.is_full = true;
    EXPECT_TRUE(play_round());
    EXPECT_FALSE(play_round());
    storage.is_full = false;
    EXPECT_FALSE(play_round());
    EXPECT_EQ(boum::load_record(storage, *boum.session()->saved_at()).game.rounds(), 3U);
}

} // namespace
} // namespace damier::test
