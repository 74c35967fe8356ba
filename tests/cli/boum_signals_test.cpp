#include "boum/solver/weights_file.hpp"
#include "support/system.hpp"

#include <fmt/format.h>

#include <csignal>

namespace damier::test {
namespace {

class BoumSignals : public testing::TestWithParam<int> {
protected:
    /// Sends the signal once the command catches it, and `is_ready` succeeds. The status is 137 if
    /// the command then goes on for ten seconds, far more than a busy machine needs.
    Outcome stop(std::string_view command, std::string_view is_ready = "true") {
        return shell(folder, fmt::format(R"(
            set -m; mkfifo keys; exec 3<>keys; echo j y >&3
            damier boum {} <keys >out & pid=$!
            timeout 60 bash -c "until (( 0x\$(sed -n 's/SigCgt:\s//p' /proc/$pid/status) & 1 << 14 )) &&
                {}; do sleep 0.01; done"
            sleep 0.1; kill -{} $pid
            timeout 10 tail -s 0.01 --pid $pid -f /dev/null || kill -KILL $pid
            wait $pid; status=$?; cat out; exit $status)",
                                         command, is_ready, GetParam()));
    }

    static int signalled() { return 128 + GetParam(); }

    TempDir folder;
};

TEST_P(BoumSignals, StopTheSolverInTheMiddleOfAMove) {
    for (const std::string effort : {"--ms 30000", "--depth 12", "--random --size 64x64"}) {
        const Outcome outcome = stop("auto --games 1e9 --threads 2 " + effort);
        EXPECT_EQ(outcome.status, signalled()) << effort;
        EXPECT_THAT(outcome.out, HasSubstr("Ranges have 95% confidence")) << effort;
    }
}

TEST_P(BoumSignals, SaveWhatTrainingHasLearned) {
    EXPECT_EQ(stop("train --minutes 10 --threads 1 --target 64 -o w").status, signalled());
    EXPECT_GT(boum::load_weights(folder.path("w")).rounds_trained, 0U);
}

TEST_P(BoumSignals, CountAGameInPlainText) {
    const Outcome outcome = stop("play --target 64 --size 4x4 --seed 1", "grep -q 'Round 1' out");
    EXPECT_EQ(outcome.status, signalled());
    EXPECT_THAT(outcome.out, HasSubstr("Saved in"));
    EXPECT_THAT(contents_of(folder.path("data/damier/boum-scores.txt")), HasSubstr("played 1"));
}

INSTANTIATE_TEST_SUITE_P(, BoumSignals, testing::Values(SIGINT, SIGTERM, SIGHUP));

} // namespace
} // namespace damier::test
