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
    /// It carries on from whatever `network` knows.
    Trainer(Network& network, int threads, std::uint64_t seed);
    Trainer(const Trainer&) = delete;
    Trainer& operator=(const Trainer&) = delete;
    ~Trainer();

    /// Plays about that many rounds on each thread, and adds them to `tally`.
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
