#include "boum/solver/trial.hpp"

#include "boum/solver/byte_board.hpp"
#include "boum/solver/playout.hpp"
#include "core/thread_pool.hpp"

#include <cmath>
#include <mutex>

namespace damier::boum {
namespace {

struct Ending {
    Status status;
    std::uint64_t max;
    std::uint64_t rounds;
};

std::optional<Ending> play_well(const Trial& trial, std::uint64_t seed, Solver& solver,
                                const CarryOn& carry_on) {
    Game game(trial.settings, seed);
    // Ends by max_rounds, since the solver's move is legal and so adds a round.
    while (game.status() == Status::playing && game.rounds() < trial.max_rounds) {
        const Action action = solver.choose(game.position(), *trial.effort, carry_on).value();
        if (!carry_on()) return std::nullopt;
        game.play(action);
    }
    return Ending{game.status(), game.position().max, game.rounds()};
}

template <class Board>
[[gnu::flatten]] std::optional<Ending> play_at_random(const Trial& trial, Playout& playout,
                                                      Board board, const CarryOn& carry_on) {
    const auto target = static_cast<double>(trial.settings.rules.target);
    std::vector<Board> moves(
        4 + static_cast<std::size_t>(trial.settings.width * trial.settings.height));
    // Ends with the game, or else at max_rounds.
    for (std::uint64_t rounds = 0;; ++rounds) {
        if (rounds % 1024 == 1023 && !carry_on()) return std::nullopt;
        const auto ending = [&](Status status) {
            return Ending{status, static_cast<std::uint64_t>(value_of(board.largest())), rounds};
        };
        if (value_of(board.largest()) >= target) return ending(Status::won);
        board = playout.spawn(board);
        std::size_t count = 0;
        board.for_each_move([&](const Board& after) { moves[count++] = after; });
        if (count == 0) return ending(Status::lost);
        if (rounds == trial.max_rounds) return ending(Status::playing);
        board = moves[playout.below(count)];
    }
}

/// One thread's means of playing games.
class Player {
public:
    explicit Player(const Trial& trial) : trial_(trial), playout_(trial.settings.rules) {
        if (trial.effort) solver_.emplace(trial.settings, trial.weights);
    }

    std::optional<Ending> play(std::uint64_t seed, const CarryOn& carry_on) {
        if (solver_) return play_well(trial_, seed, *solver_, carry_on);
        playout_.restart(seed);
        const auto& [rules, width, height] = trial_.settings;
        if (Network::suits(trial_.settings))
            return play_at_random(trial_, playout_, FastBoard(), carry_on);
        return play_at_random(trial_, playout_, ByteBoard({Board(width, height)}, rules.merge),
                              carry_on);
    }

private:
    const Trial& trial_;
    Playout playout_;
    std::optional<Solver> solver_;
};

} // namespace

TrialResults run_trial(const Trial& trial, const std::function<bool(double)>& monitor) {
    std::vector<Player> players(std::min(static_cast<std::size_t>(trial.threads), trial.games),
                                Player(trial));
    TrialResults results;
    std::mutex mutex; // Guards the results and the monitor.
    std::atomic<bool> stopped = false;
    const CarryOn carry_on = [&] {
        if (const std::unique_lock lock(mutex, std::try_to_lock); lock && !stopped)
            stopped =
                !monitor(static_cast<double>(results.games) / static_cast<double>(trial.games));
        return !stopped;
    };
    // A job for each game would leave up to a billion of them to skip after a stop.
    std::atomic<std::size_t> next = 0;
    ThreadPool(trial.threads).run(players.size(), [&](std::size_t player, std::size_t) {
        for (std::size_t game = next++; game < trial.games && carry_on(); game = next++) {
            const auto ending = players[player].play(trial.first_seed + game, carry_on);
            if (!ending) return;
            const std::scoped_lock lock(mutex);
            ++results.games;
            results.wins += ending->status == Status::won ? 1 : 0;
            results.unfinished += ending->status == Status::playing ? 1 : 0;
            results.rounds += ending->rounds;
            ++results.largest[ending->max];
        }
    });
    return results;
}

Interval confidence_interval(std::size_t successes, std::size_t tries) {
    if (tries == 0) return {0, 1};
    constexpr double z = 1.96;
    const auto n = static_cast<double>(tries);
    const auto k = static_cast<double>(successes);
    const double middle = (k + (z * z / 2)) / (n + (z * z));
    const double reach = z * std::sqrt((k * (n - k) / n) + (z * z / 4)) / (n + (z * z));
    return {std::max(0.0, middle - reach), std::min(1.0, middle + reach)};
}

} // namespace damier::boum
