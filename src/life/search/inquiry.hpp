#pragma once

#include "core/platform/name_lock.hpp"
#include "core/platform/stopwatch.hpp"
#include "life/search/examiner.hpp"
#include "life/search/search_state.hpp"

#include <set>

namespace damier::life::searching {

/// What every method of search shares: the finds, the limits, the progress and the checkpoint. It
/// is for one thread at a time.
class Inquiry {
public:
    /// How the method at work lets itself be watched.
    struct Watch {
        std::function<void()> save;          ///< It brings state() up to date.
        std::function<std::string()> status; ///< It says where the search is.
    };

    /// Goes on from the checkpoint if there is one, which must be of the same `question`.
    Inquiry(const std::string& question, Examiner examiner, const search::SearchOptions& options);

    [[nodiscard]] SearchState& state() { return state_; }
    [[nodiscard]] std::uint64_t memory() const { return memory_; }
    /// How many threads the options and the memory allow. Throws MemoryError if not even one fits.
    [[nodiscard]] int workers_within(std::uint64_t shared_bytes, std::uint64_t bytes_each) const;
    /// For a state that is well formed, but that this search could not have saved.
    [[noreturn]] void reject_checkpoint() const;

    /// Confirms the cells, and says whether they are unlike every find.
    [[nodiscard]] bool is_new(const CellList& cells) const;
    /// Confirms the cells, and keeps them if they are new.
    void accept(const CellList& cells);
    [[nodiscard]] bool has_enough() const { return std::ssize(finds_) >= options_.count; }

    /// The caller's thread calls this every few milliseconds. It returns false to stop the search.
    bool carries_on(double done, const Watch& watch);
    void run_out_of_memory() { cutoff_ = search::Answer::Cutoff::memory; }
    [[nodiscard]] bool is_stopped() const { return cutoff_.has_value(); }

    /// Saves the checkpoint, and gives the answer. The search was exhaustive if no work is open.
    search::Answer conclude(std::string bounds);

private:
    [[nodiscard]] search::Answer answer() const;
    void save_checkpoint() const;

    const search::SearchOptions& options_;
    Examiner examiner_;
    std::uint64_t memory_;
    std::optional<NameLock> lock_;
    SearchState state_;
    std::vector<search::Find> finds_;
    std::set<std::string> identities_;
    std::optional<search::Answer::Cutoff> cutoff_;
    Stopwatch stopwatch_;
    double next_report_ = 2;
    double next_save_ = 60;
};

} // namespace damier::life::searching
