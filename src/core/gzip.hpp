#pragma once

#include "core/storage.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace damier {

/// The compression library's state between calls.
struct GzipStream;

inline bool is_gzip(std::string_view bytes) { return bytes.starts_with("\x1F\x8B"); }

/// Unpacks only as much as it is asked for, since a small archive can hold any amount.
class GzipReader {
public:
    GzipReader(std::string_view bytes, std::string_view name);
    GzipReader(const GzipReader&) = delete;
    GzipReader& operator=(const GzipReader&) = delete;
    ~GzipReader();

    /// Appends `count` bytes, or all that are left, and says whether there were that many.
    /// Throws Error, naming the file, if the data is damaged.
    bool append_to(Bytes& out, std::uint64_t count);
    /// How many bytes of the archive have been read so far.
    [[nodiscard]] std::uint64_t consumed() const;

private:
    std::string_view archive_;
    std::string name_;
    std::unique_ptr<GzipStream> stream_;
    bool ended_ = false;
};

/// `runs` looks only for a byte that repeats. It is far quicker, and suits sparse tables of
/// numbers.
enum class GzipSearch { thorough, runs };

class GzipWriter {
public:
    explicit GzipWriter(ByteSink sink, GzipSearch search = GzipSearch::thorough);
    GzipWriter(const GzipWriter&) = delete;
    GzipWriter& operator=(const GzipWriter&) = delete;
    ~GzipWriter();

    void write(std::string_view bytes);
    void finish();

private:
    void drain(int flush);

    ByteSink sink_;
    std::unique_ptr<GzipStream> stream_;
};

inline std::string gzip(std::string_view bytes, GzipSearch search = GzipSearch::thorough) {
    std::string archive;
    GzipWriter writer([&](std::string_view piece) { archive += piece; }, search);
    writer.write(bytes);
    writer.finish();
    return archive;
}

/// The CRC-32 that gzip and PNG use. Every gzip stream ends with it, and then with a length.
inline std::uint32_t crc_of(std::string_view bytes) {
    const std::string packed = gzip(bytes, GzipSearch::runs);
    std::uint32_t crc = 0;
    for (std::size_t at = packed.size() - 5; at >= packed.size() - 8; --at)
        crc = (crc << 8) | static_cast<unsigned char>(packed[at]);
    return crc;
}

} // namespace damier
