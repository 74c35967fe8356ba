#include "plain/boum_opening.hpp"

#include "core/text.hpp"
#include "plain/boum_input.hpp"

#include <damier/error.hpp>

#include <iostream>

namespace damier::plain {
namespace {

/// @requires `word` is the first answer to `question`.
/// @assigns Standard input and output.
/// @ensures The first answer that is from 1 to `most`, asking again until then. Nothing if the
/// player quits.
std::optional<std::int64_t> settle_number(std::string word, std::string_view question,
                                          std::int64_t most) {
    // Ends at a good answer, or at `q`, which is also the answer once the input is over.
    while (word != "q") {
        try {
            return parse_between(word, 1, most);
        } catch (const Error&) {
            std::cout << tr("Please give a whole number from 1 to {}.\n", most);
        }
        word = ask(question);
    }
    return std::nullopt;
}

/// @requires Nothing.
/// @assigns Standard input and output.
/// @ensures A width or a height that a board can have. Nothing if the player quits.
std::optional<int> ask_side(std::string_view question) {
    const auto side = settle_number(ask(question), question, boum::max_side);
    return side ? std::optional(static_cast<int>(*side)) : std::nullopt;
}

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The word that resumes the game at that index of the list.
std::string resuming_word(std::size_t index) { return fmt::format("r{}", index + 1); }

/// @requires Nothing.
/// @assigns Standard output.
/// @ensures The games are listed, if there are any, each with the word that resumes it.
void list_games(const std::vector<play::SavedGame>& games) {
    if (!games.empty()) std::cout << tr("Give a target for a new game, or resume one of these:\n");
    for (std::size_t index = 0; index < games.size(); ++index)
        std::cout << fmt::format("  {}  {}\n", resuming_word(index), describe(games[index]));
}

} // namespace

bool ask_for_game(play::BoumController& controller, MissingSettings missing) {
    boum::Settings settings = controller.settings();
    if (missing.target) {
        const auto games = controller.display().is_attended ? controller.resumable()
                                                            : std::vector<play::SavedGame>();
        list_games(games);
        const std::string question = tr("Target (such as 2048): ");
        const std::string word = ask(question);
        for (std::size_t index = 0; index < games.size(); ++index) {
            if (word != resuming_word(index)) continue;
            controller.resume(games[index].path);
            return true;
        }
        const auto target = settle_number(word, question, boum::max_target);
        if (!target) return false;
        settings.rules.target = static_cast<std::uint64_t>(*target);
    }
    if (missing.size) {
        const auto width = ask_side(tr("Width (such as 4): "));
        const auto height = width ? ask_side(tr("Height (such as 4): ")) : std::nullopt;
        if (!height) return false;
        settings = {settings.rules, *width, *height};
    }
    controller.start(settings);
    return true;
}

} // namespace damier::plain
