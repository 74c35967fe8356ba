#pragma once

#include "boum/solver/tile_code.hpp"
#include "core/platform/stopwatch.hpp"
#include "core/random.hpp"

#include <limits>

namespace damier::boum {

/// How far a search looks.
struct Horizon {
    int rounds;          ///< Of spawns and replies after the move being judged.
    bool narrow = false; ///< Whether later turns follow only the reply that looks best at once.
};

/// Values that searches have found, for positions that are reached in several ways.
class TranspositionTable {
public:
    /// In constant time, by changing every key.
    void forget() { ++era_; }

    template <class Compute>
    double find_or_compute(std::uint64_t hash, int rounds, Compute compute) {
        const std::uint64_t key = hash ^ scramble((era_ << 8) + static_cast<std::uint64_t>(rounds));
        Entry& entry = entries_[key % size];
        if (entry.key != key) entry = {key, compute()};
        return entry.value;
    }

private:
    struct Entry {
        std::uint64_t key;
        double value;
    };

    static constexpr std::size_t size = std::size_t{1} << 15;
    std::vector<Entry> entries_{size};
    std::uint64_t era_ = 0;
};

/// Expectimax: the average over every spawn of the best over every reply. `Judge` gives value() for
/// a board after a move, value_of_win() and value_of_loss().
template <class Board, class Judge> class Search {
public:
    /// A number of code `goal` wins. The clock is the caller's, so that all its work counts.
    Search(const Judge& judge, const SpawnOdds& odds, Code goal, TranspositionTable& table,
           const Stopwatch& clock, double seconds)
        : judge_(judge), odds_(odds), goal_(goal), table_(table), clock_(clock), seconds_(seconds) {
    }

    /// Of the board after a move; nothing if time runs out.
    std::optional<double> value(const Board& after, Horizon horizon) {
        if (horizon.narrow != narrow_) table_.forget();
        narrow_ = horizon.narrow;
        const double found = after_move(after, horizon.rounds);
        return out_of_time_ ? std::nullopt : std::optional(found);
    }

private:
    double after_move(const Board& board, int rounds) {
        if (board.largest() >= goal_) return judge_.value_of_win();
        if (rounds == 0) return judge_.value(board);
        return table_.find_or_compute(board.hash(), rounds,
                                      [&] { return over_spawns(board, rounds); });
    }

    double over_spawns(const Board& board, int rounds) {
        double total = 0;
        int gaps = 0;
        board.for_each_gap([&](int square) {
            ++gaps;
            out_of_time_ = out_of_time_ || clock_.seconds() > seconds_;
            if (out_of_time_) return;
            for (const auto [code, percent] : odds_.after(board.largest())) {
                const Board next = board.spawned(square, code);
                total += percent * (next.is_blank() ? over_spawns(next, rounds)
                                                    : best_reply(next, rounds - 1));
            }
        });
        return total / (100.0 * gaps);
    }

    double best_reply(const Board& board, int rounds) {
        const bool by_first_sight = narrow_ && rounds > 0;
        constexpr double none = -std::numeric_limits<double>::infinity();
        double best = none;
        Board favourite;
        board.for_each_move([&](const Board& after) {
            const double value = after_move(after, by_first_sight ? 0 : rounds);
            if (by_first_sight && value > best) favourite = after;
            best = std::max(best, value);
        });
        if (best == none) return judge_.value_of_loss();
        return by_first_sight ? after_move(favourite, rounds) : best;
    }

    const Judge& judge_;
    const SpawnOdds& odds_;
    Code goal_;
    TranspositionTable& table_;
    const Stopwatch& clock_;
    double seconds_;
    bool narrow_ = false;
    bool out_of_time_ = false;
};

} // namespace damier::boum
