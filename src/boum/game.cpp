#include "boum/game.hpp"

#include "core/random.hpp"
#include "core/translate.hpp"

#include <damier/error.hpp>

#include <algorithm>
#include <bit>

namespace damier::boum {
namespace {

/// @requires Every number is a power of two.
/// @assigns Nothing.
/// @ensures The points that making these numbers from `1`s would earn. A merge therefore adds the
/// number that it makes.
std::uint64_t points_within(const Board& board) {
    std::uint64_t points = 0;
    for (const Square square : board.squares()) {
        const std::uint64_t value = board[square].value;
        points += value * static_cast<std::uint64_t>(std::countr_zero(value));
    }
    return points;
}

} // namespace

Spawn draw_spawn(const Rules& rules, const Position& position, std::uint64_t seed,
                 std::size_t round, std::size_t turn) {
    // A round has at most two spawns, each of two draws.
    const RandomSequence random(seed);
    const std::uint64_t first_draw = (4 * round) + (2 * turn);
    std::vector<Square> free = position.board.squares();
    std::erase_if(free, [&](Square square) { return !position.board[square].is_empty(); });
    Spawn drawn{free[static_cast<std::size_t>(random.below(free.size(), first_draw))], {}};

    auto roll = static_cast<int>(random.below(100, first_draw + 1));
    for (const auto& [tile, percent] : odds(rules, position.max)) {
        if (roll >= 0) drawn.tile = tile;
        roll -= percent;
    }
    return drawn;
}

Game::Game(const Settings& settings, std::uint64_t seed)
    : settings_(settings), seed_(seed), state_{{Board(settings.width, settings.height)}},
      first_spawn_(draw_spawn(settings.rules, position(), seed, 0, 0)) {
    if (settings.rules.target < 1 || settings.rules.target > max_target)
        throw Error(tr("{} is from {} to {}", "target", 1, "2^62"));
    const Outcome start = spawn(position(), first_spawn_).value();
    state_ = {start.position, start.status};
    if (position().max >= settings.rules.target) state_ = {start.position, Status::won, 0, 0};
}

Rules Game::rules_in_force() const {
    Rules rules = settings_.rules;
    if (went_on()) rules.target = max_target;
    return rules;
}

std::optional<Round> Game::play(Action action) {
    if (status() != Status::playing) return std::nullopt;
    auto outcome = boum::play(rules_in_force(), position(), action);
    if (!outcome) return std::nullopt;
    if (rounds() % rounds_between_kept == 0) kept_.push_back(state_);
    actions_.push_back(action);

    if (const Phase& first = outcome->phases.front(); first.kind == Phase::Kind::slide)
        state_.points += points_within(first.board) - points_within(position().board);
    state_.position = std::move(outcome->position);
    state_.status = outcome->status;
    if (status() == Status::won && !state_.won_in) state_.won_in = rounds();
    Round round{{}, std::move(outcome->phases)};
    finish_round(round);
    return round;
}

void Game::finish_round(Round& round) {
    // Ends by the second spawn, since no burnt-out bomb is left to empty the board again.
    while (status() == Status::spawn) {
        round.spawns.push_back(
            draw_spawn(settings_.rules, position(), seed_, rounds(), round.spawns.size()));
        Outcome outcome = spawn(position(), round.spawns.back()).value();
        std::ranges::move(outcome.phases, std::back_inserter(round.phases));
        state_.position = std::move(outcome.position);
        state_.status = outcome.status;
    }
}

std::optional<Round> Game::go_on() {
    if (status() != Status::won) return std::nullopt;
    // A target of 1 is won by the first spawn itself, so none is owed.
    state_.status = rounds() > 0                              ? Status::spawn
                    : legal_actions(position().board).empty() ? Status::lost
                                                              : Status::playing;
    Round round;
    finish_round(round);
    return round;
}

bool Game::undo() {
    if (actions_.empty()) return false;
    const std::size_t kept_round = (kept_.size() - 1) * rounds_between_kept;
    const std::vector again(actions_.begin() + static_cast<std::ptrdiff_t>(kept_round),
                            actions_.end() - 1);
    actions_.resize(kept_round);
    state_ = std::move(kept_.back());
    kept_.pop_back();
    assisted_ = true;
    for (const Action action : again) {
        play(action);
        // A round followed this one, so if it won, the player went on.
        go_on();
    }
    return true;
}

} // namespace damier::boum
