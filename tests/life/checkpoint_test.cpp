#include "core/platform/disk.hpp"
#include "life/formats/checkpoint/checkpoint.hpp"
#include "life/formats/checkpoint/tree_dump.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"
#include "support/life.hpp"

namespace damier::test {
namespace {

TEST(Checkpoint, HoldsEverythingInEveryWorld) {
    const TempDir folder;
    for (int seed = 0; seed < 80; ++seed) {
        Dice dice(seed);
        const Rect area = Rect::centred(dice.between(1, 140), dice.between(1, 140));
        const World world = random_world(
            dice, dice.one_in(3) ? Topology()
                                 : random_finite_topology(dice, static_cast<int>(area.width),
                                                          static_cast<int>(area.height)));
        Pattern pattern(
            random_cells(dice, world, intersection(area, world.topology.area()), dice.one_in(2)),
            world);
        pattern.generation = BigInt(dice.between(0, 9)) << dice.between(0, 90);
        pattern.description = {"Name", "Author", {"rule of thumb"}};
        life::save_checkpoint(disk(), pattern, folder.path("c"));
        EXPECT_EQ(to_text(load_pattern(folder.path("c"))), to_text(pattern)) << seed;
    }
}

TEST(Checkpoint, TheFirstVersionStillOpens) {
    EXPECT_EQ(to_text(load_pattern(fixture("bounded-v1.checkpoint"))),
              to_text(load_pattern(fixture("extras-v1.rle"))));
    EXPECT_EQ(fingerprint(load_pattern(fixture("plane-v1.checkpoint"))),
              fingerprint(advanced(built_in("glider"), BigInt(1) << 70)));
}

TEST(Checkpoint, HoldsAgesTooFarApartToList) {
    const TempDir folder;
    Pattern start = built_in("gosper-gun");
    start.world.ageing = true;
    const Pattern far = advanced(start, BigInt(1) << 70);
    life::save_checkpoint(disk(), far, folder.path("c"));
    EXPECT_TRUE(
        same_cells(*life::Access::tree(load_pattern(folder.path("c"))), *life::Access::tree(far)));
    EXPECT_GT(far.population(), 0);
}

TEST(Checkpoint, ATreeWithAWrongNumberIsRefused) {
    std::string dump;
    dump_tree(*life::Access::tree(advanced(built_in("glider"), 4000)), 7,
              [&](std::string_view bytes) { dump += bytes; });
    const auto restores = [](const std::string& bytes) {
        const std::string archive = gzip(bytes);
        GzipReader source(archive, "dump");
        return life::restore_tree(source, 7, 1, 1 << 20).has_value();
    };
    ASSERT_TRUE(restores(dump));
    // The key, the level, both counts and the root.
    for (const std::size_t at : {0U, 12U, 16U, 20U, 25U}) {
        std::string wrong = dump;
        ++wrong[at];
        EXPECT_FALSE(restores(wrong)) << at;
    }
}

TEST(Checkpoint, AnyDamageIsNoticed) {
    const std::string good = contents_of(fixture("bounded-v1.checkpoint"));
    for (std::size_t at = 0; at < good.size(); ++at) {
        std::string flipped = good;
        flipped[at] ^= 1;
        EXPECT_THAT(error_of([&] { parse_pattern(flipped); }), StartsWith("pattern:")) << at;
        EXPECT_THAT(error_of([&] { parse_pattern(good.substr(0, at)); }), StartsWith("pattern:"))
            << at;
    }
}

TEST(Checkpoint, ARunResumesFromIt) {
    const TempDir folder;
    const std::string run = "damier life run >/dev/null ";
    ASSERT_EQ(shell(folder, run + "acorn --gens 250 --checkpoint c --every 100 && " + run +
                                "c --gens 50 -o a.rle")
                  .status,
              0);
    EXPECT_EQ(to_text(load_pattern(folder.path("a.rle"))),
              to_text(advanced(built_in("acorn"), 300)));
    EXPECT_EQ(shell(folder, run + "acorn --gens 1 --every 1").status, 2);
}

} // namespace
} // namespace damier::test
