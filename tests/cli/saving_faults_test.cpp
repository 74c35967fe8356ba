// Each kind of save, on a full disk, in a read-only folder, and killed half-way.

#include "support/system.hpp"
#include "support/tmux.hpp"

#include <fmt/format.h>

#include <csignal>

namespace damier::test {
namespace {

const std::string faulty =
    "ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0 LD_PRELOAD='" DAMIER_FAULTY_DISK "' ";
/// Root would write there all the same.
const std::string unprivileged = "$( ((EUID)) || echo setpriv --bounding-set=-dac_override) ";

struct Save {
    std::string file;
    std::string command; ///< The file's path follows it.
};

class SavingFaults : public testing::TestWithParam<Save> {
protected:
    void SetUp() override {
        fs::create_directory(folder.path("kept"));
        ASSERT_EQ(save("").status, 0);
        earlier = contents_of(folder.path(path));
    }
    void TearDown() override { fs::permissions(folder.path("kept"), fs::perms::owner_all); }

    Outcome save(const std::string& circumstances) {
        return shell(folder,
                     fmt::format("{} damier {} '{}'", circumstances, GetParam().command, path));
    }
    [[nodiscard]] std::string half_the_room() const {
        return fmt::format("{}DAMIER_DISK_ROOM={}", faulty, earlier.size() / 2);
    }
    void expect_failure(const Outcome& outcome, const std::string& cause) const {
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr(path + ": cannot write: " + cause));
        EXPECT_TRUE(contents_of(folder.path(path)) == earlier);
        EXPECT_EQ(std::distance(fs::directory_iterator(folder.path("kept")), {}), 1);
    }

    TempDir folder;
    std::string path = "kept/" + GetParam().file;
    std::string earlier;
};

TEST_P(SavingFaults, LeaveTheEarlierFileAndAreReported) {
    expect_failure(save(half_the_room()), "No space left");

    fs::permissions(folder.path("kept"), fs::perms::owner_read | fs::perms::owner_exec);
    expect_failure(save(unprivileged), "Permission denied");
    fs::permissions(folder.path("kept"), fs::perms::owner_all);

    EXPECT_EQ(save(half_the_room() + " DAMIER_DISK_KILLS=1").status, 128 + SIGKILL);
    EXPECT_TRUE(contents_of(folder.path(path)) == earlier);
    EXPECT_EQ(save("").status, 0);
}

const std::string soup = "--random 90x90 --gens 30 ";

INSTANTIATE_TEST_SUITE_P(
    All, SavingFaults,
    testing::Values(Save{"a.rle", "life run " + soup + "-o"},
                    Save{"a.mc.gz", "life run " + soup + "-o"},
                    Save{"torus.state", "life run " + soup + "--checkpoint"},
                    Save{"plane.state", "life run --edges none " + soup + "--every 9 --checkpoint"},
                    Save{"a.csv", "life run " + soup + "--trace"},
                    Save{"a.png", "life render " + soup + "-o"},
                    Save{"a.weights", "boum train --minutes 0 --threads 1 --target 64 -o"}),
    [](const auto& test) {
        std::string name = test.param.file;
        std::ranges::replace(name, '.', '_');
        return name;
    });

TEST(BoumSavingFaults, CostOnlyTheRoundBeingWritten) {
    const TempDir folder;
    const std::string moves = "j y k y l y i y j y k y l y i y";
    shell(folder, "damier boum play --target 64 --size 4x4 --seed 1 --save start.boum", moves);
    const std::string start = contents_of(folder.path("start.boum"));
    const auto play_on = [&](const std::string& circumstances) {
        const Outcome outcome = shell(folder,
                                      "cp start.boum game.boum; " + circumstances +
                                          " damier boum play --load game.boum",
                                      moves);
        EXPECT_THAT(contents_of(folder.path("game.boum")), StartsWith(start));
        EXPECT_EQ(shell(folder, "damier boum replay game.boum").status, 0);
        return outcome;
    };
    // It is written whole once, and then appended to.
    for (const std::size_t room : {start.size() / 2, start.size() + 40}) {
        const std::string full = fmt::format("{}DAMIER_DISK_ROOM={}", faulty, room);
        const Outcome outcome = play_on(full);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr("not being saved: game.boum: cannot write: No space"));
        EXPECT_EQ(play_on(full + " DAMIER_DISK_KILLS=1").status, 128 + SIGKILL);
    }
    const Outcome outcome = play_on("chmod u-w .; trap 'chmod u+w .' EXIT; " + unprivileged);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("cannot write: Permission denied"));
}

TEST(BoumSavingFaults, LeaveTheBestResults) {
    const TempDir folder;
    const std::string win = " damier boum play --target 1 --size 2x2";
    shell(folder, "damier boum play --target 1 --size 3x3");
    const std::string path = folder.path("data/damier/boum-scores.txt");
    const std::string earlier = contents_of(path);
    const std::string full = faulty + "DAMIER_DISK_ROOM=30";
    EXPECT_THAT(shell(folder, full + win).err, HasSubstr("the result was not recorded"));
    EXPECT_EQ(shell(folder, full + " DAMIER_DISK_KILLS=1" + win).status, 128 + SIGKILL);
    EXPECT_EQ(contents_of(path), earlier);
}

TEST(BoumSavingFaults, LeaveThePreferences) {
    const Tmux tmux(160, 24);
    fs::create_directories(tmux.folder.path("config/damier"));
    const std::string earlier = "damier-preferences 1\ndark-theme on\n";
    const std::string path = tmux.folder.write("config/damier/preferences.txt", earlier);
    const std::string play = faulty + "DAMIER_DISK_ROOM=9 damier boum play --target 8 --size 4x4";
    tmux.enter(play);
    ASSERT_TRUE(tmux.shows("Round 0"));
    tmux.press("t");
    EXPECT_TRUE(tmux.shows("This will not be remembered"));
    tmux.press("q y");
    ASSERT_TRUE(tmux.shows("Round 0", false));
    tmux.enter("DAMIER_DISK_KILLS=1 " + play + "; echo status $?");
    ASSERT_TRUE(tmux.shows("Round 0"));
    tmux.press("t");
    EXPECT_TRUE(tmux.shows("status 137"));
    EXPECT_EQ(contents_of(path), earlier);
}

TEST(ClosedPipe, EndsEveryCommandWithAFailure) {
    const TempDir folder;
    shell(folder, "damier boum play --target 64 --size 4x4 --save a.boum");
    for (const std::string command :
         {"life run glider --gens 1", "life run acorn --gens 99 -o -", "life analyze glider",
          "life patterns", "life play glider", "boum play --target 64 --size 4x4",
          "boum replay a.boum", "boum scores", "boum engine", "boum auto --games 1 --random",
          "--help"}) {
        // The pipe's only reader has gone before the program starts, and its input never ends.
        const Outcome outcome =
            shell(folder, "exec 3> >(:); wait $!; yes | damier " + command + " >&3");
        EXPECT_EQ(outcome.status, 1) << command;
        EXPECT_THAT(outcome.err, HasSubstr("cannot write")) << command;
    }
}

} // namespace
} // namespace damier::test
