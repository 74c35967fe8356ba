#include "life/formats/load.hpp"

#include "core/gzip.hpp"
#include "core/platform/disk.hpp"
#include "core/platform/files.hpp"
#include "core/platform/machine.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "life/formats/built_in.hpp"
#include "life/formats/detection.hpp"
#include "life/formats/formats.hpp"
#include "life/formats/prose.hpp"

#include <damier/error.hpp>

namespace damier {
namespace life {
namespace {

/// The text is held whole, and a small limit meant for the cells should not refuse it.
std::uint64_t text_limit(const ReadOptions& options) {
    return std::max(options.memory, memory_limit(0) / 2);
}

Bytes unpack(std::string_view archive, std::string_view name, const ReadOptions& options) {
    // Soups shrink to a third, and a bomb to a thousandth.
    constexpr std::uint64_t freely = 128 << 20;
    constexpr std::uint64_t highest_ratio = 100;
    GzipReader reader(archive, name);
    Bytes text;
    while (reader.append_to(text, 1 << 20)) {
        const std::uint64_t plausible = freely + (highest_ratio * reader.consumed());
        const std::uint64_t limit =
            std::min(text_limit(options), std::max(options.memory, plausible));
        if (text.size() > limit) {
            throw MemoryError(tr("the file unpacks to more than the limit of {} MB, "
                                 "which a larger memory limit raises",
                                 limit >> 20));
        }
    }
    return text;
}

} // namespace

Pattern parse_bytes(std::string_view bytes, std::string_view name, const ReadOptions& options,
                    const Placement& placement) {
    try {
        Bytes unpacked;
        std::string decoded;
        if (is_gzip(bytes)) bytes = (unpacked = unpack(bytes, name, options)).view();
        if (const FileFormat* format = binary_format_of(bytes)) {
            Reading reading(SourceText(name, bytes), options, placement);
            return format->read(reading);
        }
        if (bytes.starts_with("\xFF\xD8\xFF")) {
            throw Error(Error::Kind::unsupported, in_file(name),
                        tr("a JPEG blurs its pixels, so they cannot be cells; use a PNG"));
        }
        if (needs_decoding(bytes)) bytes = decoded = decode_text(std::string(bytes));
        // How DOS marked the end of a file.
        if (bytes.ends_with('\x1A')) bytes.remove_suffix(1);
        Reading reading(SourceText(name, bytes), options, placement);
        skip_prose(reading);
        return detect(reading).read(reading);
    } catch (const MemoryError& error) {
        throw MemoryError(in_file(name), error.what());
    } catch (const std::bad_alloc&) {
        throw MemoryError(in_file(name), tr("there is not enough memory to read it"));
    }
}

Pattern open_stored(const Storage& storage, const std::string& source, const ReadOptions& options,
                    const Placement& placement) {
    const auto parse = [&](std::string_view bytes) {
        return parse_bytes(bytes, source, options, placement);
    };
    const Storage::Status status = storage.status(source);
    if (!status.is_file) {
        for (const BuiltIn& built_in : built_in_patterns()) {
            if (built_in.name == to_lower(source)) return parse(built_in.text);
        }
        if (apgcode_format.has_look(source) && source.find('.') == std::string::npos)
            return parse(source);
    }
    if (!status.exists && source.find_first_of("./") == std::string::npos)
        throw Error(Error::Kind::unknown_name, in_file(source),
                    tr("no such file or built-in pattern"));
    return parse(storage.read(source, text_limit(options)).view());
}

Pattern open_source(const std::string& source, const ReadOptions& options,
                    const Placement& placement) {
    if (source == "-") {
        return parse_bytes(File::standard_input().read_all(text_limit(options)).view(),
                           tr("standard input"), options, placement);
    }
    if (placement.clip && disk().status(source).is_file)
        return parse_bytes(MappedFile(source).bytes(), source, options, placement);
    return open_stored(disk(), source, options, placement);
}

} // namespace life

Pattern parse_pattern(std::string_view bytes, const ReadOptions& options, std::string_view name) {
    return life::parse_bytes(bytes, name, options, {});
}

Pattern load_pattern(const std::filesystem::path& path, const ReadOptions& options) {
    return parse_pattern(disk().read(path, life::text_limit(options)).view(), options,
                         path.native());
}

} // namespace damier
