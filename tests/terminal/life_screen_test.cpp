#include "support/life.hpp"
#include "support/tmux.hpp"

#include <fmt/format.h>

#include <thread>

namespace damier::test {
namespace {

/// The alternate screen and mouse reports are off, and lines are edited and echoed again.
void expect_restored(const Tmux& tmux) {
    tmux.enter("echo status $? modes $(stty -a | grep -cE ' icanon.* echo ')");
    EXPECT_TRUE(tmux.shows("modes 1"));
    EXPECT_EQ(tmux.command("display -p '#{alternate_on}#{mouse_any_flag}#{cursor_flag}'"), "001\n");
}

TEST(LifeScreen, StartsFromTheMenuWithARunningGridThatFillsTheView) {
    const Tmux tmux;
    tmux.enter("damier");
    ASSERT_TRUE(tmux.shows("2048 with bombs"));
    tmux.press("l");
    ASSERT_TRUE(tmux.shows("Running 10/s"));
    ASSERT_TRUE(tmux.shows(" 0  ", false));
    tmux.press("Space s");
    tmux.enter("grid.rle");
    ASSERT_TRUE(tmux.shows("Saved in grid.rle"));
    EXPECT_EQ(load_pattern(tmux.folder.path("grid.rle")).world.topology, Topology::torus(80, 44));
    tmux.press("q");
    expect_restored(tmux);
}

TEST(LifeScreen, SelectsCopiesAndTakesAPasteFromTheTerminal) {
    const Tmux tmux;
    tmux.enter("damier life play glider");
    ASSERT_TRUE(tmux.shows("Population 5"));
    tmux.press("j j i m l k");
    ASSERT_TRUE(tmux.shows("x 2  y 2   2 x 2, 3 cells"));
    tmux.press("C-k C-v S-Right S-Right S-Right Enter");
    ASSERT_TRUE(tmux.shows("Population 8"));
    tmux.press("DC");
    ASSERT_TRUE(tmux.shows("Population 5"));
    tmux.command("set-buffer 'x = 4, y = 1\n4o!'");
    tmux.command("paste-buffer -p");
    ASSERT_TRUE(tmux.shows("4 x 1, 4 cells"));
    tmux.press("t Escape '#'");
    EXPECT_TRUE(tmux.shows("The smallest spaceship"));
}

TEST(LifeScreen, StepsJumpsGoesBackAndAnalyses) {
    const Tmux tmux(100);
    tmux.enter("damier life play r-pentomino");
    ASSERT_TRUE(tmux.shows("Generation 0   Population 5   B3/S23   Paused 10/s"));
    tmux.press("Enter Enter Enter b");
    ASSERT_TRUE(tmux.shows("Generation 2   Population 7"));
    tmux.press("o");
    ASSERT_TRUE(tmux.shows("Settles after 1,101 generations"));
    tmux.press("g");
    tmux.enter("2^62");
    ASSERT_TRUE(tmux.shows("Generation 4.611e18   Population 116"));
    tmux.press("f c");
    ASSERT_TRUE(tmux.shows("the unbounded plane has none"));
    tmux.press("r v ] ] ] ] Enter");
    ASSERT_TRUE(tmux.shows(
        "Generation 2   Population 7   B3/S23   Cyclic: off   Ageing: on   Paused step 2^1"));
    tmux.press("f");
    EXPECT_TRUE(tmux.shows("· 2 3 ·"));
}

TEST(LifeScreen, EditsAreUndoneAndNeverLostUnasked) {
    const Tmux tmux(100);
    tmux.enter("damier life play block");
    ASSERT_TRUE(tmux.shows("Population 4"));
    tmux.mouse(0, 2, 1, true);
    tmux.mouse(32, 10, 1, true);
    tmux.mouse(0, 10, 1, false);
    ASSERT_TRUE(tmux.shows("· ██████████· · "));
    tmux.press("i i i x");
    ASSERT_TRUE(tmux.shows("· X · "));
    tmux.press("Escape");
    tmux.press("u u");
    ASSERT_TRUE(tmux.shows("Population 4"));
    tmux.press("y d");
    ASSERT_TRUE(tmux.shows("Population 8"));
    tmux.press("n y");
    tmux.enter("missing.rle");
    ASSERT_TRUE(tmux.shows("No such file"));
    tmux.press("s");
    tmux.enter("lossy.cells");
    ASSERT_TRUE(tmux.shows("Saved in"));
    EXPECT_THAT(tmux.screen(), HasSubstr("cannot hold the position"));
    tmux.press("q");
    ASSERT_TRUE(tmux.shows("Discard your edits?"));
    tmux.press("n e");
    tmux.enter("b36s23");
    EXPECT_TRUE(tmux.shows(" B36/S23 "));
}

TEST(LifeScreen, ARefusedAnswerKeepsItsFormOpen) {
    const Tmux tmux(100);
    tmux.enter("damier life play glider");
    ASSERT_TRUE(tmux.shows("Population 5"));
    tmux.press("e");
    tmux.enter("B9");
    ASSERT_TRUE(tmux.shows("not a rule"));
    EXPECT_THAT(tmux.screen(), HasSubstr("Rule B9"));
    tmux.enter("HighLife");
    ASSERT_TRUE(tmux.shows("Change the rule", false));
    ASSERT_TRUE(tmux.shows(" B36/S23 "));
    tmux.press("C-a");
    ASSERT_TRUE(tmux.shows("3 x 3"));
    tmux.press("% 1 0 0 Down Left");
    ASSERT_TRUE(tmux.shows("Symmetry D8"));
    tmux.press("Enter");
    EXPECT_TRUE(tmux.shows("Population 9"));
}

TEST(LifeScreen, SaysWhatWouldBeLostAndAsks) {
    const Tmux tmux;
    tmux.enter("damier life play glider --rule HighLife");
    ASSERT_TRUE(tmux.shows("Pop"));
    tmux.press("s");
    tmux.enter("a.csv");
    ASSERT_TRUE(tmux.shows("Go on all the same?"));
    EXPECT_THAT(tmux.screen(), HasSubstr("cannot hold the rule B36/S23"));
    tmux.press("y");
    EXPECT_TRUE(tmux.shows("Saved in"));
}

TEST(LifeScreen, RecoversEditsAfterCtrlCAndSavesThemOnTheWayOut) {
    const Tmux tmux;
    tmux.enter("damier life play block");
    ASSERT_TRUE(tmux.shows("Pop"));
    tmux.press("d");
    ASSERT_TRUE(tmux.shows(" 3  "));
    tmux.press("C-c");
    expect_restored(tmux);
    tmux.enter("damier life play glider");
    ASSERT_TRUE(tmux.shows("Recover the edits"));
    tmux.press("y");
    ASSERT_TRUE(tmux.shows(" 3  "));
    tmux.press("q s");
    tmux.enter("kept.rle");
    ASSERT_TRUE(tmux.shows("Pop", false));
    EXPECT_EQ(load_pattern(tmux.folder.path("kept.rle")).population(), 3);
}

TEST(LifeScreen, HintsKeepTheExercisesKeysInEightyColumns) {
    const Tmux tmux;
    tmux.enter("damier life play glider --size 8x8");
    EXPECT_TRUE(tmux.shows("n open  c cyclic  v ageing  q quit"));
    tmux.click(2, 34, 9);
    EXPECT_TRUE(tmux.shows("X "));
}

TEST(LifeScreen, AGridThatFitsShowsAgesAndNonViableCells) {
    // The largest that fit at two characters a cell, and at one, with a block in the last corner.
    for (const int width : {40, 80}) {
        const Tmux tmux;
        tmux.folder.write("grid.txt", fmt::format("22 {0} 4 20 {1} 20 {2} 21 {1} 21 {2} 1 0 0",
                                                  width, width - 2, width - 1));
        tmux.enter("damier life play grid.txt --ageing");
        ASSERT_TRUE(tmux.shows("Population 4"));
        tmux.press("Enter Enter");
        const std::string block = width == 40 ? "· 3 3\n" : "·33\n";
        ASSERT_TRUE(tmux.shows(block + " Gen"));
        EXPECT_THAT(tmux.screen(), StartsWith(width == 40 ? "X · " : "X··"));
        tmux.click(0, 0, 21);
        EXPECT_TRUE(tmux.shows(block + "1"));
    }
}

TEST(LifeScreen, TheLibrarysObserverRedrawsInPlace) {
    const Tmux tmux(60, 12);
    tmux.enter("'" DAMIER_EXAMPLE "' && read");
    ASSERT_TRUE(tmux.shows("Generation 100 "));
    // It keeps to 30 cells by 10, so nothing wraps or scrolls.
    EXPECT_THAT(
        tmux.screen(),
        testing::MatchesRegex("Generation 100   Population [0-9]+\n([.O]( [.O]){29}\n){10}\n"));
}

TEST(LifeScreen, FitsEightyColumnsInFrenchWhereYStillConfirms) {
    const Tmux tmux;
    tmux.enter(in_french("damier life play --random 80x44 --seed 1 --density 0,4"));
    ASSERT_TRUE(
        tmux.shows("Espace pause  Entrée pas  n ouvrir  c cyclique  v vieillir  q quitter"));
    tmux.press("Space '?'");
    EXPECT_TRUE(tmux.shows("Nouveau plan"));
    tmux.press("Space g");
    tmux.enter("100 000");
    ASSERT_TRUE(tmux.shows("Gén. 100\u202F000"));
    EXPECT_TRUE(tmux.shows("Vieillissement\u00A0: non  Pause 10/s"));
    tmux.press("d q");
    ASSERT_TRUE(tmux.shows("Abandonner vos modifications\u00A0? (y/n"));
    tmux.press("y");
    expect_restored(tmux);
}

TEST(LifeScreen, FallsBackToAsciiAndSurvivesAnySize) {
    const Tmux tmux;
    tmux.enter("LC_ALL=C NO_COLOR=1 damier life play glider");
    ASSERT_TRUE(tmux.shows("[][][]"));
    for (const char* keys : {"- Enter", "- '?'", "Escape", "g 1"}) {
        tmux.command("resize-window -x 3 -y 1");
        tmux.press(keys);
        tmux.command("resize-window -x 90 -y 30");
    }
    tmux.press("0 Enter");
    EXPECT_TRUE(tmux.shows("Generation 10   Population 5"));
}

TEST(LifeScreen, ANameCannotSteerTheTerminal) {
    const Tmux tmux(140);
    tmux.folder.write("a.rle", "#N \x1B]2;owned\x07name\nx=1,y=1\no!");
    tmux.enter("damier life play a.rle");
    ASSERT_TRUE(tmux.shows("]2;owned name"));
    EXPECT_THAT(tmux.command("display -p '#{pane_title}'"), Not(HasSubstr("owned")));
}

TEST(LifeScreen, IsRestoredAfterSignalsSuspensionAndErrors) {
    const Tmux tmux;
    const auto start = [&] {
        tmux.enter("clear; bash -c 'echo $$ >pid; exec damier life play glider'");
        return tmux.shows("Paused");
    };
    ASSERT_TRUE(start());
    tmux.press("C-z");
    ASSERT_TRUE(tmux.shows("Stopped"));
    expect_restored(tmux);
    tmux.enter("clear; fg");
    ASSERT_TRUE(tmux.shows("Paused"));
    tmux.press("C-c");
    ASSERT_TRUE(tmux.shows("Paused", false));
    expect_restored(tmux);
    EXPECT_TRUE(tmux.shows("status 130"));

    ASSERT_TRUE(start());
    shell(tmux.folder, "kill -TERM $(cat pid)");
    ASSERT_TRUE(tmux.shows("Paused", false));
    expect_restored(tmux);
    EXPECT_TRUE(tmux.shows("status 143"));

    tmux.enter("clear; damier life play glider --engine dense");
    ASSERT_TRUE(tmux.shows("runs only finite worlds"));
    expect_restored(tmux);
}

// Left out under ThreadSanitizer, whose own thread wakes ten times a second.
TEST(LifeScreen, APausedGameNeverWakes) {
    const Tmux tmux;
    tmux.enter("bash -c 'echo $$ >pid; exec damier life play glider'");
    ASSERT_TRUE(tmux.shows("Paused"));
    const auto switches = [&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(400));
        return shell(tmux.folder, "cat /proc/$(cat pid)/task/*/status | grep ctxt").out;
    };
    const std::string before = switches();
    EXPECT_THAT(before, HasSubstr("voluntary"));
    EXPECT_EQ(switches(), before);
}

} // namespace
} // namespace damier::test
