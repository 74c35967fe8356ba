// An explorer asks before it drops cells, states or the rule.

#include "play/life_control.hpp"

namespace damier::test {
namespace {

using LifeLosses = LifeControl;

TEST_F(LifeLosses, ASaveThatLosesTheRuleWaitsForAYes) {
    start(parse_pattern("x = 3, y = 1, rule = B36/S23\n3o!"));
    for (const bool agrees : {false, true}) {
        press({LifeAction::save});
        reply("file_to_save", "out.csv");
        play::Form request = asked("accept_loss");
        EXPECT_THAT(request.text, HasSubstr("B36/S23"));
        if (agrees) request.submit("yes");
        settle();
        EXPECT_EQ(host().storage.status("out.csv").is_file, agrees);
    }
}

TEST_F(LifeLosses, AWorldThatIsTooSmallWaitsForAYes) {
    start(built_in("gosper-gun"));
    press({LifeAction::rule});
    reply("rule", "B3/S23:T20,20");
    EXPECT_EQ(life->frame().population, 36);
    reply("accept_loss");
    EXPECT_LT(life->frame().population, 36);
}

TEST_F(LifeLosses, AFileThatIsCutShortWaitsForAYes) {
    start(built_in("glider"));
    life->open_text("x = 3, y = 9\n3o$", "cut.rle");
    settle();
    EXPECT_EQ(life->frame().population, 5);
    reply("accept_loss");
    EXPECT_EQ(life->frame().population, 3);
}

} // namespace
} // namespace damier::test
