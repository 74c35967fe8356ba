// Building a pattern through the controller.

#include "play/life_control.hpp"

namespace damier::test {
namespace {

class LifeEditing : public LifeControl {
protected:
    static Points moved(const Pattern& pattern, int dx, int dy) {
        Points points;
        for (const auto& [x, y] : points_of(pattern)) points.emplace(x + dx, y + dy);
        return points;
    }
};

using testing::ElementsAre;

TEST_F(LifeEditing, TheKeyboardSelectsAndTheStatusCounts) {
    start(built_in("glider"));
    life->hover(over(-3, 2));
    EXPECT_THAT(life->position_status(), ElementsAre("x -3  y 2"));
    press({LifeAction::mark, LifeAction::cursor_right, LifeAction::cursor_right,
           LifeAction::cursor_down});
    EXPECT_THAT(life->position_status(), ElementsAre("x 3  y 2", "3 x 2, 3 cells"));
    press({LifeAction::shrink_selection});
    EXPECT_EQ(life->selection(), (Rect{1, 1, 2, 2}));
}

TEST_F(LifeEditing, APasteFollowsTheMouseInItsOwnColourAndKeepsItsNudges) {
    start(Pattern());
    life->stamp("glider");
    life->hover(over(4, 4));
    press({LifeAction::nudge_left, LifeAction::nudge_up});
    life->hover(over(5, 4));
    const life::Raster shown = life->raster();
    EXPECT_EQ(std::ranges::count(shown.inks, life::first_shade + life::marked_ink), 5);
    EXPECT_NE(life->palette()[life::first_shade + life::marked_ink],
              life->palette()[life::first_shade]);
    EXPECT_TRUE(points_of(life->frame().ground).empty());
    life->press(Tool::draw, over(5, 4));
    settle();
    EXPECT_EQ(cells(), moved(built_in("glider"), 3, 2));
    press({LifeAction::undo});
    EXPECT_TRUE(cells().empty());
}

TEST_F(LifeEditing, APasteChangesPhaseBeforeItLands) {
    start(built_in("glider"));
    press({LifeAction::select_all, LifeAction::cut});
    const std::string text = asked(Ask::write_clipboard).text;
    life->paste_text(text);
    press({LifeAction::advance_selection, LifeAction::step_selection_back,
           LifeAction::step_selection_back, LifeAction::step_selection_back, LifeAction::step});
    EXPECT_EQ(points_of(advanced(life->frame().pattern, 2)), points_of(built_in("glider")));
    life->stamp("r-pentomino");
    press({LifeAction::step_selection_back});
    EXPECT_THAT(life->message(), HasSubstr("No earlier phase"));
}

TEST_F(LifeEditing, TheModeSaysWhatAPasteDoesToWhatIsThere) {
    const std::vector<Points> expected{
        {{0, 0}, {1, 0}, {2, 0}}, {{1, 0}, {2, 0}}, {{0, 0}, {2, 0}}};
    for (std::size_t presses = 0; presses < expected.size(); ++presses) {
        start(parse_pattern("2o!"));
        for (std::size_t i = 0; i < presses; ++i) press({LifeAction::paste_mode});
        life->hover(over(1, 0));
        life->paste_text("obo!");
        press({LifeAction::step});
        EXPECT_EQ(cells(), expected[presses]);
        storage.files.clear();
    }
}

TEST_F(LifeEditing, AdvancesInsideOrOutsideASelection) {
    start(parse_pattern("3o3b3o!"));
    select({0, 0, 3, 1});
    press({LifeAction::advance_selection, LifeAction::step});
    EXPECT_EQ(cells(), (Points{{1, -1}, {1, 0}, {1, 1}, {6, 0}, {7, 0}, {8, 0}}));
    press({LifeAction::advance_outside});
    EXPECT_EQ(cells(), (Points{{1, -1}, {1, 0}, {1, 1}, {7, -1}, {7, 0}, {7, 1}}));
    EXPECT_EQ(generation(), 0);
}

TEST_F(LifeEditing, AnActionWaitsForTheEditBeforeIt) {
    start(Pattern());
    press({LifeAction::toggle_cell, LifeAction::cursor_right, LifeAction::toggle_cell,
           LifeAction::select_all, LifeAction::rotate, LifeAction::step});
    EXPECT_EQ(life->frame().pattern.bounds()->height, 2);
}

TEST_F(LifeEditing, FillsASelectionWithADensityAndASymmetry) {
    start(built_in("block"));
    select({-8, -8, 7, 7});
    press({LifeAction::fill_selection});
    reply("fill", "100");
    EXPECT_EQ(life->frame().population, 53);
    press({LifeAction::fill_selection});
    reply("fill", "40", "C4");
    const Points filled = cells();
    EXPECT_THAT(filled.size(), testing::AllOf(testing::Gt(8), testing::Lt(45)));
    press({LifeAction::rotate, LifeAction::step});
    EXPECT_EQ(cells(), filled);
    press({LifeAction::flip_down, LifeAction::step});
    EXPECT_NE(cells(), filled);
    press({LifeAction::randomise});
    EXPECT_EQ(cells(), filled);
    select({3, 3, 2, 3});
    press({LifeAction::randomise});
    EXPECT_THAT(life->message(), HasSubstr("needs a square"));
}

TEST_F(LifeEditing, DrawsTheChosenState) {
    start(parse_pattern("x=0,y=0,rule=WireWorld\n!"));
    press({LifeAction::previous_state});
    EXPECT_EQ(life->message(), "Drawing state 3: wire.");
    life->press(Tool::draw, over(0, 0));
    life->drag(over(3, 0));
    life->release();
    press({LifeAction::next_state});
    life->press(Tool::draw, over(0, 0));
    press({LifeAction::step});
    EXPECT_THAT(to_text(life->frame().pattern), HasSubstr("BA2C!"));
}

TEST_F(LifeEditing, ConvertsStatesAndSaysWhatItDropped) {
    const std::string marked = "x=3,y=3,rule=LifeHistory\n.C$2.A$3A2B!";
    start(parse_pattern(marked));
    EXPECT_EQ(life->palette()[life::first_shade], rgb(0x00FF00));
    press({LifeAction::step, LifeAction::rule});
    reply("rule", "Life");
    reply("accept_loss");
    EXPECT_THAT(life->message(), HasSubstr("once alive"));
    press({LifeAction::reset});
    EXPECT_EQ(cells(), points_of(built_in("glider")));
    press({LifeAction::clear});
    life->paste_text(marked);
    EXPECT_THAT(life->message(), HasSubstr("Dropped 2 cells"));
    press({LifeAction::step});
    EXPECT_EQ(life->frame().population, 5);
}

TEST_F(LifeEditing, TheMouseFindsEachHexagon) {
    start(parse_pattern("x=1,y=1,rule=B2/S34H\no!"));
    press({LifeAction::hexagons, LifeAction::pan_down});
    life->camera().pan({3, 5});
    ASSERT_TRUE(life->camera().is_slanted());
    for (const auto& [x, y] : {std::pair(4, 9), std::pair(-5, -3), std::pair(1, 2)}) {
        const auto ink_there = [&, dot = over(x, y)] {
            return life->magnified(life->raster())
                .at(static_cast<int>(dot.x), static_cast<int>(dot.y));
        };
        EXPECT_EQ(ink_there(), life::dead_ink);
        life->press(Tool::draw, over(x, y));
        settle();
        EXPECT_TRUE(cells().contains({x, y}));
        EXPECT_EQ(ink_there(), life::first_shade);
    }
    press({LifeAction::rule});
    reply("rule", "Life");
    EXPECT_FALSE(life->camera().is_slanted());
}

TEST_F(LifeEditing, TheDescriptionIsAnEditLikeAnother) {
    start(built_in("block"));
    const Description typed{"Mine", "Me", {"One", "Two"}};
    life->describe(typed);
    EXPECT_TRUE(life->has_edits());
    press({LifeAction::save});
    reply("file_to_save", "a.rle");
    EXPECT_EQ(parse_pattern(storage.files.at("a.rle")).description, typed);
    press({LifeAction::undo});
    EXPECT_EQ(life->title(), "Block");
    EXPECT_TRUE(life->has_edits());
}

} // namespace
} // namespace damier::test
