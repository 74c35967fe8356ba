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

constexpr int bit_leaf_level = std::countr_zero(leaf_side);

/// Draws a branch from the newest quarter of them. It may be a blank one.
Id new_square(const Tables& tables, std::uint64_t draw) {
    const std::size_t end = tables.branches.end();
    return static_cast<Id>(end - 1 - RandomSequence(end).below((end / 4) + 1, draw));
}

int level_of(const Tables& tables, Id square) {
    int level = bit_leaf_level;
    for (; square != 0 && (square & leaf_flag) == 0; ++level)
        square = std::ranges::max(tables.children(square));
    return level;
}

/// Looks for streams in one square, block by block.
class StreamCount {
public:
    StreamCount(const Tables& tables, const StreamKernel& kernel, const CompiledLaws& laws)
        : tables_(tables), kernel_(kernel), laws_(laws) {}

    bool has_opposed_streams(Id square) {
        return travels(square) && (ways_ & (ways_ >> axes)) != 0;
    }

    bool is_crowded(Id square, int level) {
        squares_left_ = 4096;
        const Traffic lanes = traffic_of(square, level);
        for (std::size_t axis = 0; axis < axes; ++axis) {
            // A few streams that share lanes are still kept apart in smaller squares.
            if ((lanes[axis] & lanes[axes + axis]) != 0 &&
                count_ones(lanes[axis] | lanes[axes + axis]) > lane_count / 2)
                return true;
        }
        return false;
    }

private:
    /// These are the lanes in use for each heading.
    using Traffic = std::array<std::uint64_t, headings.size()>;

    Traffic traffic_of(Id square, int level) {
        Traffic lanes{};
        if (square == 0 || squares_left_ == 0) return lanes;
        --squares_left_;
        const Quad quad = tables_.children(square);
        const bool has_leaves = level == bit_leaf_level + 1;
        const unsigned ways = has_leaves ? kernel_.ways_of(laws_, tables_.leaves.cells(quad)) : 0;
        for (std::size_t q = 0; q < 4; ++q) {
            Traffic part = has_leaves ? Traffic{} : traffic_of(quad[q], level - 1);
            for (std::size_t way = 0; way < lanes.size(); ++way) {
                if (ways == 1U << way)
                    part[way] = lanes_of_leaf(tables_.leaves.cells(quad[q]), way % axes);
                lanes[way] |= lanes_in_parent(part[way], q, level - 1, way % axes);
            }
        }
        return lanes;
    }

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
    double opposed = 0;
    for (std::size_t i = 0; i < samples; ++i) {
        const Id square = new_square(tables, i);
        opposed += StreamCount(tables, kernel, laws).has_opposed_streams(square) ? 1 : 0;
    }
    return opposed / samples;
}

bool streams_share_lanes(const Tables& tables, const StreamKernel& kernel,
                         const CompiledLaws& laws) {
    // Such a square is wide enough for its lanes to be numbered round many times.
    constexpr int large_level = 12;
    constexpr std::size_t samples = 4096;
    constexpr int enough_votes = 8;
    std::array<int, 2> votes{};
    for (std::size_t i = 0; i < samples && std::ranges::max(votes) < enough_votes; ++i) {
        const Id square = new_square(tables, i);
        const int level = level_of(tables, square);
        StreamCount count(tables, kernel, laws);
        if (level >= large_level && count.has_opposed_streams(square))
            ++votes[count.is_crowded(square, level) ? 1 : 0];
    }
    return votes[1] > votes[0];
}

} // namespace damier::life::hash
