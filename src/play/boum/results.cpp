#include "play/boum/results.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "play/wording.hpp"

#include <algorithm>
#include <tuple>

namespace damier::play {

std::string describe(const boum::Settings& settings) {
    const auto& [rules, width, height] = settings;
    if (rules.merge == boum::Merge::once) {
        return rules.bombs ? tr("{} on {}x{}", rules.target, width, height)
                           : tr("{} on {}x{}, no bombs", rules.target, width, height);
    }
    return rules.bombs ? tr("{} on {}x{}, cascade", rules.target, width, height)
                       : tr("{} on {}x{}, no bombs, cascade", rules.target, width, height);
}

std::string describe(const boum::Score& score) {
    const std::string text = score.fewest_rounds ? tr("largest number {}, won in {}", score.largest,
                                                      counted(*score.fewest_rounds, Unit::round))
                                                 : tr("largest number {}", score.largest);
    return score.assisted ? tr("{} (with undo or hints)", text) : text;
}

std::string status_of(const boum::Game& game) {
    return tr("Round {}   Largest {}   Target {}   Score {}", game.rounds(), game.position().max,
              game.settings().rules.target, with_commas(game.points()));
}

NewRecords records_beaten(const boum::Score& best, const boum::Game& game) {
    return {.largest = game.position().max > best.largest,
            .points = best.points > 0 && game.points() > best.points,
            .rounds =
                game.won_in() && (!best.fewest_rounds || *game.won_in() < *best.fewest_rounds)};
}

std::string announce(NewRecords records, const boum::Game& game) {
    std::vector<std::string> items;
    if (records.largest) items.push_back(tr("largest number {}", game.position().max));
    if (records.points) items.push_back(tr("score {}", with_commas(game.points())));
    if (records.rounds)
        items.push_back(tr_n("won in {} round", "won in {} rounds", game.won_in().value()));
    if (items.empty()) return {};
    if (items.size() == 1) return tr("New record: {}.", items[0]);
    return items.size() == 2 ? tr("New records: {}; {}.", items[0], items[1])
                             : tr("New records: {}; {}; {}.", items[0], items[1], items[2]);
}

std::vector<boum::Score> best_first(std::vector<boum::Score> scores) {
    std::ranges::sort(scores, std::greater(), [](const boum::Score& score) {
        const auto& [rules, width, height] = score.settings;
        return std::tuple(!score.assisted, score.largest, score.points, rules.target, -width,
                          -height, rules.bombs, rules.merge);
    });
    return scores;
}

std::string as_line(const boum::Score& score) {
    // Scripts read the start of the line, so later figures go at its end.
    std::string line = tr("{}: {}", describe(score.settings), describe(score));
    const auto add = [&line](const std::string& item) { line = tr("{}; {}", line, item); };
    if (score.points > 0) add(tr("score {}", with_commas(score.points)));
    add(tr_n("won {1} of {0} game", "won {1} of {0} games", score.played, with_commas(score.won)));
    if (!score.date.empty()) add(describe_date(score.date));
    return line;
}

ScoreTable tabulate(const std::vector<boum::Score>& scores) {
    if (scores.empty()) return {{}, tr("No games have been played yet.")};
    ScoreTable table{{{tr("Settings"), tr("Largest"), tr("Score"), tr("Rounds"), tr("Wins"),
                       tr("Games"), tr("Date")}},
                     scores.back().assisted ? tr("* With undo or hints.") : ""};
    for (const boum::Score& score : scores) {
        table.rows.push_back(
            {describe(score.settings) + (score.assisted ? " *" : ""), std::to_string(score.largest),
             score.points > 0 ? with_commas(score.points) : "-",
             score.fewest_rounds ? with_commas(*score.fewest_rounds) : "-", with_commas(score.won),
             with_commas(score.played), describe_date(score.date)});
    }
    return table;
}

std::vector<std::string> as_lines(const ScoreTable& table) {
    std::vector<std::string> lines(table.rows.size());
    for (std::size_t column = 0; !lines.empty() && column < table.rows[0].size(); ++column) {
        std::size_t width = 0;
        for (const auto& row : table.rows) width = std::max(width, characters_in(row[column]));
        for (std::size_t line = 0; const auto& row : table.rows) {
            const std::string padding(width - characters_in(row[column]), ' ');
            lines[line++] += column == 0 ? row[column] + padding : "  " + padding + row[column];
        }
    }
    if (!table.note.empty()) lines.push_back(table.note);
    return lines;
}

} // namespace damier::play
