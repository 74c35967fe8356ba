#include "life/picture/render.hpp"
#include "boum/notation.hpp"
#include "boum/record.hpp"
#include "commands/boum/commands.hpp"
#include "core/platform/disk.hpp"
#include "core/unicode.hpp"
#include "figures/boum_figure.hpp"

namespace damier::cli {
namespace {

boum::Game game_to_draw(const BoumRenderFlags& flags) {
    if (flags.merge)
        throw UsageError(tr("--merge goes with --board, since a saved game has its own"));
    std::error_code absent;
    if (std::filesystem::equivalent(*flags.record, flags.output, absent))
        throw UsageError(
            tr("{} would replace the SOURCE {}; name another file", "-o", printable(flags.output)));
    boum::Record record = boum::load_record(disk(), *flags.record);
    if (!record.warning.empty()) warn(record.warning);
    boum::Game& game = record.game;
    const auto last = static_cast<std::int64_t>(game.rounds());
    const auto round = parse_optional<std::size_t>("--round", flags.round, 0, last);
    // Ends because each undo takes back a round.
    while (round && game.rounds() > *round) game.undo();
    return game;
}

std::pair<boum::Board, boum::Merge> position_to_draw(const BoumRenderFlags& flags) {
    if (flags.record.has_value() == flags.board.has_value())
        throw UsageError(tr("give either a saved game or --board"));
    if (flags.record) {
        const boum::Game game = game_to_draw(flags);
        return {game.position().board, game.settings().rules.merge};
    }
    if (flags.round) throw UsageError(tr("--round goes with a saved game"));
    return {parse_flag("--board", *flags.board, boum::parse_board),
            parse_flag("--merge", flags.merge.value_or("once"), boum::parse_merge)};
}

} // namespace

ExitStatus boum_render(const BoumRenderFlags& flags) {
    const auto format = parse_flag("-o", flags.output, life::picture_format_for);
    if (format == life::PictureFormat::gif) throw UsageError(tr("a figure is a .png or an .svg"));
    const auto cell = parse_optional<int>("--cell", flags.cell, 8, 1024);
    auto [board, merge] = position_to_draw(flags);
    std::optional<figures::ShownMove> move;
    if (flags.move) {
        const boum::Action action = parse_flag("--move", *flags.move, boum::parse_action);
        const auto outcome = boum::play({.merge = merge}, {board}, action);
        if (!outcome) throw Error(tr("{} is not possible here", quote(*flags.move)));
        move = {action, outcome->position.board};
    }
    if (flags.blank) (move ? move->after : board) = boum::Board(board.width(), board.height());
    save(figures::boum_figure(board, move, cell), format, disk(), flags.output);
    return done;
}

} // namespace damier::cli
