#include "boum/solver/training.hpp"

#include "boum/solver/openings.hpp"
#include "core/thread_pool.hpp"

#include <cmath>

// The network plays the move that it likes best, and each position's weights are then moved toward
// what followed: the growth of the sum of the numbers, which blasts reduce, so that there is
// nothing to farm. Games with bombs need never end, so there the future is discounted.

namespace damier::boum {
namespace {

/// Positions are learned from in batches, last first, so that news travels back at once.
constexpr std::size_t batch_rounds = 16;
/// How much of a target is what really followed, rather than the next position's own estimate.
constexpr double lambda = 0.5;
constexpr double discount_with_bombs = 0.999;
/// The share of the numbers that a lost game is still worth. A search avoids most losses, and a
/// network that dreads them learns to blow up its own board for room.
constexpr double kept_on_loss = 0.7;
constexpr std::size_t longest_game = 20'000;
/// This is time to climb a level or two. Longer games sink to the easy levels, and stay there.
constexpr std::size_t longest_game_from_opening = 400;

} // namespace

class Trainer::Learner {
public:
    Learner(Network& network, Coherence* coherence, std::uint64_t seed, const Network* earlier)
        : network_(network), coherence_(coherence), playout_({.bombs = network.bombs()}, seed),
          goal_(code_of_number(network.target())),
          discount_(network.bombs() ? discount_with_bombs : 1),
          board_(playout_.spawn(FastBoard())) {
        if (earlier != nullptr) openings_.emplace(*earlier);
    }

    TrainingTally play(std::size_t rounds) {
        TrainingTally tally;
        // Ends because each turn adds a round, and openings only add more.
        for (; tally.rounds < rounds; ++tally.rounds) {
            const auto [move, value] = best_move();
            const bool lost = move == nullptr;
            const bool won = !lost && move->after.largest() >= goal_;
            const bool over = won || lost || is_cut_short(move->after, ++game_rounds_);
            if (over || batch_.size() == batch_rounds) learn(value);
            if (over) {
                ++tally.games;
                tally.wins += won ? 1 : 0;
                tally.half_way += board_.largest() >= goal_ - 1 ? 1 : 0;
                game_rounds_ = 0;
                board_ = playout_.spawn(openings_ ? openings_->pick(playout_, tally.rounds)
                                                  : FastBoard());
            } else {
                batch_.push_back(*move);
                for (const std::uint32_t index : move->features.span())
                    __builtin_prefetch(&coherence_[index]);
                if (openings_) openings_->follow(move->after);
                board_ = playout_.spawn(move->after);
            }
        }
        return tally;
    }

private:
    struct Move {
        FastBoard after;
        Network::Features features;
    };

    /// Whether the game has gone on too long, or a blast has handed it back to the earlier stage.
    [[nodiscard]] bool is_cut_short(const FastBoard& after, std::size_t rounds) const {
        if (!openings_) return rounds == longest_game;
        return rounds == longest_game_from_opening || !after.holds(static_cast<Code>(goal_ - 1));
    }

    /// Returns the best move and its value. The move is null if the game is lost.
    std::pair<const Move*, double> best_move() {
        // The time goes to cache misses, so every move's weights are asked for before any is read.
        std::size_t count = 0;
        board_.for_each_move([&](const FastBoard& after) {
            moves_[count].after = after;
            network_.find_features(after, moves_[count].features);
            network_.prefetch(moves_[count++].features);
        });
        std::pair<const Move*, double> best{nullptr, kept_on_loss * board_.mass()};
        for (const Move& move : std::span(moves_).first(count)) {
            if (move.after.largest() >= goal_) return {&move, network_.value_of_win()};
            const double value = move.after.mass() + network_.sum(move.features);
            if (best.first == nullptr || value > best.second) best = {&move, value};
        }
        return best;
    }

    /// `outcome` is the value of what followed the batch.
    void learn(double outcome) {
        // Ends because each turn takes a move from the batch.
        for (; !batch_.empty(); batch_.pop_back()) {
            const double mass = batch_.back().after.mass();
            const Network::Features& features = batch_.back().features;
            const double estimate = network_.sum(features);
            const double target = discount_ * (outcome - mass);
            adjust(features, static_cast<float>(target - estimate));
            outcome = mass + std::lerp(estimate, target, lambda);
        }
    }

    void adjust(const Network::Features& features, float error) {
        const float share = error / static_cast<float>(features.count);
        for (const std::uint32_t index : features.span()) {
            Coherence& history = coherence_[index];
            const float errors = Network::load(history.errors) + error;
            const float magnitudes = Network::load(history.magnitudes) + std::abs(error);
            Network::store(history.errors, errors);
            Network::store(history.magnitudes, magnitudes);
            network_.set_weight(index, network_.weight(index) +
                                           (share * std::abs(errors) / (magnitudes + 1e-6F)));
        }
    }

    Network& network_;
    Coherence* coherence_;
    Playout playout_;
    Code goal_;
    double discount_;
    FastBoard board_;
    std::optional<Openings> openings_;
    std::size_t game_rounds_ = 0;
    std::array<Move, 4 + 16> moves_{};
    std::vector<Move> batch_;
};

Trainer::Trainer(Network& network, int threads, std::uint64_t seed, const Network* earlier)
    : network_(network), coherence_(Network::weight_count) {
    // A file has no coherence in it. Weights that were trained start as if their errors had been
    // cancelling, or the first few games would undo them.
    for (std::size_t index = 0; index < Network::weight_count; ++index) {
        if (network.weight(index) != 0)
            coherence_[index].magnitudes = static_cast<float>(network.target());
    }
    const RandomSequence seeds(seed ^ scramble(network.rounds_trained));
    for (int thread = 0; thread < threads; ++thread)
        learners_.emplace_back(network, coherence_.data(), seeds.word(learners_.size()), earlier);
}

Trainer::~Trainer() = default;

void Trainer::train(std::size_t rounds, TrainingTally& tally) {
    std::vector<TrainingTally> parts(learners_.size());
    ThreadPool(static_cast<int>(parts.size()))
        .run(parts.size(),
             [&](std::size_t index, std::size_t) { parts[index] = learners_[index].play(rounds); });
    for (const TrainingTally& part : parts) {
        network_.rounds_trained += part.rounds;
        tally.rounds += part.rounds;
        tally.games += part.games;
        tally.wins += part.wins;
        tally.half_way += part.half_way;
    }
}

} // namespace damier::boum
