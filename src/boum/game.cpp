#include "boum/game.hpp"

#include "core/random.hpp"

#include <algorithm>

namespace damier::boum {

Spawn draw_spawn(const Rules& rules, const Position& position, std::uint64_t seed,
                 std::size_t round, std::size_t turn) {
    // A round has at most two spawns, each of two draws.
    const RandomSequence random(seed);
    const std::uint64_t first_draw = (4 * round) + (2 * turn);
    std::vector<Square> free = position.board.squares();
    std::erase_if(free, [&](Square square) { return !position.board[square].is_empty(); });
    Spawn drawn{free[random.below(free.size(), first_draw)], {}};

    auto roll = static_cast<int>(random.below(100, first_draw + 1));
    for (const auto& [tile, percent] : odds(rules, position.max)) {
        if (roll >= 0) drawn.tile = tile;
        roll -= percent;
    }
    return drawn;
}

Game::Game(const Settings& settings, std::uint64_t seed)
    : settings_(settings), seed_(seed), position_{Board(settings.width, settings.height)},
      first_spawn_(draw_spawn(settings.rules, position_, seed, 0, 0)) {
    const Outcome start = spawn(position_, first_spawn_).value();
    position_ = start.position;
    status_ = position_.max >= settings.rules.target ? Status::won : start.status;
}

std::optional<Round> Game::play(Action action) {
    if (status_ != Status::playing) return std::nullopt;
    auto outcome = boum::play(settings_.rules, position_, action);
    if (!outcome) return std::nullopt;
    if (rounds() % rounds_between_kept == 0) kept_.push_back(position_);
    actions_.push_back(action);

    Round round{{}, std::move(outcome->phases)};
    // Ends by the second spawn, since no burnt-out bomb is left to empty the board again.
    while (outcome->status == Status::spawn) {
        round.spawns.push_back(
            draw_spawn(settings_.rules, outcome->position, seed_, rounds(), round.spawns.size()));
        outcome = spawn(outcome->position, round.spawns.back());
        std::ranges::move(outcome->phases, std::back_inserter(round.phases));
    }
    position_ = std::move(outcome->position);
    status_ = outcome->status;
    return round;
}

bool Game::undo() {
    if (actions_.empty()) return false;
    const std::size_t kept_round = (kept_.size() - 1) * rounds_between_kept;
    const std::vector again(actions_.begin() + static_cast<std::ptrdiff_t>(kept_round),
                            actions_.end() - 1);
    actions_.resize(kept_round);
    position_ = std::move(kept_.back());
    kept_.pop_back();
    status_ = Status::playing;
    assisted_ = true;
    for (const Action action : again) play(action);
    return true;
}

} // namespace damier::boum
