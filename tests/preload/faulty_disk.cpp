// Preloaded, this lets a program write DAMIER_DISK_ROOM bytes to its files. The disk is then full,
// or with DAMIER_DISK_KILLS set, the program is killed in the middle of the write.

#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): glibc's names are reserved
extern "C" ssize_t write(int descriptor, const void* bytes, size_t count) {
    static size_t written = 0;
    const char* room = std::getenv("DAMIER_DISK_ROOM");
    struct stat status{};
    if (room != nullptr && descriptor > STDERR_FILENO && count > 0 &&
        ::fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
        count = std::min<size_t>(count, std::strtoul(room, nullptr, 10) - written);
        written += count;
        if (count == 0 && std::getenv("DAMIER_DISK_KILLS") != nullptr) std::raise(SIGKILL);
        if (count == 0) {
            errno = ENOSPC;
            return -1;
        }
    }
    return ::syscall(SYS_write, descriptor, bytes, count);
}
