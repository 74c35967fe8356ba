#include "life/formats/save.hpp"

#include "core/platform/disk.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "life/formats/formats.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"
#include "life/model/tree_transforms.hpp"

#include <damier/error.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ostream>

namespace damier {
namespace life {
namespace {

/// What a format may be able to hold.
enum Feature : unsigned {
    laws = 1, ///< The rule and its states, any topology, and the generation.
    position = 2,
    ages = 4,
    non_viable = 8,
    remarks = 16,
};

struct Writer {
    Format format;
    std::string_view name;
    std::string_view extension;
    std::string_view title;
    unsigned holds;
    void (*write)(const Writing&);
};

constexpr std::array writers{
    Writer{Format::rle, "rle", "rle", "RLE", laws | position | ages | non_viable | remarks,
           write_rle},
    Writer{Format::plaintext, "plaintext", "cells", "plaintext", remarks, write_plaintext},
    Writer{Format::life106, "life106", "lif", "Life 1.06", position | remarks, write_life106},
    Writer{Format::grid, "grid", "txt", "a grid file", non_viable, write_grid_file},
    Writer{Format::macrocell, "macrocell", "mc", "macrocell", laws | position | remarks,
           write_macrocell},
};

const Writer* find_writer(std::string_view name) {
    const auto* writer = std::ranges::find_if(writers, [&](const Writer& candidate) {
        return candidate.name == name || candidate.extension == name;
    });
    return writer == writers.end() ? nullptr : writer;
}

Pattern fitted(Pattern pattern) {
    fit_to_world(pattern, 0);
    Access::set_tree(pattern, Access::tree(pattern));
    return pattern;
}

bool is_compressed(const std::filesystem::path& path) {
    return to_lower(path.extension().native()) == ".gz";
}

std::vector<std::string> losses(const Writer& writer, const Pattern& pattern,
                                const CellBands& cells) {
    const CellKinds kinds = cells.kinds();
    const World& world = pattern.world;
    const Topology& topology = world.topology;
    const bool as_grid = writer.format == Format::grid && topology.is_finite();
    const Topology assumed =
        as_grid ? Topology::torus(topology.width(), topology.height()) : Topology();
    const auto at_origin = [&] {
        const Bounds box = cells.bounds().value_or(Bounds{});
        return box.x == 0 && box.y == 0;
    };

    std::vector<std::string> lost;
    const auto check = [&](Feature feature, bool present, std::string what) {
        if (present && (writer.holds & feature) == 0) lost.push_back(std::move(what));
    };
    check(laws, world.rule != Rule(), "the rule " + world.rule.to_string());
    check(laws, kinds.highest_state > 1, "states above 1");
    check(laws, topology != assumed, "the edges " + topology.to_string());
    check(laws, writer.format == Format::grid && topology == Topology(), "the unbounded plane");
    check(laws, pattern.generation != 0, "the generation");
    check(position, (writer.holds & position) == 0 && !as_grid && !at_origin(), "the position");
    check(ages, world.ageing, "ageing");
    check(non_viable, kinds.non_viable, "non-viable cells");
    check(remarks, pattern.description != Description(), "the name and comments");
    return lost;
}

void write_text(const Pattern& pattern, const CellBands& cells, Format format,
                const WarningHandler& on_warning, std::string_view name, const ByteSink& sink) {
    const Writer& writer = *std::ranges::find(writers, format, &Writer::format);
    TextOut out(sink);
    writer.write({pattern, cells, out});
    out.flush();
    if (!on_warning) return;
    if (const auto lost = losses(writer, pattern, cells); !lost.empty()) {
        on_warning(fmt::format("{}: {} cannot hold {}; RLE holds everything", printable(name),
                               writer.title, fmt::join(lost, ", ")));
    }
}

} // namespace

Format format_named(std::string_view name) {
    if (const Writer* writer = find_writer(to_lower(name))) return writer->format;
    throw Error(quote(name) + " is not a format: choose rle, cells, lif, mc or txt");
}

Format format_for(const std::filesystem::path& path) {
    const std::string extension =
        to_lower((is_compressed(path) ? path.stem() : path).extension().native());
    if (const Writer* writer = find_writer(extension.empty() ? "" : extension.substr(1)))
        return writer->format;
    throw Error(
        fmt::format("{}: cannot tell the format; end the name in .rle, .cells, .lif, .mc or .txt",
                    printable(path.native())));
}

void save_bands(Storage& storage, const Pattern& pattern, const CellBands& cells,
                const std::string& path, const SaveOptions& options) {
    const Format format = options.format ? *options.format : format_for(path);
    storage.write(path, [&](const ByteSink& to_file) {
        if (!is_compressed(path))
            return write_text(pattern, cells, format, options.on_warning, path, to_file);
        GzipWriter gzip(to_file);
        write_text(pattern, cells, format, options.on_warning, path,
                   [&](std::string_view text) { gzip.write(text); });
        gzip.finish();
    });
}

void save_stored(Storage& storage, const Pattern& pattern, const std::string& path,
                 const SaveOptions& options) {
    const Pattern whole = fitted(pattern);
    save_bands(storage, whole, CellBands(*Access::tree(whole)), path, options);
}

void write_bands(const Pattern& pattern, const CellBands& cells, std::ostream& out,
                 const SaveOptions& options) {
    write_text(pattern, cells, options.format.value_or(Format::rle), options.on_warning, "output",
               [&](std::string_view text) {
                   if (!(out << text << std::flush))
                       throw Error(Error::Kind::storage, "cannot write the pattern to the output");
               });
}

} // namespace life

void save_pattern(const Pattern& pattern, const std::filesystem::path& path,
                  const SaveOptions& options) {
    life::save_stored(disk(), pattern, path, options);
}

void write_pattern(const Pattern& pattern, std::ostream& out, const SaveOptions& options) {
    const Pattern whole = life::fitted(pattern);
    life::write_bands(whole, life::CellBands(*life::Access::tree(whole)), out, options);
}

} // namespace damier
