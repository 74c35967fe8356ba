#include "core/zip.hpp"

#include "core/byte_cursor.hpp"
#include "core/source_text.hpp"
#include "core/translate.hpp"

#include <minizip/unzip.h>

#include <array>

namespace damier {

/// minizip reads through functions like those of a FILE.
struct ZipReader::Stream {
    explicit Stream(std::string_view archive) : cursor{archive} {
        zlib_filefunc64_def functions{};
        functions.opaque = this;
        functions.zopen64_file = [](void* self, const void*, int) { return self; };
        functions.zread_file = [](void* self, void*, void* to, uLong count) -> uLong {
            return static_cast<Stream*>(self)->cursor.read(to, count);
        };
        functions.ztell64_file = [](void* self, void*) -> ZPOS64_T {
            return static_cast<Stream*>(self)->cursor.offset;
        };
        functions.zseek64_file = [](void* self, void*, ZPOS64_T offset, int origin) {
            return static_cast<Stream*>(self)->seek(offset, origin) ? 0L : -1L;
        };
        functions.zclose_file = functions.zerror_file = [](void*, void*) { return 0; };
        file.reset(unzOpen2_64("", &functions));
    }

    bool seek(ZPOS64_T offset, int origin) {
        auto& [bytes, position] = cursor;
        const std::size_t start = origin == ZLIB_FILEFUNC_SEEK_SET   ? 0
                                  : origin == ZLIB_FILEFUNC_SEEK_CUR ? position
                                                                     : bytes.size();
        if (offset > bytes.size() - start) return false;
        position = start + offset;
        return true;
    }

    ByteCursor cursor;
    std::unique_ptr<void, decltype(&unzClose)> file{nullptr, unzClose};
};

ZipReader::ZipReader(std::string_view archive, std::string_view name)
    : name_(name), stream_(std::make_unique<Stream>(archive)) {
    unzFile file = stream_->file.get();
    for (int status = unzGoToFirstFile(file); status != UNZ_END_OF_LIST_OF_FILE;
         status = unzGoToNextFile(file)) {
        unz_file_info64 facts{};
        std::array<char, 1024> path{};
        if (status != UNZ_OK || unzGetCurrentFileInfo64(file, &facts, path.data(), path.size() - 1,
                                                        nullptr, 0, nullptr, 0) != UNZ_OK)
            fail();
        entries_.push_back({path.data(), facts.uncompressed_size,
                            std::min<std::uint64_t>(facts.compressed_size, archive.size()),
                            unzGetOffset64(file)});
    }
}

ZipReader::~ZipReader() = default;

Bytes ZipReader::read(const Entry& entry) {
    unzFile file = stream_->file.get();
    if (unzSetOffset64(file, entry.place) != UNZ_OK || unzOpenCurrentFile(file) != UNZ_OK) fail();
    Bytes contents;
    std::array<char, 1 << 14> piece;
    for (int count = 0; (count = unzReadCurrentFile(file, piece.data(), piece.size())) != 0;) {
        if (count < 0 || contents.size() >= entry.size) fail();
        contents.append({piece.data(), static_cast<std::size_t>(count)});
    }
    if (unzCloseCurrentFile(file) != UNZ_OK || contents.size() != entry.size) fail();
    return contents;
}

void ZipReader::fail() const {
    throw Error(Error::Kind::content, in_file(name_),
                tr("the zip archive is damaged, encrypted or packed in an unusual way"));
}

} // namespace damier
