#include "support/tmux.hpp"

namespace damier::test {
namespace {

void choose_to_confirm_slides(const Tmux& tmux) {
    fs::create_directories(tmux.folder.path("config/damier"));
    tmux.folder.write("config/damier/preferences.txt",
                      "damier-preferences 2\ninstant-slides off\n");
}

TEST(BoumScreen, OneKeyIsAMoveAndTheBestScoreIsBesideTheScore) {
    const Tmux tmux;
    tmux.enter("damier boum play --seed 1 --target 64 --size 4x4");
    ASSERT_TRUE(tmux.shows("Score 0   Best 0"));
    tmux.press("Left Up Right Down");
    EXPECT_TRUE(tmux.shows("Round 4 "));
}

TEST(BoumScreen, InFrenchOSaysYesAndTheDigitsNeedNoShift) {
    const Tmux tmux;
    fs::copy(fixture("bomb.boum"), tmux.folder.path());
    tmux.enter(in_french("damier boum play --load bomb.boum"));
    ASSERT_TRUE(tmux.shows("Record"));
    tmux.press(R"('"' '"')");
    ASSERT_TRUE(tmux.shows("{   +   }"));
    tmux.press("o");
    ASSERT_TRUE(tmux.shows("{", false));
    EXPECT_THAT(contents_of(tmux.folder.path("bomb.boum")), HasSubstr("\nbomb 3 3"));
    tmux.press("q o");
    EXPECT_TRUE(tmux.shows("Record", false));
}

TEST(BoumScreen, FormThenMovesThenResuming) {
    const Tmux tmux;
    choose_to_confirm_slides(tmux);
    tmux.enter("damier boum play --seed 1");
    ASSERT_TRUE(tmux.shows("New game of Boum"));
    tmux.press("Left Down 9 9 Enter");
    ASSERT_TRUE(tmux.shows("Width: "));
    tmux.press("4 Enter");
    ASSERT_TRUE(tmux.shows("Round 0   Largest 1   Target 1024"));
    tmux.press("k");
    ASSERT_TRUE(tmux.shows("Sliding down would change nothing."));
    tmux.press("Left");
    ASSERT_TRUE(tmux.shows("◀"));
    tmux.press("y t k j u y");
    ASSERT_TRUE(tmux.shows("Round 2 "));
    tmux.press("q");
    ASSERT_TRUE(tmux.shows("Quit? You can resume this game later."));
    tmux.press("y");
    ASSERT_TRUE(tmux.shows("Saved in"));

    tmux.enter("damier boum play");
    ASSERT_TRUE(tmux.shows("Resume 1024 on 4x4, round 2"));
    // Slides still play at once.
    tmux.press("r j");
    ASSERT_TRUE(tmux.shows("Round 3 "));
    tmux.press("s");
    EXPECT_TRUE(tmux.shows("Largest  Score  Rounds  Wins  Games"));
    EXPECT_THAT(tmux.screen(), HasSubstr("1024 on 4x4 *"));
}

TEST(BoumScreen, TheMouseSelectsAndPlays) {
    const Tmux tmux;
    choose_to_confirm_slides(tmux);
    tmux.enter("damier boum play --seed 1 --target 64 --size 4x4");
    ASSERT_TRUE(tmux.shows("Round 0 "));
    tmux.mouse(0, 45, 10, true);
    tmux.mouse(0, 35, 10, false);
    ASSERT_TRUE(tmux.shows("Slide left?"));
    tmux.click(0, 2, 11);
    EXPECT_TRUE(tmux.shows("Round 1 "));
}

TEST(BoumScreen, ShowsABombWithItsFuseAndItsReach) {
    const Tmux tmux;
    fs::copy(fixture("bomb.boum"), tmux.folder.path());
    tmux.enter("damier boum play --load bomb.boum");
    ASSERT_TRUE(tmux.shows("fuse 7"));
    EXPECT_THAT(tmux.screen(), testing::ContainsRegex(" 0 +1 +2 +3"));
    tmux.press("3 3");
    ASSERT_TRUE(tmux.shows("{   +   }"));
    EXPECT_THAT(tmux.screen(), HasSubstr("!       !"));
    tmux.press("y");
    EXPECT_TRUE(tmux.shows("{", false));
    EXPECT_THAT(contents_of(tmux.folder.path("bomb.boum")), HasSubstr("\nbomb "));
}

TEST(BoumScreen, HintsAndAutoplayLeadToTheBanners) {
    const Tmux tmux;
    tmux.enter("damier boum play --seed 1 --target 8 --size 3x3");
    ASSERT_TRUE(tmux.shows("Round 0 "));
    tmux.press("h y");
    ASSERT_TRUE(tmux.shows("Hint: slide"));
    tmux.press("Escape");
    ASSERT_TRUE(tmux.shows("Cancelled."));
    tmux.press("a y");
    ASSERT_TRUE(tmux.shows("You win!"));
    tmux.press("n Down 1 Down 1 Enter");
    EXPECT_TRUE(tmux.shows("Game over"));
}

TEST(BoumScreen, TheFormOffersCascadeOneKeyAMoveAndOtherKeys) {
    const Tmux tmux;
    choose_to_confirm_slides(tmux);
    tmux.enter("damier boum play --seed 1 --save a.boum");
    ASSERT_TRUE(tmux.shows("confirm each"));
    tmux.press("Down Down Down Down Right Down Right Down Left");
    ASSERT_TRUE(tmux.shows("zqsd"));
    EXPECT_THAT(tmux.screen(), HasSubstr("one key a move"));
    tmux.press("Enter q");
    ASSERT_TRUE(tmux.shows("Round 1 "));
    EXPECT_THAT(contents_of(tmux.folder.path("a.boum")), HasSubstr("merge cascade"));
}

TEST(BoumScreen, NCancelsAndTheBannerLeavesTheBoardInView) {
    const Tmux tmux;
    choose_to_confirm_slides(tmux);
    tmux.enter("damier boum play --seed 1 --target 2 --size 2x1");
    ASSERT_TRUE(tmux.shows("Round 0 "));
    tmux.press("l n");
    ASSERT_TRUE(tmux.shows("Cancelled."));
    tmux.press("l l l l");
    ASSERT_TRUE(tmux.shows("You win!"));
    EXPECT_THAT(tmux.screen(), testing::ContainsRegex("\n +0 +2\n"));
    tmux.press("Escape");
    ASSERT_TRUE(tmux.shows("Target 2   Score 2"));
    tmux.press("g");
    ASSERT_TRUE(tmux.shows("Game over"));
    tmux.press("u y");
    EXPECT_TRUE(tmux.shows("Round 1 "));
}

TEST(BoumScreen, ALargeBoardScrollsInATinyTerminal) {
    const Tmux tmux(70, 8);
    tmux.enter("damier boum play --seed 1 --target 64 --size 64x64");
    ASSERT_TRUE(tmux.shows("(part of the board)"));
    tmux.command("resize-window -x 2 -y 2");
    tmux.press("j y");
    tmux.command("resize-window -x 70 -y 8");
    EXPECT_TRUE(tmux.shows("Round 1 "));
}

} // namespace
} // namespace damier::test
