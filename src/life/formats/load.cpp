#include "life/formats/load.hpp"

#include "core/gzip.hpp"
#include "core/platform/disk.hpp"
#include "core/platform/files.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "life/formats/archive.hpp"
#include "life/formats/built_in.hpp"
#include "life/formats/detection.hpp"
#include "life/formats/formats.hpp"
#include "life/formats/golly/scripts.hpp"

#include <damier/error.hpp>

namespace damier {
namespace life {
namespace {

/// The folders that the options name, in `storage`.
RuleSearch search_for(const ReadOptions& options, const Storage& storage) {
    return {&storage, {options.rule_folders.begin(), options.rule_folders.end()}};
}

Pattern parse_unarchived(std::string_view bytes, std::string_view name, const ReadOptions& options,
                         const Placement& placement, const RuleSearch& rules) {
    Bytes unpacked;
    std::string decoded;
    if (is_gzip(bytes)) bytes = (unpacked = unpack_gzip(bytes, name, options)).view();
    if (const FileFormat* format = binary_format_of(bytes)) {
        if (!options.format.empty() && formats_named(options.format).front()->key != format->key)
            throw Error(Error::Kind::content, in_file(name),
                        tr("this is {}, and not {}", tr_marked(format->title),
                           tr_marked(formats_named(options.format).front()->title)));
        Reading reading(SourceText(name, bytes), options, placement, rules);
        if (placement.on_format) placement.on_format(*format);
        return format->read(reading);
    }
    if (bytes.starts_with("\xFF\xD8\xFF")) {
        throw Error(Error::Kind::unsupported, in_file(name),
                    tr("a JPEG blurs its pixels, so they cannot be cells; use a PNG"));
    }
    if (needs_decoding(bytes)) bytes = decoded = decode_text(std::string(bytes));
    // DOS marked the end of a file with this byte.
    if (bytes.ends_with('\x1A')) bytes.remove_suffix(1);
    const SourceText source(name, bytes);
    Pattern pattern = read_text(source, options, placement, rules);
    if (const std::string_view command = cell_changing_command(bytes); !command.empty()) {
        Reading(source, options, placement, rules)
            .lose(command,
                  tr("a LifeViewer script makes some of the cells, and damier does not run it"));
    }
    return pattern;
}

/// If the bytes are an archive, `member` may name a file in it.
Pattern parse_any(std::string_view bytes, std::string_view name, const ReadOptions& options,
                  const Placement& placement, RuleSearch rules, std::string_view member = {}) {
    try {
        if (!is_zip(bytes) && member.empty())
            return parse_unarchived(bytes, name, options, placement, rules);
        PatternArchive archive(bytes, name, options);
        rules.carried = [&](std::string_view rule) { return archive.rule_file(rule); };
        const ZipReader::Entry& entry = archive.choose(member);
        return parse_unarchived(archive.unpack(entry).view(), archive.name_of(entry), options,
                                placement, rules);
    } catch (const MemoryError& error) {
        throw MemoryError(in_file(name), error.what());
    } catch (const std::bad_alloc&) {
        throw MemoryError(in_file(name), tr("there is not enough memory to read it"));
    }
}

/// Reads a file, or one inside an archive, as in `all.zip/glider.rle`.
Pattern parse_stored(const Storage& storage, const std::string& path, const ReadOptions& options,
                     const Placement& placement) {
    constexpr std::string_view archive_end = ".zip/";
    std::string file = path;
    std::string member;
    if (const std::size_t at = to_lower(path).rfind(archive_end);
        at != std::string::npos &&
        storage.status(path.substr(0, at + archive_end.size() - 1)).is_file) {
        file = path.substr(0, at + archive_end.size() - 1);
        member = path.substr(at + archive_end.size());
    }
    return parse_any(storage.read(file, text_limit(options)).view(), file, options, placement,
                     search_for(options, storage).beside(file), member);
}

} // namespace

Pattern parse_bytes(const Storage& storage, std::string_view bytes, std::string_view name,
                    const ReadOptions& options, const Placement& placement) {
    return parse_any(bytes, name, options, placement, search_for(options, storage));
}

Pattern open_stored(const Storage& storage, const std::string& source, const ReadOptions& options,
                    const Placement& placement) {
    const auto parse = [&](std::string_view bytes) {
        return parse_bytes(storage, bytes, source, options, placement);
    };
    const Storage::Status status = storage.status(source);
    if (!status.is_file) {
        if (const BuiltIn* built_in = find_built_in(source)) return parse(built_in->text);
        if (apgcode_format.has_signature(source) && source.find('.') == std::string::npos)
            return parse(source);
    }
    if (!status.exists && source.find_first_of("./") == std::string::npos)
        throw Error(Error::Kind::unknown_name, in_file(source),
                    tr("no such file or built-in pattern"));
    return parse_stored(storage, source, options, placement);
}

Pattern open_source(const std::string& source, const ReadOptions& options,
                    const Placement& placement) {
    if (source == "-") {
        return parse_bytes(disk(), File::standard_input().read_all(text_limit(options)).view(),
                           tr("standard input"), options, placement);
    }
    if (placement.clip && disk().status(source).is_file)
        return parse_any(MappedFile(source).bytes(), source, options, placement,
                         search_for(options, disk()).beside(source));
    return open_stored(disk(), source, options, placement);
}

} // namespace life

Pattern parse_pattern(std::string_view bytes, const ReadOptions& options, std::string_view name) {
    return life::parse_bytes(disk(), bytes, name, options);
}

Pattern open_pattern(const std::string& source, const ReadOptions& options) {
    return life::open_stored(disk(), source, options);
}

std::vector<std::string> built_in_names() {
    std::vector<std::string> names(life::built_in_patterns().size());
    std::ranges::transform(life::built_in_patterns(), names.begin(), &life::BuiltIn::name);
    return names;
}

Pattern load_pattern(const std::filesystem::path& path, const ReadOptions& options) {
    return life::parse_stored(disk(), path, options, {});
}

} // namespace damier
