#include "support/tmux.hpp"

namespace damier::test {
namespace {

TEST(BoumScreen, FormThenMovesThenResuming) {
    const Tmux tmux;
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
    tmux.press("y t k j u");
    ASSERT_TRUE(tmux.shows("Round 2 "));
    tmux.press("q");
    ASSERT_TRUE(tmux.shows("Saved in"));

    tmux.enter("damier boum play");
    ASSERT_TRUE(tmux.shows("Resume 1024 on 4x4, round 2"));
    // Slides still play at once.
    tmux.press("r j");
    ASSERT_TRUE(tmux.shows("Round 3 "));
    tmux.press("s");
    EXPECT_TRUE(tmux.shows("1024 on 4x4: largest number"));
}

TEST(BoumScreen, TheMouseSelectsAndPlays) {
    const Tmux tmux;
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
    tmux.press("b");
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
    tmux.press("h");
    ASSERT_TRUE(tmux.shows("Hint: slide"));
    tmux.press("a");
    ASSERT_TRUE(tmux.shows("You win!"));
    tmux.press("n Down 1 Down 1 Enter");
    EXPECT_TRUE(tmux.shows("Game over"));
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
