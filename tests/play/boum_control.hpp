#pragma once

#include "core/text.hpp"
#include "play/boum/controller.hpp"
#include "support/system.hpp"
#include "support/test_host.hpp"

namespace damier::test {

using play::BoumAction;

/// A controller of Boum, with a host whose clock and files the test owns.
class BoumControl : public testing::Test, public TestHost {
protected:
    play::BoumController& start(const boum::Settings& settings, play::BoumDisplay display = {}) {
        return launch({.settings = settings, .ask = false, .seed = 1}, display);
    }

    play::BoumController& load(const std::string& record) {
        storage.files["loaded"] = record;
        return launch({.load = "loaded"}, {});
    }

    /// Key names between spaces.
    void press(std::string_view keys) {
        for (const std::string_view key : split_words(keys)) controller->press(key);
    }

    /// Plays the legal moves in turn, with no help from the solver.
    void play_round() {
        const auto actions = legal_actions(game().position().board);
        controller->select(actions[rounds() % actions.size()]);
        controller->perform(BoumAction::confirm);
    }

    /// Until the banner is shown.
    void play_to_the_end() {
        while (game().status() == boum::Status::playing) play_round();
        time += 10;
        controller->pump();
    }

    [[nodiscard]] const boum::Game& game() const { return controller->session()->game(); }
    [[nodiscard]] std::size_t rounds() const { return game().rounds(); }
    [[nodiscard]] std::vector<boum::Score> scores() const {
        return boum::load_scores(storage, boum::default_scores_path(storage));
    }

    bool confirms_slides =
        true; ///< Most tests are of a player who has chosen to confirm each slide.
    std::optional<play::BoumController> controller;

private:
    /// Its solver looks one move ahead, and so plays the same game every time.
    play::BoumController& launch(play::BoumLaunch plan, play::BoumDisplay display) {
        if (confirms_slides)
            storage.files.try_emplace("preferences.txt",
                                      "damier-preferences 2\ninstant-slides off\n");
        display.hint = display.autoplay = {.depth = 1};
        return controller.emplace(host(), std::move(plan), display);
    }
};

} // namespace damier::test
