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
constexpr std::int64_t record_version = 1;

void expect_line(std::string_view line, std::string_view expected) {
    if (split_words(line) == split_words(expected)) return;
    throw Error(tr("the rules and the seed give {}, not {}", quote(trim(expected)), quote(line)));
}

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

void apply(Game& game, std::string_view line) {
    if (line == trim(hint_line)) return game.note_hint();
    if (line == trim(undo_line)) {
        if (!game.undo()) throw Error(tr("there is nothing to undo"));
        return;
    }
    if (game.status() != Status::playing) throw Error(tr("the game is already over"));
    std::string_view rest = line;
    const Action action = take_action(rest);
    const auto round = game.play(action);
    if (!round) throw Error(tr("{} is not possible here", to_text(action)));
    expect_line(line, round_line(action, *round));
}

} // namespace

std::string opening_lines(const Game& game) {
    return fmt::format("{} {}\n{} seed {}\n{}\n", record_heading, record_version,
                       to_text(game.settings()), game.seed(), to_text(game.first_spawn()));
}

std::string round_line(Action action, const Round& round) {
    std::string line = to_text(action);
    for (const Spawn& spawn : round.spawns) line.append(" ").append(to_text(spawn));
    return line + '\n';
}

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
    record.text = whole.ends_with('\n') ? whole : whole + '\n';
    return record;
}

Record load_record(const Storage& storage, const std::string& path,
                   const ReplayObserver& observer) {
    constexpr std::uint64_t largest_record = std::uint64_t{1} << 28;
    return parse_record(std::string(storage.read(path, largest_record).view()), path, observer);
}

} // namespace damier::boum
