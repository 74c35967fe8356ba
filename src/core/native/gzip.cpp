#include "core/gzip.hpp"

#include "core/source_text.hpp"
#include "core/translate.hpp"

#include <damier/error.hpp>

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <new>
#include <span>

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

void aim(z_stream& stream, std::span<char> chunk) {
    stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
    stream.avail_out = static_cast<uInt>(chunk.size());
}

} // namespace

struct GzipStream : z_stream {};

GzipReader::GzipReader(std::string_view bytes, std::string_view name)
    : archive_(bytes), name_(name), stream_(std::make_unique<GzipStream>()) {
    stream_->next_in = reinterpret_cast<const Bytef*>(bytes.data());
    if (inflateInit2(stream_.get(), gzip_window_bits) != Z_OK) throw std::bad_alloc();
}

GzipReader::~GzipReader() { inflateEnd(stream_.get()); }

std::uint64_t GzipReader::consumed() const {
    return static_cast<std::uint64_t>(reinterpret_cast<const char*>(stream_->next_in) -
                                      archive_.data());
}

bool GzipReader::append_to(Bytes& out, std::uint64_t count) {
    Chunk chunk;
    while (count > 0 && !ended_) {
        std::string_view rest = archive_.substr(consumed());
        feed(*stream_, rest);
        const std::span room = std::span(chunk).first(std::min<std::uint64_t>(count, chunk.size()));
        aim(*stream_, room);
        const int status = inflate(stream_.get(), Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) {
            throw Error(Error::Kind::content, in_file(name_),
                        stream_->msg != nullptr ? tr("the gzip data is damaged: {}", stream_->msg)
                                                : tr("the gzip data is damaged: it ends too soon"));
        }
        out.append({room.data(), room.size() - stream_->avail_out});
        count -= room.size() - stream_->avail_out;
        if (status != Z_STREAM_END) continue;
        // Archives joined end to end make one archive.
        ended_ = !is_gzip(archive_.substr(consumed()));
        inflateReset(stream_.get());
    }
    return count == 0;
}

GzipWriter::GzipWriter(ByteSink sink, GzipSearch search)
    : sink_(std::move(sink)), stream_(std::make_unique<GzipStream>()) {
    if (deflateInit2(stream_.get(), Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzip_window_bits, 8,
                     search == GzipSearch::runs ? Z_RLE : Z_DEFAULT_STRATEGY) != Z_OK) {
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
