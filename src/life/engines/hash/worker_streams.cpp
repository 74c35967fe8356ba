// This is the part of Worker that keeps two layers apart; streams.hpp explains it.

#include "life/engines/hash/worker.hpp"

namespace damier::life::hash {
namespace {

/// A square that travels no way has a lane, so that its course differs from an unknown one.
constexpr Course no_course{0, 1};
constexpr Course every_course{low_bits(headings.size()), 0};

int most_rim_squares(int level) { return 256 + (8 * level); }

/// This spares a call, since the baseline processor has no instruction that counts bits.
bool is_one_way(std::uint64_t ways) { return ways != 0 && (ways & (ways - 1)) == 0; }

std::size_t axis_of(std::uint64_t ways) { return to_size(std::countr_zero(ways)) % axes; }

} // namespace

Id Worker::pair_of(Layers layers) {
    if (layers.second == 0) return layers.first;
    const Quad pair = children_of_pair(layers);
    return tables_.branches.intern(pair, hash_of(pair), branch_block_);
}

Id Worker::run_kernel_on_layers(Layers square) {
    LeafTable& leaves = tables_.leaves;
    std::array block = leaves.cells(tables_.children(square.first));
    std::array<std::array<LeafRow, leaf_side>, 4> united;
    if (square.second != 0) {
        const std::array others = leaves.cells(tables_.children(square.second));
        for (std::size_t q = 0; q < 4; ++q) {
            for (std::size_t y = 0; y < leaf_side; ++y) united[q][y] = block[q][y] | others[q][y];
            block[q] = united[q].data();
        }
    }
    std::array<LeafRow, 2 * leaf_side> result;
    stream_kernel_.advance(*plain_laws_, 1 << std::min(jump_.step, leaf_level_ - 1), block,
                           result.data());
    const Id first = leaves.intern(result.data(), leaf_block_);
    return pair_of({first, leaves.intern(&result[leaf_side], leaf_block_)});
}

/// Does what intern_quads() does, but quicker where most are empty, as second layers are.
void Worker::intern_sparse_quads(std::size_t count, Id* ids) {
    std::array<bool, 4 * largest_batch> is_kept{};
    std::size_t kept = 0;
    for (std::size_t i = 0; i < count; ++i) {
        is_kept[i] = !is_empty(quads_[i]);
        quads_[kept] = quads_[i];
        kept += is_kept[i] ? 1 : 0;
    }
    intern_quads(kept, ids);
    for (std::size_t i = count; i-- > 0;) ids[i] = is_kept[i] ? ids[--kept] : 0;
}

void Worker::compute_layers(std::span<Id> batch, int level, Share share) {
    const std::size_t count = batch.size();
    Id* const top = batch.data() + count;
    if (level == leaf_level_ + 1) {
        for (std::size_t i = 0; i < count; ++i)
            top[i] = run_kernel_on_layers(tables_.layers_of(batch[i]));
        return;
    }

    // Only the layers that have cells are cut, and their nines are then spread out.
    std::array<Id, largest_batch> layers;
    std::array<Id, largest_batch> filled;
    for (std::size_t i = 0; i < count; ++i) {
        const auto [first, second] = tables_.layers_of(batch[i]);
        layers[i] = first;
        layers[count + i] = second;
    }
    Id* end = std::remove_copy(layers.data(), layers.data() + (2 * count), filled.data(), 0);
    cut_into_nine({filled.data(), end}, level, top);
    for (std::size_t i = 2 * count; i-- > 0;) {
        if (layers[i] == 0) {
            std::fill_n(top + (9 * i), 9, 0);
        } else {
            std::memmove(top + (9 * i), top + (9 * (--end - filled.data())), 9 * sizeof(Id));
        }
    }
    if (level - 2 <= jump_.step) {
        resolve_layers(top, 9 * count, level - 1, share.part(0, 1, 2));
        share = share.part(1, 2, 2);
    }
    allow_pause(top + (18 * count));
    group_into_fours({top, 18 * count});
    intern_sparse_quads(8 * count, top);
    resolve_layers(top, 4 * count, level - 1, share);
    allow_pause(top + (8 * count));
    std::memcpy(quads_.data(), top, 2 * count * sizeof(Quad));
    intern_sparse_quads(2 * count, top);
    for (std::size_t i = 0; i < count; ++i) top[i] = pair_of({top[i], top[count + i]});
}

/// Replaces the layers of `count` squares, which end the stack, with those of their results.
void Worker::resolve_layers(Id* layers, std::size_t count, int level, Share share) {
    Id* const firsts = layers;
    Id* const seconds = layers + count;
    Id* const list = seconds + count;
    Id* top = list;
    allow_pause(top);
    // A square that still has two layers after this loop has each of them on the list.
    for (std::size_t i = 0; i < count; ++i) {
        if (firsts[i] != 0 && seconds[i] != 0 && !keep_apart(firsts[i], seconds[i], level, top))
            firsts[i] = pair_of({firsts[i], std::exchange(seconds[i], 0)});
        for (const Id layer : {firsts[i], seconds[i]}) {
            *top = layer;
            top += layer != 0 ? 1 : 0;
        }
    }
    resolve({list, top}, level, share, IfClaimed::wait);

    const Id* next = list;
    for (std::size_t i = 0; i < count; ++i) {
        if (firsts[i] == 0 && seconds[i] == 0) continue;
        Layers result = tables_.layers_of(*next++);
        if (firsts[i] != 0 && seconds[i] != 0) {
            const Layers other = tables_.layers_of(*next++);
            if (result.second == 0 && other.first == 0) {
                result.second = other.second;
            } else {
                // A layer has turned out to hold what belongs in the other, as it may at the start.
                *top = pair_of({firsts[i], seconds[i]});
                resolve({top, 1}, level, {progress_, 0}, IfClaimed::wait);
                result = tables_.layers_of(*top);
            }
        }
        firsts[i] = result.first;
        seconds[i] = result.second;
    }
}

/// Whether two layers, which are on the stack, can never meet.
bool Worker::keep_apart(const Id& first, const Id& second, int level, Id* top) {
    const std::uint64_t ways = course_of(first, level, top).ways;
    if (ways == 0) return false;
    const std::uint64_t opposed =
        ways & (std::uint64_t{course_of(second, level, top).ways} >> axes);
    if (opposed == 0) return false;
    const std::size_t axis = axis_of(opposed);
    rim_squares_left_ = most_rim_squares(level);
    const std::uint64_t lanes = lanes_of(first, level, axis, top);
    return (lanes & lanes_of(second, level, axis, top)) == 0;
}

/// `square` is on the stack, below `top`.
Course Worker::course_of(const Id& square, int level, Id* top) {
    if (square == 0) return every_course;
    const auto entry = [&] { return std::atomic_ref(tables_.courses[square]); };
    if (const std::uint64_t known = entry().load(std::memory_order_relaxed); known != 0)
        return std::bit_cast<Course>(known);

    count_work(1);
    std::uint64_t ways = every_course.ways;
    if (level == leaf_level_ + 1) {
        ways = stream_kernel_.ways_of(*plain_laws_, tables_.leaves.cells(tables_.children(square)));
    } else {
        // The nine overlapping squares decide all that the whole one does. The four that exist
        // already usually settle the matter.
        std::ranges::copy(tables_.children(square), top);
        for (std::size_t i = 0; i < 4 && ways != 0; ++i)
            ways &= course_of(top[i], level - 1, top + 4).ways;
        if (ways != 0) {
            allow_pause(top);
            std::ranges::copy(tables_.seams_of(tables_.children(square)), quads_.begin());
            intern_quads(5, top);
            allow_pause(top + 5);
        }
        for (std::size_t i = 0; i < 5 && ways != 0; ++i)
            ways &= course_of(top[i], level - 1, top + 5).ways;
    }
    Course course = no_course;
    if (ways != 0) {
        rim_squares_left_ = most_rim_squares(level);
        const std::uint64_t lanes =
            is_one_way(ways) ? lanes_of_quadrants(square, level, axis_of(ways), top) : 0;
        course = {ways & low_bits(headings.size()), lanes & low_bits(lane_count)};
    }
    entry().store(std::bit_cast<std::uint64_t>(course), std::memory_order_relaxed);
    return course;
}

/// `square` is on the stack, and travels along that axis.
std::uint64_t Worker::lanes_of(const Id& square, int level, std::size_t axis, Id* top) {
    if (square == 0) return 0;
    if (level == leaf_level_) return lanes_of_leaf(tables_.leaves.cells(square), axis);
    if (const Course course = course_of(square, level, top); is_one_way(course.ways))
        return course.lanes;
    // A square that travels several ways has cells only on its rim, and its lanes are not kept.
    // They are usually in a corner, but might fill a side of any length.
    if (--rim_squares_left_ < 0) return low_bits(lane_count);
    return lanes_of_quadrants(square, level, axis, top);
}

std::uint64_t Worker::lanes_of_quadrants(Id square, int level, std::size_t axis, Id* top) {
    std::ranges::copy(tables_.children(square), top);
    std::uint64_t lanes = 0;
    for (std::size_t q = 0; q < 4; ++q)
        lanes |= lanes_in_parent(lanes_of(top[q], level - 1, axis, top + 4), q, level - 1, axis);
    return lanes;
}

} // namespace damier::life::hash
