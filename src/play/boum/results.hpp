#pragma once

#include "boum/scores.hpp"

// Games and their best results, in words.

namespace damier::play {

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures Such as `2048 on 4x4, no bombs`.
std::string describe(const boum::Settings& settings);
/// @requires Nothing.
/// @assigns Nothing.
/// @ensures Such as `largest number 2048, won in 1,890 rounds`, with a remark if it is assisted.
std::string describe(const boum::Score& score);

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures Its round, largest number, target and score, on one line.
std::string status_of(const boum::Game& game);

/// Which of the best results a game has beaten.
struct NewRecords {
    bool largest = false;
    bool points = false;
    bool rounds = false;
};

/// @requires `best` is of the game's category.
/// @assigns Nothing.
/// @ensures Each is true only if the game does strictly better. A first win beats the rounds; a
/// score that was never kept cannot be beaten.
NewRecords records_beaten(const boum::Score& best, const boum::Game& game);
/// @requires `records.rounds` only if the game was won.
/// @assigns Nothing.
/// @ensures One sentence that names them all; empty if there is none.
std::string announce(NewRecords records, const boum::Game& game);

struct ScoreTable {
    /// The headings, then the results. The first cell of a row is words, and the rest figures.
    std::vector<std::vector<std::string>> rows;
    std::string note; ///< It is shown below the rows, and may be empty.
};

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The same results: unassisted ones first, then by largest number and by score.
std::vector<boum::Score> best_first(std::vector<boum::Score> scores);
/// @requires Nothing.
/// @assigns Nothing.
/// @ensures Its settings and all that is known of it, in words, on one line.
std::string as_line(const boum::Score& score);
/// @requires Assisted results come last, as best_first() puts them.
/// @assigns Nothing.
/// @ensures The headings and a row for each. With no results, no rows and a note that says so.
ScoreTable tabulate(const std::vector<boum::Score>& scores);
/// @requires All rows have as many cells.
/// @assigns Nothing.
/// @ensures A line for each row, with the columns aligned, and then the note.
std::vector<std::string> as_lines(const ScoreTable& table);

} // namespace damier::play
