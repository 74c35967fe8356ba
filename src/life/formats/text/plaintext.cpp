// Plaintext, which is rows of `.` and `O`, and text pictures in other characters.

#include "core/translate.hpp"
#include "core/unicode.hpp"
#include "life/formats/formats.hpp"
#include "life/formats/law_comments.hpp"
#include "life/formats/text/picture_key.hpp"
#include "life/model/grid_text.hpp"
#include "life/model/tree_queries.hpp"

namespace damier::life {
namespace {

Pattern read_picture(Reading& reading, const PictureLines& lines, const PictureKey& key) {
    key.check(reading);
    Size size = key.size();
    if (lines.size()) size = lines.size()->checked(reading, size);
    reading.pattern.world.ageing = key.has_ages();

    CellSink cells = reading.unclipped_sink();
    LawComments laws(reading);
    const std::int64_t columns_per_cell = key.columns_per_cell();
    std::int64_t y = 0;
    const auto read_row = [&](std::string_view row) {
        for (std::int64_t column = -key.indentation(); !row.empty();) {
            const char32_t character = take_character(row);
            if (const Code code = key.code_of(character); code != 0)
                cells.set_run({column / columns_per_cell, y}, 1, code);
            column += PictureKey::columns_of(character);
        }
        ++y;
    };
    lines.for_each(read_row, [&](std::string_view line) {
        if (line != no_live_cells_note && !(line.starts_with('!') && laws.read(line.substr(1))))
            keep_comment(reading, line);
    });
    if (const auto& corner = laws.position())
        return reading.finish(std::move(cells).finish(), corner->front(), corner->back());
    return reading.finish_drawing(std::move(cells).finish(), size);
}

/// The two formats share a reader, and each takes the pictures that the other leaves.
template <bool IsPlaintext> Pattern read_text_picture(Reading& reading) {
    // The start is enough to turn away a large file of another format.
    const std::string_view opening = opening_lines(reading.text());
    if (opening.size() < reading.text().size())
        PictureKey(PictureLines(opening)).check_symbols(reading);
    const PictureLines lines(reading.text());
    const PictureKey key(lines);
    const bool is_only_hashes = key.size().height == 0 && !trim(reading.text()).starts_with('!');
    if (is_only_hashes || (key.is_plaintext() != IsPlaintext && !reading.is_format_named()))
        reading.fail(reading.text().substr(0, 0), tr("expected a pattern after the comments"));
    return read_picture(reading, lines, key);
}

template <bool IsPlaintext> double picture_misfit(std::string_view text) {
    const PictureKey key{PictureLines(opening_lines(text))};
    // Only plaintext and its relatives have such comments.
    const double worst = trim(text).starts_with('!') ? 0.4 : 1;
    return key.is_plaintext() == IsPlaintext ? std::min(key.misfit(), worst) : 1;
}

void write_plaintext(const Writing& writing) {
    const Bounds box = writing.cells.bounds().value_or(Bounds{});
    check_drawable(box);
    TextOut& out = writing.out;
    write_law_comments(writing, "!");
    writing.write_remarks("!");
    Point at;
    writing.cells.for_each_run(box.x, box.y, [&](Point start, std::int64_t length, Code code) {
        if (!counts_as_alive(writing.pattern.world.rule, code)) return;
        for (; at.y < start.y; at = {0, at.y + 1}) out << (at.x == 0 ? ".\n" : "\n");
        out.repeat('.', start.x - at.x);
        out.repeat('O', length);
        at.x = start.x + length;
    });
    out << (at.x == 0 ? ".\n" : "\n");
}

/// Golly breaks a line at 20,000 characters, and takes the rest for another row.
bool golly_opens_plaintext(const Pattern& /*pattern*/, const CellBands& cells) {
    return cells.bounds().value_or(Bounds{}).width < 20'000;
}

} // namespace

constinit const FileFormat text_picture_format{.key = "picture",
                                               .title = translatable("a text picture"),
                                               .misfit = picture_misfit<false>,
                                               .read = read_text_picture<false>};

constinit const FileFormat plaintext_format{.key = "plaintext",
                                            .title = translatable("plaintext"),
                                            .extensions = "cells",
                                            .misfit = picture_misfit<true>,
                                            .read = read_text_picture<true>,
                                            .format = Format::plaintext,
                                            .name = "plaintext",
                                            .holds = holds_rule | holds_edges | holds_remarks,
                                            .write = write_plaintext,
                                            .suits_golly = golly_opens_plaintext};

} // namespace damier::life
