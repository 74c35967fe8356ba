#include "life/formats/checkpoint/checkpoint.hpp"

#include "core/gzip.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "life/formats/checkpoint/tree_dump.hpp"
#include "life/formats/formats.hpp"
#include "life/formats/saved_rule.hpp"
#include "life/model/access.hpp"

#include <damier/error.hpp>

#include <fmt/format.h>

#include <cstring>
#include <span>

namespace damier::life {
namespace {

static_assert(std::endian::native == std::endian::little, "words are stored as they are in memory");

constexpr std::string_view signature = "damier-checkpoint ";
constexpr std::int64_t version = 1;
constexpr std::int64_t band_rows = 64;

std::uint64_t row_bytes(Rect world, int depth) {
    return 8 * ((words_for(to_unsigned(world.width)) * to_unsigned(depth)) + 1);
}

/// The checksum of one row, whose planes may come in any number of parts.
class RowChecksum {
public:
    RowChecksum(std::uint64_t key, std::int64_t y) : position_(scramble(key + to_unsigned(y))) {}

    void add(std::span<const std::uint64_t> words) {
        for (const std::uint64_t word : words)
            sum_ += scramble(word ^ (position_ += 0x9E3779B97F4A7C15U));
    }
    [[nodiscard]] std::uint64_t sum() const { return sum_; }

private:
    std::uint64_t position_;
    std::uint64_t sum_ = 0;
};

std::span<const std::uint64_t> words_of(PlanesView cells, int plane, std::int64_t y) {
    return {cells.row(plane, y), cells.stride()};
}

std::string heading_of(const Pattern& pattern, int depth) {
    std::string text;
    TextOut out([&](std::string_view piece) { text += piece; });
    out << signature << version << "\n";
    write_hash_comments(pattern.description, out);
    write_rule_as_comments(pattern.world.rule, out, true);
    out << fmt::format("rule {} ageing {} generation {} planes {}\n", rule_string(pattern.world),
                       pattern.world.ageing ? "on" : "off", pattern.generation.to_string(), depth);
    out.flush();
    return text;
}

/// Removes the heading from `text`, and returns the number of planes.
int read_heading(Reading& reading, std::string_view& text) {
    const std::string_view number = take_line(text).substr(signature.size());
    if (reading.coordinate(number, translatable("a version")) != version)
        reading.fail(number, tr("this file needs a later release of damier"));
    std::string_view line = take_line(text);
    for (; line.starts_with('#'); line = take_line(text)) {
        if (!read_rule_comment(reading, line)) reading.add_hash_comment(line);
    }
    // A row of cells may start with what looks like the rest of a line's end.
    text = {line.data() + line.size() + (line.data() + line.size() == text.data() ? 0 : 1),
            text.data() + text.size()};
    const auto value = [&](std::string_view key) {
        if (const std::string_view word = take_word(line); word != key)
            reading.fail(word, tr("the checkpoint is damaged: expected {}", key));
        return take_word(line);
    };
    reading.set_rule(value("rule"));
    reading.pattern.world.ageing = value("ageing") == "on";
    reading.set_generation(value("generation"));
    const std::string_view planes = value("planes");
    const std::int64_t depth = reading.coordinate(planes, translatable("a number of planes"));
    if (depth < 1 || depth > max_depth)
        reading.fail(planes,
                     tr("the checkpoint is damaged: its world cannot have that many planes"));
    return static_cast<int>(depth);
}

/// Whether the planes spell only cells that exist: none too old, and none both viable and not.
bool has_sound_cells(const CellTree& tree) {
    constexpr int past_ages = depth_for(code_of_age(Cell::max_age));
    for (CellTree::Id id = 1; id < tree.leaf_count() && tree.depth() > 1; ++id) {
        const PlanesView leaf = tree.leaf(id);
        for (std::int64_t y = 0; y < CellTree::leaf_side; ++y) {
            std::uint64_t clashes =
                *leaf.row(blocked_plane, y) & mask_at(leaf, to_size(y), Cells::populated);
            for (int plane = past_ages; plane < leaf.depth; ++plane)
                clashes |= *leaf.row(alive_plane, y) & *leaf.row(plane, y);
            if (clashes != 0) return false;
        }
    }
    return true;
}

bool is_checkpoint(std::string_view bytes) { return bytes.starts_with(signature); }

Pattern read_checkpoint(Reading& reading) {
    std::string_view body = reading.text();
    const int depth = read_heading(reading, body);
    const auto damaged = [&](std::string_view how) {
        reading.fail(reading.text(), tr("the checkpoint is damaged: {}", how));
    };
    const auto finish = [&](CellTree cells) {
        if (!has_sound_cells(cells)) damaged(tr("it has cells that cannot exist"));
        return reading.finish(std::move(cells));
    };
    const std::uint64_t key =
        digest_of(reading.text().substr(0, reading.text().size() - body.size()));
    if (!reading.pattern.world.topology.is_finite()) {
        GzipReader dump(body, reading.name());
        auto tree = restore_tree(dump, key, depth, reading.memory());
        if (!tree) damaged(tr("its cells do not match its first lines"));
        return finish(std::move(*tree));
    }

    const Rect world = reading.pattern.world.topology.area();
    const std::uint64_t size = row_bytes(world, depth);
    if (BigInt(size) * world.height != body.size())
        damaged(tr("it has {} bytes of cells, not {}", with_commas(body.size()),
                   with_commas(BigInt(size) * world.height)));

    TreeBuilder cells(reading.memory(), depth);
    const Rect wanted = intersection(world, reading.wanted_rows());
    for (std::int64_t top = wanted.y; top < wanted.bottom(); top += band_rows) {
        Planes band(intersection(wanted, {world.x, top, world.width, band_rows}), depth);
        for (std::int64_t y = top; y < band.view().area.bottom(); ++y) {
            const char* bytes =
                body.data() + (to_size(y - world.y) * static_cast<std::size_t>(size));
            RowChecksum checksum(key, y);
            for (int plane = 0; plane < depth; ++plane, bytes += 8 * band.view().stride()) {
                std::memcpy(band.span().row(plane, y), bytes, 8 * band.view().stride());
                checksum.add(words_of(band.view(), plane, y));
            }
            const std::uint64_t sum = checksum.sum();
            if (std::memcmp(&sum, bytes, sizeof sum) != 0)
                damaged(tr("row {} fails its checksum", y - world.y));
        }
        cells.paste(band.view());
    }
    return finish(std::move(cells).finish());
}

void write_checkpoint_rows(const Pattern& heading, const AreaReader& read, const ByteSink& out) {
    const CheckpointLayout layout(heading, read({0, 0, 1, 1}).view().depth);
    out(layout.heading());
    layout.encode(heading.world.topology.area(), read,
                  [&](std::uint64_t, std::string_view bytes) { out(bytes); });
}

} // namespace

constinit const FileFormat checkpoint_format{.key = "checkpoint",
                                             .title = translatable("a checkpoint"),
                                             .is_binary = true,
                                             .has_signature = is_checkpoint,
                                             .read = read_checkpoint};

CheckpointLayout::CheckpointLayout(const Pattern& pattern, int depth)
    : heading_(heading_of(pattern, depth)), world_(pattern.world.topology.area()), depth_(depth) {}

double CheckpointLayout::bytes() const {
    return static_cast<double>(row_bytes(world_, depth_)) * static_cast<double>(world_.height);
}

void CheckpointLayout::encode(
    Rect rows, const AreaReader& read,
    const std::function<void(std::uint64_t, std::string_view)>& write) const {
    const std::uint64_t key = digest_of(heading_);
    std::uint64_t offset =
        heading_.size() + (to_unsigned(rows.y - world_.y) * row_bytes(world_, depth_));
    std::vector<std::uint64_t> words;
    const auto flush = [&] {
        write(offset, {reinterpret_cast<const char*>(words.data()), 8 * words.size()});
        offset += 8 * words.size();
        words.clear();
    };
    for_each_piece(rows, [&](Rect piece) {
        // A row that comes in parts is written whole at its first, with each plane read in turn.
        if (piece.x != rows.x) return;
        const Planes band = read(piece);
        for (std::int64_t y = piece.y; y < piece.bottom(); ++y) {
            RowChecksum checksum(key, y);
            for (int plane = 0; plane < depth_; ++plane) {
                const auto add = [&](const Planes& part) {
                    const auto row = words_of(part.view(), plane, y);
                    checksum.add(row);
                    words.insert(words.end(), row.begin(), row.end());
                };
                add(band);
                for_each_piece({piece.right(), y, rows.width - piece.width, 1}, [&](Rect part) {
                    flush();
                    add(read(part));
                });
            }
            words.push_back(checksum.sum());
        }
        flush();
    });
}

void save_checkpoint(Storage& storage, const Pattern& heading, const AreaReader& read,
                     const std::filesystem::path& path) {
    storage.write(path, [&](const ByteSink& out) { write_checkpoint_rows(heading, read, out); });
}

void write_checkpoint(const Pattern& pattern, const ByteSink& out) {
    const auto tree = Access::tree(pattern);
    if (pattern.world.topology.is_finite())
        return write_checkpoint_rows(
            pattern, [&](Rect area) { return read_area(*tree, area); }, out);
    const std::string heading = heading_of(pattern, tree->depth());
    out(heading);
    GzipWriter gzip(out);
    dump_tree(*tree, digest_of(heading), [&](std::string_view bytes) { gzip.write(bytes); });
    gzip.finish();
}

void save_checkpoint(Storage& storage, const Pattern& pattern, const std::filesystem::path& path) {
    storage.write(path, [&](const ByteSink& out) { write_checkpoint(pattern, out); });
}

} // namespace damier::life
