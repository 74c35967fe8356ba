#include "life/formats/archive.hpp"

#include "core/gzip.hpp"
#include "core/platform/machine.hpp"
#include "core/unicode.hpp"
#include "life/formats/formats.hpp"

namespace damier::life {
namespace {

using Path = std::filesystem::path;

void check_unpacking(std::uint64_t size, std::uint64_t packed_size, const ReadOptions& options) {
    // Soups shrink to a third of their size, and a zip bomb to a thousandth.
    constexpr std::uint64_t freely = 128 << 20;
    constexpr std::uint64_t highest_ratio = 100;
    const std::uint64_t plausible = freely + (highest_ratio * packed_size);
    const std::uint64_t limit = std::min(text_limit(options), std::max(options.memory, plausible));
    if (size > limit) {
        throw MemoryError(tr("the file unpacks to more than the limit of {} MB, "
                             "which a larger memory limit raises",
                             limit >> 20));
    }
}

/// How doubtful it is that the file is a pattern: 0 if it surely is, and nothing if it is not.
std::optional<int> doubt_about(Path path) {
    // macOS adds a hidden twin for each file.
    if (path.filename().native().starts_with('.')) return std::nullopt;
    if (path.extension() == ".gz") path = path.stem();
    const std::string extension = to_lower(path.extension().native());
    for (const FileFormat* format : file_formats()) {
        for (const std::string_view known : split_words(format->extensions)) {
            if (extension != "." + std::string(known)) continue;
            if (format == &rule_file_format) return 2;
            const std::string stem = to_lower(path.stem().native());
            const auto is_named = [&](std::string_view word) {
                return stem.find(word) != std::string::npos;
            };
            if (std::ranges::any_of(std::array{"readme", "read me", "lisez", "licen"}, is_named))
                return std::nullopt;
            // These may be notes and illustrations.
            return format->is_binary || format == &grid_format || format == &svg_format ? 1 : 0;
        }
    }
    return std::nullopt;
}

} // namespace

// The text is held whole, and a small limit meant for the cells should not refuse it.
std::uint64_t text_limit(const ReadOptions& options) {
    return std::max(options.memory, memory_limit(0) / 2);
}

Bytes unpack_gzip(std::string_view packed, std::string_view name, const ReadOptions& options) {
    GzipReader reader(packed, name);
    Bytes text;
    while (reader.append_to(text, 1 << 20))
        check_unpacking(text.size(), reader.consumed(), options);
    return text;
}

const ZipReader::Entry& PatternArchive::choose(std::string_view path) const {
    std::vector<const ZipReader::Entry*> patterns;
    int least_doubt = std::numeric_limits<int>::max();
    for (const ZipReader::Entry& entry : zip_.entries()) {
        if (!path.empty() && entry.path == path) return entry;
        const auto doubt = doubt_about(entry.path);
        if (!doubt || *doubt > least_doubt) continue;
        if (std::exchange(least_doubt, *doubt) > *doubt) patterns.clear();
        patterns.push_back(&entry);
    }
    if (patterns.empty())
        throw Error(Error::Kind::content, in_file(name_), tr("the archive holds no pattern"));

    constexpr std::size_t most_listed = 20;
    std::vector<std::string> names;
    for (std::size_t i = 0; i < std::min(patterns.size(), most_listed); ++i)
        names.push_back(printable(patterns[i]->path));
    if (patterns.size() > most_listed) names.emplace_back("...");
    if (!path.empty()) {
        throw Error(Error::Kind::unknown_name, in_file(name_),
                    tr("{} is not {}", quote(path), list_of_choices(names)));
    }
    const auto namesake = std::ranges::find(
        patterns, Path(name_).stem(), [](const auto* entry) { return Path(entry->path).stem(); });
    const ZipReader::Entry& chosen = namesake != patterns.end() ? **namesake : *patterns.front();
    if (patterns.size() > 1 && options_.on_warning) {
        options_.on_warning(located(in_file(name_of(chosen)),
                                    tr("the archive holds several patterns; after its name and a "
                                       "slash, name {}",
                                       list_of_choices(names))));
    }
    return chosen;
}

Bytes PatternArchive::unpack(const ZipReader::Entry& entry) {
    check_unpacking(entry.size, entry.packed_size, options_);
    return zip_.read(entry);
}

std::string PatternArchive::name_of(const ZipReader::Entry& entry) const {
    return name_ + '/' + entry.path;
}

std::optional<RuleFile> PatternArchive::rule_file(std::string_view rule) {
    for (const ZipReader::Entry& entry : zip_.entries()) {
        if (Path(entry.path).filename() == std::string(rule) + ".rule")
            return RuleFile(name_of(entry), unpack(entry).view());
    }
    return std::nullopt;
}

} // namespace damier::life
