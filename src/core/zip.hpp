#pragma once

#include "core/page_array.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace damier {

inline bool is_zip(std::string_view bytes) { return bytes.starts_with("PK\x03\x04"); }

/// Reads the files of a zip archive that is in memory. Faults are Errors that name the archive.
class ZipReader {
public:
    struct Entry {
        std::string path;
        /// The size that the archive declares. No more than this is ever unpacked.
        std::uint64_t size;
        std::uint64_t packed_size;
        std::uint64_t place;
    };

    ZipReader(std::string_view archive, std::string_view name);
    ZipReader(const ZipReader&) = delete;
    ZipReader& operator=(const ZipReader&) = delete;
    ~ZipReader();

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    Bytes read(const Entry& entry);

private:
    struct Stream;

    [[noreturn]] void fail() const;

    std::string name_;
    std::unique_ptr<Stream> stream_;
    std::vector<Entry> entries_;
};

} // namespace damier
