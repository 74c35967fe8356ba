#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

namespace damier {

/// A file in memory, for a library that reads through callbacks.
struct ByteCursor {
    std::string_view bytes;
    std::size_t offset = 0;

    std::size_t read(void* out, std::size_t count) {
        const std::size_t copied =
            bytes.copy(static_cast<char*>(out), count, std::min(offset, bytes.size()));
        offset += copied;
        return copied;
    }
};

} // namespace damier
