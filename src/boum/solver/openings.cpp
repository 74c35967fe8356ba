#include "boum/solver/openings.hpp"

namespace damier::boum {
namespace {

/// The openings kept per level. Spawns soon make two games from one differ, so few are needed.
constexpr std::size_t openings_kept = 128;
constexpr std::size_t longest_opening = 20'000;

} // namespace

FastBoard Openings::pick(Playout& playout, std::uint64_t& rounds) {
    if (levels_[0].boards.size() < openings_kept) play_earlier_stage(playout, rounds);
    level_ = playout.below(levels_reached_);
    const std::vector<FastBoard>& boards = levels_[level_].boards;
    return boards.empty() ? FastBoard() : boards[playout.below(boards.size())];
}

void Openings::follow(const FastBoard& after) {
    const double way = (after.mass() / static_cast<double>(earlier_.target())) - 1;
    const std::size_t next = level_ + 1;
    if (next == levels_.size() ||
        way < static_cast<double>(next) / static_cast<double>(levels_.size()))
        return;
    auto& [boards, offered] = levels_[next];
    if (boards.size() < openings_kept) boards.emplace_back();
    boards[offered++ % openings_kept] = after;
    level_ = next;
    levels_reached_ = std::max(levels_reached_, next + 1);
}

void Openings::play_earlier_stage(Playout& playout, std::uint64_t& rounds) {
    const Code goal = code_of_number(earlier_.target());
    FastBoard board;
    for (std::size_t round = 0; round < longest_opening; ++round) {
        ++rounds;
        std::optional<double> best;
        playout.spawn(board).for_each_move([&](const FastBoard& after) {
            const double value =
                after.holds(goal) ? earlier_.value_of_win() : earlier_.value(after);
            if (best && value <= *best) return;
            best = value;
            board = after;
        });
        if (!best) return;
        if (board.holds(goal)) return levels_[0].boards.push_back(board);
    }
}

} // namespace damier::boum
