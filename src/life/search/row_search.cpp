#include "life/search/row_search.hpp"

#include "core/geometry.hpp"
#include "core/thread_pool.hpp"
#include "core/translate.hpp"
#include "life/rules/symmetry.hpp"
#include "life/search/row_walker.hpp"

#include <deque>

namespace damier::life::searching {
namespace {

class RowSearch {
public:
    RowSearch(const ShipStrip& strip, Inquiry& inquiry)
        : strip_(strip), inquiry_(inquiry),
          order_(strip.shift, strip.period, strip.laws.size() > 1),
          choosers_(row_choosers(strip.laws, order_)),
          pool_(inquiry.workers_within(choosers_.shared_bytes, choosers_.bytes_each)),
          spare_bytes_(inquiry.memory() - choosers_.shared_bytes -
                       (pool_.size() * choosers_.bytes_each)),
          // A larger table would take too long to grow, during which a signal must wait.
          seen_(std::min<std::uint64_t>(spare_bytes_ / 2, 200 << 20)) {
        restore();
    }

    void run() {
        const Inquiry::Watch watch = {[this] { save(); }, [this] { return status(); }};
        while (!(pending_.empty() && waiting_.empty()) && !inquiry_.has_enough() &&
               inquiry_.carries_on(share_of_pass(), watch)) {
            if (pending_.empty()) begin_pass();
            if ((pending_.size() + waiting_.size()) * bytes_a_branch() > spare_bytes_ / 2) {
                inquiry_.run_out_of_memory();
                break;
            }
            run_slice();
        }
        save();
    }

private:
    /// A saved branch is its count of fixed rows, and then its rows.
    void restore() {
        const SearchState& state = inquiry_.state();
        horizon_ = to_size(state.stage);
        if (state.is_fresh()) {
            for (std::size_t start = 0; start < order_.starts(); ++start) {
                waiting_.push_back({std::vector<RowBits>(start + 1), start});
                waiting_.back().rows.back() = 1;
            }
            return;
        }
        const int rows = 1 << strip_.laws.front().width;
        for (const std::vector<int>& saved : state.open) {
            if (saved.size() < 2 || to_size(saved.front()) + 1 >= saved.size() ||
                saved.back() > rows ||
                std::any_of(saved.begin() + 1, saved.end() - 1,
                            [&](int row) { return row >= rows; }))
                inquiry_.reject_checkpoint();
            pending_.push_back({{saved.begin() + 1, saved.end()}, to_size(saved.front())});
        }
        pass_size_ = pending_.size();
    }

    void save() {
        SearchState& state = inquiry_.state();
        state.stage = static_cast<int>(horizon_);
        state.open.clear();
        for (const auto* branches : {&pending_, &waiting_}) {
            for (const OpenBranch& branch : *branches) {
                std::vector<int>& saved =
                    state.open.emplace_back(1, static_cast<int>(branch.fixed));
                saved.insert(saved.end(), branch.rows.begin(), branch.rows.end());
            }
        }
    }

    [[nodiscard]] std::string status() const {
        return tr("Rows deep: {}. Open branches: {}.", with_commas(horizon_ / order_.period()),
                  with_commas(pending_.size() + waiting_.size()));
    }

    [[nodiscard]] double share_of_pass() const {
        return 1 - (static_cast<double>(pending_.size()) /
                    static_cast<double>(std::max(pass_size_, pending_.size() + 1)));
    }

    /// This counts the copies that a checkpoint makes.
    [[nodiscard]] std::uint64_t bytes_a_branch() const { return 160 + (12 * horizon_); }

    void begin_pass() {
        // Taking up a branch costs several tries, so a pass should give each one many more.
        const std::uint64_t tries_each =
            std::exchange(pass_tries_, 0) / std::max<std::size_t>(pass_size_, 1);
        if (tries_each < 100) ++stride_;
        if (tries_each > 400 && stride_ > 1) --stride_;
        horizon_ += stride_;
        pending_.swap(waiting_);
        pass_size_ = pending_.size();
    }

    /// Gives each level of a branch's stack to a branch of its own, for other threads to take.
    void spread_out() {
        std::deque<OpenBranch> parts;
        for (const OpenBranch& branch : pending_) {
            for (std::vector rows = branch.rows; rows.size() > branch.fixed;) {
                parts.push_back({rows, rows.size() - 1});
                rows.pop_back();
                if (!rows.empty()) ++rows.back();
            }
        }
        pending_ = std::move(parts);
    }

    void run_slice() {
        // A search that ends in a few milliseconds is not worth another thread.
        constexpr std::uint64_t states_alone = 10'000;
        const std::size_t workers = states_ < states_alone ? 1 : pool_.size();
        const StripLaw& law = strip_.laws.front();
        const bool is_mirrored = law.edge == LeftEdge::dead &&
                                 std::ranges::all_of(strip_.laws, [](const StripLaw& each) {
                                     return oriented(each.table, flips_columns) == each.table;
                                 });
        while (walkers_.size() < workers)
            walkers_.emplace_back(order_, choosers_.make(), is_mirrored ? law.width : 0);
        if (workers > 1 && pending_.size() < 2 * workers) spread_out();

        WalkSlice slice{seen_, horizon_, law.width <= 9 && order_.period() <= 8};
        std::atomic<std::size_t> taken = 0;
        std::vector<std::exception_ptr> failures(workers);
        pool_.run(workers, [&](std::size_t index, std::size_t) {
            try {
                work(walkers_[index], slice, taken, workers);
            } catch (...) {
                failures[index] = std::current_exception();
            }
        });
        for (const std::exception_ptr& failure : failures) {
            if (failure) std::rethrow_exception(failure);
        }
        pending_.erase(pending_.begin(), pending_.begin() + static_cast<std::ptrdiff_t>(std::min(
                                                                taken.load(), pending_.size())));
        for (RowWalker& walker : walkers_) gather(std::exchange(walker.yield, {}));
        seen_.make_room_for(states_);
    }

    void work(RowWalker& walker, WalkSlice& slice, std::atomic<std::size_t>& taken,
              std::size_t workers) const {
        const std::size_t most_branches =
            std::min<std::uint64_t>(1 << 12, spare_bytes_ / 8 / bytes_a_branch());
        do {
            const std::size_t index = taken++;
            if (index >= pending_.size()) break;
            // The next pass's room is handed out evenly, and what one branch leaves goes to the
            // next.
            const std::size_t left = std::min(pending_.size() - index - 1, pass_size_);
            const std::size_t room = most_branches - (most_branches * left / pass_size_);
            const std::size_t used = waiting_.size() + (workers * walker.yield.at_horizon.size());
            walker.walk(pending_[index], room > used ? (room - used) / workers : 0, slice);
        } while (!slice.is_over.load(std::memory_order_relaxed));
        slice.is_over = true;
    }

    void gather(WalkYield yield) {
        pass_tries_ += yield.tries;
        states_ += yield.states;
        std::ranges::move(yield.at_horizon, std::back_inserter(waiting_));
        std::ranges::move(yield.unfinished, std::front_inserter(pending_));
        for (const std::vector<RowBits>& ship : yield.ships) inquiry_.accept(cells_of_rows(ship));
        if (yield.longest.size() <= longest_) return;
        longest_ = yield.longest.size();
        CellList front = cells_of_rows(yield.longest);
        CellList& best = inquiry_.state().partial;
        const auto length = [&](const CellList& cells) {
            const Rect box = cells.empty() ? Rect{} : box_of(cells);
            return (strip_.orientation & transposes) != 0 ? box.width : box.height;
        };
        if (length(front) > length(best)) best = std::move(front);
    }

    /// The cells of generation 0.
    [[nodiscard]] CellList cells_of_rows(const std::vector<RowBits>& rows) const {
        const StripLaw& law = strip_.laws.front();
        const int mirror = law.edge == LeftEdge::odd ? 0 : law.edge == LeftEdge::even ? -1 : -2;
        std::vector<Point> cells;
        for (std::size_t place = 0; place < rows.size(); ++place) {
            if (order_.slot(place).generation != 0) continue;
            const auto y = static_cast<std::int64_t>(place / order_.period());
            for (int x = 0; x < law.width; ++x) {
                if (((rows[place] >> x) & 1) == 0) continue;
                cells.push_back({x, y});
                if (law.edge != LeftEdge::dead && mirror - x != x) cells.push_back({mirror - x, y});
            }
        }
        for (Point& cell : cells) cell = oriented(cell, 1, 1, strip_.orientation);
        return listed(cells);
    }

    const ShipStrip& strip_;
    Inquiry& inquiry_;
    RowOrder order_;
    RowChoosers choosers_;
    ThreadPool pool_;
    std::uint64_t spare_bytes_;
    SeenStates seen_;
    std::deque<RowWalker> walkers_;
    std::deque<OpenBranch> pending_; // This pass has yet to take these to the horizon.
    std::deque<OpenBranch> waiting_; // These are for the next pass.
    std::size_t horizon_ = 0;
    std::size_t stride_ = 1; // The horizon moves this far in a pass.
    std::size_t pass_size_ = 0;
    std::uint64_t pass_tries_ = 0;
    std::uint64_t states_ = 0;
    std::size_t longest_ = 0;
};

} // namespace

void search_by_rows(const ShipStrip& strip, Inquiry& inquiry) { RowSearch(strip, inquiry).run(); }

} // namespace damier::life::searching
