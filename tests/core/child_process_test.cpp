#include "core/platform/child_process.hpp"
#include "support/system.hpp"

#include <damier/error.hpp>

namespace damier::test {
namespace {

using End = ProgramOutcome::End;

ProgramOutcome run_sh(const std::string& script, std::string_view input = "") {
    return run_program({{"sh", "-c", script}, "/", input, 1 << 22}, [] { return true; });
}

TEST(ChildProcess, PassesMoreThanAPipeHoldsInEachDirection) {
    const std::string input(1 << 20, 'o');
    const ProgramOutcome outcome = run_sh("seq 99999 >&2; cat; exit 3", input);
    EXPECT_TRUE(outcome.output.view() == input);
    EXPECT_TRUE(outcome.errors.ends_with("99998\n99999\n"));
    EXPECT_LT(outcome.errors.size(), 20'000);
    EXPECT_EQ(std::pair(outcome.end, outcome.code), std::pair(End::exited, 3));
    EXPECT_EQ(run_sh("echo unread", input).output.view(), "unread\n");
}

TEST(ChildProcess, SaysHowItFailed) {
    const ProgramOutcome killed = run_sh("kill -PIPE $$");
    EXPECT_EQ(std::pair(killed.end, killed.code), std::pair(End::killed, 13));
    EXPECT_THROW(run_sh("yes"), MemoryError);
    EXPECT_THAT(
        error_of([] { run_program({{"no-such-program"}, "/", "", 9}, [] { return true; }); }),
        StartsWith("no-such-program: cannot run"));
}

TEST(ChildProcess, EndsWithTheProgramEvenIfItsOutputStaysOpen) {
    const TempDir folder;
    // What it leaves behind waits for this test to finish, and would otherwise hold it up for ever.
    const std::string script =
        "(while [ -d " + folder.path() + " ]; do sleep 0.05; done) & echo done";
    EXPECT_EQ(run_sh(script).output.view(), "done\n");
}

TEST(ChildProcess, StoppingEndsAllThatItStarted) {
    const TempDir folder;
    const std::string script = "(flock 9; touch started; sleep 99) 9>lock & wait";
    const ProgramOutcome outcome = run_program({{"sh", "-c", script}, folder.path(), "", 9},
                                               [&] { return !fs::exists(folder.path("started")); });
    EXPECT_EQ(outcome.end, End::stopped);
    EXPECT_EQ(shell(folder, "flock -w 20 lock true").status, 0);
}

} // namespace
} // namespace damier::test
