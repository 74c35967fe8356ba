#include "boum/record_file.hpp"

#include "core/platform/atomic_file.hpp"
#include "core/source_text.hpp"

#include <damier/error.hpp>

#include <fcntl.h>

#include <utility>

namespace damier::boum {

RecordFile::RecordFile(std::filesystem::path path) : path_(std::move(path)) { claim(); }

void RecordFile::claim() {
    file_.emplace(path_, O_WRONLY | O_CREAT | O_APPEND);
    if (!file_->try_lock())
        throw Error(Error::Kind::storage, in_file(path_.native()),
                    "another game is being played in this file");
}

void RecordFile::update(std::string_view text) {
    if (const std::size_t written = std::exchange(written_, 0); written > 0) {
        file_->write(text.substr(written));
    } else {
        write_file(path_, text);
        claim();
    }
    written_ = text.size();
}

} // namespace damier::boum
