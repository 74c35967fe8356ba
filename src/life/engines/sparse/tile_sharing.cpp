// This is the part of TileMap that shares a busy plane among threads.

#include "life/engines/sparse/tile_map.hpp"

namespace damier::life::sparse {
namespace {

/// A job has the same tiles in every visit, so they mostly stay in one core's cache.
constexpr std::size_t tiles_per_range = 256;

} // namespace

bool TileMap::is_worth_sharing() const {
    // Every tile is looked at, which costs about a twentieth of a visit.
    return edited_.empty() && activity() >= 2 * tiles_per_range && 16 * activity() > size();
}

void TileMap::visit_together(const Kernel& kernel, const Visit& plan, ThreadPool& pool) {
    const std::size_t tiles = size();
    const std::size_t jobs = (tiles + tiles_per_range - 1) / tiles_per_range;
    if (next_change_of_.size() > tiles) next_change_of_.shrink(tiles);
    next_change_of_.append(tiles - next_change_of_.size());
    reports_.resize(pool.size());
    for (Report& report : reports_) {
        report.visits = 0;
        report.lacking_viewers.clear();
        // Only the first thread may throw, so the others must not allocate.
        report.lacking_viewers.reserve(std::bit_ceil(tiles));
    }

    const auto visit_range = [&, is_listed = !unlisted_visits_, change_of = change_of_.data(),
                              next_change_of = next_change_of_.data()](std::size_t job,
                                                                       std::size_t worker) {
        const auto first = static_cast<TileId>(std::max<std::size_t>(job * tiles_per_range, 1));
        const auto end = static_cast<TileId>(std::min((job + 1) * tiles_per_range, tiles));
        std::array<TileId, tiles_per_range> awake;
        std::size_t count = 0;
        for (TileId tile = first; tile < end; ++tile) {
            awake[count] = tile;
            count +=
                is_listed ? is_awake_[tile] : sees_change(change_of, tile, plan.neighbours[tile]);
        }
        std::array<std::uint8_t, tiles_per_range> changes;
        kernel.visit(plan, {awake.data(), count}, changes.data());

        std::fill(next_change_of + first, next_change_of + end, 0);
        for (std::size_t i = 0; i < count; ++i) {
            next_change_of[awake[i]] = changes[i];
            if ((changes[i] & missing(plan.neighbours[awake[i]])) != 0) [[unlikely]]
                reports_[worker].lacking_viewers.push_back(awake[i]);
        }
        reports_[worker].visits += count;
    };
    pool.run(jobs, std::ref(visit_range));

    phase_ = 1 - phase_;
    std::swap(change_of_, next_change_of_);
    tallies_[phase_].forget();
    unlisted_visits_ = 0;
    for (const Report& report : reports_) *unlisted_visits_ += report.visits;
}

void TileMap::finish_together() {
    for (const Report& report : reports_) {
        for (const TileId tile : report.lacking_viewers) create_viewers(tile, change_of_[tile]);
    }
    if (size() <= next_cleaning_) return;
    list_awake();
    drop_blank_tiles();
}

void TileMap::list_awake() {
    if (std::exchange(unlisted_visits_, std::nullopt)) wake_those_who_see();
}

} // namespace damier::life::sparse
