#include "core/platform/atomic_file.hpp"

#include "core/random.hpp"
#include "core/source_text.hpp"
#include "core/text.hpp"

#include <damier/error.hpp>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <cerrno>
#include <tuple>

namespace damier {
namespace {

namespace fs = std::filesystem;

/// The /proc/PID that `path` is a descriptor of, as /dev/stdout and /dev/fd/3 lead to. Otherwise
/// empty.
fs::path process_holding(const fs::path& path) {
    std::error_code error;
    const fs::path folder = fs::canonical(path.parent_path() / ".", error);
    if (!folder.native().starts_with("/proc/") || folder.filename() != "fd") return {};
    return "/proc" / *std::next(folder.begin(), 2);
}

/// Saving through a link replaces the file that it points to, and keeps the link. A descriptor
/// looks like a link, but stands for the open file, whatever its name.
fs::path follow_links(fs::path path) {
    std::error_code error;
    for (int hops = 0; hops < 40 && fs::is_symlink(path, error) && process_holding(path).empty();
         ++hops) {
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

/// Copies the owner and the permissions, as far as this user may: only root can give a file away.
void copy_access(const fs::path& from, int to) {
    struct stat status{};
    if (::stat(from.c_str(), &status) != 0) return;
    std::ignore = ::fchown(to, static_cast<uid_t>(-1), status.st_gid);
    ::fchmod(to, status.st_mode & 0777);
    constexpr const char* access_list = "system.posix_acl_access";
    std::string list(1 << 16, '\0');
    if (const ssize_t size = ::getxattr(from.c_str(), access_list, list.data(), list.size());
        size > 0)
        ::fsetxattr(to, access_list, list.data(), static_cast<std::size_t>(size), 0);
    std::ignore = ::fchown(to, status.st_uid, static_cast<gid_t>(-1));
}

/// A rename survives a power cut only once its folder is synced. Not every file system can do that.
void sync_folder(const fs::path& folder) {
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) return;
    ::fsync(descriptor);
    ::close(descriptor);
}

} // namespace

AtomicFile::AtomicFile(const fs::path& path, Draft draft) : file_(-1, path.native()) {
    const fs::path target = follow_links(path);
    const fs::path holder = process_holding(target);
    const bool is_direct = path.empty() || !holder.empty() || is_special(path);
    if (is_direct && draft == Draft::named)
        throw Error(Error::Kind::invalid, in_file(path.native()),
                    tr("several processes can write together only to an ordinary file"));
    if (std::error_code error; !holder.empty() && fs::equivalent(holder, "/proc/self", error)) {
        const auto number = parse_integer(target.filename().native()).value_or(-1);
        file_ = File::writing_to(static_cast<int>(number), path);
        return;
    }
    if (is_direct) {
        file_ = File(path, holder.empty() ? O_WRONLY : O_WRONLY | O_APPEND);
        return;
    }
    target_ = target;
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
    copy_access(target_, file_.descriptor_);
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

void check_shareable(const fs::path& path) {
    const AtomicFile trial(path, AtomicFile::Draft::named);
}

void write_file(const fs::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace damier
