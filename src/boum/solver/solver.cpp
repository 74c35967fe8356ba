#include "boum/solver/solver.hpp"

#include "boum/solver/heuristic.hpp"
#include "boum/solver/weights_file.hpp"

namespace damier::boum {
namespace {

/// On a tiny board the search would otherwise deepen until the stack ran out.
constexpr int furthest = 12;
/// The rest of the budget is for unwinding and answering.
constexpr double searching_share = 0.95;

template <class Board> struct Candidate {
    Action action;
    Board after;
    double value;
};

/// Each horizon costs several times the last.
Horizon next(Horizon horizon) {
    return horizon.narrow ? Horizon{horizon.rounds}
                          : Horizon{horizon.rounds + 1, horizon.rounds > 0};
}

/// Puts the best candidate first. If time runs out, it is the best of those that were finished,
/// which include the earlier favourite.
template <class Board, class Search>
bool rank(std::vector<Candidate<Board>>& candidates, Search& search, Horizon horizon) {
    auto finished = candidates.begin();
    for (; finished != candidates.end(); ++finished) {
        const auto value = search.value(finished->after, horizon);
        if (!value) break;
        finished->value = *value;
    }
    std::ranges::stable_sort(candidates.begin(), finished, std::greater(),
                             &Candidate<Board>::value);
    return finished == candidates.end();
}

} // namespace

Solver::Solver(const Settings& settings, const Network* weights)
    : rules_(settings.rules), network_(weights), odds_(settings.rules) {
    if (!Network::suits(settings)) {
        network_ = nullptr;
    } else if (weights == nullptr || weights->bombs() != rules_.bombs) {
        network_ = &default_network(rules_.bombs);
    }
}

std::optional<Action> Solver::choose(const Position& position, const Effort& effort) {
    const Stopwatch clock;
    const double seconds =
        effort.depth ? std::numeric_limits<double>::infinity() : searching_share * effort.seconds;
    table_.forget();

    // The first move is played by the plain rules, so it is legal whatever the numbers are.
    const auto decide = [&](const auto& judge, std::uint64_t target,
                            auto convert) -> std::optional<Action> {
        using Board = decltype(convert(position));
        const auto goal = static_cast<Code>(code_of_number(target - 1) + 1);
        Search<Board, std::remove_cvref_t<decltype(judge)>> search(judge, odds_, goal, table_,
                                                                   clock, seconds);
        std::vector<Candidate<Board>> candidates;
        for (const Action action : legal_actions(position.board)) {
            if (!candidates.empty() && clock.seconds() > seconds) break;
            const Outcome outcome = play(rules_, position, action).value();
            if (outcome.status == Status::won) return action;
            candidates.push_back({action, convert(outcome.position), 0});
        }
        if (candidates.empty()) return std::nullopt;
        if (effort.depth) {
            rank(candidates, search, {*effort.depth - 1});
        } else {
            Horizon horizon{0};
            while (candidates.size() > 1 && horizon.rounds <= furthest &&
                   rank(candidates, search, horizon))
                horizon = next(horizon);
        }
        return candidates.front().action;
    };

    if (network_ != nullptr && network_->knows(position)) {
        return decide(*network_, std::min(rules_.target, network_->target()),
                      [](const Position& after) { return FastBoard(after); });
    }
    const auto to_bytes = [&](const Position& after) { return ByteBoard(after, rules_.merge); };
    return decide(Heuristic(to_bytes(position)), rules_.target, to_bytes);
}

} // namespace damier::boum
