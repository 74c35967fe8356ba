#include "life/engines/scheduler/cycle_watch.hpp"

#include "core/random.hpp"
#include "life/model/tree_queries.hpp"

#include <numeric>
#include <utility>

namespace damier::life {
namespace {

/// The common divisor of this many distances is seldom much more than the true period.
constexpr int repeats_wanted = 3;
/// This is enough for any period that could be stepped through, in a few megabytes.
constexpr std::size_t most_digests = 1 << 17;

std::uint64_t digest_of(const CellTree& cells) {
    const auto of_leaf = [](PlanesView leaf) {
        std::uint64_t sum = 0;
        for (std::size_t i = 0; i < leaf.size(); ++i) sum += scramble(leaf.words[i] + scramble(i));
        return sum;
    };
    const auto of_branch = [](const std::array<std::uint64_t, 4>& parts, int level) {
        auto digest = to_unsigned(level);
        for (const std::uint64_t part : parts) digest = scramble(digest + part + 1);
        return digest;
    };
    return TreeFold<std::uint64_t>(cells, of_leaf, of_branch).of_root();
}

} // namespace

std::int64_t CycleWatch::observe(std::int64_t time, std::shared_ptr<const CellTree> cells,
                                 std::int64_t gap) {
    if (awaited_) {
        const std::int64_t period = same_cells(*awaited_, *cells) ? suggested_ : 0;
        *this = {};
        period_ = period;
    }
    if (times_.size() == most_digests) times_.clear();
    const auto [entry, is_new] = times_.try_emplace(digest_of(*cells), time);
    if (!is_new) {
        suggested_ = std::gcd(suggested_, time - std::exchange(entry->second, time));
        if (++repeats_ == repeats_wanted) {
            awaited_ = std::move(cells);
            return suggested_;
        }
    }
    const auto spread =
        static_cast<std::int64_t>(scramble(to_unsigned(time) + 1) % to_unsigned(gap));
    return 4 * (1 + (((gap / 2) + spread) / 4));
}

} // namespace damier::life
