#include "support/tmux.hpp"

// Boum's plain text, with a person at the keyboard.

namespace damier::test {
namespace {

TEST(BoumTyping, AWinGoesOnAndALossIsUndone) {
    const Tmux tmux(80, 40);
    // The first 1 is on the left. Two slides make the 2 that wins, and the next 1 blocks it.
    tmux.enter("damier boum play --plain --target 2 --size 2x1 --seed 1; echo status $?");
    ASSERT_TRUE(tmux.shows("Target 2   Score 0"));
    tmux.enter("l y l y");
    ASSERT_TRUE(tmux.shows("Type g to go on, u to undo, or q to quit:"));
    EXPECT_THAT(tmux.screen(), HasSubstr("Your score is 2."));
    tmux.enter("g");
    ASSERT_TRUE(tmux.shows("Type u to undo, or q to quit:"));
    EXPECT_THAT(tmux.screen(), HasSubstr("Game over"));
    tmux.enter("u q");
    ASSERT_TRUE(tmux.shows("status 0"));
    EXPECT_THAT(shell(tmux.folder, "damier boum saved").out, HasSubstr("2 on 2x1, round 1"));
}

TEST(BoumTyping, AHintAsksFirstAndASavedGameIsOffered) {
    const Tmux tmux(80, 40);
    shell(tmux.folder, "damier boum play --target 64 --size 4x4 --seed 1", "j y");
    tmux.enter("damier boum play --plain; echo status $?");
    ASSERT_TRUE(tmux.shows("r1  64 on 4x4, round 1, score 0"));
    tmux.enter("r1 h");
    ASSERT_TRUE(tmux.shows("Take a hint? This game will then count as assisted. (y/n)"));
    tmux.enter("n q");
    ASSERT_TRUE(tmux.shows("status 0"));
    EXPECT_THAT(shell(tmux.folder, "damier boum saved --json").out,
                HasSubstr(R"("assisted":false)"));
}

TEST(BoumTyping, CtrlCStopsAutoplayWhichCanStartAgain) {
    const Tmux tmux(80, 40);
    tmux.enter("damier boum play --plain --target 2^40 --size 8x8 --seed 1");
    ASSERT_TRUE(tmux.shows("Move:"));
    for (const char* words : {"a y", "a"}) {
        tmux.enter(words);
        ASSERT_TRUE(tmux.shows("Move:", false));
        ASSERT_TRUE(tmux.shows("Autoplay: "));
        tmux.press("C-c");
        ASSERT_TRUE(tmux.shows("Move:"));
    }
    tmux.press("C-c");
    EXPECT_TRUE(tmux.shows("Saved in"));
}

} // namespace
} // namespace damier::test
