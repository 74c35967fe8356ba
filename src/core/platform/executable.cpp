#include "core/platform/executable.hpp"

#include <sys/mman.h>

#include <cstring>

namespace damier {

Executable::Executable(std::span<const std::uint8_t> code) {
    if (code.empty()) return;
    // UBSan reads the bytes before a function that is called through a pointer.
    constexpr std::size_t lead = 64;
    pages_.resize(std::max(lead + code.size(), Pages::least_mapped));
    void* start = static_cast<char*>(pages_.start()) + lead;
    std::memcpy(start, code.data(), code.size());
    if (::mprotect(pages_.start(), pages_.bytes(), PROT_READ | PROT_EXEC) == 0) entry_ = start;
}

} // namespace damier
