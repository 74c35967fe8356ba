// Real scripts, run from the terminal.

#include "support/tmux.hpp"

namespace damier::test {
namespace {

TEST(LifeScreenScripts, ListsRunsAndStopsOnlyThePlayersOwn) {
    const Tmux tmux(100);
    const Outcome prepared = shell(tmux.folder, R"(
        echo 'bo$2bo$3o!' >glider.rle
        echo 'raise SystemExit("never listed")' >a-beside.py
        mkdir -p "$XDG_DATA_HOME/damier/scripts" && cd "$XDG_DATA_HOME/damier/scripts"
        echo 'no script' >a-notes.txt
        printf '#!/bin/sh\n# Draws a row\necho "9\\$$1o!"\n' >b-row
        echo 'raise ValueError("on purpose")' >c-fails.py
        printf '#!/bin/sh\nsleep 99\n' >d-slow
        chmod +x b-row d-slow)");
    ASSERT_EQ(prepared.status, 0) << prepared.err;
    tmux.enter("damier life play glider.rle");
    ASSERT_TRUE(tmux.shows("Population 5"));
    tmux.press(":");
    ASSERT_TRUE(tmux.shows("b-row: Draws a row"));
    tmux.press("Down 7 Enter");
    ASSERT_TRUE(tmux.shows("Population 12"));
    tmux.press("u");
    ASSERT_TRUE(tmux.shows("Population 5"));

    tmux.press(": Right Enter");
    ASSERT_TRUE(tmux.shows("ValueError: on purpose"));
    tmux.press("Enter");
    ASSERT_TRUE(tmux.shows("ValueError", false));
    tmux.press(": Right Enter");
    ASSERT_TRUE(tmux.shows("Running d-slow; Esc"));
    tmux.press("Escape");
    ASSERT_TRUE(tmux.shows("Cancelled."));
    tmux.press(": Right");
    EXPECT_TRUE(tmux.shows("highlight.py: Shows each match"));
}

} // namespace
} // namespace damier::test
