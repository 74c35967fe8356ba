#include "support/life.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace damier::test {
namespace {

/// Keeps Open MPI on this machine. It leaks from plugins that it unloads, which no suppression can
/// name.
const std::string local = "export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 "
                          "OMPI_MCA_btl=self,vader OMPI_MCA_pml=ob1 OMPI_MCA_oob_tcp_if_include=lo "
                          "OMPI_MCA_plm=isolated TMPDIR=$PWD "
                          "ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0\n";

std::string on_ranks(int ranks, const std::string& arguments) {
    return fmt::format(
        "timeout 100 mpirun --oversubscribe -n {} damier life run --engine cluster {}", ranks,
        arguments);
}

nlohmann::json summary(const Outcome& outcome) {
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    auto json = nlohmann::json::parse(outcome.out, nullptr, false);
    EXPECT_TRUE(json.is_object()) << outcome.err;
    for (const char* field : {"engine", "seconds"}) json.erase(field);
    return json;
}

class Cluster : public testing::TestWithParam<int> {
protected:
    void expect_as_one_process(const std::string& arguments, const std::string& extension = "rle") {
        SCOPED_TRACE(arguments);
        const auto outputs = [&](const char* name) {
            return fmt::format("{0} --lossy --json -o {1}.{2} --checkpoint {1}.state --trace "
                               "{1}.csv --trace-every 50",
                               arguments, name, extension);
        };
        EXPECT_EQ(summary(shell(folder, local + on_ranks(GetParam(), outputs("many")))),
                  summary(shell(folder, "damier life run " + outputs("one"))));
        for (const std::string& kind : {extension, std::string("state"), std::string("csv")})
            EXPECT_TRUE(contents_of(folder.path("many." + kind)) ==
                        contents_of(folder.path("one." + kind)))
                << kind;
    }

    TempDir folder;
};

TEST_P(Cluster, TakesTheCensusOfOneProcess) {
    const auto on_cluster = [&](int soups) {
        return fmt::format(
            "timeout 100 mpirun --oversubscribe -n {} damier life census --engine cluster "
            "--root r --soups {} --checkpoint c --json -o many\n",
            GetParam(), soups);
    };
    EXPECT_EQ(summary(shell(folder, local + on_cluster(101)))["soups"], 101);
    EXPECT_EQ(summary(shell(folder, local + on_cluster(333))),
              summary(shell(folder, "damier life census --root r --soups 333 --json -o one")));
    EXPECT_EQ(contents_of(folder.path("many")), contents_of(folder.path("one")));
}

TEST_P(Cluster, GivesTheCellsOfOneProcess) {
    expect_as_one_process("--random 4700x1013 --seed 1 --gens 131 --threads 2");
    expect_as_one_process("--random 67x7 --seed 2 --edges dead --rule B013568/S01 --gens 33",
                          "txt");
    expect_as_one_process("diehard --size 70x71 --gens 140");
}

TEST_P(Cluster, ReadsItsStripOfAFile) {
    Dice dice(GetParam());
    const World world{
        Rule(), (GetParam() % 2 == 0 ? Topology::torus : Topology::dead_border)(131, 203), true};
    // The non-viable cells are in one strip alone.
    Grid cells = random_cells(dice, world, world.topology.area(), false);
    cells.set_cell(0, 100, Cell::non_viable());
    save_pattern(Pattern(cells, world), folder.path("start.rle"));
    expect_as_one_process("start.rle --gens 7");
    fs::copy(folder.path("one.state"), folder.path("start.state"));
    expect_as_one_process("start.state --gens 70");
}

INSTANTIATE_TEST_SUITE_P(Ranks, Cluster, testing::Values(1, 2, 3, 5),
                         testing::PrintToStringParamName());

TEST(ClusterFaults, AKilledRankLosesOnlyTheWorkSinceTheLastCheckpoint) {
    const TempDir folder;
    const std::string start = "--random 300x301 --seed 5";
    const Outcome killed =
        shell(folder, local + on_ranks(3, start + " --gens 1e12 --checkpoint c --every 500") + R"( &
        for wait in $(seq 600); do [[ -f c ]] || sleep 0.1; done
        children() { cat /proc/$1/task/*/children; }
        ranks=($(children $(children $!)))
        kill -KILL ${ranks[1]}
        wait $!)");
    EXPECT_EQ(killed.status, 137) << killed.err;
    const std::int64_t reached = load_pattern(folder.path("c")).generation.to_int64().value();
    EXPECT_TRUE(reached > 0 && reached % 500 == 0) << reached;

    ASSERT_EQ(shell(folder, local + on_ranks(2, "c --gens 99 -o resumed.rle")).status, 0);
    EXPECT_EQ(to_text(load_pattern(folder.path("resumed.rle"))),
              to_text(advanced(Pattern::random(300, 301, 0.5, 5), reached + 99)));
}

TEST(ClusterFaults, ASignalToOneRankSavesTheRunAndItResumesToItsEnd) {
    const TempDir folder;
    const std::string saving = " --checkpoint at:noon/c --json";
    const Outcome stopped = shell(
        folder,
        local + "mkdir at:noon; export OMPI_MCA_io=romio321\n" +
            on_ranks(3, "--random 300x301 --seed 5 --until 1e12 --every 500 -o a.rle" + saving) +
            R"( &
        for wait in $(seq 600); do [[ -f at:noon/c ]] || sleep 0.1; done
        children() { cat /proc/$1/task/*/children; }
        ranks=($(children $(children $!)))
        kill -TERM ${ranks[1]}
        wait $!)");
    EXPECT_THAT(stopped.err, HasSubstr("interrupted at generation"));
    const BigInt reached = load_pattern(folder.path("a.rle")).generation;
    EXPECT_EQ(load_pattern(folder.path("at:noon/c")).generation, reached);

    const std::string job =
        local + on_ranks(2, "at:noon/c --until " + (reached + 99).to_string() + saving);
    for (int submission = 0; submission < 2; ++submission) summary(shell(folder, job));
    EXPECT_EQ(points_of(load_pattern(folder.path("at:noon/c"))),
              points_of(advanced(Pattern::random(300, 301, 0.5, 5), reached + 99)));
}

TEST(ClusterFaults, AnErrorOnAnyRankIsReportedOnce) {
    const TempDir folder;
    shell(folder, "damier life run --random 64x64 --gens 0 --checkpoint c; printf damaged! | dd "
                  "of=c bs=1 conv=notrunc seek=$(($(stat -c %s c) - 8))");
    for (const auto& [arguments, cause] :
         {std::pair("c", "row 63 fails its checksum"),
          {"glider", "only tori and dead borders"},
          {"--random 9x2", "too few for 3 ranks"},
          {"--random 9x9 --checkpoint /dev/null", "only to an ordinary file"},
          {"--random 9x9 -o /dev/full --format rle", "No space"}}) {
        const Outcome outcome =
            shell(folder, local + on_ranks(3, std::string(arguments) + " --gens 1"));
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr(cause));
        EXPECT_EQ(outcome.err.find(cause), outcome.err.rfind(cause));
    }
}

} // namespace
} // namespace damier::test
