// Plaintext, which is rows of `.` and `O`, and text pictures in other characters.

#include "core/translate.hpp"
#include "life/formats/formats.hpp"
#include "life/formats/golly/picture_row.hpp"
#include "life/formats/text/grid_file.hpp"
#include "life/formats/text/picture_key.hpp"
#include "life/model/tree_queries.hpp"

namespace damier::life {
namespace {

Pattern read_text_picture(Reading& reading) {
    const PictureLines lines(reading.text());
    const PictureKey key(lines);
    key.check(reading);
    if (lines.size()) lines.size()->check(reading, key.size());

    CellSink cells = reading.unclipped_sink();
    const std::int64_t columns_per_cell = key.columns_per_cell();
    std::int64_t y = 0;
    const auto read_row = [&](std::string_view row) {
        for (std::int64_t column = -key.indentation(); !row.empty();) {
            const char32_t character = take_character(row);
            if (key.is_alive(character)) cells.add_live({column / columns_per_cell, y}, 1);
            column += PictureKey::columns_of(character);
        }
        ++y;
    };
    lines.for_each(read_row, [&](std::string_view line) { keep_comment(reading, line); });
    return reading.finish_drawing(std::move(cells).finish(), key.size());
}

void write_plaintext(const Writing& writing) {
    const Bounds box = writing.cells.bounds().value_or(Bounds{});
    check_drawable(box);
    TextOut& out = writing.out;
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

bool is_plaintext(std::string_view text) {
    return text.starts_with('!') || holds_only(first_line(text), picture_characters);
}

bool is_text_picture(std::string_view text) {
    // A tiny grid file may be all 0 and 1.
    return PictureKey(PictureLines(opening_lines(text))).is_convincing() &&
           !is_whole_grid_file(text);
}

/// Any other text that starts with `#` is RLE.
bool is_picture_from_a_hash(std::string_view text) {
    return text.starts_with('#') && is_text_picture(text);
}

} // namespace

constinit const FileFormat text_picture_format{.key = "picture",
                                               .title = translatable("a text picture"),
                                               .has_signature = is_picture_from_a_hash,
                                               .has_look = is_text_picture,
                                               .read = read_text_picture};

constinit const FileFormat plaintext_format{.key = "plaintext",
                                            .title = translatable("plaintext"),
                                            .extensions = "cells",
                                            .has_look = is_plaintext,
                                            .read = read_text_picture,
                                            .format = Format::plaintext,
                                            .name = "plaintext",
                                            .holds = holds_remarks,
                                            .write = write_plaintext,
                                            .suits_golly = golly_opens_plaintext};

} // namespace damier::life
