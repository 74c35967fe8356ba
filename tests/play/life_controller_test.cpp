#include "play/life_control.hpp"

namespace damier::test {
namespace {

TEST_F(LifeControl, RunsAtItsSpeedAndAsksForNoTimeWhenPaused) {
    start(built_in("glider"));
    EXPECT_EQ(life->pump(1), std::nullopt);
    press({LifeAction::run});
    EXPECT_EQ(life->pump(1), 0.1);
    for (int tick = 0; tick < 205; ++tick, time += 0.01) settle();
    EXPECT_EQ(generation(), 20);

    // Time that the host did not give is not made up for.
    time += 100;
    settle();
    EXPECT_EQ(generation(), 21);
    press({LifeAction::run});
    EXPECT_EQ(life->pump(time + 1), std::nullopt);
}

TEST_F(LifeControl, ALongWayKeepsToEachDeadlineAndCanBeStopped) {
    Pattern soup = Pattern::random(300, 300, 0.5, 1);
    soup.world.rule = Rule::parse("B34/S34");
    start(soup);
    drift = 0.001;
    life->perform(LifeAction::go_to);
    answer("generation", "1e12");
    life->pump(time);
    for (int slice = 0; slice < 50; ++slice) {
        const play::Seconds deadline = time + 0.016;
        ASSERT_TRUE(life->pump(deadline));
        EXPECT_LT(time, deadline + 0.016);
    }
    EXPECT_EQ(life->frame().target, BigInt(1'000'000'000'000));
    press({LifeAction::stop});
    EXPECT_EQ(life->frame().target, std::nullopt);
    EXPECT_GT(generation(), 50);
    EXPECT_EQ(fingerprint(life->frame().pattern), fingerprint(advanced(soup, generation())));
}

TEST_F(LifeControl, ASearchEndsEvenIfNoSliceIsLongEnough) {
    start(built_in("r-pentomino"));
    drift = 0.001;
    life->perform(LifeAction::analyse);
    life->pump(time);
    EXPECT_TRUE(life->notices().has(Notice::Kind::progress));
    int slices = 0;
    while (life->pump(time + 0.01)) ++slices;
    EXPECT_THAT(slices, testing::AllOf(testing::Gt(3), testing::Lt(20)));
    EXPECT_THAT(life->message(), StartsWith("Settles after 1,103 generations"));

    life->perform(LifeAction::analyse);
    for (int slice = 0; slice < 4; ++slice) life->pump(time + 0.01);
    press({LifeAction::analyse});
    EXPECT_THAT(life->message(), testing::ContainsRegex("^Unknown.* in [1-9]"));
}

TEST_F(LifeControl, FinishingEndsASearchThatTheMonitorStops) {
    start(built_in("acorn"));
    life->perform(LifeAction::analyse);
    int calls = 0;
    life->finish([&](double) { return ++calls < 100; });
    EXPECT_THAT(life->message(), testing::ContainsRegex("^Unknown.* in [1-9]"));
    EXPECT_EQ(life->pump(time), std::nullopt);
}

TEST_F(LifeControl, OffersEditsThatWereLeftUnsaved) {
    start(built_in("walled-garden"));
    press({LifeAction::toggle_non_viable, LifeAction::cursor_left, LifeAction::toggle_cell,
           LifeAction::ageing});
    const std::string edited = to_text(life->frame().pattern);
    press({LifeAction::step});
    const std::string shown = to_text(life->frame().pattern);

    // Declining keeps them for another time.
    start(built_in("glider"));
    asked("recover_edits");
    press({LifeAction::quit});
    start(built_in("glider"));
    reply("recover_edits");
    EXPECT_EQ(to_text(life->frame().pattern), shown);
    press({LifeAction::undo});
    EXPECT_EQ(to_text(life->frame().pattern), edited);

    press({LifeAction::quit});
    reply("discard_edits");
    start(built_in("glider"));
    EXPECT_FALSE(life->take_request());
}

TEST_F(LifeControl, KeepsTheRecoveryCopyFreshAndFromOtherExplorers) {
    const std::string copy = "recovery/life-1.state";
    start(built_in("block"));
    for (int cell = 0; cell < 3; ++cell)
        press({LifeAction::cursor_left, LifeAction::cursor_left, LifeAction::toggle_cell});
    time += 2;
    settle();
    EXPECT_EQ(points_of(parse_pattern(storage.files.at(copy))), points_of(life->frame().pattern));
    EXPECT_TRUE(play::find_orphans(storage, 1).empty());

    start(built_in("block"));
    asked("recover_edits").submit("delete");
    settle();
    EXPECT_FALSE(storage.files.contains(copy));
}

TEST_F(LifeControl, SavesInsteadOfDiscardingAndThenGoesOn) {
    start(built_in("block"));
    press({LifeAction::toggle_cell, LifeAction::quit});
    storage.is_full = true;
    asked("discard_edits").submit("save");
    reply("file_to_save", "a.rle");
    EXPECT_FALSE(life->take_request());

    storage.is_full = false;
    press({LifeAction::quit});
    asked("discard_edits").submit("save");
    reply("file_to_save", "a.rle");
    asked(Ask::quit);
    EXPECT_EQ(points_of(parse_pattern(storage.files.at("a.rle"))),
              points_of(life->frame().pattern));
    start(built_in("block"));
    EXPECT_FALSE(life->take_request());
}

TEST_F(LifeControl, AsksBeforeLosingEditsOrReplacingAFile) {
    start(built_in("block"));
    storage.files["old.rle"] = "3o!";
    // The edit counts before the world has shown it.
    life->perform(LifeAction::toggle_non_viable);
    life->perform(LifeAction::quit);
    asked("discard_edits");
    life->open("glider");
    asked("discard_edits");

    press({LifeAction::save});
    reply("file_to_save", "old.rle");
    EXPECT_EQ(storage.files["old.rle"], "3o!");
    reply("replace_file");
    EXPECT_EQ(life->notices().list(),
              (std::vector<Notice>{{Notice::Kind::news, "Saved in old.rle."}}));
    EXPECT_EQ(fingerprint(parse_pattern(storage.files["old.rle"])),
              fingerprint(life->frame().pattern));
    EXPECT_THAT(life->preferences().recent_files, testing::ElementsAre("old.rle"));

    press({LifeAction::save});
    reply("file_to_save");
    EXPECT_FALSE(life->take_request());
    press({LifeAction::quit});
    asked(Ask::quit);
}

TEST_F(LifeControl, AFailedOrLossySaveLeavesTheEditsUnsaved) {
    start(built_in("block"));
    press({LifeAction::toggle_non_viable, LifeAction::save});
    reply("file_to_save", "a.cells");
    reply("accept_loss");
    EXPECT_TRUE(life->notices().has(Notice::Kind::warning));
    EXPECT_TRUE(life->has_edits());
    storage.is_full = true;
    press({LifeAction::save});
    reply("file_to_save", "a.rle");
    EXPECT_EQ(life->notices().list(),
              (std::vector<Notice>{{Notice::Kind::refusal, "a.rle: the storage is full"}}));
    EXPECT_TRUE(life->has_edits());
}

TEST_F(LifeControl, CutsAndPastesThroughRequests) {
    start(built_in("glider"));
    press({LifeAction::select_all, LifeAction::cut});
    const std::string clipboard = asked(Ask::write_clipboard).text;
    EXPECT_EQ(life->frame().population, 0);
    press({LifeAction::paste});
    asked(Ask::read_clipboard).answer(clipboard);
    settle();
    EXPECT_TRUE(life->notices().has(Notice::Kind::guidance));
    press({LifeAction::step});
    EXPECT_EQ(points_of(life->frame().pattern), points_of(built_in("glider")));
    EXPECT_EQ(generation(), 0);
}

TEST_F(LifeControl, ARandomStartRunsAndTakesItsSeedsFromTheHost) {
    start(Pattern::random(20, 20, 0.5, 1), "");
    EXPECT_TRUE(life->frame().running);
    press({LifeAction::randomise});
    EXPECT_EQ(points_of(life->frame().pattern), points_of(Pattern::random(20, 20, 0.5, 7)));
}

} // namespace
} // namespace damier::test
