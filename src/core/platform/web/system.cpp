// What the system does for the program, in a browser: memory, cores and languages.

#include "core/platform/machine.hpp"
#include "core/platform/messages.hpp"
#include "core/platform/pages.hpp"
#include "core/platform/web/browser.hpp"
#include "core/translate.hpp"

#include <damier/error.hpp>

#include <malloc.h>

#include <cstdlib>
#include <cstring>

namespace damier {

// Threads would need headers that a plain web server does not send.
int thread_limit(int) { return 1; }
int fork_count() { return 0; }

void hold_while_forking(std::mutex& /*mutex*/) {}

// The heap ends at 2 GB, and a table is in it twice while it grows.
std::uint64_t memory_limit(std::uint64_t requested) {
    return requested > 0 ? requested : 768 << 20;
}

Pages::~Pages() { std::free(start_); }

// Nothing here can move pages, so a block is given room to double before it is copied again. Room
// that is never touched takes addresses, but no memory.
void Pages::resize(std::size_t bytes) {
    constexpr std::size_t alignment = 64;
    const std::size_t size = (bytes + alignment - 1) / alignment * alignment;
    const std::size_t kept = std::min(bytes, bytes_);
    if (const std::size_t room = ::malloc_usable_size(start_); size > room || size < room / 4) {
        void* block =
            bytes_ > 0 && size < SIZE_MAX / 2 ? std::aligned_alloc(alignment, 2 * size) : nullptr;
        if (block == nullptr) block = std::aligned_alloc(alignment, size);
        if (block == nullptr || size < bytes)
            throw MemoryError(tr("the system refused {} MB of memory", (bytes >> 20) + 1));
        std::memcpy(block, start_, kept);
        std::free(std::exchange(start_, block));
    }
    std::memset(static_cast<char*>(start_) + kept, 0, size - kept);
    bytes_ = size;
}

std::string look_up_message(const char* english) {
    return web::ask<std::string>("message", std::string(english));
}

std::string look_up_message(const char* one, const char* many, unsigned count) {
    return web::ask<std::string>("countedMessage", std::string(one), std::string(many), count);
}

} // namespace damier
