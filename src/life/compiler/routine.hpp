#pragma once

#include <cstddef>
#include <cstdint>

// What the kernels and the machine code agree on.

namespace damier::life::circuit {

/// The instruction sets for which code is emitted.
enum class Isa : std::uint8_t { avx2, avx512 };
inline constexpr std::size_t isa_count = 2;

enum class Layout : std::uint8_t {
    column,    ///< A column of a folded tile; see dense/kernel.hpp.
    window_32, ///< 32x32 cells; see window-inl.hpp.
    window_64,
};
inline constexpr std::size_t layout_count = 3;

/// A window has at least four vectors, so the smaller one cannot use the widest.
constexpr int vector_bytes(Isa isa, Layout layout) {
    return isa == Isa::avx512 && layout != Layout::window_32 ? 64 : 32;
}

inline constexpr std::size_t rows_per_turn = 4;

/// Steps a column of vectors. `rows` is a multiple of `rows_per_turn`, and `stride` is in bytes.
/// What lies above the first row is the last, one bit higher in each word.
using ColumnRoutine = void(const void* west, const void* cells, const void* east, void* to,
                           std::size_t stride, std::size_t rows);

/// Steps one or more windows that lie one after another. `to` may be `from`.
using WindowRoutine = void(const void* from, void* to, std::size_t count);

} // namespace damier::life::circuit
