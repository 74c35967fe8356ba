#include "boum/record.hpp"

#include "boum/notation.hpp"
#include "boum/settings_text.hpp"
#include "core/entries.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

#include <damier/error.hpp>

#include <fmt/format.h>

namespace damier::boum {
namespace {

constexpr std::string_view record_heading = "damier-boum";
constexpr std::int64_t record_version = 2;
constexpr std::string_view go_on_word = "continue";

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures `line`, then each spawn of `round` after a space, then a newline.
std::string with_spawns(std::string line, const Round& round) {
    for (const Spawn& spawn : round.spawns) line.append(" ").append(to_text(spawn));
    return line + '\n';
}

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures Both have the same words, however spaced, or it throws Error.
void expect_line(std::string_view line, std::string_view expected) {
    if (split_words(line) == split_words(expected)) return;
    throw Error(tr("the rules and the seed give {}, not {}", quote(trim(expected)), quote(line)));
}

/// @requires `text` is the whole of `source`.
/// @assigns `text`, which loses its first three entries.
/// @ensures The game at round 0. Throws Error, with the line, if they are not what its seed gives.
Game read_opening(const SourceText& source, std::string_view& text) {
    take_heading(source, text, record_heading, record_version);
    std::string_view line = take_entry(source, text);
    const std::string_view first_spawn = take_entry(source, text);
    try {
        std::string_view rest = line;
        const Settings settings = take_settings(rest);
        Game game(settings, parse_seed(take_value(rest, "seed")));
        if (!trim(rest).empty()) throw Error(tr("unexpected {}", quote(trim(rest))));
        line = first_spawn;
        expect_line(line, to_text(game.first_spawn()));
        return game;
    } catch (const Error& error) {
        source.fail(line, error.what());
    }
}

/// @requires `line` is one trimmed entry.
/// @assigns `game`, perhaps even if it throws.
/// @ensures The line has been played. Throws Error with the cause if it cannot be, or if its spawns
/// are not the seed's.
void apply(Game& game, std::string_view line) {
    if (line == trim(hint_line)) return game.note_hint();
    if (line == trim(undo_line)) {
        if (!game.undo()) throw Error(tr("there is nothing to undo"));
        return;
    }
    if (std::string_view words = line; take_word(words) == go_on_word) {
        const auto round = game.go_on();
        if (!round) throw Error(tr("only a game that has just been won can be continued"));
        return expect_line(line, go_on_line(*round));
    }
    if (game.status() != Status::playing) throw Error(tr("the game is already over"));
    std::string_view rest = line;
    const Action action = take_action(rest);
    const auto round = game.play(action);
    if (!round) throw Error(tr("{} is not possible here", to_text(action)));
    expect_line(line, round_line(action, *round));
}

/// @requires `text` is a record.
/// @assigns Nothing.
/// @ensures The same record under today's heading, so that any line may be added to it.
std::string with_latest_heading(std::string text) {
    std::string_view rest = text;
    const std::string_view heading = take_entry(SourceText({}, text), rest);
    text.replace(static_cast<std::size_t>(heading.data() - text.data()), heading.size(),
                 fmt::format("{} {}", record_heading, record_version));
    return text;
}

} // namespace

std::string opening_lines(const Game& game) {
    return fmt::format("{} {}\n{} seed {}\n{}\n", record_heading, record_version,
                       to_text(game.settings()), game.seed(), to_text(game.first_spawn()));
}

std::string round_line(Action action, const Round& round) {
    return with_spawns(to_text(action), round);
}

std::string go_on_line(const Round& round) { return with_spawns(std::string(go_on_word), round); }

Record parse_record(std::string bytes, std::string_view name, const ReplayObserver& observer) {
    std::string whole = decode_text(std::move(bytes));
    const SourceText source(name, whole);
    std::string_view text = whole;
    Record record{read_opening(source, text), {}, {}};
    if (observer) observer(record.game, {});

    const std::size_t last_line = whole.find_last_of("\r\n") + 1;
    for (std::string_view line = take_entry(source, text); !line.empty();
         line = take_entry(source, text)) {
        const bool unended = line.data() >= whole.data() + last_line;
        const std::optional<Game> before = unended ? std::optional(record.game) : std::nullopt;
        try {
            apply(record.game, line);
        } catch (const Error& error) {
            if (!before) source.fail(line, error.what());
            record.game = *before;
            record.warning = source.locate(line, tr("dropped the unfinished last line"));
            whole.resize(last_line);
            break;
        }
        if (observer) observer(record.game, line);
    }
    record.text = with_latest_heading(whole.ends_with('\n') ? whole : whole + '\n');
    return record;
}

Record load_record(const Storage& storage, const std::string& path,
                   const ReplayObserver& observer) {
    constexpr std::uint64_t largest_record = std::uint64_t{1} << 28;
    return parse_record(std::string(storage.read(path, largest_record).view()), path, observer);
}

std::string record_of(const Game& game) {
    Game again(game.settings(), game.seed());
    std::string text = opening_lines(again);
    if (game.assisted()) text += hint_line;
    const auto go_on = [&] { text += go_on_line(again.go_on().value()); };
    for (const Action action : game.actions()) {
        if (again.status() == Status::won) go_on();
        text += round_line(action, again.play(action).value());
    }
    if (again.status() != game.status()) go_on();
    return text;
}

Game game_from_record(std::string_view record) {
    return parse_record(std::string(record), "record").game;
}

} // namespace damier::boum
