#include "boum/rules/blast.hpp"
#include "core/translate.hpp"
#include "play/boum/controller.hpp"

#include <damier/error.hpp>

// What the controller gives a front end to show. Nothing here changes it.

namespace damier::play {

std::string BoumController::question() const {
    if (!awaiting_consent_) return {};
    switch (*awaiting_consent_) {
    case BoumAction::undo: return tr("Undo? This game will then count as assisted.");
    case BoumAction::hint: return tr("Take a hint? This game will then count as assisted.");
    case BoumAction::autoplay:
        return session_->game().assisted()
                   ? tr("Let the solver play?")
                   : tr("Let the solver play? This game will then count as assisted.");
    default: break;
    }
    return session_->saved_at() ? tr("Quit? You can resume this game later.")
                                : tr("Quit this game?");
}

std::string BoumController::best() const {
    const auto best = scorekeeper_ ? scorekeeper_->best() : std::nullopt;
    if (!best) return {};
    return best->points > 0 ? tr("Best: score {}, {}", with_commas(best->points), describe(*best))
                            : tr("Best: {}", describe(*best));
}

std::uint64_t BoumController::best_points() const {
    const auto best = scorekeeper_->best();
    return std::max(best ? best->points : 0, session_->game().points());
}

ScoreTable BoumController::all_scores() const {
    try {
        return tabulate(
            best_first(boum::load_scores(host_.storage, boum::default_scores_path(host_.storage))));
    } catch (const Error& error) {
        return {{}, error.what()};
    }
}

std::vector<SavedGame> BoumController::resumable() const {
    constexpr std::size_t most = 9;
    const Seconds deadline = host_.now() + 0.3;
    std::vector<SavedGame> games = unfinished_games(
        host_.storage, [&](std::size_t found) { return found <= most && host_.now() < deadline; });
    if (const auto own = session_ ? session_->saved_at() : std::nullopt) {
        std::erase_if(games, [&](const SavedGame& saved) {
            return host_.storage.resolve(saved.path) == host_.storage.resolve(*own);
        });
    }
    if (games.size() > most) games.pop_back();
    return games;
}

BoumScene BoumController::scene() const {
    auto moving = animation_ ? animation_->at(host_.now() - last_round_) : std::nullopt;
    return moving ? std::move(*moving) : still_scene(session_->game().position().board);
}

std::vector<boum::Square> BoumController::threatened() const {
    const auto* bomb =
        session_->selection() ? std::get_if<boum::Square>(&*session_->selection()) : nullptr;
    return bomb != nullptr ? boum::blast_area(session_->game().position().board, {*bomb})
                           : std::vector<boum::Square>();
}

std::string BoumController::banner() const {
    const boum::Status status = session_->game().status();
    if (animation_ || is_banner_dismissed_ || status == boum::Status::playing) return {};
    return status == boum::Status::won ? tr("You win!") : tr("Game over");
}

std::string BoumController::summary() const {
    const boum::Game& game = session_->game();
    return tr_n("{1} in {0} round, for a score of {2}", "{1} in {0} rounds, for a score of {2}",
                game.rounds(), game.position().max, with_commas(game.points()));
}

std::vector<std::pair<std::string_view, std::string>> BoumController::key_hints() const {
    using enum BoumAction;
    const SlideKeys keys = preferences().slide_keys;
    if (awaiting_consent_) return {{"y", tr("yes")}, {"n", tr("no")}};
    if (session_->selection()) return {{"y", tr("play")}, {"n", tr("cancel")}};
    const boum::Status status = session_->game().status();
    if (status == boum::Status::playing) {
        return {{"?", tr("help")},
                {name_of(keys), tr("slide")},
                {"0-9", tr("bomb")},
                {key_for(undo, keys), tr("undo")},
                {key_for(hint, keys), tr("hint")},
                {key_for(autoplay, keys), tr("auto")},
                {key_for(new_game, keys), tr("new")},
                {key_for(quit, keys), tr("quit")}};
    }
    std::vector<std::pair<std::string_view, std::string>> hints;
    if (status == boum::Status::won)
        hints.emplace_back(key_for(BoumAction::go_on, keys), tr("go on"));
    if (session_->game().rounds() > 0) hints.emplace_back(key_for(undo, keys), tr("undo"));
    hints.emplace_back(key_for(new_game, keys), tr("new game"));
    hints.emplace_back(key_for(quit, keys), tr("quit"));
    if (!banner().empty()) hints.emplace_back("Esc", tr("hide the banner"));
    return hints;
}

} // namespace damier::play
