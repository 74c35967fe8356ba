#include "core/platform/atomic_file.hpp"

#include "core/random.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace damier {
namespace {

namespace fs = std::filesystem;

/// Saving through a link replaces the file that it points to, and keeps the link.
fs::path follow_links(fs::path path) {
    std::error_code error;
    for (int hops = 0; hops < 40 && fs::is_symlink(path, error); ++hops) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path;
}

bool is_special(const fs::path& path) {
    std::error_code error;
    return fs::exists(path, error) && !fs::is_regular_file(path, error);
}

fs::path folder_of(const fs::path& file) { return file.parent_path() / "."; }

fs::path temporary_beside(const fs::path& target) {
    return target.parent_path() / fmt::format(".damier-{}-{:x}.tmp", ::getpid(), fresh_seed());
}

/// A rename is safe from a power cut only once its folder is. Not every file system can say.
void sync_folder(const fs::path& folder) {
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) return;
    ::fsync(descriptor);
    ::close(descriptor);
}

} // namespace

AtomicFile::AtomicFile(const fs::path& path, Draft draft) : file_(-1, path.native()) {
    if (path.empty() || is_special(path)) {
        file_ = File(path, O_WRONLY);
        return;
    }
    target_ = follow_links(path);
    // Renaming would otherwise replace a file that its owner made read-only.
    if (::access(target_.c_str(), W_OK) != 0 && errno != ENOENT) file_.fail(File::Action::write);
    // A nameless file gets its name through /proc.
    if (draft == Draft::nameless && ::access("/proc/self/fd", X_OK) == 0) {
        file_.descriptor_ =
            ::open(folder_of(target_).c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
    }
    if (file_.descriptor_ < 0) {
        temporary_ = temporary_beside(target_);
        file_ = File(temporary_, O_WRONLY | O_CREAT | O_EXCL, path.native());
    }
    if (struct stat status{}; ::stat(target_.c_str(), &status) == 0)
        ::fchmod(file_.descriptor_, status.st_mode & 0777);
}

AtomicFile::~AtomicFile() {
    if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

void AtomicFile::commit() {
    if (target_.empty()) return;
    file_.sync();
    if (temporary_.empty()) {
        temporary_ = temporary_beside(target_);
        const std::string draft = fmt::format("/proc/self/fd/{}", file_.descriptor_);
        if (::linkat(AT_FDCWD, draft.c_str(), AT_FDCWD, temporary_.c_str(), AT_SYMLINK_FOLLOW) != 0)
            file_.fail(File::Action::write);
    }
    if (::rename(temporary_.c_str(), target_.c_str()) != 0) file_.fail(File::Action::write);
    temporary_.clear();
    sync_folder(folder_of(target_));
}

void check_writable(const fs::path& path) {
    // Opening a pipe would wait for its reader, and closing it would end the reader's input.
    std::error_code error;
    if (!fs::is_fifo(path, error)) const AtomicFile trial(path);
}

void write_file(const fs::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace damier
