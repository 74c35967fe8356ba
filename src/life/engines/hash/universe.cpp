#include "life/engines/hash/universe.hpp"

#include "core/geometry.hpp"
#include "core/platform/machine.hpp"
#include "life/engines/hash/collector.hpp"
#include "life/model/cell_code.hpp"

namespace damier::life::hash {
namespace {

/// So that the root's grandchildren are branches.
constexpr int lowest_root_level = leaf_level + 3;

/// Leaves room for the rest of the laws, and keeps the tables within what an Id can number.
std::uint64_t table_memory(std::uint64_t memory) {
    const std::uint64_t reserve = std::min<std::uint64_t>(memory / 4, 12 << 20) + (memory / 64);
    return std::min(memory - reserve, std::uint64_t{unknown} * sizeof(Branch));
}

/// A batch is held in memory whole, so a small memory gets small ones.
std::size_t batch_size_for(std::uint64_t memory) {
    return std::clamp<std::uint64_t>(memory >> 19, 1, 32);
}

/// For each square of a batch: itself, and the nine of its first stage.
constexpr std::size_t stack_per_square = 1 + 9;

} // namespace

Universe::Universe(const CompiledLaws& laws, std::uint64_t memory)
    : laws_(laws), kernel_(best_kernel()), memory_(table_memory(memory)),
      reserved_(memory - memory_), batch_size_(batch_size_for(memory)), tables_(laws.depth) {}

Tables& Universe::tables() {
    tables_.for_each([](auto& table) { table.catch_up({}); });
    return tables_;
}

void Universe::set_root(Root root) {
    stack_[0] = root.id;
    level_ = root.level;
    while (level_ < lowest_root_level) expand();
}

void Universe::expand() {
    BranchTable& branches = tables().branches;
    const auto [nw, ne, sw, se] = tables_.children(stack_[0]);
    stack_[0] = branches.intern({branches.intern({0, 0, 0, nw}), branches.intern({0, 0, ne, 0}),
                                 branches.intern({0, sw, 0, 0}), branches.intern({se, 0, 0, 0})});
    ++level_;
}

bool Universe::has_empty_margin() const {
    for (std::size_t q = 0; q < 4; ++q) {
        Quad outer = tables_.children(tables_.children(stack_[0])[q]);
        outer[3 - q] = 0;
        if (outer != Quad{}) return false;
    }
    return true;
}

void Universe::jump(int step, std::size_t parity, const Poll& poll) {
    tables_.for_each([&](auto& table) { table.catch_up(poll); });
    while (level_ > std::max(lowest_root_level, step + 2) && has_empty_margin()) {
        const Quad quadrants = tables_.children(stack_[0]);
        stack_[0] = middle(quadrants, --level_);
    }
    // The result is the middle half, and the cells may spread by 2^step on each side.
    while (level_ < step + 2 || !has_empty_margin()) expand();
    expand();

    step_ = step;
    parity_ = parity;
    poll_ = &poll;
    waiting_.clear();
    quads_.clear();
    const std::size_t deepest = 2 + (stack_per_square * batch_size_ * to_size(level_));
    if (deepest > stack_.size()) stack_.append(deepest - stack_.size());
    stack_[1] = stack_[0];
    resolve({&stack_[1], 1}, level_, {0, 1});
    set_root({stack_[1], level_ - 1});
}

Id Universe::run_kernel(const Quad& leaves, int generations) {
    LeafTable& table = tables_.leaves;
    std::array<LeafRow, leaf_side * max_depth> cells;
    kernel_(laws_, parity_, generations,
            {table.cells(leaves[0]), table.cells(leaves[1]), table.cells(leaves[2]),
             table.cells(leaves[3])},
            cells.data());
    return table.intern(cells.data());
}

/// The square of `level` in the middle of four of that level.
Id Universe::middle(const Quad& quad, int level) {
    if (quad == Quad{}) return 0;
    if (level == leaf_level) return run_kernel(quad, 0);
    const auto inner = [&](std::size_t q) { return tables_.children(quad[q])[3 - q]; };
    return tables_.branches.intern({inner(0), inner(1), inner(2), inner(3)});
}

/// Empties quads_ into `ids`. Asks for every slot, then every branch, before it waits for any.
void Universe::intern_quads(Id* ids) {
    BranchTable& branches = tables_.branches;
    hashes_.resize(quads_.size());
    for (std::size_t i = 0; i < quads_.size(); ++i) {
        hashes_[i] = hash_of(quads_[i]);
        branches.index.prefetch(hashes_[i]);
    }
    for (std::size_t i = 0; i < quads_.size(); ++i) {
        ids[i] = branches.index.guess(hashes_[i]);
        branches.prefetch(ids[i]);
    }
    for (std::size_t i = 0; i < quads_.size(); ++i) {
        if (!branches.holds(ids[i], quads_[i])) ids[i] = branches.intern(quads_[i], hashes_[i]);
    }
    quads_.clear();
}

Branch& Universe::memo_of(Id id, int level) {
    if (level - 2 <= step_ || id == 0) [[likely]]
        return tables_.branches.entries[id];
    const Id entry =
        tables_.short_steps.intern({id, static_cast<Id>(step_), static_cast<Id>(parity_), 0});
    return tables_.short_steps.entries[entry];
}

/// Replaces the squares at the top of the stack with their results.
void Universe::resolve(std::span<Id> squares, int level, Share share) {
    Id* const batch = squares.data() + squares.size();
    for (std::size_t next = 0; next < squares.size();) {
        const std::size_t first = next;
        const std::size_t already_waiting = waiting_.size();
        std::size_t count = 0;
        for (; next < squares.size() && count < batch_size_; ++next) {
            Id& square = squares[next];
            if (Branch& entry = memo_of(square, level); entry.memo != unknown) {
                square = entry.result();
                entry.memo |= reused_flag;
                continue;
            }
            const std::size_t twin = to_size(std::find(batch, batch + count, square) - batch);
            waiting_.push_back({&square, twin});
            if (twin < count) continue;
            batch[count++] = square;
            for (const Id child : tables_.children(square)) tables_.prefetch(child);
        }
        if (count == 0) return;

        compute({batch, count}, level, share.part(first, next, squares.size()));
        const Id* const results = batch + count;
        for (std::size_t i = 0; i < count; ++i) memo_of(batch[i], level).memo = results[i];
        for (; waiting_.size() > already_waiting; waiting_.pop_back()) {
            *waiting_.back().place = results[waiting_.back().in_batch];
        }
    }
}

/// Leaves the results of the squares at the top of the stack just above them.
void Universe::compute(std::span<Id> batch, int level, Share share) {
    const std::size_t count = batch.size();
    Id* const top = batch.data() + count;
    progress_ = share.start;
    until_check_ -= std::ssize(batch);
    if (until_check_ < 0) make_room(top);

    if (level == leaf_level + 1) {
        const int generations = 1 << std::min(step_, level - 2);
        for (std::size_t i = 0; i < count; ++i)
            top[i] = run_kernel(tables_.children(batch[i]), generations);
        return;
    }
    cut_into_nine(batch, level, top);
    if (level - 2 <= step_) {
        resolve({top, 9 * count}, level - 1, share.part(0, 1, 2));
        share = share.part(1, 2, 2);
    }
    for (const Id* nine = top; nine != top + (9 * count); nine += 9) {
        for (const Id* at : {nine, nine + 1, nine + 3, nine + 4})
            quads_.push_back({at[0], at[1], at[3], at[4]});
    }
    intern_quads(top);
    resolve({top, 4 * count}, level - 1, share);
    for (const Id* four = top; four != top + (4 * count); four += 4)
        quads_.push_back({four[0], four[1], four[2], four[3]});
    intern_quads(top);
}

/// For a full step, the nine overlapping squares of each; for a short one, their middles.
void Universe::cut_into_nine(std::span<const Id> batch, int level, Id* nines) {
    const bool full_step = level - 2 <= step_;
    for (const Id square : batch) {
        const Quad quadrants = tables_.children(square);
        const Quad nw = tables_.children(quadrants[0]);
        const Quad ne = tables_.children(quadrants[1]);
        const Quad sw = tables_.children(quadrants[2]);
        const Quad se = tables_.children(quadrants[3]);
        const Quad north{nw[1], ne[0], nw[3], ne[2]};
        const Quad west{nw[2], nw[3], sw[0], sw[1]};
        const Quad centre{nw[3], ne[2], sw[1], se[0]};
        const Quad east{ne[2], ne[3], se[0], se[1]};
        const Quad south{sw[1], se[0], sw[3], se[2]};
        if (full_step) {
            for (const Quad* quad : {&north, &west, &centre, &east, &south})
                quads_.push_back(*quad);
        } else {
            for (const Quad& quad : {nw, north, ne, west, centre, east, sw, south, se})
                *nines++ = middle(quad, level - 2);
        }
    }
    if (!full_step) return;
    // The fives are spread out in place, so from the back.
    intern_quads(nines);
    for (std::size_t i = batch.size(); i-- > 0;) {
        const auto [nw, ne, sw, se] = tables_.children(batch[i]);
        const Id* five = nines + (5 * i);
        std::ranges::copy(std::array{nw, five[0], ne, five[1], five[2], five[3], sw, five[4], se},
                          nines + (9 * i));
    }
}

// Every square in use is on the stack here, so this is where they may be renumbered.
void Universe::make_room(Id* top) {
    constexpr int squares_between_checks = 256;
    until_check_ = squares_between_checks;
    (*poll_)();

    bool fits = tables_.bytes() <= memory_;
    tables_.for_each([&](auto& table) {
        if (!fits || !table.index.is_crowded()) return;
        fits = tables_.bytes() - table.index.bytes() + Index::bytes_for(table.count()) <= memory_;
        if (fits) table.reindex(*poll_);
    });
    if (fits) return;

    const std::size_t needed = collect(tables_, {stack_.data(), top}, memory_ / 2, *poll_);
    // With less room than this to work in, the run would do little but collect.
    check_memory("the pattern",
                 (1.25 * static_cast<double>(needed)) + static_cast<double>(reserved_),
                 memory_ + reserved_);
    tables_.for_each([&](auto& table) { table.catch_up(*poll_); });
}

} // namespace damier::life::hash
