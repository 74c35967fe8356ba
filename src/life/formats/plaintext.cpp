#include "core/translate.hpp"
#include "life/formats/formats.hpp"
#include "life/formats/picture_row.hpp"
#include "life/model/tree_queries.hpp"

namespace damier::life {
namespace {

Pattern read_plaintext(Reading& reading) {
    CellSink cells = reading.unclipped_sink();
    std::int64_t indentation = coordinate_limit;
    Point end;
    std::int64_t y = 0;
    bool started = false;
    for (std::string_view text = reading.text(); !text.empty();) {
        const std::string_view line = take_line(text);
        const std::string_view content = trim(line);
        started |= !content.empty();
        if (content.starts_with('!')) {
            reading.add_remark(content.substr(1));
        } else if (started) {
            read_picture_row(reading, cells, {0, y++}, line);
            if (content.empty()) continue;
            indentation = std::min(indentation, content.begin() - line.begin());
            end = {std::max(end.x, content.end() - line.begin()), y};
        }
    }
    // A space is a dead cell, unless every row starts with it.
    indentation = std::min(indentation, end.x);
    const Point corner = reading.corner_for(end.x - indentation, end.y);
    return reading.finish(std::move(cells).finish(), corner.x - indentation, corner.y);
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

} // namespace

constinit const FileFormat plaintext_format{.title = translatable("plaintext"),
                                            .extensions = "cells",
                                            .has_look = is_plaintext,
                                            .read = read_plaintext,
                                            .format = Format::plaintext,
                                            .name = "plaintext",
                                            .holds = holds_remarks,
                                            .write = write_plaintext,
                                            .suits_golly = golly_opens_plaintext};

} // namespace damier::life
