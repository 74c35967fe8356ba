#include "core/platform/pages.hpp"

#include "core/translate.hpp"

#include <damier/error.hpp>

#include <sys/mman.h>
#include <unistd.h>

#include <cstring>

namespace damier {
namespace {

constexpr std::size_t huge_page = std::size_t{2} << 20;

std::size_t round_to_pages(std::size_t bytes) {
    static const auto page = static_cast<std::size_t>(::sysconf(_SC_PAGESIZE));
    const std::size_t unit = bytes >= huge_page ? huge_page : page;
    return (bytes + unit - 1) / unit * unit;
}

} // namespace

Pages::~Pages() {
    if (start_ != nullptr) ::munmap(start_, bytes_);
}

void Pages::resize(std::size_t bytes) {
    if (bytes == 0) {
        *this = Pages();
        return;
    }
    const std::size_t size = round_to_pages(bytes);
    void* start = start_ == nullptr ? ::mmap(nullptr, size, PROT_READ | PROT_WRITE,
                                             MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0)
                                    : ::mremap(start_, bytes_, size, MREMAP_MAYMOVE);
    if (start == MAP_FAILED) {
        throw MemoryError(tr("the system refused {} MB of memory", (size >> 20) + 1));
    }
    if (size >= huge_page) ::madvise(start, size, MADV_HUGEPAGE);
    if (bytes < bytes_) std::memset(static_cast<char*>(start) + bytes, 0, size - bytes);
    start_ = start;
    bytes_ = size;
}

} // namespace damier
