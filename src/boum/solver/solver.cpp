#include "boum/solver/solver.hpp"

#include "boum/solver/heuristic.hpp"
#include "boum/solver/weights_file.hpp"
#include "core/translate.hpp"

#include <damier/error.hpp>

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

/// Judges by the earlier network until its target is on the board, and then by the later one.
class TwoStages {
public:
    TwoStages(const Network& earlier, const Network& later)
        : earlier_(earlier), later_(later), handover_(code_of_number(earlier.target())) {}

    [[nodiscard]] double value(const FastBoard& board) const {
        if (!board.holds(handover_)) return earlier_.value(board);
        // The earlier stage expects this bonus, and would otherwise put off its last merge.
        return later_.value(board) + earlier_.value_of_win() -
               static_cast<double>(earlier_.target());
    }
    [[nodiscard]] double value_of_win() const { return later_.value_of_win(); }
    [[nodiscard]] static double value_of_loss() { return Network::value_of_loss(); }

private:
    const Network& earlier_;
    const Network& later_;
    Code handover_;
};

/// Each horizon costs several times the last.
Horizon next(Horizon horizon) {
    return horizon.narrow ? Horizon{horizon.rounds}
                          : Horizon{horizon.rounds + 1, horizon.rounds > 0};
}

/// Puts the best candidate first. If time runs out, it is the best of those that were finished,
/// which include the earlier favourite.
template <class Board, class Expectimax>
bool rank(std::vector<Candidate<Board>>& candidates, Expectimax& search, Horizon horizon) {
    auto finished = candidates.begin();
    // Ends with the candidates, or sooner if time runs out.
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

Solver::Solver(const Settings& settings, const Network* weights, Clock clock)
    : clock_(std::move(clock)), rules_(settings.rules), network_(weights), odds_(settings.rules) {
    if (!Network::suits(settings)) {
        network_ = nullptr;
    } else if (weights == nullptr || weights->bombs() != rules_.bombs) {
        network_ = &default_network(rules_.bombs);
        if (rules_.bombs && rules_.target > network_->target()) later_ = &default_later_network();
    }
}

std::optional<Action> Solver::choose(const Position& position, const Effort& effort,
                                     const CarryOn& carry_on) {
    Deadline deadline(effort.depth ? std::numeric_limits<double>::infinity()
                                   : searching_share * effort.seconds,
                      carry_on, clock_);
    table_.forget();

    // The first move is played by the plain rules, so it is legal whatever the numbers are.
    const auto decide = [&](const auto& judge, std::uint64_t target,
                            auto convert) -> std::optional<Action> {
        using Board = decltype(convert(position));
        const auto goal = static_cast<Code>(code_of_number(target - 1) + 1);
        Expectimax<Board, std::remove_cvref_t<decltype(judge)>> search(judge, odds_, goal, table_,
                                                                       deadline);
        std::vector<Candidate<Board>> candidates;
        for (const Action action : legal_actions(position.board)) {
            if (!candidates.empty() && deadline.has_passed()) break;
            const Outcome outcome = play(rules_, position, action).value();
            if (outcome.status == Status::won) return action;
            candidates.push_back({action, convert(outcome.position), 0});
        }
        if (candidates.empty()) return std::nullopt;
        if (effort.depth) {
            rank(candidates, search, {*effort.depth - 1});
        } else {
            Horizon horizon{0};
            // Ends by the furthest horizon, which every second turn brings a round nearer.
            while (candidates.size() > 1 && horizon.rounds <= furthest &&
                   rank(candidates, search, horizon))
                horizon = next(horizon);
        }
        return candidates.front().action;
    };

    const auto to_fast = [](const Position& after) { return FastBoard(after); };
    const auto can_judge = [&](const Network* network) {
        return network != nullptr && position.max < network->target() &&
               network->knows(position.board);
    };
    if (can_judge(later_)) {
        const std::uint64_t target = std::min(rules_.target, later_->target());
        return network_->knows(position.board)
                   ? decide(TwoStages(*network_, *later_), target, to_fast)
                   : decide(*later_, target, to_fast);
    }
    if (can_judge(network_))
        return decide(*network_, std::min(rules_.target, network_->target()), to_fast);
    const auto to_bytes = [&](const Position& after) { return ByteBoard(after, rules_.merge); };
    return decide(Heuristic(to_bytes(position)), rules_.target, to_bytes);
}

std::optional<Action> hint(const Game& game, const Effort& effort,
                           const std::function<bool()>& carry_on) {
    if (effort.depth && (*effort.depth < 1 || *effort.depth > 64))
        throw Error(tr("{} is from {} to {}", "depth", 1, 64));
    if (game.status() != Status::playing) return std::nullopt;
    Solver solver({game.rules_in_force(), game.settings().width, game.settings().height});
    return solver.choose(game.position(), effort, carry_on);
}

} // namespace damier::boum
