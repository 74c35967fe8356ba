#pragma once

#include <cstddef>
#include <utility>

namespace damier {

/// Zeroed memory, aligned for any SIMD.
class Pages {
public:
    /// From this size on, memory comes as whole pages from the kernel. Smaller blocks do not, since
    /// asking the kernel takes longer than running a small pattern.
    static constexpr std::size_t least_mapped = 64 << 10;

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
    /// Moves the first `bytes` to a new block of `size`.
    void reallocate(std::size_t bytes, std::size_t size);
    void remap(std::size_t size);

    void* start_ = nullptr;
    std::size_t bytes_ = 0;
};

} // namespace damier
