// What building costs, counted in the pool's bytes rather than in time.

#include "life/model/access.hpp"
#include "support/life.hpp"

#include <thread>

namespace damier::test {
namespace {

std::uint64_t pooled_bytes() { return life::NodePool::instance().bytes(); }

Pattern copies_of(const Pattern& piece, int side, int spacing) {
    Pattern all;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) all = all | shifted(piece, x * spacing, y * spacing);
    }
    return all;
}

TEST(Sharing, EqualPartsAreStoredOnce) {
    // The tile overlaps its neighbours, so that each seam is worked out anew.
    const Pattern tile(Grid::random(260, 260, 0.2, 1));
    const std::uint64_t before = pooled_bytes();
    const Pattern few = copies_of(tile, 4, 256);
    const std::uint64_t for_few = pooled_bytes() - before;
    const Pattern many = copies_of(tile, 16, 256);
    EXPECT_GT(many.population(), few.population() * 15);
    EXPECT_LT(pooled_bytes() - before, 2 * for_few);
}

TEST(Sharing, AnEditLeavesTheRestAlone) {
    const Pattern soup = shifted(Pattern(Grid::random(1024, 1024, 0.5, 1)), 0, 0);
    const std::uint64_t before = pooled_bytes();
    const Pattern glider = built_in("glider");
    const std::array edits{soup | glider, soup - glider, soup ^ glider, shifted(soup, 4096, -512),
                           cropped(soup, {-512, -512, 1024, 960})};
    EXPECT_LT(pooled_bytes() - before, before / 8);
    EXPECT_EQ(points_of(cropped(edits[0], {-9, -9, 18, 18})),
              points_of(cropped(soup, {-9, -9, 18, 18}) | glider));
}

TEST(Sharing, NodesGoWithTheirLastPattern) {
    const std::uint64_t before = pooled_bytes();
    {
        const Pattern deep = shifted(copies_of(built_in("acorn"), 9, 37), BigInt(1) << 900, 5);
        EXPECT_EQ(deep.population(), 81 * 7);
        EXPECT_GT(pooled_bytes(), before);
    }
    EXPECT_EQ(pooled_bytes(), before);
}

TEST(Sharing, BothFormsGiveTheSameAnswers) {
    const BigInt far = BigInt(1) << 70;
    const Pattern marked = parse_pattern("x = 3, y = 2, rule = LifeHistory\nA.F$.BC!");
    const Pattern built = marked | shifted(marked, -far, 3) | shifted(built_in("glider"), 61, far);
    Pattern plain = built;
    life::Access::set_tree(plain, life::Access::tree(built));
    EXPECT_EQ(built.population(), 13);
    EXPECT_EQ(built.population(), plain.population());
    EXPECT_EQ(built.bounds(), plain.bounds());
    EXPECT_EQ(built.grid({-2, -2, 9, 9}), plain.grid({-2, -2, 9, 9}));
    EXPECT_TRUE(same_cells(built, plain));
}

TEST(Sharing, ThreadsBuildFromOnePattern) {
    const Pattern gun = built_in("gosper-gun");
    std::array<Pattern, 3> results;
    {
        std::vector<std::jthread> threads;
        threads.reserve(results.size());
        for (Pattern& result : results)
            threads.emplace_back([&] { result = copies_of(gun, 12, 45); });
    }
    for (const Pattern& result : results) {
        EXPECT_EQ(result.population(), 144 * 36);
        EXPECT_TRUE(same_cells(result, results[0]));
    }
}

} // namespace
} // namespace damier::test
