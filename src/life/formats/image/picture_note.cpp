#include "life/formats/image/picture_note.hpp"

#include "core/gzip.hpp"
#include "core/random.hpp"
#include "life/formats/archive.hpp"
#include "life/formats/formats.hpp"

#include <fmt/format.h>

namespace damier::life {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view heading = "damier-picture 1 ";

/// What stands around a note in one kind of file.
struct Envelope {
    std::string_view opening;
    std::size_t bytes_before_opening;
    std::string_view end_of_file;
};

Envelope envelope_of(PictureFormat file) {
    switch (file) {
    // The case of these letters tells an editor to drop the chunk. Its length comes before them.
    case PictureFormat::png: return {"daMR\x1F\x8B", 4, "\0\0\0\0IEND\xAE\x42\x60\x82"sv};
    case PictureFormat::gif:
        return {"\x21\xFF\x0B"
                "DAMIER  RLE",
                0, ";"};
    case PictureFormat::svg: break;
    }
    return {"<metadata id=\"damier\">", 0, "</svg>\n"};
}

/// The digest skips carriage returns, which version control may add to an SVG.
std::uint64_t digest_after(std::uint64_t digest, std::string_view bytes) {
    for (const char c : bytes) {
        if (c != '\r') digest = scramble(digest + static_cast<unsigned char>(c));
    }
    return digest;
}

std::string big_endian(std::size_t number) {
    std::string bytes;
    for (int shift = 24; shift >= 0; shift -= 8) bytes += static_cast<char>(number >> shift);
    return bytes;
}

std::string wrapped(PictureFormat file, const std::string& note) {
    std::string bytes(envelope_of(file).opening);
    if (file == PictureFormat::svg)
        return bytes + replace_all(replace_all(note, "&", "&amp;"), "<", "&lt;") + "</metadata>\n";
    const std::string packed = gzip(note);
    if (file == PictureFormat::png) {
        const std::string chunk = bytes.substr(0, 4) + packed;
        return big_endian(packed.size()) + chunk + big_endian(crc_of(chunk));
    }
    constexpr std::size_t longest_block = 255;
    for (std::size_t at = 0; at < packed.size(); at += longest_block) {
        const std::string block = packed.substr(at, longest_block);
        bytes += static_cast<char>(block.size()) + block;
    }
    return bytes + '\0';
}

/// `rest` follows the envelope's opening.
std::string unwrapped(const Reading& reading, PictureFormat file, std::string_view rest) {
    if (file == PictureFormat::svg) {
        const std::string text(rest.substr(0, rest.find('<')));
        return replace_all(replace_all(text, "&lt;", "<"), "&amp;", "&");
    }
    std::string packed;
    if (file == PictureFormat::png) {
        const std::size_t after = 4 + envelope_of(file).end_of_file.size();
        packed =
            "\x1F\x8B" + std::string(rest.substr(0, rest.size() - std::min(after, rest.size())));
    }
    while (file == PictureFormat::gif && !rest.empty() && rest.front() != '\0') {
        const std::string_view block = rest.substr(1, static_cast<unsigned char>(rest.front()));
        packed += block;
        rest.remove_prefix(1 + block.size());
    }
    return std::string(unpack_gzip(packed, reading.name(), {.memory = reading.memory()}).view());
}

bool is_svg(std::string_view text) {
    constexpr std::size_t longest_prologue = 512;
    return text.starts_with("<svg") ||
           (text.starts_with("<?xml") &&
            text.substr(0, longest_prologue).find("<svg") != std::string_view::npos);
}

Pattern read_svg(Reading& reading) {
    if (auto pattern = read_note(reading, PictureFormat::svg)) return std::move(*pattern);
    throw Error(Error::Kind::unsupported, in_file(reading.name()),
                tr("an SVG has cells only if damier drew it, and it has not been edited since"));
}

} // namespace

void NoteWriter::write(std::string_view bytes) {
    ending_ += bytes;
    const std::size_t kept = std::min(ending_.size(), envelope_of(file_).end_of_file.size());
    const std::string_view passed(ending_.data(), ending_.size() - kept);
    digest_ = digest_after(digest_, passed);
    out_(passed);
    ending_.erase(0, passed.size());
}

void NoteWriter::finish(std::string_view rle) {
    out_(wrapped(file_, fmt::format("{}{:016x}\n{}", heading, digest_, rle)));
    out_(ending_);
}

std::optional<Pattern> read_note(Reading& reading, PictureFormat file) {
    const Envelope envelope = envelope_of(file);
    const std::string_view bytes = reading.source().text();
    const std::size_t at = bytes.rfind(envelope.opening);
    if (at == std::string_view::npos || at < envelope.bytes_before_opening) return std::nullopt;
    const std::string note = unwrapped(reading, file, bytes.substr(at + envelope.opening.size()));
    std::string_view rle = note;
    const std::string_view first = take_line(rle);
    if (!first.starts_with(heading))
        throw Error(Error::Kind::unsupported, in_file(reading.name()),
                    tr("a later version of damier drew this picture; upgrade to read it"));
    const std::uint64_t digest =
        digest_after(0, bytes.substr(0, at - envelope.bytes_before_opening));
    if (trim(first.substr(heading.size())) != fmt::format("{:016x}", digest)) return std::nullopt;
    if (!rle.empty()) {
        Reading cells = reading.of_other_text(rle);
        return rle_format.read(cells);
    }
    if (reading.is_format_named()) return std::nullopt;
    throw Error(Error::Kind::unsupported, in_file(reading.name()),
                tr("this picture is a figure, is zoomed out or has too many cells to be read back; "
                   "open the "
                   "pattern's own file"));
}

constinit const FileFormat svg_format{
    .key = "svg", .title = "SVG", .extensions = "svg", .has_signature = is_svg, .read = read_svg};

} // namespace damier::life
