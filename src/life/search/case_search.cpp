#include "life/search/case_search.hpp"

#include "core/thread_pool.hpp"
#include "core/translate.hpp"
#include "life/search/backtracker.hpp"
#include "life/search/puzzle_solver.hpp"

#include <cmath>
#include <condition_variable>
#include <list>
#include <mutex>

namespace damier::life::searching {
namespace {

/// The variables of the start, from its middle outwards.
std::vector<Literal> splitting_order(const Sheet& start) {
    std::vector<std::pair<std::int64_t, Literal>> ranked;
    for_each_cell(start.area, [&](Point cell) {
        const std::int64_t x = (2 * (cell.x - start.area.x)) - start.area.width + 1;
        const std::int64_t y = (2 * (cell.y - start.area.y)) - start.area.height + 1;
        if (start.at(cell) > always) ranked.emplace_back((x * x) + (y * y), start.at(cell));
    });
    std::ranges::sort(ranked);
    std::vector<Literal> order;
    std::set<Literal> listed_already;
    for (const auto& [distance, literal] : ranked) {
        if (listed_already.insert(literal).second) order.push_back(literal);
    }
    return order;
}

class CaseSearch {
public:
    CaseSearch(const Puzzle& puzzle, PuzzleGoal goal, bool may_give_up, const std::string& status,
               Inquiry& inquiry)
        : puzzle_(puzzle), goal_(goal), may_give_up_(may_give_up), inquiry_(inquiry),
          best_(inquiry.state().partial), order_(splitting_order(puzzle.start)),
          pool_(inquiry.workers_within(
              0, PuzzleSolver::bytes(puzzle) +
                     (puzzle.sweep.empty() ? 0 : Backtracker::bytes(puzzle)))),
          watch_{[this] { save(); },
                 [this, status] {
                     return tr("{} Cases closed: {:.1f}%.", status, 100 * share_closed());
                 }} {
        for (const std::vector<int>& saved : inquiry.state().open) {
            PuzzleCase& literals = untaken_.emplace_back();
            for (const int code : saved) {
                if (code / 2 < always || code / 2 > puzzle.clauses.variables())
                    inquiry.reject_checkpoint();
                literals.push_back(code % 2 == 0 ? -code / 2 : code / 2);
            }
        }
        if (std::ranges::any_of(
                best_, [&](const Site& cell) { return puzzle.start.at(cell.place()) == never; }))
            inquiry.reject_checkpoint();
    }

    void run() {
        settle();
        pool_.run(pool_.size(), [this](std::size_t, std::size_t worker) {
            try {
                work(worker == 0);
            } catch (...) {
                const std::scoped_lock lock(mutex_);
                fail();
            }
        });
        if (failure_) std::rethrow_exception(failure_);
        save();
    }

private:
    using Reply = PuzzleSolver::Reply;

    /// What one thread keeps from case to case.
    struct Worker {
        bool is_caller;
        std::unique_lock<std::mutex> lock;
        std::optional<Backtracker> backtracker{};
        std::optional<PuzzleSolver> solver{};
        std::size_t known = 0; ///< The solver has been told of this many of `ruled_out_`.
    };

    // Every private function but work() and carries_on() is called with the mutex held.

    /// A literal is saved as twice its variable, plus one if it is positive.
    void save() {
        auto& open = inquiry_.state().open;
        open.clear();
        if (is_refuted_) return;
        for (const auto* cases : {&taken_, &untaken_}) {
            for (const PuzzleCase& literals : *cases) {
                for (Literal& code : open.emplace_back(literals))
                    code = code > 0 ? (2 * code) + 1 : -2 * code;
            }
        }
    }

    [[nodiscard]] double share_closed() const {
        double share = 1;
        for (const auto* cases : {&taken_, &untaken_}) {
            for (const PuzzleCase& open : *cases)
                share -= std::ldexp(1, -static_cast<int>(open.size()));
        }
        return share;
    }

    void finish() {
        is_over_ = true;
        has_changed_.notify_all();
    }

    void fail() {
        failure_ = std::current_exception();
        finish();
    }

    /// No exception may pass through the solver, which calls this.
    void consult_inquiry() {
        since_consulted_ = {};
        try {
            if (!is_over_ && !inquiry_.carries_on(share_closed(), watch_)) finish();
        } catch (...) {
            fail();
        }
    }

    bool carries_on(bool is_caller) {
        if (is_caller && since_consulted_.seconds() > 0.01) {
            const std::scoped_lock lock(mutex_);
            consult_inquiry();
        }
        return !is_over_;
    }

    /// Ends the search, if nothing is left to do.
    void settle() {
        if (untaken_.empty() && taken_.empty() && !best_.empty()) {
            inquiry_.accept(best_);
            ruled_out_.push_back(std::exchange(best_, {}));
            untaken_.emplace_back();
        }
        if (is_refuted_ || inquiry_.has_enough() || (untaken_.empty() && taken_.empty())) finish();
        has_changed_.notify_all();
    }

    void take_solution(CellList cells) {
        if (goal_ == PuzzleGoal::existence) return finish();
        if (goal_ == PuzzleGoal::fewest && inquiry_.is_new(cells)) {
            if (best_.empty() || cells.size() < best_.size()) best_ = std::move(cells);
            return;
        }
        inquiry_.accept(cells);
        ruled_out_.push_back(std::move(cells));
    }

    /// Lets go of the mutex while CaDiCaL works, and takes any solution.
    Reply ask_solver(Worker& worker, const PuzzleCase& assumed, std::int64_t conflicts) {
        const std::uint64_t memory = inquiry_.memory() / pool_.size();
        // Each conflict leaves a clause behind, so a small memory allows fewer between checks.
        const auto allowed = static_cast<int>(
            std::min({conflicts, static_cast<std::int64_t>(memory / 1024), std::int64_t{1} << 20}));
        const bool starts_afresh = !worker.solver || worker.solver->is_full();
        const std::size_t known = starts_afresh ? 0 : worker.known;
        const std::vector news(ruled_out_.begin() + static_cast<std::ptrdiff_t>(known),
                               ruled_out_.end());
        worker.known = ruled_out_.size();
        const auto ceiling = best_.empty() ? std::nullopt : std::optional(best_.size());

        worker.lock.unlock();
        if (starts_afresh)
            worker.solver.emplace(puzzle_, memory, [&] { return carries_on(worker.is_caller); });
        PuzzleSolver& solver = *worker.solver;
        for (const CellList& cells : news) solver.rule_out(cells);
        const Reply reply = starts_afresh && solver.is_full()
                                ? Reply::too_large
                                : solver.solve(assumed, ceiling, allowed);
        const bool has_cells = reply == Reply::solved && goal_ != PuzzleGoal::existence;
        CellList cells = has_cells ? solver.tidy_solution() : CellList();
        worker.lock.lock();

        if (reply == Reply::solved) take_solution(std::move(cells));
        if (reply == Reply::undecided) conflicts_ += allowed;
        if (reply == Reply::too_large) {
            inquiry_.run_out_of_memory();
            finish();
        }
        return reply;
    }

    /// Split cases go last, so that one hard case cannot hide an easy solution in another.
    void solve_case(Worker& worker, const PuzzleCase& taken) {
        constexpr std::int64_t patience = 200'000;
        const bool has_idle_threads = taken_.size() + untaken_.size() < pool_.size();
        const Reply reply = ask_solver(worker, taken, has_idle_threads ? 2'000 : 30'000);
        if (reply == Reply::undecided && !is_over_ && taken.size() < order_.size()) {
            for (const int sign : {-1, 1})
                untaken_.emplace_back(taken).push_back(sign * order_[taken.size()]);
        } else if (reply != Reply::impossible) {
            untaken_.push_front(taken);
        }
        if (may_give_up_ && conflicts_ > patience) finish();
    }

    void backtrack_on_case(Worker& worker, const PuzzleCase& taken) {
        constexpr std::int64_t steps_a_turn = 200'000;
        constexpr std::int64_t patience = 50 * steps_a_turn;
        worker.lock.unlock();
        if (!worker.backtracker) worker.backtracker.emplace(puzzle_);
        auto [solution, left, steps] = worker.backtracker->explore(taken, steps_a_turn);
        worker.lock.lock();
        steps_ += steps;
        untaken_.insert(untaken_.begin(), std::move_iterator(left.begin()),
                        std::move_iterator(left.end()));
        if (solution) take_solution(std::move(*solution));
        if (may_give_up_ && steps_ > patience) finish();
    }

    /// The scout's turns grow, and come to about a quarter of the time in a small box, and more in
    /// a large one.
    void scout_if_due(Worker& worker) {
        constexpr std::int64_t steps_a_conflict = 2'000;
        const std::int64_t conflicts = std::max<std::int64_t>(1'000, conflicts_ / 2);
        if (steps_ < steps_a_conflict * (conflicts_ + conflicts)) return;
        const Reply reply = ask_solver(worker, {}, conflicts);
        // Solutions that are only images of earlier ones must not hold up the backtrackers.
        if (reply == Reply::solved) conflicts_ += 100;
        is_refuted_ = reply == Reply::impossible;
    }

    void work(bool is_caller) {
        Worker worker{is_caller, std::unique_lock(mutex_)};
        while (!is_over_) {
            if (is_caller) consult_inquiry();
            if (is_over_) break;
            if (untaken_.empty()) {
                has_changed_.wait_for(worker.lock, std::chrono::milliseconds(10));
                continue;
            }
            const auto taken = untaken_.begin();
            taken_.splice(taken_.end(), untaken_, taken);
            puzzle_.sweep.empty() ? solve_case(worker, *taken) : backtrack_on_case(worker, *taken);
            taken_.erase(taken);
            settle();
            if (!is_caller || puzzle_.sweep.empty() || is_over_) continue;
            scout_if_due(worker);
            settle();
        }
        // A large solver takes a while to free, which the threads had better do side by side.
        worker.lock.unlock();
    }

    const Puzzle& puzzle_;
    PuzzleGoal goal_;
    bool may_give_up_;
    Inquiry& inquiry_;
    CellList& best_; // For the goal `fewest`, the smallest solution so far.
    std::vector<Literal> order_;
    ThreadPool pool_;
    Inquiry::Watch watch_;
    Stopwatch since_consulted_; // Only the caller's thread uses it.
    std::atomic<bool> is_over_ = false;

    std::mutex mutex_;
    std::condition_variable has_changed_;
    std::list<PuzzleCase> untaken_;
    std::list<PuzzleCase> taken_;
    bool is_refuted_ = false; // The scout has closed every case at once.
    std::vector<CellList> ruled_out_;
    std::int64_t conflicts_ = 0; // CaDiCaL has spent this many without an answer.
    std::int64_t steps_ = 0;     // The backtrackers have taken this many.
    std::exception_ptr failure_;
};

} // namespace

void search_by_cases(const Puzzle& puzzle, PuzzleGoal goal, bool may_give_up,
                     const std::string& status, Inquiry& inquiry) {
    CaseSearch(puzzle, goal, may_give_up, status, inquiry).run();
}

} // namespace damier::life::searching
