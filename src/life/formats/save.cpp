#include "life/formats/save.hpp"

#include "core/platform/disk.hpp"
#include "core/platform/machine.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "life/formats/formats.hpp"
#include "life/model/access.hpp"
#include "life/model/monitor.hpp"
#include "life/model/tree_queries.hpp"
#include "life/model/tree_transforms.hpp"
#include "life/rules/body.hpp"

#include <damier/error.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ostream>

namespace damier {
namespace life {
namespace {

/// The writable format with that name or extension, or null.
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

/// The same rule, as if its file had come inside a pattern.
Rule carried(const Rule& rule) {
    RuleBody body = RuleBody::of(rule);
    if (body.file) body.file->is_carried = true;
    return RuleBody::as_rule(std::make_shared<const RuleBody>(std::move(body)));
}

Pattern fitted(Pattern pattern) {
    fit_to_world(pattern, 0);
    Access::set_tree(pattern, Access::tree(pattern));
    return pattern;
}

bool is_compressed(const std::filesystem::path& path) {
    return to_lower(path.extension().native()) == ".gz";
}

/// Gathers what a pattern has and a format does not hold.
class Omissions {
public:
    explicit Omissions(const FileFormat& writer) : writer_(writer) {}

    void check(Feature feature, bool is_present, std::string what) {
        if (is_present && (writer_.holds & feature) == 0) list_.push_back(std::move(what));
    }
    /// Returns an empty message if nothing is left out.
    [[nodiscard]] std::string message() const {
        if (list_.empty()) return {};
        return tr("{} cannot hold {}, which RLE does", tr_marked(writer_.title),
                  fmt::format("{}", fmt::join(list_, ", ")));
    }

private:
    const FileFormat& writer_;
    std::vector<std::string> list_;
};

/// What would make the file open as other cells, or run by another rule.
std::string losses(const FileFormat& writer, const World& world, CellKinds kinds) {
    Omissions lost(writer);
    lost.check(holds_rule, world.rule != Rule(), tr("the rule {}", world.rule.to_string()));
    lost.check(holds_states, kinds.highest_state > 1, tr("states above 1"));
    lost.check(holds_ages, world.ageing, tr("ageing mode"));
    lost.check(holds_non_viable, kinds.non_viable, tr("non-viable cells"));
    return lost.message();
}

/// What else the file leaves out.
std::string details_left_out(const FileFormat& writer, const Pattern& pattern,
                             const CellBands& cells) {
    const Topology& topology = pattern.world.topology;
    const bool as_grid = (writer.holds & holds_torus) != 0 && topology.is_finite();
    const Topology assumed =
        as_grid ? Topology::torus(topology.width(), topology.height()) : Topology();
    const Bounds box = cells.bounds().value_or(Bounds{});

    Omissions left_out(writer);
    left_out.check(holds_edges, topology != assumed, tr("the edges {}", topology.to_string()));
    left_out.check(holds_edges, (writer.holds & holds_torus) != 0 && topology == Topology(),
                   tr("the unbounded plane"));
    left_out.check(holds_generation, pattern.generation != 0, tr("the generation"));
    left_out.check(holds_position, !as_grid && (box.x != 0 || box.y != 0), tr("the position"));
    left_out.check(holds_remarks, pattern.description != Description(),
                   tr("the name and comments"));
    return left_out.message();
}

void refuse_losses(const std::string& lost, std::string_view name, const SaveOptions& options) {
    if (!lost.empty() && !options.lossy) throw Error(Error::Kind::lossy, in_file(name), lost);
}

/// What to tell someone who may open the file in Golly, or nothing.
std::string advice_for_golly(const FileFormat& writer, const Pattern& pattern,
                             const CellBands& cells) {
    if (writer.suits_golly == nullptr) return {};
    const Topology& topology = pattern.world.topology;
    constexpr std::int64_t longest_side = 2'000'000'000;
    if ((writer.holds & holds_laws) == holds_laws &&
        std::max(topology.width(), topology.height()) > longest_side)
        return tr("Golly will shrink this grid, since a side is at most {} there",
                  with_commas(longest_side));
    if (writer.suits_golly(pattern, cells)) return {};
    for (const FileFormat* other : writable_formats()) {
        if ((other->holds & holds_laws) == holds_laws && other->suits_golly != nullptr &&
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
    const std::string lost = losses(writer, pattern.world, cells.kinds());
    refuse_losses(lost, name, options);
    TextOut out([&](std::string_view text) {
        check_monitor(options.monitor);
        sink(text);
    });
    Pattern heading = pattern;
    if (options.carries_rule) heading.world.rule = carried(pattern.world.rule);
    writer.write({heading, cells, out, memory_limit(options.memory)});
    out.flush();
    if (!options.on_warning) return;
    for (const std::string& warning : {lost, details_left_out(writer, pattern, cells),
                                       advice_for_golly(writer, pattern, cells)}) {
        if (!warning.empty()) options.on_warning(located(in_file(name), warning));
    }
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

void check_nothing_is_lost(const World& world, CellKinds kinds, std::string_view name,
                           const SaveOptions& options) {
    refuse_losses(losses(writer_of(options.format.value()), world, kinds), name, options);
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
    write_text(pattern, cells, options.format.value_or(Format::rle), options, tr("output"),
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
