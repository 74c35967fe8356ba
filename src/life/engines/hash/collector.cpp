#include "life/engines/hash/collector.hpp"

namespace damier::life::hash {
namespace {

class Collector {
public:
    Collector(const Tables& tables, Survivors& survivors, const Poll& poll)
        : tables_(tables), survivors_(survivors), poll_(poll) {}

    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    void keep(Id id) {
        constexpr std::size_t index_bytes = 10;
        if (survivors_.has(id)) return;
        if ((id & leaf_flag) != 0) {
            survivors_.leaves.add(id & ~leaf_flag);
            bytes_ += tables_.leaves.entry_bytes() + index_bytes;
        } else {
            count_visit();
            survivors_.branches.add(id);
            bytes_ += sizeof(Branch) + index_bytes;
            for (const Id child : tables_.children(id)) keep(child);
        }
    }

    /// Keeps the newest results first, since the run is likeliest to meet those again.
    void keep_results(bool reused_only, std::size_t budget) {
        const auto consider = [&](Id square, const Branch& entry) {
            count_visit();
            if (is_empty(entry.children) || !is_result(entry.memo)) return;
            if (reused_only && (entry.memo & reused_flag) == 0 && !survivors_.has(square)) return;
            keep(square);
            keep(result_in(entry.memo));
        };
        const BranchTable& steps = tables_.short_steps;
        const std::size_t share = bytes_ + ((budget - std::min(budget, bytes_)) / 2);
        for (std::size_t i = steps.end() - 1; i > 0 && bytes_ < share; --i)
            consider(steps[i].children[0], steps[i]);
        const BranchTable& branches = tables_.branches;
        for (std::size_t i = branches.end() - 1; i > 0 && bytes_ < budget; --i)
            consider(static_cast<Id>(i), branches[i]);
    }

private:
    void count_visit() {
        // This many visits take under two milliseconds, even if each misses the cache.
        constexpr std::size_t visits_between_polls = 1 << 14;
        if (++visits_ % visits_between_polls == 0) poll_();
    }

    const Tables& tables_;
    Survivors& survivors_;
    const Poll& poll_;
    std::size_t bytes_ = 0;
    std::size_t visits_ = 0;
};

} // namespace

void Marks::count_up() {
    before_.reserve(bits_.size());
    for (Id total = 0; const std::uint64_t word : bits_) {
        before_.push_back(total);
        total += static_cast<Id>(count_ones(word));
    }
}

Survivors choose_survivors(const Tables& tables, std::span<const Id> roots, std::size_t budget,
                           const Poll& poll) {
    // A few squares can have results for many steps, so short steps have a cap of their own.
    const std::size_t steps_end = tables.short_steps.end();
    Survivors survivors{Marks(tables.branches.end()), Marks(tables.leaves.end()),
                        steps_end - std::min(steps_end - 1, budget / 64)};
    Collector collector(tables, survivors, poll);
    for (const Id root : roots) collector.keep(root);
    survivors.root_bytes = collector.bytes();
    collector.keep_results(true, budget);
    collector.keep_results(false, budget / 2);
    survivors.branches.count_up();
    survivors.leaves.count_up();
    return survivors;
}

} // namespace damier::life::hash
