#pragma once

#include "play/life/controller.hpp"
#include "support/life.hpp"
#include "support/test_host.hpp"

namespace damier::test {

using play::LifeAction;
using play::Notice;
using Ask = play::LifeRequest::Kind;

class LifeControl : public testing::Test, public TestHost {
protected:
    void start(const Pattern& pattern, const std::string& source = "given") {
        life.emplace(host(), launch(pattern, source), display());
    }

    static play::LifeLaunch launch(const Pattern& pattern, const std::string& source) {
        return {[=](Size) { return pattern; }, {.threads = 1}, source};
    }

    static play::LifeDisplay display() {
        play::Camera camera({1, 2, 4, 8}, false);
        camera.resize(160, 160);
        return {.view = play::LifeView::on_screen(camera, 8),
                .uses_preferences = true,
                .keeps_recovery_copy = true};
    }

    /// Does all that is due by the present time.
    void settle() {
        for (std::optional due = time; due && *due <= time;) due = life->pump(time + 1e9);
    }

    void press(std::initializer_list<LifeAction> actions) {
        for (const LifeAction action : actions) life->perform(action);
        settle();
    }

    /// The request, which must be of that kind.
    play::LifeRequest asked(Ask kind) {
        const play::LifeRequest request = life->take_request().value();
        EXPECT_EQ(request.kind, kind);
        return request;
    }

    void reply(Ask kind, const std::string& text = "") {
        asked(kind).answer(text);
        settle();
    }

    [[nodiscard]] BigInt generation() const { return life->frame().pattern.generation; }

    std::optional<play::LifeController> life;
};

} // namespace damier::test
