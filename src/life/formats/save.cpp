#include "life/formats/save.hpp"

#include "core/platform/disk.hpp"
#include "core/platform/machine.hpp"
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

/// By its name or its extension; null if there is none.
const FileFormat* find_writer(std::string_view name) {
    for (const FileFormat* format : writable_formats()) {
        if (format->name == name || format->extension() == name) return format;
    }
    return nullptr;
}

const FileFormat& writer_of(Format wanted) {
    for (const FileFormat* format : writable_formats()) {
        if (format->format == wanted) return *format;
    }
    throw Error(tr("there is no such format"));
}

Pattern fitted(Pattern pattern) {
    fit_to_world(pattern, 0);
    Access::set_tree(pattern, Access::tree(pattern));
    return pattern;
}

bool is_compressed(const std::filesystem::path& path) {
    return to_lower(path.extension().native()) == ".gz";
}

std::vector<std::string> losses(const FileFormat& writer, const Pattern& pattern,
                                const CellBands& cells) {
    const CellKinds kinds = cells.kinds();
    const World& world = pattern.world;
    const Topology& topology = world.topology;
    const bool as_grid = (writer.holds & holds_torus) != 0 && topology.is_finite();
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
    check(holds_laws, world.rule != Rule(), tr("the rule {}", world.rule.to_string()));
    check(holds_laws, kinds.highest_state > 1, tr("states above 1"));
    check(holds_laws, topology != assumed, tr("the edges {}", topology.to_string()));
    check(holds_laws, (writer.holds & holds_torus) != 0 && topology == Topology(),
          tr("the unbounded plane"));
    check(holds_laws, pattern.generation != 0, tr("the generation"));
    check(holds_position, (writer.holds & holds_position) == 0 && !as_grid && !at_origin(),
          tr("the position"));
    check(holds_ages, world.ageing, tr("ageing mode"));
    check(holds_non_viable, kinds.non_viable, tr("non-viable cells"));
    check(holds_remarks, pattern.description != Description(), tr("the name and comments"));
    return lost;
}

/// What to tell someone who may open the file in Golly, or nothing.
std::string advice_for_golly(const FileFormat& writer, const Pattern& pattern,
                             const CellBands& cells) {
    if (writer.suits_golly == nullptr) return {};
    const Topology& topology = pattern.world.topology;
    constexpr std::int64_t longest_side = 2'000'000'000;
    if ((writer.holds & holds_laws) != 0 &&
        std::max(topology.width(), topology.height()) > longest_side)
        return tr("Golly will shrink this grid, since a side is at most {} there",
                  with_commas(longest_side));
    if (writer.suits_golly(pattern, cells)) return {};
    for (const FileFormat* other : writable_formats()) {
        if ((other->holds & holds_laws) != 0 && other->suits_golly != nullptr &&
            other->suits_golly(pattern, cells)) {
            return tr(
                "Golly will refuse or misread this file; to open the pattern there, save it as .{}",
                other->extension());
        }
    }
    return tr("Golly will refuse or misread this file, and has no format for this pattern");
}

void write_text(const Pattern& pattern, const CellBands& cells, Format format,
                const SaveOptions& options, std::string_view name, const ByteSink& sink) {
    const FileFormat& writer = writer_of(format);
    TextOut out(sink);
    writer.write({pattern, cells, out, memory_limit(options.memory)});
    out.flush();
    if (!options.on_warning) return;
    if (const auto lost = losses(writer, pattern, cells); !lost.empty()) {
        options.on_warning(tr("{}: {} cannot hold {}; RLE holds everything", printable(name),
                              tr_marked(writer.title), fmt::format("{}", fmt::join(lost, ", "))));
    }
    if (const std::string advice = advice_for_golly(writer, pattern, cells); !advice.empty())
        options.on_warning(located(in_file(name), advice));
}

} // namespace

Format format_named(std::string_view name) {
    if (const FileFormat* writer = find_writer(to_lower(name))) return *writer->format;
    throw Error(
        tr("{} is not a format: choose {}", quote(name), list_of_choices(writable_extensions())));
}

Format format_for(const std::filesystem::path& path) {
    const std::string extension =
        to_lower((is_compressed(path) ? path.stem() : path).extension().native());
    if (const FileFormat* writer = find_writer(extension.empty() ? "" : extension.substr(1)))
        return *writer->format;
    throw Error(Error::Kind::invalid, in_file(path.native()),
                tr("cannot tell the format; end the name in {}",
                   list_of_choices(writable_extensions("."))));
}

void check_world_fits(Format format, const World& world) {
    if (writer_of(format).draws_whole_world && world.topology.is_finite())
        check_drawable(to_bounds(world.topology.area()).value());
}

void save_bands(Storage& storage, const Pattern& pattern, const CellBands& cells,
                const std::string& path, const SaveOptions& options) {
    const Format format = options.format ? *options.format : format_for(path);
    storage.write(path, [&](const ByteSink& to_file) {
        if (!is_compressed(path)) return write_text(pattern, cells, format, options, path, to_file);
        GzipWriter gzip(to_file);
        write_text(pattern, cells, format, options, path,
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
    write_text(pattern, cells, options.format.value_or(Format::rle), options, "output",
               [&](std::string_view text) {
                   if (!(out << text << std::flush))
                       throw Error(Error::Kind::storage,
                                   tr("cannot write the pattern to the output"));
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
