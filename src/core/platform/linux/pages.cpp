#include "core/platform/pages.hpp"

#include "core/translate.hpp"

#include <damier/error.hpp>

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <new>

namespace damier {
namespace {

constexpr std::size_t huge_page = std::size_t{2} << 20;
constexpr std::align_val_t heap_alignment{64};

std::size_t round_to_pages(std::size_t bytes) {
    static const auto page = static_cast<std::size_t>(::sysconf(_SC_PAGESIZE));
    const std::size_t unit = bytes >= huge_page                ? huge_page
                             : bytes > Pages::least_mapped / 2 ? page
                                                               : 1024;
    return (bytes + unit - 1) / unit * unit;
}

} // namespace

Pages::~Pages() {
    if (bytes_ >= least_mapped) {
        ::munmap(start_, bytes_);
    } else {
        ::operator delete(start_, heap_alignment);
    }
}

void Pages::reallocate(std::size_t bytes, std::size_t size) {
    Pages moved;
    if (size >= least_mapped) {
        moved.remap(size);
    } else {
        moved.start_ = std::memset(::operator new(size, heap_alignment), 0, size);
        moved.bytes_ = size;
    }
    if (bytes_ > 0) std::memcpy(moved.start_, start_, std::min(bytes, bytes_));
    *this = std::move(moved);
}

void Pages::resize(std::size_t bytes) {
    if (bytes == 0) {
        *this = Pages();
        return;
    }
    const std::size_t size = round_to_pages(bytes);
    if (std::min(size, bytes_) < least_mapped) return reallocate(bytes, size);
    const bool shrinks = bytes < bytes_;
    remap(size);
    if (shrinks) std::memset(static_cast<char*>(start_) + bytes, 0, size - bytes);
}

void Pages::remap(std::size_t size) {
    void* start = start_ == nullptr ? ::mmap(nullptr, size, PROT_READ | PROT_WRITE,
                                             MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0)
                                    : ::mremap(start_, bytes_, size, MREMAP_MAYMOVE);
    if (start == MAP_FAILED) {
        throw MemoryError(tr("the system refused {} MB of memory", (size >> 20) + 1));
    }
    if (size >= huge_page) ::madvise(start, size, MADV_HUGEPAGE);
    start_ = start;
    bytes_ = size;
}

} // namespace damier
