#pragma once

#include "boum/solver/solver.hpp"

#include <functional>
#include <map>

namespace damier::boum {

/// Many games, to measure how well they are played.
struct Trial {
    Settings settings;
    std::uint64_t first_seed = 0; ///< The games have this seed and the following ones.
    std::size_t games = 1;
    std::uint64_t max_rounds = 0; ///< A game that lasts this long is left unfinished.
    int threads = 1;
    std::optional<Effort> effort{}; ///< Without an effort, moves are random.
    const Network* weights = nullptr;
};

struct TrialResults {
    std::size_t games = 0;
    std::size_t wins = 0;
    std::size_t unfinished = 0;
    std::uint64_t rounds = 0;
    std::map<std::uint64_t, std::size_t> largest{}; ///< How many games ended with each `max`.
};

/// @requires There is at least one thread.
/// @assigns Whatever `monitor` does. It is often given the share of the games that are over, by one
/// thread at a time.
/// @ensures The results of every game. If `monitor` returns false it stops, even within a move, and
/// leaves out the games under way.
TrialResults run_trial(const Trial& trial, const std::function<bool(double)>& monitor);

struct Interval {
    double low;
    double high;
};

/// @requires `successes` is at most `tries`.
/// @assigns Nothing.
/// @ensures Where the true rate lies with 95% confidence, by Wilson's score interval; 0 to 1 after
/// no tries.
Interval confidence_interval(std::size_t successes, std::size_t tries);

} // namespace damier::boum
