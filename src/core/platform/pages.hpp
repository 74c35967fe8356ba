#pragma once

#include <cstddef>
#include <utility>

namespace damier {

/// Zeroed memory straight from the kernel.
class Pages {
public:
    Pages() = default;
    Pages(Pages&& other) noexcept { *this = std::move(other); }
    Pages& operator=(Pages&& other) noexcept {
        std::swap(start_, other.start_);
        std::swap(bytes_, other.bytes_);
        return *this;
    }
    ~Pages();

    /// Keeps the contents that still fit; the address may change. Throws MemoryError.
    void resize(std::size_t bytes);

    [[nodiscard]] void* start() const { return start_; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    void* start_ = nullptr;
    std::size_t bytes_ = 0;
};

} // namespace damier
