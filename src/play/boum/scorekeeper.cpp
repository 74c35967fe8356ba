#include "play/boum/scorekeeper.hpp"

#include "core/translate.hpp"

#include <utility>

namespace damier::play {

std::string Scorekeeper::announce_round() {
    const boum::Game& game = session_.game();
    const bool has_grown = std::exchange(seen_, game.position().max) < game.position().max;
    const bool is_over = game.status() != boum::Status::playing;
    const auto to_beat = score_for(earlier_, game);
    // In a first game, every merge would be a record.
    if (!to_beat) return is_over ? tr("This is your first result with these settings.") : "";
    NewRecords records = records_beaten(*to_beat, game);
    records.rounds = records.rounds && game.status() == boum::Status::won;
    if (!is_over) {
        records.largest = records.largest && has_grown;
        records.points = records.points && !std::exchange(has_announced_points_, true);
    }
    return announce(records, game);
}

void Scorekeeper::count(const std::string& date) {
    if (!std::exchange(has_changed_, false)) return;
    if (const auto best = session_.score(date)) latest_.insert(latest_.begin(), *best);
}

} // namespace damier::play
