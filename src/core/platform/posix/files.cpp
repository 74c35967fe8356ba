#include "core/platform/files.hpp"

#include "core/source_text.hpp"
#include "core/translate.hpp"

#include <damier/error.hpp>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <utility>

namespace damier {

namespace fs = std::filesystem;

File::File(const fs::path& path, int flags, std::string_view name)
    : descriptor_(-1), name_(name.empty() ? path.native() : name) {
    descriptor_ = ::open(path.c_str(), flags | O_CLOEXEC, 0666);
    if (descriptor_ < 0) fail((flags & O_ACCMODE) == O_RDONLY ? Action::read : Action::write);
}

File::File(int descriptor, std::string name) : descriptor_(descriptor), name_(std::move(name)) {}

File File::standard_input() { return {::dup(STDIN_FILENO), tr("standard input")}; }

File File::writing_to(int descriptor, std::string name) {
    File file(::fcntl(descriptor, F_DUPFD_CLOEXEC, 0), std::move(name));
    errno = EBADF;
    if (file.descriptor_ < 0 || (::fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_RDONLY)
        file.fail(Action::write);
    return file;
}

File::File(File&& other) noexcept
    : descriptor_(std::exchange(other.descriptor_, -1)), name_(std::move(other.name_)) {}

File& File::operator=(File&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    std::swap(name_, other.name_);
    return *this;
}

File::~File() {
    if (descriptor_ >= 0) ::close(descriptor_);
}

void File::fail(Action action) const {
    const std::string cause = std::generic_category().message(errno);
    throw Error(Error::Kind::storage, in_file(name_),
                action == Action::read    ? tr("cannot read: {}", cause)
                : action == Action::write ? tr("cannot write: {}", cause)
                                          : tr("cannot lock: {}", cause));
}

Bytes File::read_all(std::uint64_t limit) {
    const auto check_size = [&](std::uint64_t size) {
        if (size > limit) {
            throw MemoryError(in_file(name_),
                              tr("the file is larger than the limit of {} MB", limit >> 20));
        }
    };
    if (struct stat status{}; ::fstat(descriptor_, &status) == 0)
        check_size(static_cast<std::uint64_t>(status.st_size));
    Bytes bytes;
    std::array<char, 1 << 16> chunk{};
    for (;;) {
        const ssize_t count = ::read(descriptor_, chunk.data(), chunk.size());
        if (count == 0) return bytes;
        if (count < 0 && errno != EINTR) fail(Action::read);
        if (count > 0) bytes.append({chunk.data(), static_cast<std::size_t>(count)});
        check_size(bytes.size());
    }
}

void File::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) fail(Action::write);
        if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
    }
}

void File::write_at(std::uint64_t offset, std::string_view bytes) {
    if (::lseek(descriptor_, static_cast<off_t>(offset), SEEK_SET) < 0) fail(Action::write);
    write(bytes);
}

void File::sync() {
    if (::fsync(descriptor_) != 0 && errno != EINVAL) fail(Action::write);
}

void File::lock() {
    while (::flock(descriptor_, LOCK_EX) != 0) {
        if (errno != EINTR) fail(Action::lock);
    }
}

bool File::try_lock() {
    // A file system without locks is no reason to refuse.
    return ::flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

std::string read_file(const fs::path& path, std::uint64_t limit) {
    return std::string(File(path, O_RDONLY).read_all(limit).view());
}

MappedFile::MappedFile(const fs::path& path) {
    const File file(path, O_RDONLY);
    const auto size = static_cast<std::size_t>(::lseek(file.descriptor_, 0, SEEK_END));
    if (size == 0) return;
    const void* start = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file.descriptor_, 0);
    if (start == MAP_FAILED) file.fail(File::Action::read);
    bytes_ = {static_cast<const char*>(start), size};
}

MappedFile::~MappedFile() {
    if (!bytes_.empty()) ::munmap(const_cast<char*>(bytes_.data()), bytes_.size());
}

} // namespace damier
