#pragma once

#include "boum/solver/network.hpp"

#include <vector>

namespace damier::boum {

/// What a spell of training played.
struct TrainingTally {
    std::uint64_t rounds = 0;
    std::uint64_t games = 0;
    std::uint64_t wins = 0;
    std::uint64_t half_way = 0; ///< Games that made half of the target.
};

/// Improves a network by playing it against chance, and learning by temporal differences.
class Trainer {
public:
    /// @requires `threads` is at least 1. `earlier` is null, or for half the target. Both networks
    /// outlive it.
    /// @assigns The new trainer.
    /// @ensures It carries on from whatever `network` knows. With `earlier`, games start where that
    /// one has won.
    Trainer(Network& network, int threads, std::uint64_t seed, const Network* earlier = nullptr);
    Trainer(const Trainer&) = delete;
    Trainer& operator=(const Trainer&) = delete;
    /// @requires train() has returned.
    /// @assigns Only the trainer.
    /// @ensures The network keeps what it has learned, but for each thread's last few rounds.
    ~Trainer();

    /// @requires Nothing else uses the network meanwhile.
    /// @assigns The network's weights, its rounds_trained, and `tally`.
    /// @ensures Each thread has played at least `rounds` more, which are added to `tally`.
    void train(std::size_t rounds, TrainingTally& tally);

private:
    class Learner;
    /// Temporal coherence: a weight learns fast while its errors agree, and slowly once they
    /// cancel.
    struct Coherence {
        float errors;
        float magnitudes;
    };

    Network& network_;
    PageArray<Coherence> coherence_;
    std::vector<Learner> learners_;
};

} // namespace damier::boum
