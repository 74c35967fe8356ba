// Slow work, with its progress and its cancelling.

#include "play/life_control.hpp"

namespace damier::test {
namespace {

using LifeJobs = LifeControl;

TEST_F(LifeJobs, AWayShowsItsProgressFromTheStart) {
    Pattern soup = Pattern::random(300, 300, 0.5, 1);
    soup.world.rule = Rule::parse("B34/S34");
    start(soup);
    drift = 0.001;
    life->perform(LifeAction::go_to);
    answer("generation", "1e6");
    life->pump(time);
    EXPECT_THAT(life->status().back(), StartsWith("Going to 1,000,000"));
    const auto progress = life->progress();
    ASSERT_NE(progress, nullptr);
    EXPECT_EQ(progress->to_string(), "Going to 1,000,000: 0%");
    while (generation() < 1000) life->pump(time + 0.016);
    EXPECT_THAT(progress->done.load(), testing::AllOf(testing::Gt(0), testing::Lt(1)));
    press({LifeAction::stop});
    EXPECT_EQ(life->progress(), nullptr);
}

TEST_F(LifeJobs, OpeningAndSavingShowUntilTheyAreDone) {
    start(Pattern());
    life->open("glider");
    EXPECT_EQ(life->progress()->title, "Opening the pattern");
    press({LifeAction::save});
    EXPECT_EQ(life->progress(), nullptr);
    answer("file_to_save", "a.rle");
    EXPECT_EQ(life->progress()->title, "Saving a.rle");
    settle();
    EXPECT_EQ(life->progress(), nullptr);
}

TEST_F(LifeJobs, TwoWaitTheirTurnsAndBothDeliver) {
    start(built_in("glider"));
    life->perform(LifeAction::analyse);
    life->perform(LifeAction::export_picture);
    answer("picture_to_save", "a.gif");
    life->pump(time);
    EXPECT_EQ(life->frame().progress.size(), 2U);
    settle();
    EXPECT_THAT(life->message(), testing::AllOf(HasSubstr("Spaceship"), HasSubstr("Drawn in")));
    EXPECT_TRUE(storage.files.contains("a.gif"));
    EXPECT_EQ(life->progress(), nullptr);
}

TEST_F(LifeJobs, StopCancelsAnExportAndLeavesNoFile) {
    start(built_in("glider"));
    life->perform(LifeAction::export_picture);
    answer("picture_to_save", "a.gif");
    press({LifeAction::stop});
    EXPECT_EQ(life->message(), "Cancelled.");
    EXPECT_FALSE(storage.files.contains("a.gif"));
}

TEST_F(LifeJobs, AFailureEndsItsJobWithANotice) {
    start(built_in("glider"));
    storage.is_full = true;
    press({LifeAction::export_picture});
    reply("picture_to_save", "a.png");
    EXPECT_EQ(life->message(), "a.png: the storage is full");
    EXPECT_EQ(life->progress(), nullptr);
}

} // namespace
} // namespace damier::test
