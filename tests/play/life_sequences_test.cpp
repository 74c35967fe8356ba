// Seeded random sequences of what a player can do, and what must hold after any of them.

#include "play/life_control.hpp"

namespace damier::test {
namespace {

class LifeSequences : public LifeControl {
protected:
    void start_somewhere(Dice& dice) {
        life.reset();
        storage.files.clear();
        start(dice.pick<Pattern>({Pattern(), built_in("glider"), built_in("walled-garden"),
                                  Pattern::random(12, 10, 0.4, 1),
                                  parse_pattern("x=3,y=2,rule=345/2/4:P14,14\nABA$.AA!")}));
    }

    /// The cells with their places, the laws and the generation.
    [[nodiscard]] std::string shown() const { return to_text(life->frame().pattern); }

    void point(Dice& dice) {
        const auto somewhere = [&] { return Point{dice.between(30, 130), dice.between(30, 130)}; };
        life->hover(somewhere());
        life->press(dice.pick<Tool>({Tool::draw, Tool::select, Tool::select, Tool::secondary}),
                    somewhere());
        for (int moves = dice.between(0, 3); moves > 0; --moves) {
            if (dice.one_in(2)) settle();
            life->drag(somewhere());
        }
        life->release();
    }

    /// Does one thing, and answers whatever that asks.
    void act(Dice& dice) {
        using enum LifeAction;
        static const std::vector<LifeAction> actions{undo,
                                                     undo,
                                                     redo,
                                                     toggle_cell,
                                                     toggle_non_viable,
                                                     cursor_left,
                                                     cursor_down,
                                                     next_state,
                                                     mark,
                                                     select_all,
                                                     select_all,
                                                     shrink_selection,
                                                     cut,
                                                     copy,
                                                     paste,
                                                     paste_mode,
                                                     erase,
                                                     rotate,
                                                     rotate,
                                                     flip_across,
                                                     flip_down,
                                                     nudge_left,
                                                     nudge_down,
                                                     advance_selection,
                                                     step_selection_back,
                                                     advance_outside,
                                                     fill_selection,
                                                     step,
                                                     step,
                                                     step_back,
                                                     LifeAction::go_to,
                                                     reset,
                                                     stop,
                                                     cyclic,
                                                     ageing,
                                                     rule,
                                                     clear,
                                                     randomise,
                                                     zoom_out,
                                                     zoom_in};
        const int choice = dice.between(1, 12);
        if (choice <= 2) return point(dice);
        if (choice == 3) {
            press({run});
            for (int ticks = dice.between(1, 4); ticks > 0; --ticks, time += 0.1) settle();
            return life->perform(run);
        }
        life->perform(dice.pick(actions));
        // Keys often come faster than the world answers them.
        if (dice.one_in(2)) settle();
        while (auto request = life->take_request()) serve(*request, dice);
    }

    void serve(play::LifeRequest& request, Dice& dice) {
        if (request.kind == Ask::write_clipboard) clipboard_ = request.text;
        if (request.kind == Ask::read_clipboard) request.answer(clipboard_);
        if (request.kind != Ask::ask) return;
        play::Form& form = request.form;
        if (form.name == "generation")
            form.fields[0].value = dice.pick<std::string>({"+3", "-2", "5"});
        if (form.name == "rule")
            form.fields[0].value = dice.pick<std::string>({"B36/S23", "B3/S23:T16,16", "B2/S/C3"});
        form.submit(form.buttons.front().name);
    }

    void come_to_rest(Dice& dice) {
        for (settle(); auto request = life->take_request(); settle()) serve(*request, dice);
    }

    /// Returns whether the history had a step to take that way.
    bool travel(LifeAction way) {
        press({way});
        return !life->notices().has(Notice::Kind::refusal);
    }

private:
    std::string clipboard_ = "bo$2bo$3o!";
};

TEST_F(LifeSequences, UndoingAndRedoingEverythingPassThroughTheSameStates) {
    std::size_t steps = 0;
    for (int seed = 0; seed < 150; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        start_somewhere(dice);
        const std::string first = shown();
        for (int turn = 0; turn < 40; ++turn) act(dice);
        come_to_rest(dice);
        std::vector<std::pair<std::string, std::optional<Rect>>> states{
            {shown(), life->selection()}};
        while (travel(LifeAction::undo)) states.emplace_back(shown(), life->selection());
        ASSERT_EQ(shown(), first);
        ASSERT_FALSE(life->has_edits());
        steps += states.size();
        for (states.pop_back(); !states.empty(); states.pop_back()) {
            ASSERT_TRUE(travel(LifeAction::redo));
            ASSERT_EQ(std::pair(shown(), life->selection()), states.back());
        }
    }
    EXPECT_GT(steps, 1500U);
}

TEST_F(LifeSequences, OneUndoTakesBackExactlyTheLastKeyThatChangedAnything) {
    using enum LifeAction;
    int changes = 0;
    for (int seed = 0; seed < 150; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        start_somewhere(dice);
        for (int turn = 0; turn < 20; ++turn) {
            act(dice);
            come_to_rest(dice);
            const std::string before = shown();
            const bool was_pasting = life->is_pasting();
            const LifeAction key = dice.pick<LifeAction>(
                {toggle_cell, rotate, nudge_up, advance_selection, advance_outside, erase, step,
                 step_back, reset, clear, randomise, ageing, paste_mode});
            press({key});
            const std::string after = shown();
            // Erasing a paste that is still floating only drops it, which is no step.
            if (after == before || (was_pasting && key == erase)) continue;
            ++changes;
            press({undo});
            ASSERT_EQ(shown(), before);
            press({redo});
            ASSERT_EQ(shown(), after);
        }
    }
    EXPECT_GT(changes, 1000);
}

TEST_F(LifeSequences, TheScreenTheRecoveryCopyAndASaveAllAgree) {
    int recoveries = 0;
    for (int seed = 0; seed < 150; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        start_somewhere(dice);
        for (int turn = dice.between(1, 30); turn > 0; --turn) act(dice);
        come_to_rest(dice);
        const std::string expected = shown();
        ASSERT_EQ(life->frame().population, life->frame().pattern.population());

        // Another program finds the files as a crash at this moment would leave them.
        TestHost after_crash;
        after_crash.storage.files = storage.files;
        play::LifeController next(after_crash.host(), launch(Pattern(), "given"), display());
        auto offer = next.take_request();
        ASSERT_EQ(offer.has_value(), life->has_edits());
        if (offer) {
            offer->form.submit("yes");
            next.finish([](double) { return true; });
            ASSERT_EQ(to_text(next.frame().pattern), expected);
            ++recoveries;
        }

        press({LifeAction::save});
        reply("file_to_save", "saved.rle");
        ASSERT_EQ(storage.files.at("saved.rle"), expected);
        ASSERT_EQ(shown(), expected);
    }
    EXPECT_GT(recoveries, 100);
}

} // namespace
} // namespace damier::test
