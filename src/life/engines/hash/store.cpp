#include "life/engines/hash/store.hpp"

#include "core/platform/machine.hpp"
#include "core/translate.hpp"

namespace damier::life::hash {
namespace {

/// Leaves room for the rest of the program, and keeps the tables within what an Id can number.
std::uint64_t table_memory(std::uint64_t memory) {
    const std::uint64_t reserve = std::min<std::uint64_t>(memory / 4, 12 << 20) + (memory / 64);
    return std::min(memory - reserve, std::uint64_t{reused_flag} * sizeof(Branch));
}

} // namespace

Store::Store(std::size_t leaf_rows, std::uint64_t memory, std::size_t burst, bool has_layers)
    : tables_(leaf_rows, burst, has_layers), memory_(memory), table_memory_(table_memory(memory)) {}

void Store::catch_up(const Rounds& rounds) {
    if (compaction_) {
        compaction_->finish(rounds);
        root_ = root();
        compaction_.reset();
    }
    tables_.for_each([&](auto& table) { table.catch_up(rounds); });
}

bool Store::grow(const Rounds& rounds) {
    bool fits = !is_over_limit();
    tables_.for_each([&](auto& table) {
        if (fits && table.is_crowded()) {
            fits = bytes() + table.index_growth() <= table_memory_;
            if (!fits) return;
            table.reset_index();
            table.catch_up(rounds);
        }
        if (fits) table.extend();
    });
    extend_courses();
    return fits;
}

void Store::extend_courses() {
    const std::size_t needed = tables_.has_layers ? tables_.branches.capacity() : 0;
    if (needed > tables_.courses.size()) tables_.courses.append(needed - tables_.courses.size());
}

void Store::collect(std::span<const std::span<Id>> stacks, const Rounds& rounds) {
    std::vector<Id> roots{root_, tables_.has_layers ? pair_mark : 0};
    for (const std::span<Id> stack : stacks) roots.insert(roots.end(), stack.begin(), stack.end());
    Survivors survivors =
        choose_survivors(tables_, roots, static_cast<std::size_t>(table_memory_ / 2), rounds.poll);
    for (const std::span<Id> stack : stacks) {
        for (Id& id : stack) id = survivors.renumber(id);
    }
    const double needed = room_to_work(survivors.root_bytes);

    ++collections_;
    tables_.courses = {};
    compaction_.emplace(tables_, std::move(survivors));
    catch_up(rounds);
    check_memory(translatable("the pattern"), needed + static_cast<double>(memory_ - table_memory_),
                 memory_);
    tables_.for_each([](auto& table) { table.extend(); });
    extend_courses();
}

} // namespace damier::life::hash
