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
        play::LifeRequest request = life->take_request().value();
        EXPECT_EQ(request.kind, kind);
        return request;
    }

    /// The form that is being asked, which must have that name.
    play::Form asked(std::string_view name) {
        play::Form form = asked(Ask::ask).form;
        EXPECT_EQ(form.name, name);
        return form;
    }

    /// Fills in the form's first fields, and says yes to it. Returns its complaint.
    template <class... Values> std::string answer(std::string_view name, const Values&... values) {
        play::Form form = asked(name);
        [[maybe_unused]] std::size_t field = 0;
        ((form.fields.at(field++).value = values), ...);
        form.submit(form.buttons.front().name == "ok" ? "ok" : "yes");
        return form.complaint;
    }

    /// Gives an answer that must be accepted, and lets the world act on it.
    template <class... Values> void reply(std::string_view name, const Values&... values) {
        EXPECT_EQ(answer(name, values...), "");
        settle();
    }

    using Tool = play::LifeController::Tool;

    [[nodiscard]] Point over(int x, int y) const {
        const Rect dots = life->camera().dots_of({x, y, 1, 1});
        return life->camera().slanted({dots.x + (dots.width / 2), dots.y + (dots.height / 2)});
    }

    void select(Rect area) {
        life->press(Tool::select, over(static_cast<int>(area.x), static_cast<int>(area.y)));
        life->drag(over(static_cast<int>(area.right() - 1), static_cast<int>(area.bottom() - 1)));
        life->release();
    }

    void go_to(const std::string& generation) {
        press({LifeAction::go_to});
        reply("generation", generation);
    }

    [[nodiscard]] Points cells() const { return points_of(life->frame().pattern); }
    [[nodiscard]] BigInt generation() const { return life->frame().pattern.generation; }

    std::optional<play::LifeController> life;
};

} // namespace damier::test
