#pragma once

#include "core/platform/pages.hpp"

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

namespace damier {

/// A large array. Unlike a vector it grows without copying, so without a moment at twice its size;
/// untouched parts cost nothing; it is aligned for any SIMD; and it uses huge pages, which spares
/// random accesses most TLB misses.
template <class T> class PageArray {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    PageArray() = default;
    explicit PageArray(std::size_t size) { append(size); }
    PageArray(PageArray&& other) noexcept { *this = std::move(other); }
    PageArray& operator=(PageArray&& other) noexcept {
        std::swap(pages_, other.pages_);
        std::swap(size_, other.size_);
        return *this;
    }
    ~PageArray() = default;

    /// Adds `count` elements of zero bytes, and returns the first.
    T* append(std::size_t count) {
        const std::size_t needed = (size_ + count) * sizeof(T);
        if (needed > pages_.bytes()) [[unlikely]] {
            pages_.resize(std::max(needed, pages_.bytes() + (pages_.bytes() / 4)));
        }
        size_ += count;
        return data() + size_ - count;
    }

    void push_back(T value) { *append(1) = value; }

    /// Gives the memory beyond the first `size` elements back to the system.
    void shrink(std::size_t size) {
        size_ = size;
        pages_.resize(size * sizeof(T));
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] std::size_t bytes() const { return size_ * sizeof(T); }
    [[nodiscard]] T* data() { return static_cast<T*>(pages_.start()); }
    [[nodiscard]] const T* data() const { return static_cast<const T*>(pages_.start()); }

    T& operator[](std::size_t index) {
        assert(index < size_);
        return data()[index];
    }
    const T& operator[](std::size_t index) const {
        assert(index < size_);
        return data()[index];
    }

private:
    Pages pages_;
    std::size_t size_ = 0;
};

/// The contents of a file, whose size is not known until it has all been read.
class Bytes {
public:
    void append(std::string_view more) { std::ranges::copy(more, bytes_.append(more.size())); }
    [[nodiscard]] std::size_t size() const { return bytes_.size(); }
    [[nodiscard]] std::string_view view() const {
        return bytes_.empty() ? "" : std::string_view(bytes_.data(), bytes_.size());
    }

private:
    PageArray<char> bytes_;
};

} // namespace damier
