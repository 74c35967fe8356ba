// The board that `life play --plain` prints: a heading, and then rows such as `|   | O | X |`
// between lines such as `|---|---|---|`.

#include "life/formats/formats.hpp"

namespace damier::life {
namespace {

constexpr std::size_t box_width = 4;
/// This label is spelled as in an RLE, in every language.
constexpr std::string_view rule_label = "   rule = ";

bool is_board_line(std::string_view line) {
    return line.size() > box_width && replace_all(std::string(line), "|---", "") == "|";
}

/// Removes the heading, if there is one, and returns it.
std::string_view take_board_heading(std::string_view& text) {
    text = trim(text);
    return is_board_line(trim(first_line(text))) ? text.substr(0, 0) : take_line(text);
}

bool is_board(std::string_view text) {
    take_board_heading(text);
    const std::string_view top = trim(take_line(text));
    const std::string_view row = trim(take_line(text));
    // A table of 0 and 1 may be ruled in the same way.
    return is_board_line(top) && row.size() == top.size() && trim(take_line(text)) == top &&
           text.find(" 0 ") == std::string_view::npos && row.find(" 0 ") == std::string_view::npos;
}

/// Whether the heading has that status, in English or in the user's language.
bool says(std::string_view heading, const char* status) {
    return heading.find(status) != std::string_view::npos ||
           heading.find(replace_all(tr_marked(status), "\u00A0", " ")) != std::string_view::npos;
}

class BoardReader {
public:
    explicit BoardReader(Reading& reading) : reading_(reading) {}

    Pattern read() && {
        std::string_view text = reading_.text();
        const std::string_view heading = take_board_heading(text);
        const std::string_view top = trim(take_line(text));
        if (const std::size_t at = heading.find(rule_label); at != std::string_view::npos)
            reading_.set_rule(trim(heading.substr(at + rule_label.size())));
        // With ageing on, even a newborn cell is shown by its age.
        shows_ages_ = reading_.pattern.world.rule.states() == 2 && !says(heading, "Ageing: off") &&
                      text.find(" O ") == std::string_view::npos;
        Size size{static_cast<std::int64_t>(top.size() / box_width), 0};
        for (; trim(text).starts_with('|'); ++size.height) {
            read_row(trim(take_line(text)), top.size(), size.height);
            if (const std::string_view line = trim(take_line(text)); line != top)
                reading_.fail(line, tr("expected {}, found {}", quote(top), quote(line)));
        }
        if (const std::size_t next = text.find("|---"); next != std::string_view::npos)
            reading_.fail(text.substr(next), tr("this is a second board; keep only one"));
        // A line below the board says that it is only a part of the world.
        read_heading(heading, trim(text).empty() ? std::optional(size) : std::nullopt);
        return reading_.finish_drawing(std::move(cells_).finish(), size);
    }

private:
    void read_row(std::string_view row, std::size_t length, std::int64_t y) {
        for (std::size_t at = 0; at < length; at += box_width) {
            if (row.size() != length || row[at] != '|')
                reading_.fail(row, tr("this row does not fit the board"));
            const std::string_view symbol = trim(row.substr(at + 1, box_width - 1));
            if (!symbol.empty())
                cells_.set_run({static_cast<std::int64_t>(at / box_width), y}, 1, code_of(symbol));
        }
    }

    Code code_of(std::string_view symbol) {
        if (symbol == "O") return alive_code;
        if (symbol == "X") return blocked_code;
        const auto number = static_cast<int>(parse_integer(symbol).value_or(0));
        if (number < 1 || (shows_ages_ && number > Cell::max_age))
            reading_.fail(symbol, tr("unexpected {} among the cells", quote(symbol)));
        if (!shows_ages_) reading_.check_state(symbol, number);
        reading_.pattern.world.ageing = shows_ages_;
        return shows_ages_ ? code_of_age(number) : code_of_state(number);
    }

    void read_heading(std::string_view heading, std::optional<Size> whole) {
        World& world = reading_.pattern.world;
        world.ageing |= says(heading, "Ageing: on");
        const bool wraps = says(heading, "Cyclic: on");
        if (!wraps && !says(heading, "Cyclic: off")) {
            if (!heading.empty()) reading_.add_remark(heading);
            return;
        }
        if (whole)
            world.topology =
                (wraps ? Topology::torus : Topology::dead_border)(whole->width, whole->height);
        take_word(heading);
        reading_.set_generation(take_word(heading));
    }

    Reading& reading_;
    CellSink cells_ = reading_.unclipped_sink();
    bool shows_ages_ = false;
};

Pattern read_board_text(Reading& reading) { return BoardReader(reading).read(); }

} // namespace

constinit const FileFormat board_format{.key = "board",
                                        .title = translatable("a board"),
                                        .has_signature = is_board,
                                        .read = read_board_text};

} // namespace damier::life
