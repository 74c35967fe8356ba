// A lock on the file would be lost at each atomic save, and a lock file would outlive a killed
// program. So the lock is on one byte of the folder, at an offset that the name gives.

#include "core/platform/name_lock.hpp"

#include "core/source_text.hpp"
#include "core/translate.hpp"

#include <damier/error.hpp>

#include <fcntl.h>
#include <unistd.h>

namespace damier {

namespace fs = std::filesystem;

NameLock::NameLock(const fs::path& path) {
    std::error_code ignored;
    const fs::path target = fs::weakly_canonical(fs::absolute(path, ignored), ignored);
    folder_ = ::open(target.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    struct flock claim{};
    claim.l_start = static_cast<off_t>(fs::hash_value(target.filename()) >> 2);
    claim.l_len = 1;
    // A folder takes only shared locks, so each program takes one and then looks for another's.
    claim.l_type = F_RDLCK;
    // A file system without locks is no reason to refuse.
    if (::fcntl(folder_, F_OFD_SETLK, &claim) != 0) return;
    claim.l_type = F_WRLCK;
    if (::fcntl(folder_, F_OFD_GETLK, &claim) != 0 || claim.l_type == F_UNLCK) return;
    ::close(folder_);
    throw Error(Error::Kind::storage, in_file(path.native()),
                tr("another command is using it; wait for that one, or name another file"));
}

NameLock::~NameLock() {
    if (folder_ >= 0) ::close(folder_);
}

} // namespace damier
