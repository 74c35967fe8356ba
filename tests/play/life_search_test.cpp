// The two searches that act on the selection.

#include "play/life_control.hpp"

namespace damier::test {
namespace {

using LifeSearching = LifeControl;

TEST_F(LifeSearching, AParentReplacesTheSelectionAsOneStepOfUndo) {
    const Pattern far_block = shifted(parse_pattern("2o$2o!"), 40, 0);
    start(built_in("r-pentomino") | far_block);
    const Points before = cells();
    select({-3, -3, 7, 7});
    press({LifeAction::find_parent});
    EXPECT_THAT(life->message(), StartsWith("Found a parent of"));
    EXPECT_NE(cells(), before);
    EXPECT_EQ(points_of(advanced(life->frame().pattern, 1)), before);
    press({LifeAction::undo});
    EXPECT_EQ(cells(), before);
}

TEST_F(LifeSearching, AStillLifeKeepsTheSelectedCells) {
    const Pattern hook = parse_pattern("2o$obo$2bo$2bo!");
    start(hook);
    press({LifeAction::select_all, LifeAction::complete_still_life});
    const Pattern completed = life->frame().pattern;
    EXPECT_EQ((hook - completed).population(), 0);
    EXPECT_TRUE(same_cells(advanced(completed, 1), completed));
}

TEST_F(LifeSearching, ChangesNothingWhenItIsCancelledOrHasNoAnswer) {
    start(parse_pattern("3o$3o!"));
    const Points before = cells();
    press({LifeAction::find_parent});
    EXPECT_THAT(life->message(), HasSubstr("selected"));
    press({LifeAction::select_all, LifeAction::complete_still_life});
    EXPECT_THAT(life->message(), StartsWith("There is none."));
    press({LifeAction::find_parent, LifeAction::stop});
    EXPECT_EQ(life->message(), "Cancelled.");
    EXPECT_EQ(cells(), before);
    EXPECT_FALSE(life->has_edits());
}

TEST_F(LifeSearching, RefusesAFindThatOtherCellsWouldSpoil) {
    start(pattern_from_cells({{0, 0}, {1, 0}, {0, 1}, {2, 0}, {2, 1}, {2, 2}}));
    const Points before = cells();
    select({0, 0, 2, 2});
    press({LifeAction::complete_still_life});
    EXPECT_THAT(life->message(), HasSubstr("more empty space"));
    EXPECT_EQ(cells(), before);
}

} // namespace
} // namespace damier::test
