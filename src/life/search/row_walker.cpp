#include "life/search/row_walker.hpp"

#include "core/bits.hpp"
#include "core/random.hpp"

namespace damier::life::searching {
namespace {

bool has_had_its_turn(std::uint64_t tries, const WalkSlice& slice) {
    // The count ends most slices, so that one thread takes the same course on every run.
    constexpr std::uint64_t most_tries = 1 << 15;
    constexpr double most_seconds = 0.05;
    if (tries % 32 != 0 && slice.are_tries_quick) return false;
    return tries >= most_tries || slice.is_over.load(std::memory_order_relaxed) ||
           slice.stopwatch.seconds() > most_seconds;
}

} // namespace

RowWalker::RowWalker(const RowOrder& order, std::unique_ptr<RowChooser> chooser, int mirrored_width)
    : order_(order), chooser_(std::move(chooser)), mirrored_width_(mirrored_width),
      padding_(3 * order.period()) {}

RowBits RowWalker::mirrored(RowBits row) const {
    return static_cast<RowBits>(reverse_bits(row) >> (64 - mirrored_width_));
}

RowWalker::Traits RowWalker::traits_of(std::size_t length) const {
    Traits traits = traits_[length - 1];
    if (traits == 0) return 0;
    if ((traits & symmetric) != 0 && mirrored(rows_[length - 1]) != rows_[length - 1])
        traits &= ~symmetric;
    return traits & ~order_.subperiods_broken(std::span(rows_).first(length));
}

std::vector<RowBits> RowWalker::path() const {
    return {rows_.begin() + static_cast<std::ptrdiff_t>(padding_), rows_.end()};
}

bool RowWalker::enters(WalkSlice& slice) {
    if ((traits_.back() & symmetric) != 0 && mirrored(rows_.back()) < rows_.back()) return false;
    const Traits traits = traits_of(rows_.size());
    const Traits subperiods = traits & ~symmetric;
    const std::size_t slot = order_.are_slots_alike() ? 0 : rows_.size() % order_.period();
    std::uint64_t hash = scramble((std::uint64_t{subperiods} << 32) | (slot + 1));
    std::uint64_t cells = 0;
    std::uint64_t word = 0;
    for (std::size_t back = order_.window(); back-- > 0;) {
        word = (word << StripLaw::widest) | rows_[rows_.size() - 1 - back];
        if (back % (64 / StripLaw::widest) != 0) continue;
        cells |= word;
        hash = scramble(hash ^ std::exchange(word, 0));
    }
    if (cells == 0) {
        if (subperiods == 0) {
            yield.ships.push_back(path());
            slice.is_over = true;
        }
        return false;
    }
    if (!slice.seen.insert(hash)) return false;
    ++yield.states;
    if (rows_.size() - padding_ > yield.longest.size()) yield.longest = path();
    traits_.push_back(traits);
    return true;
}

void RowWalker::walk(const OpenBranch& branch, std::size_t splits, WalkSlice& slice) {
    rows_.assign(padding_, 0);
    rows_.insert(rows_.end(), branch.rows.begin(), branch.rows.end());
    traits_.assign(padding_ + 1, order_.subperiods() | (mirrored_width_ > 0 ? symmetric : 0));
    while (traits_.size() < rows_.size()) traits_.push_back(traits_of(traits_.size()));
    chooser_->forget();

    const auto back_up = [&] {
        rows_.pop_back();
        traits_.pop_back();
        ++rows_.back();
    };
    while (rows_.size() > padding_ + branch.fixed) {
        if (has_had_its_turn(++yield.tries, slice)) {
            slice.is_over = true;
            return yield.unfinished.push_back({path(), branch.fixed});
        }
        const RowChoice choice = chooser_->choose(rows_);
        if (choice == RowChoice::exhausted) {
            back_up();
        } else if (choice == RowChoice::hopeless || !enters(slice)) {
            ++rows_.back();
        } else {
            // After an empty row the ship may be about to end, which should not have to wait.
            const bool waits = rows_.size() >= padding_ + slice.horizon && rows_.back() != 0;
            rows_.push_back(0);
            if (!waits) continue;
            if (splits-- == 0) return yield.at_horizon.push_back({path(), branch.fixed});
            yield.at_horizon.push_back({path(), rows_.size() - padding_ - 1});
            back_up();
        }
    }
}

} // namespace damier::life::searching
