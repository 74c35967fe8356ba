#include "life/engines/hash/streams.hpp"

#include "core/random.hpp"

namespace damier::life::hash {
namespace {

/// A cell's place across an axis is x * across.x + y * across.y.
constexpr std::array<Point, axes> across{{{1, -1}, {1, 1}, {1, 0}, {0, 1}}};

std::uint64_t rotated_lanes(std::uint64_t lanes, std::int64_t by) {
    const auto turn = to_size(floor_mod(by, lane_count));
    return ((lanes << turn) | (lanes >> (lane_count - turn))) & low_bits(lane_count);
}

/// Looks for streams in one square, block by block.
class StreamCount {
public:
    StreamCount(const Tables& tables, const StreamKernel& kernel, const CompiledLaws& laws)
        : tables_(tables), kernel_(kernel), laws_(laws) {}

    bool has_opposed_streams(Id square) {
        return travels(square) && (ways_ & (ways_ >> axes)) != 0;
    }

private:
    bool travels(Id square) {
        if (square == 0 || squares_left_ == 0) return true;
        --squares_left_;
        const Quad quad = tables_.children(square);
        if (((quad[0] | quad[1] | quad[2] | quad[3]) & leaf_flag) == 0)
            return std::ranges::all_of(quad, [&](Id child) { return travels(child); });
        const unsigned ways = kernel_.ways_of(laws_, tables_.leaves.cells(quad));
        if (std::has_single_bit(ways)) ways_ |= ways;
        return ways != 0;
    }

    const Tables& tables_;
    const StreamKernel& kernel_;
    const CompiledLaws& laws_;
    unsigned ways_ = 0;
    int squares_left_ = 100; // A large square is judged by its first part.
};

} // namespace

std::uint64_t lanes_of_leaf(const LeafRow* leaf, std::size_t axis) {
    // Bit i is set if a cell lies at the place `first` + i.
    std::uint64_t places = 0;
    const Point unit = across[axis];
    const std::int64_t first = unit.y < 0 ? 1 - std::int64_t{leaf_side} : 0;
    for (std::int64_t y = 0; y < std::int64_t{leaf_side}; ++y)
        places |= std::uint64_t{unit.x != 0 ? leaf[y] : LeafRow{leaf[y] != 0}}
                  << ((y * unit.y) - first);
    // In between, a cell's descendants stray by up to three cells, and each affects its neighbours.
    const std::int64_t reach = 4 * (std::abs(unit.x) + std::abs(unit.y));
    std::uint64_t lanes = 0;
    for (; places != 0; places &= places - 1) {
        const std::int64_t place = first + std::countr_zero(places);
        lanes |= rotated_lanes(low_bits(to_size((2 * reach / lane_width) + 1)),
                               floor_div(place - reach, lane_width));
    }
    return lanes;
}

std::uint64_t lanes_in_parent(std::uint64_t lanes, std::size_t quadrant, int level,
                              std::size_t axis) {
    // From level 5 on, a side is 8, 16 or 32 lanes in turn, beyond whole rounds of them.
    static_assert(lane_width == 4 && lane_count == 56);
    const std::int64_t side = 8 << ((level - 5) % 3);
    const Point corner = quadrant_corner({}, quadrant, side);
    return rotated_lanes(lanes, (corner.x * across[axis].x) + (corner.y * across[axis].y));
}

double share_of_opposed_streams(const Tables& tables, const StreamKernel& kernel,
                                const CompiledLaws& laws) {
    constexpr std::size_t samples = 256;
    const std::size_t end = tables.branches.end();
    const RandomSequence random(end);
    double opposed = 0;
    for (std::size_t i = 0; i < samples; ++i) {
        const auto square = static_cast<Id>(end - 1 - random.below((end / 4) + 1, i));
        opposed += StreamCount(tables, kernel, laws).has_opposed_streams(square) ? 1 : 0;
    }
    return opposed / samples;
}

bool streams_share_lanes(const Tables& tables, Id root, int level, const StreamKernel& kernel,
                         const CompiledLaws& laws) {
    constexpr int samples = 1024;
    constexpr int leaf_level = std::countr_zero(leaf_side);
    const RandomSequence random(root);
    std::uint64_t draws = 0;
    std::array<std::array<int, lane_count>, headings.size()> traffic{};
    std::vector<std::size_t> path;
    for (int sample = 0; sample < samples && root != 0; ++sample) {
        Quad quad = tables.children(root);
        for (path.clear(); std::ssize(path) < level - leaf_level - 1;) {
            const auto q = static_cast<std::size_t>(random.below(4, draws++));
            if (quad[q] == 0) continue;
            path.push_back(q);
            quad = tables.children(quad[q]);
        }
        const unsigned ways = kernel.ways_of(laws, tables.leaves.cells(quad));
        if (!std::has_single_bit(ways)) continue;
        const auto way = to_size(std::countr_zero(ways));
        std::uint64_t lanes = 0;
        for (std::size_t q = 0; q < 4; ++q) {
            lanes |= lanes_in_parent(lanes_of_leaf(tables.leaves.cells(quad[q]), way % axes), q,
                                     leaf_level, way % axes);
        }
        for (int above = leaf_level + 1; !path.empty(); ++above, path.pop_back())
            lanes = lanes_in_parent(lanes, path.back(), above, way % axes);
        for (; lanes != 0; lanes &= lanes - 1) ++traffic[way][to_size(std::countr_zero(lanes))];
    }
    int shared = 0;
    for (std::size_t axis = 0; axis < axes; ++axis) {
        for (std::size_t lane = 0; lane < lane_count; ++lane)
            shared += std::min(traffic[axis][lane], traffic[axes + axis][lane]);
    }
    // A glider has about six lanes, so this is some 4% of the samples.
    return shared > samples / 4;
}

} // namespace damier::life::hash
