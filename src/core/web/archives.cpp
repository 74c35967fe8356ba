// gzip and zip, through the worker's libraries.

#include "core/gzip.hpp"
#include "core/platform/web/browser.hpp"
#include "core/source_text.hpp"
#include "core/translate.hpp"
#include "core/zip.hpp"

namespace damier {

using web::val;

struct GzipStream {
    val coder;
};

GzipReader::GzipReader(std::string_view bytes, std::string_view name)
    : archive_(bytes), name_(name),
      stream_(std::make_unique<GzipStream>(web::ask<val>("gunzip", web::lent(bytes)))) {}

GzipReader::~GzipReader() = default;

std::uint64_t GzipReader::consumed() const { return stream_->coder["consumed"].as<std::size_t>(); }

bool GzipReader::append_to(Bytes& out, std::uint64_t count) {
    while (count > 0 && !ended_) {
        const auto piece = stream_->coder.call<val>("take", static_cast<double>(count));
        if (piece.isString()) {
            const auto cause = piece.as<std::string>();
            throw Error(Error::Kind::content, in_file(name_),
                        !cause.empty() ? tr("the gzip data is damaged: {}", cause)
                                       : tr("the gzip data is damaged: it ends too soon"));
        }
        const std::size_t before = out.size();
        web::append_array(out, piece);
        count -= out.size() - before;
        ended_ = out.size() == before;
    }
    return count == 0;
}

GzipWriter::GzipWriter(ByteSink sink, GzipSearch)
    : sink_(std::move(sink)), stream_(std::make_unique<GzipStream>(web::ask<val>("gzip"))) {}

GzipWriter::~GzipWriter() = default;

void GzipWriter::write(std::string_view bytes) {
    stream_->coder.call<void>("add", web::lent(bytes));
}

void GzipWriter::finish() {
    std::string archive;
    web::append_array(archive, stream_->coder.call<val>("finish"));
    sink_(archive);
}

struct ZipReader::Stream {
    std::string_view archive;
};

ZipReader::ZipReader(std::string_view archive, std::string_view name)
    : name_(name), stream_(std::make_unique<Stream>(archive)) {
    const auto listed = web::ask<val>("listZip", web::lent(archive));
    if (listed.isUndefined()) fail();
    for (const val& entry : listed) {
        entries_.push_back(
            {entry["name"].as<std::string>(), entry["originalSize"].as<std::size_t>(),
             std::min(entry["size"].as<std::size_t>(), archive.size()), entries_.size()});
    }
}

ZipReader::~ZipReader() = default;

Bytes ZipReader::read(const Entry& entry) {
    const auto file = web::ask<val>("unzip", web::lent(stream_->archive), entry.path);
    if (file.isUndefined()) fail();
    Bytes contents;
    web::append_array(contents, file);
    if (contents.size() != entry.size) fail();
    return contents;
}

void ZipReader::fail() const {
    throw Error(Error::Kind::content, in_file(name_),
                tr("the zip archive is damaged, encrypted or packed in an unusual way"));
}

} // namespace damier
