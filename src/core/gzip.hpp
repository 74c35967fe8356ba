#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

struct z_stream_s; // NOLINT(readability-identifier-naming): zlib's name

namespace damier {

/// Receives a stream of bytes piece by piece.
using ByteSink = std::function<void(std::string_view)>;

bool is_gzip(std::string_view bytes);

/// Throws Error, naming the file, if the data is damaged, and MemoryError past `limit` bytes.
std::string gunzip(std::string_view bytes, std::string_view name, std::uint64_t limit);

class GzipWriter {
public:
    explicit GzipWriter(ByteSink sink);
    GzipWriter(const GzipWriter&) = delete;
    GzipWriter& operator=(const GzipWriter&) = delete;
    ~GzipWriter();

    void write(std::string_view bytes);
    void finish();

private:
    void drain(int flush);

    ByteSink sink_;
    std::unique_ptr<z_stream_s> stream_;
};

} // namespace damier
