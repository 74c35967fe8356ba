#include "core/text.hpp"
#include "life/formats/formats.hpp"
#include "life/formats/golly/run_length.hpp"
#include "life/formats/posts.hpp"
#include "life/model/tree_queries.hpp"

#include <damier/error.hpp>

#include <map>

namespace damier::life {
namespace {

using Fields = std::map<std::string, std::string_view>;

// Conway's rule and HistoricalLife as MCell's "Rules table" spells them. Golly knows both by sight.
constexpr std::string_view life_table = "1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1";
constexpr std::string_view historical_table =
    "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2";

/// Whether the table is HistoricalLife with further states, which mark cells.
bool has_marks(std::string_view table) {
    return table.starts_with(historical_table) &&
           table.substr(historical_table.size()).starts_with(',');
}

/// A long rule goes on over further lines, which are its `parts`.
void read_mcell_rule(Reading& reading, Fields& fields, const std::vector<std::string_view>& parts) {
    std::string rule;
    for (const std::string_view part : parts) rule += part;
    const std::string_view game = fields["#game"];
    if (!fields["#golly"].empty()) return reading.set_rule(fields["#golly"]);
    if (rule == life_table) return;
    if (rule.starts_with(historical_table))
        return reading.set_rule(find_rule("LifeHistory", reading.rules));
    constexpr std::array games{"", "life", "generations", "larger than life", "margolus"};
    if (std::ranges::count(games, to_lower(game)) > 0) {
        if (parts.size() == 1 && !rule.empty()) reading.set_rule(parts.front());
        if (parts.size() > 1) reading.set_rule_from(parts.front(), rule);
    } else if (!reading.is_rule_replaced()) {
        reading.refuse(game, tr("MCell's {} rules are not supported", quote(game)));
    }
}

void read_board(Reading& reading, Fields& fields) {
    const std::string_view board = fields["#board"];
    Topology& topology = reading.pattern.world.topology;
    if (board.empty() || topology != Topology()) return;
    const std::size_t cross = board.find_first_of("xX");
    if (cross == std::string_view::npos)
        reading.fail(board, tr("expected a size such as 80x60, found {}", quote(board)));
    const std::int64_t width =
        reading.coordinate(trim(board.substr(0, cross)), translatable("a width"));
    const std::int64_t height =
        reading.coordinate(trim(board.substr(cross + 1)), translatable("a height"));
    try {
        topology = parse_integer(fields["#wrap"]).value_or(0) != 0
                       ? Topology::torus(width, height)
                       : Topology::dead_border(width, height);
    } catch (const Error& error) {
        reading.fail(board, error.what());
    }
}

/// MCell's diversities add or remove cells as a pattern runs. `#SYSTEM` only switches them all.
void check_diversity(const Reading& reading, std::string_view line) {
    const std::string settings = to_lower(line);
    if (settings.find("act=1") != std::string::npos &&
        settings.find("#system") == std::string::npos)
        reading.lose(
            line, tr("MCell's diversities change cells as the pattern runs, and damier has none"));
}

Pattern read_mcell(Reading& reading) {
    Fields fields{{"#game", {}}, {"#golly", {}}, {"#board", {}}, {"#wrap", {}}};
    std::vector<std::string_view> rule;
    std::vector<std::string_view> rows;
    for (std::string_view text = reading.text(); !text.empty();) {
        const std::string_view line = trim(take_line(text));
        std::string_view value = line;
        const std::string key = to_lower(take_word(value));
        if (key == "#l") {
            rows.push_back(value);
        } else if (key == "#d") {
            reading.add_remark(value);
        } else if (key == "#rule") {
            rule.push_back(trim(value));
        } else if (key == "#div") {
            check_diversity(reading, line);
        } else if (fields.contains(key)) {
            fields[key] = trim(value);
        } else if (!line.starts_with('#') && has_words(line)) {
            reading.add_remark(line);
        } else if (!line.empty() && !line.starts_with('#')) {
            reading.fail(line, tr("every line of an MCell file starts with #"));
        }
    }
    read_mcell_rule(reading, fields, rule);
    read_board(reading, fields);

    CellSink builder = reading.unclipped_sink();
    using enum RunDecoder::Dialect;
    const bool is_marked = fields["#golly"].empty() && !rule.empty() && has_marks(rule.front());
    RunDecoder decoder(reading, builder, is_marked ? marked_mcell : mcell);
    for (const std::string_view row : rows) {
        if (const auto rest = decoder.decode(row); rest.starts_with('#'))
            reading.fail(rest, tr("unexpected \"#\" among the cells"));
    }
    CellTree cells = std::move(builder).finish();

    const Topology& topology = reading.settle_world();
    const Bounds live = bounds(cells).value_or(Bounds{});
    const auto centring = [](std::int64_t side, const BigInt& extent) {
        return side == 0 ? BigInt() : ((side + 1 - extent) >> 1) - (side / 2);
    };
    Point shift{centring(topology.width(), live.width).to_int64().value(),
                centring(topology.height(), live.height).to_int64().value()};
    // MCell's blocks start at the board's corner, and damier's at even coordinates.
    if (steps_blocks(reading.pattern.world.rule))
        shift = {shift.x + (topology.width() / 2 % 2), shift.y + (topology.height() / 2 % 2)};
    return reading.finish(std::move(cells), shift.x, shift.y);
}

bool is_mcell_file(std::string_view text) { return starts_with_any_case(text, "#MCell"); }

} // namespace

constinit const FileFormat mcell_format{.key = "mcell",
                                        .title = "MCell",
                                        .extensions = "mcl",
                                        .has_signature = is_mcell_file,
                                        .read = read_mcell};

} // namespace damier::life
