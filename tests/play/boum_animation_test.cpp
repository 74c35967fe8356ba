#include "boum/notation.hpp"
#include "play/boum/animation.hpp"
#include "support/system.hpp"

namespace damier::test {
namespace {

TEST(BoumAnimation, TilesTravelToWhereTheyMergeAndThenTheBlastShows) {
    using namespace boum;
    const Board before = parse_board("1 . 1 2/. *3 . *5");
    const Round round{{}, boum::play({}, {before, 64}, Direction::left).value().phases};
    const play::BoumAnimation animation(before, Direction::left, Merge::once, round);
    const auto columns = [&](double seconds) {
        std::vector<long> places;
        const play::BoumScene scene = animation.at(seconds).value();
        places.reserve(scene.sprites.size());
        for (const play::Sprite& sprite : scene.sprites) places.push_back(std::lround(sprite.x));
        return places;
    };
    EXPECT_THAT(columns(0), testing::ElementsAre(1, 3, 0, 2, 3));
    EXPECT_THAT(columns(0.109), testing::ElementsAre(0, 0, 0, 0, 1));
    EXPECT_THAT(
        animation.at(0.2)->blast,
        testing::UnorderedElementsAre(Square{0, 0}, Square{1, 0}, Square{0, 1}, Square{1, 1}));
    EXPECT_FALSE(animation.at(1));
}

} // namespace
} // namespace damier::test
