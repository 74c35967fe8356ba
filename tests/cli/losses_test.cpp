// No command drops cells, states or the rule unasked, or replaces a file that is in use.

#include "core/platform/name_lock.hpp"
#include "support/life.hpp"

namespace damier::test {
namespace {

TEST(Losses, AreRefusedBeforeTheRunUnlessAllowed) {
    const TempDir folder;
    for (const std::string command :
         {"gosper-gun --size 20x20 -o out.rle", "glider --size 9x9 --rule 345/2/4 -o out.cells",
          "glider --size 9x9 --rule 345/2/4 -o out.lif",
          "glider --size 9x9 --rule 345/2/4 -o out.csv",
          "glider --size 9x9 --rule HighLife -o out.txt", "walled-garden -o out.mc",
          "glider --size 9x9 --ageing -o out.cells"}) {
        const Outcome refused =
            shell(folder, "rm -f out.* t.csv; damier life run --gens 4 --trace t.csv " + command);
        EXPECT_EQ(refused.status, 1) << command;
        EXPECT_THAT(refused.err, HasSubstr("add --lossy")) << command;
        EXPECT_EQ(refused.out + shell(folder, "ls out.* t.csv").out, "") << command;
        const Outcome allowed =
            shell(folder, "damier life run --gens 4 --lossy " + command + " && ls out.*");
        EXPECT_EQ(allowed.status, 0) << command;
        EXPECT_THAT(allowed.err, HasSubstr("warning: ")) << command;
    }
}

TEST(Losses, AFormatWithCommentsKeepsTheRule) {
    Pattern pattern = built_in("glider");
    pattern.world = {Rule::parse("HighLife"), Topology::torus(20, 10)};
    for (const Format format : {Format::plaintext, Format::life106})
        EXPECT_EQ(parse_pattern(to_text(pattern, format)).world, pattern.world);
}

TEST(Losses, NoSideFileReplacesTheSource) {
    const TempDir folder;
    ASSERT_EQ(shell(folder, "damier life run glider --gens 0 -o in.csv && ln -s in.csv link.csv && "
                            "damier life render glider -o in.png && cksum in.* > sums")
                  .status,
              0);
    for (const std::string command :
         {"run in.csv --gens 4 --trace in.csv", "run in.csv --gens 4 --trace link.csv",
          "run - --gens 4 --trace in.csv < in.csv", "run link.csv --gens 4 --checkpoint ./in.csv",
          "render in.png --gens 4 -o in.png"}) {
        EXPECT_THAT(shell(folder, "damier life " + command).err,
                    HasSubstr("would replace the SOURCE"))
            << command;
        EXPECT_EQ(shell(folder, "cksum in.* | cmp - sums").status, 0) << command;
    }
}

TEST(Losses, ARunsCheckpointDoesNotReplaceACensus) {
    const TempDir folder;
    const Outcome outcome = shell(folder, "damier life census --soups 1 --checkpoint k && damier "
                                          "life run glider --gens 1 --checkpoint k");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(load_census(folder.path("k")).soups, 1U);
}

TEST(Losses, ACheckpointInUseIsLocked) {
    const TempDir folder;
    for (const std::string command : {"census --soups 1 --root b", "run glider --gens 1"}) {
        std::optional<NameLock> lock(folder.path("busy"));
        const std::string line = "rm -f busy other; damier life " + command + " --checkpoint ";
        EXPECT_THAT(shell(folder, line + "./busy").err, HasSubstr("another command is using it"));
        EXPECT_FALSE(fs::exists(folder.path("busy")));
        EXPECT_EQ(shell(folder, line + "other").status, 0);
        lock.reset();
        EXPECT_EQ(shell(folder, line + "busy").status, 0);
    }
}

TEST(Losses, ThePlainDialogueAsks) {
    const TempDir folder;
    const std::string script =
        R"(printf 'x = 3, y = 9\n3o$' > cut.rle; damier life play glider --plain)";
    EXPECT_THAT(shell(folder, script, "n cut.rle\nn\no\n").out,
                testing::AllOf(HasSubstr("Go on all the same?"), HasSubstr("Spaceship")));
    EXPECT_THAT(shell(folder, script, "n cut.rle\ny\no\n").out, HasSubstr("Oscillator"));
}

} // namespace
} // namespace damier::test
