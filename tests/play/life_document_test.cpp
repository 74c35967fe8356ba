// One document holds every cell that is shown, and its history loses none of them.

#include "play/life_control.hpp"

namespace damier::test {
namespace {

class LifeHistory : public LifeControl {
protected:
    static constexpr const char* copy = "recovery/life-1.state";

    [[nodiscard]] Points copied() const { return points_of(parse_pattern(storage.files.at(copy))); }

    void draw(Point from, Point to) {
        life->press(Tool::draw, over(static_cast<int>(from.x), static_cast<int>(from.y)));
        settle();
        life->drag(over(static_cast<int>(to.x), static_cast<int>(to.y)));
        settle();
    }
};

TEST_F(LifeHistory, UndoAfterARunTakesBackOnlyTheRun) {
    start(Pattern());
    for (int cell = 0; cell < 3; ++cell) press({LifeAction::cursor_right, LifeAction::toggle_cell});
    const Points drawn = cells();
    go_to("3");
    const Points later = cells();
    press({LifeAction::undo});
    EXPECT_EQ(std::pair(generation(), cells()), std::pair(BigInt(0), drawn));
    press({LifeAction::redo});
    EXPECT_EQ(std::pair(generation(), cells()), std::pair(BigInt(3), later));
}

TEST_F(LifeHistory, ARunIsOneStepHoweverLongItLasts) {
    start(built_in("glider"));
    press({LifeAction::step, LifeAction::run});
    for (; generation() < 20; time += 0.1) settle();
    press({LifeAction::undo});
    EXPECT_EQ(generation(), 1);
    EXPECT_FALSE(life->frame().running);
    EXPECT_FALSE(life->has_edits() || life->frame().has_history);
}

TEST_F(LifeHistory, EachTurnNudgeAndAdvanceIsAStep) {
    start(built_in("glider"));
    press({LifeAction::select_all});
    std::vector<Points> states{cells()};
    for (const LifeAction action :
         {LifeAction::rotate, LifeAction::nudge_right, LifeAction::advance_selection}) {
        press({action});
        EXPECT_NE(cells(), states.back());
        EXPECT_EQ(life->frame().population, 5);
        states.push_back(cells());
    }
    for (const std::size_t state : {2U, 1U, 0U}) {
        press({LifeAction::undo});
        EXPECT_EQ(cells(), states[state]);
    }
    EXPECT_FALSE(life->has_edits());
    for (const std::size_t state : {1U, 2U, 3U}) {
        press({LifeAction::redo});
        EXPECT_EQ(cells(), states[state]);
    }
}

TEST_F(LifeHistory, EscapeTakesLiftedCellsHomeAndCanBeUndone) {
    start(built_in("glider"));
    press({LifeAction::select_all, LifeAction::rotate, LifeAction::nudge_down});
    const Points moved = cells();
    press({LifeAction::stop});
    EXPECT_EQ(cells(), glider_points());
    EXPECT_FALSE(life->has_edits());
    press({LifeAction::undo});
    EXPECT_EQ(cells(), moved);
}

TEST_F(LifeHistory, ADroppedPasteLeavesNoTrace) {
    start(built_in("block"));
    life->stamp("glider");
    press({LifeAction::rotate, LifeAction::stop});
    EXPECT_EQ(cells(), points_of(built_in("block")));
    EXPECT_FALSE(life->has_edits() || storage.files.contains(copy));
    press({LifeAction::undo});
    EXPECT_EQ(life->message(), "There is nothing to undo.");
}

TEST_F(LifeHistory, ADroppedPasteCostsNothingThatCouldBeRedone) {
    start(Pattern());
    press({LifeAction::toggle_cell, LifeAction::cursor_left, LifeAction::toggle_cell});
    const Points drawn = cells();
    press({LifeAction::undo});
    life->stamp("glider");
    press({LifeAction::rotate, LifeAction::stop, LifeAction::redo});
    EXPECT_EQ(drawn.size(), 2U);
    EXPECT_EQ(cells(), drawn);
}

TEST_F(LifeHistory, LiftedCellsAreInTheFrameAndTheRecoveryCopy) {
    start(built_in("glider"));
    press({LifeAction::select_all, LifeAction::rotate});
    ASSERT_TRUE(life->frame().lifted);
    EXPECT_EQ(cells(), (Points{{0, 0}, {0, 1}, {2, 1}, {0, 2}, {1, 2}}));
    EXPECT_EQ(copied(), cells());
}

TEST_F(LifeHistory, AFinishedGestureIsStoredWithNoTimePassing) {
    start(Pattern());
    press({LifeAction::toggle_cell});
    draw({-10, 5}, {10, 5});
    EXPECT_EQ(copied().size(), 1U);
    life->release();
    settle();
    EXPECT_EQ(copied().size(), 22U);
    EXPECT_EQ(time, 0);
    press({LifeAction::undo});
    EXPECT_EQ(copied().size(), 1U);
}

TEST_F(LifeHistory, ARandomGridAndAPastedTextAreUnsavedWork) {
    start(Pattern());
    press({LifeAction::randomise});
    EXPECT_EQ(copied(), cells());
    life->open_pasted("3o!", "a");
    reply("discard_edits");
    EXPECT_EQ(copied().size(), 3U);
    life->open("glider");
    asked("discard_edits");
}

TEST_F(LifeHistory, ACopyThatFailedIsWarnedOfOnceAndMadeWholeLater) {
    start(Pattern());
    storage.is_full = true;
    press({LifeAction::toggle_cell});
    EXPECT_THAT(life->message(), HasSubstr("no recovery copy"));
    press({LifeAction::cursor_left, LifeAction::toggle_cell});
    EXPECT_EQ(life->message(), "");
    storage.is_full = false;
    press({LifeAction::step});
    EXPECT_EQ(copied().size(), 2U);
}

TEST_F(LifeHistory, ACopyOfAnEarlierReleaseHasNoNoteAndStillOpens) {
    const std::string checkpoint = contents_of(fixture("plane-v1.checkpoint"));
    storage.files[copy] = checkpoint;
    start(built_in("block"));
    reply("recover_edits");
    EXPECT_EQ(to_text(life->frame().pattern), to_text(parse_pattern(checkpoint)));
    EXPECT_TRUE(life->has_edits());
}

TEST_F(LifeHistory, TheFirstVersionOfANoteStillOpens) {
    storage.files[copy] = "3o!";
    storage.files[std::string(copy) + ".note"] = contents_of(fixture("recovery-v1.note"));
    start(built_in("block"));
    play::Form form = asked("recover_edits");
    EXPECT_EQ(form.fields.at(0).options.at(0).label, "a gun.rle, 3 cells, 2026-12-31 19:50");
    form.submit("yes");
    settle();
    EXPECT_EQ(std::pair(generation(), life->title()),
              std::pair(BigInt(1000), std::string("a gun.rle")));
}

TEST_F(LifeHistory, OnlyAFileWithNoSayInheritsTheSwitches) {
    storage.files["torus.rle"] = "x = 3, y = 1, rule = B3/S23:T9,9\n3o!";
    storage.files["grid.txt"] = contents_of(fixture("blinker-grid.txt"));
    start(Pattern::random(9, 9, 0.5, 1));
    press({LifeAction::ageing, LifeAction::cyclic});
    const auto switches_after = [&](const char* source) {
        life->open(source);
        settle();
        return std::pair(life->is_on(LifeAction::cyclic), life->is_on(LifeAction::ageing));
    };
    EXPECT_EQ(switches_after("torus.rle"), std::pair(true, false));
    EXPECT_EQ(switches_after("gosper-gun"), std::pair(false, false));
    EXPECT_EQ(switches_after("grid.txt"), std::pair(false, true));
    life->open_text(storage.files["torus.rle"], "the link");
    settle();
    EXPECT_EQ(life->frame().pattern.world, parse_pattern(storage.files["torus.rle"]).world);
}

TEST_F(LifeHistory, AnAnalysisBelongsToTheStateThatItWasMadeFrom) {
    start(parse_pattern("x = 3, y = 1, rule = B3/S23:T9,9\n3o!"));
    press({LifeAction::analyse, LifeAction::step});
    const auto finding = life->frame().finding;
    ASSERT_NE(finding, nullptr);
    for (const LifeAction change :
         {LifeAction::clear, LifeAction::cyclic, LifeAction::toggle_cell}) {
        press({change});
        EXPECT_EQ(life->frame().finding, nullptr);
        press({LifeAction::undo});
        EXPECT_EQ(life->frame().finding, finding);
    }
}

TEST_F(LifeHistory, AnAnalysisThatIsOvertakenByAnEditSaysNothing) {
    start(built_in("glider"));
    life->perform(LifeAction::analyse);
    life->pump(time);
    press({LifeAction::clear});
    EXPECT_EQ(life->frame().finding, nullptr);
    EXPECT_EQ(life->message(), "");
    EXPECT_EQ(life->progress(), nullptr);
}

TEST_F(LifeHistory, TheBoxOfAPasteGoesWhenTheWorldRuns) {
    start(Pattern());
    life->stamp("glider");
    press({LifeAction::step});
    EXPECT_TRUE(life->selection());
    go_to("100");
    press({LifeAction::analyse});
    EXPECT_THAT(life->message(), StartsWith("Spaceship"));
    select({-5, -5, 2, 2});
    press({LifeAction::step, LifeAction::analyse});
    EXPECT_EQ(life->frame().finding->text, "The selection alone: Empty.");
}

TEST_F(LifeHistory, APasteThatIsCutShortSaysSo) {
    start(Pattern());
    life->paste_text("x = 3, y = 9\n3o$");
    settle();
    EXPECT_THAT(life->message(), HasSubstr("cut short"));
    EXPECT_EQ(life->frame().population, 3);
}

} // namespace
} // namespace damier::test
