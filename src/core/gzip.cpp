#include "core/gzip.hpp"

#include "core/unicode.hpp"

#include <damier/error.hpp>

#include <fmt/core.h>
#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <new>

namespace damier {
namespace {

constexpr int gzip_window_bits = MAX_WBITS + 16;
using Chunk = std::array<char, 1 << 16>;

/// zlib counts in 32 bits, so long inputs go in pieces.
void feed(z_stream& stream, std::string_view& bytes) {
    const std::string_view piece = bytes.substr(0, std::size_t{1} << 30);
    stream.next_in = reinterpret_cast<const Bytef*>(piece.data());
    stream.avail_in = static_cast<uInt>(piece.size());
    bytes.remove_prefix(piece.size());
}

void aim(z_stream& stream, Chunk& chunk) {
    stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
    stream.avail_out = static_cast<uInt>(chunk.size());
}

} // namespace

bool is_gzip(std::string_view bytes) { return bytes.starts_with("\x1F\x8B"); }

std::string gunzip(std::string_view bytes, std::string_view name, std::uint64_t limit) {
    z_stream stream{};
    if (inflateInit2(&stream, gzip_window_bits) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> cleanup(&stream, inflateEnd);

    std::string text;
    Chunk chunk{};
    for (;;) {
        if (stream.avail_in == 0) feed(stream, bytes);
        aim(stream, chunk);
        const int status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) {
            throw Error(fmt::format("{}: the gzip data is damaged: {}", printable(name),
                                    stream.msg != nullptr ? stream.msg : "it ends too soon"));
        }
        text.append(chunk.data(), chunk.size() - stream.avail_out);
        if (text.size() > limit) {
            throw MemoryError(fmt::format("{}: the file unpacks to more than the limit of {} MB",
                                          printable(name), limit >> 20));
        }
        if (status == Z_STREAM_END) {
            // Archives joined end to end make one archive.
            bytes = {reinterpret_cast<const char*>(stream.next_in), stream.avail_in + bytes.size()};
            if (!is_gzip(bytes)) return text;
            stream.avail_in = 0;
            inflateReset(&stream);
        }
    }
}

GzipWriter::GzipWriter(ByteSink sink)
    : sink_(std::move(sink)), stream_(std::make_unique<z_stream>()) {
    if (deflateInit2(stream_.get(), Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzip_window_bits, 8,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
}

GzipWriter::~GzipWriter() { deflateEnd(stream_.get()); }

void GzipWriter::write(std::string_view bytes) {
    while (!bytes.empty()) {
        feed(*stream_, bytes);
        drain(Z_NO_FLUSH);
    }
}

void GzipWriter::finish() { drain(Z_FINISH); }

void GzipWriter::drain(int flush) {
    Chunk chunk{};
    do {
        aim(*stream_, chunk);
        deflate(stream_.get(), flush);
        sink_({chunk.data(), chunk.size() - stream_->avail_out});
    } while (stream_->avail_out == 0);
}

} // namespace damier
