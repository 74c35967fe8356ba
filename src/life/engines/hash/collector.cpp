#include "life/engines/hash/collector.hpp"

#include "core/bits.hpp"

#include <vector>

namespace damier::life::hash {
namespace {

/// Which entries stay. An entry's new number is how many stay before it.
class Marks {
public:
    explicit Marks(std::size_t count) : bits_(words_for(count + 1)) { add(0); }

    [[nodiscard]] bool has(std::size_t number) const { return get_bit(bits_.data(), number); }
    void add(std::size_t number) { set_bit(bits_.data(), number, true); }

    void count_up() {
        for (Id total = 0; const std::uint64_t word : bits_) {
            before_.push_back(total);
            total += static_cast<Id>(count_ones(word));
        }
    }
    [[nodiscard]] Id renumber(Id number) const {
        return before_[number / 64] +
               static_cast<Id>(count_ones(bits_[number / 64] & low_bits(number % 64)));
    }

private:
    std::vector<std::uint64_t> bits_;
    std::vector<Id> before_;
};

class Collector {
public:
    explicit Collector(Tables& tables)
        : tables_(tables), branches_(tables.branches.count()), leaves_(tables.leaves.count()) {}

    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    void keep(Id id) {
        constexpr std::size_t index_bytes = 10;
        if (id == unknown || is_kept(id)) return;
        if ((id & leaf_flag) != 0) {
            leaves_.add(id & ~leaf_flag);
            bytes_ += (tables_.leaves.rows * sizeof(LeafRow)) + index_bytes;
        } else {
            branches_.add(id);
            bytes_ += sizeof(Branch) + index_bytes;
            for (const Id child : tables_.children(id)) keep(child);
        }
    }

    /// Newest first, since the run is likeliest to meet again what it met last.
    void keep_results(bool reused_only, std::size_t budget, const Poll& poll) {
        const auto consider = [&](std::size_t number, Id square, const Branch& entry) {
            if (number % (1 << 14) == 0) poll();
            if (reused_only && (entry.memo & reused_flag) == 0 && !is_kept(square)) return;
            keep(square);
            keep(entry.result());
        };
        const auto& steps = tables_.short_steps.entries;
        const std::size_t share = bytes_ + ((budget - std::min(budget, bytes_)) / 2);
        for (std::size_t i = steps.size() - 1; i > 0 && bytes_ < share; --i)
            consider(i, steps[i].children[0], steps[i]);
        const auto& branches = tables_.branches.entries;
        for (std::size_t i = branches.size() - 1; i > 0 && bytes_ < budget; --i)
            consider(i, static_cast<Id>(i), branches[i]);
    }

    void compact(std::span<Id> roots, std::size_t budget) {
        branches_.count_up();
        leaves_.count_up();
        for (Id& root : roots) root = renumber(root);

        auto& branches = tables_.branches.entries;
        std::size_t size = 1;
        for (std::size_t i = 1; i < branches.size(); ++i) {
            if (!branches_.has(i)) continue;
            const auto [nw, ne, sw, se] = branches[i].children;
            branches[size++] = {{renumber(nw), renumber(ne), renumber(sw), renumber(se)},
                                renumber(branches[i].result())};
        }
        branches.shrink(size);

        // A few squares can have results for many steps, so these have a cap of their own.
        auto& steps = tables_.short_steps.entries;
        size = 1;
        for (std::size_t i = steps.size() - std::min(steps.size() - 1, budget / 64);
             i < steps.size(); ++i) {
            Branch step{steps[i].children, renumber(steps[i].result())};
            step.children[0] = renumber(step.children[0]);
            if (step.children[0] != unknown && step.memo != unknown) steps[size++] = step;
        }
        steps.shrink(size);

        LeafTable& leaves = tables_.leaves;
        size = 1;
        for (std::size_t i = 1; i <= leaves.count(); ++i) {
            if (!leaves_.has(i)) continue;
            std::memmove(&leaves.entries[size++ * leaves.rows], &leaves.entries[i * leaves.rows],
                         leaves.rows * sizeof(LeafRow));
        }
        leaves.entries.shrink(size * leaves.rows);
        tables_.for_each([](auto& table) { table.index.reset(table.count()); });
    }

private:
    [[nodiscard]] bool is_kept(Id id) const {
        return (id & leaf_flag) != 0 ? leaves_.has(id & ~leaf_flag) : branches_.has(id);
    }

    [[nodiscard]] Id renumber(Id id) const {
        if (id == unknown || !is_kept(id)) return unknown;
        return (id & leaf_flag) != 0 ? leaves_.renumber(id & ~leaf_flag) | leaf_flag
                                     : branches_.renumber(id);
    }

    Tables& tables_;
    Marks branches_;
    Marks leaves_;
    std::size_t bytes_ = 0;
};

} // namespace

std::size_t collect(Tables& tables, std::span<Id> roots, std::size_t budget, const Poll& poll) {
    Collector collector(tables);
    for (const Id root : roots) collector.keep(root);
    const std::size_t needed = collector.bytes();
    collector.keep_results(true, budget, poll);
    collector.keep_results(false, budget / 2, poll);
    collector.compact(roots, budget);
    return needed;
}

} // namespace damier::life::hash
