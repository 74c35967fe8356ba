#pragma once

#include "boum/solver/tile_code.hpp"
#include "core/platform/stopwatch.hpp"
#include "core/random.hpp"

#include <functional>
#include <limits>

namespace damier::boum {

/// How far a search looks.
struct Horizon {
    int rounds;          ///< Rounds of spawns and replies after the move being judged.
    bool narrow = false; ///< Whether later turns follow only the reply that looks best at once.
};

/// Whether to go on working. It is asked about a hundred times a second.
using CarryOn = std::function<bool()>;

/// When a search must stop: after some seconds, or sooner if it is told to.
class Deadline {
public:
    /// @requires `seconds` may be infinite, and `carry_on` empty.
    /// @assigns The new deadline.
    /// @ensures The time counts from now.
    explicit Deadline(double seconds, CarryOn carry_on = {}, Clock clock = real_clock())
        : clock_(std::move(clock)), start_(clock_()), seconds_(seconds),
          carry_on_(std::move(carry_on)) {}

    /// @requires Nothing.
    /// @assigns Whatever `carry_on` does.
    /// @ensures Whether the time is up or `carry_on` has said no. Once true, it stays true.
    bool has_passed() {
        const double now = clock_() - start_;
        if (carry_on_ && now > next_question_ && now <= seconds_) {
            next_question_ = now + seconds_between_questions;
            if (!carry_on_()) seconds_ = -1;
        }
        return now > seconds_;
    }

private:
    static constexpr double seconds_between_questions = 0.01;

    Clock clock_;
    double start_;
    double seconds_;
    CarryOn carry_on_;
    double next_question_ = seconds_between_questions;
};

/// Values that searches have found, for positions that are reached in several ways.
class TranspositionTable {
public:
    /// @requires Nothing.
    /// @assigns Every key, in constant time.
    /// @ensures No earlier value is found again.
    void forget() { ++era_; }

    /// @requires `compute` gives the value of that position at that depth.
    /// @assigns One entry, and whatever `compute` does.
    /// @ensures The value kept since the last forget(), or else the one computed, which is then
    /// kept.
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
template <class Board, class Judge> class Expectimax {
public:
    /// @requires The judge, the odds, the table and the deadline outlive it. The table has no value
    /// of another judge's.
    /// @assigns The new search.
    /// @ensures A number of code `goal` wins in it.
    Expectimax(const Judge& judge, const SpawnOdds& odds, Code goal, TranspositionTable& table,
               Deadline& deadline)
        : judge_(judge), odds_(odds), goal_(goal), table_(table), deadline_(deadline) {}

    /// @requires `after` is just after a move.
    /// @assigns The table and the deadline.
    /// @ensures Its expected value at that horizon; nothing if the deadline passes first.
    std::optional<double> value(const Board& after, Horizon horizon) {
        if (horizon.narrow != narrow_) table_.forget();
        narrow_ = horizon.narrow;
        const double found = after_move(after, horizon.rounds);
        return out_of_time_ ? std::nullopt : std::optional(found);
    }

private:
    /// @requires `board` is just after a move, and `rounds` is not negative.
    /// @assigns The table and the deadline.
    /// @ensures The value of a win if it is one, the judge's if no round is left, and otherwise
    /// over_spawns().
    double after_move(const Board& board, int rounds) {
        if (board.largest() >= goal_) return judge_.value_of_win();
        if (rounds == 0) return judge_.value(board);
        return table_.find_or_compute(board.hash(), rounds,
                                      [&] { return over_spawns(board, rounds); });
    }

    /// @requires The board has an empty square, and `rounds` is at least 1.
    /// @assigns The table and the deadline.
    /// @ensures The mean of the best replies, weighted by the spawns' odds. It means nothing once
    /// time has run out.
    double over_spawns(const Board& board, int rounds) {
        double total = 0;
        int gaps = 0;
        board.for_each_gap([&](int square) {
            ++gaps;
            out_of_time_ = out_of_time_ || deadline_.has_passed();
            if (out_of_time_) return;
            for (const auto [code, percent] : odds_.after(board.largest())) {
                const Board next = board.spawned(square, code);
                total += percent * (next.is_blank() ? over_spawns(next, rounds)
                                                    : best_reply(next, rounds - 1));
            }
        });
        return total / (100.0 * gaps);
    }

    /// @requires It is the player's turn.
    /// @assigns The table and the deadline.
    /// @ensures The value of the best move, or in a narrow search of the one that looks best; of a
    /// loss if there is none.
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
    Deadline& deadline_;
    bool narrow_ = false;
    bool out_of_time_ = false;
};

} // namespace damier::boum
