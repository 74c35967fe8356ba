#include "life/engines/hash/counter.hpp"

namespace damier::life::hash {
namespace {

/// Counts are capped at this, so that adding four of them cannot overflow.
constexpr std::uint64_t too_many = std::uint64_t{1} << 61;

} // namespace

std::optional<std::uint64_t> Counter::population(const Store& store) {
    if (collections_ != store.collections()) *this = Counter(*form_);
    collections_ = store.collections();
    const auto [first, second] = store.root_layers();
    const std::uint64_t total = count(store, first) + count(store, second);
    return total < too_many ? std::optional(total) : std::nullopt;
}

std::uint64_t Counter::count(const Store& store, Id id) {
    if (id == 0) return 0;
    const bool is_leaf = (id & leaf_flag) != 0;
    PageArray<std::uint64_t>& known = is_leaf ? of_leaves_ : of_branches_;
    const std::size_t number = id & ~leaf_flag;
    if (number >= known.size()) known.append(number + 1 - known.size());
    if (known[number] != 0) return known[number] - 1;

    std::uint64_t total = 0;
    if (is_leaf) {
        total = form_->population(store.leaves().cells(id));
    } else {
        for (const Id child : store.children(id)) total += count(store, child);
    }
    total = std::min(total, too_many);
    known[number] = total + 1;
    return total;
}

} // namespace damier::life::hash
