// Signals, failing outputs and open descriptors, none of which may cost a run's result.

#include "support/life.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <csignal>

namespace damier::test {
namespace {

/// Under this rule a soup never settles, so a long run of it never ends.
const std::string chaos = "--random 300x300 --seed 1 --rule B2/S ";

/// Runs `then` once the program is seen to catch signals, and gives the program's exit status.
Outcome while_running(const TempDir& folder, const std::string& command, const std::string& then) {
    return shell(folder, command + R"( &
        until [[ $(</proc/$!/comm) == damier ]] && (( 0x$(awk '/SigCgt/ { print $2 }' /proc/$!/status) & 0x4000 )); do sleep 0.01; done
        sleep 0.05; )" + then +
                             "; wait $!");
}

class Signals : public testing::TestWithParam<int> {
protected:
    Outcome stop(const std::string& arguments) {
        const Outcome outcome =
            while_running(folder, "damier " + arguments, fmt::format("kill -{} $!", GetParam()));
        EXPECT_EQ(outcome.status, 128 + GetParam()) << arguments << '\n' << outcome.err;
        return outcome;
    }

    TempDir folder;
};

TEST_P(Signals, SaveAWholeGeneration) {
    const Outcome outcome =
        stop("life run " + chaos + "--gens 1e15 -o a.rle --checkpoint c --trace t.csv --json");
    const Pattern saved = load_pattern(folder.path("a.rle"));
    EXPECT_EQ(nlohmann::json::parse(outcome.out)["generation"].dump(),
              saved.generation.to_string());
    Pattern start = Pattern::random(300, 300, 0.5, 1);
    start.world.rule = Rule::parse("B2/S");
    EXPECT_EQ(to_text(saved), to_text(advanced(start, saved.generation)));
    EXPECT_EQ(load_pattern(folder.path("c")).generation, saved.generation);
    EXPECT_THAT(contents_of(folder.path("t.csv")), HasSubstr(saved.generation.to_string() + ','));
}

TEST_P(Signals, SaveACensusOfTheFirstSoups) {
    stop("life census --root r --soups 1e12 --checkpoint c -o haul --threads 3");
    const Census saved = load_census(folder.path("c"));
    Census again{"r"};
    take_census(again, saved.soups);
    EXPECT_EQ(haul_of(saved), haul_of(again));
    EXPECT_EQ(contents_of(folder.path("haul")), haul_of(again));
}

TEST_P(Signals, StopTheOtherLongCommands) {
    EXPECT_THAT(stop("life analyze " + chaos + "--max-gens 1e15 --json").out, HasSubstr("unknown"));
    stop("life render " + chaos + "--frames 100000 -o a.gif");
    EXPECT_FALSE(fs::exists(folder.path("a.gif")));
    stop("boum train --minutes 99 --threads 1 --target 64 -o a.weights");
    EXPECT_TRUE(fs::exists(folder.path("a.weights")));
}

INSTANTIATE_TEST_SUITE_P(All, Signals, testing::Values(SIGINT, SIGTERM, SIGHUP),
                         testing::PrintToStringParamName());

TEST(LostWork, NohupStillOutlivesAHangUp) {
    const TempDir folder;
    EXPECT_EQ(while_running(folder, "nohup damier life run " + chaos + "--gens 1e15",
                            "kill -HUP $!; sleep 0.3; kill -TERM $!")
                  .status,
              128 + SIGTERM);
}

TEST(LostWork, AnOpenDescriptorIsWrittenToAndNeverReplaced) {
    const TempDir folder;
    const std::string block = shell(folder, "damier life run block --gens 0 -o -").out;
    for (const std::string output :
         {"/dev/stdout >&3", "/dev/stderr 2>&3", "/dev/fd/3", "/proc/self/fd/3", "link"}) {
        for (const char* opening : {">", ">>"}) {
            shell(folder,
                  fmt::format("rm -f log; ln -sf /dev/fd/3 link; exec 3{}log; echo before >&3; "
                              "damier life run block --gens 0 --format rle -o {}; echo after >&3",
                              opening, output));
            const std::string log = contents_of(folder.path("log"));
            EXPECT_THAT(log, StartsWith("before\n" + block)) << output;
            EXPECT_THAT(log, testing::EndsWith("after\n")) << output;
        }
    }
    folder.write("input", "kept");
    EXPECT_THAT(
        shell(folder, "damier life run block --gens 0 --format rle -o /dev/stdin <input").err,
        HasSubstr("cannot write: Bad file descriptor"));
    EXPECT_EQ(contents_of(folder.path("input")), "kept");
}

TEST(LostWork, ATraceOrACheckpointThatFailsDoesNotEndTheRun) {
    const TempDir folder;
    for (const std::string output :
         {"--trace failing.csv", "--every 5000 --checkpoint failing.csv"}) {
        // A checkpoint replaces only another.
        const std::string earlier = "damier-checkpoint 1\n";
        folder.write("failing.csv", earlier);
        const Outcome outcome = shell(folder, "rm -f a.rle; ulimit -f 9; damier life run glider "
                                              "--size 512x512 --gens 20000 -o a.rle " +
                                                  output);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_EQ(outcome.err, "failing.csv: cannot write: File too large\n");
        EXPECT_EQ(load_pattern(folder.path("a.rle")).generation, 20'000);
        EXPECT_EQ(contents_of(folder.path("failing.csv")), earlier);
    }
}

} // namespace
} // namespace damier::test
