#pragma once

#include <cstddef>
#include <cstdint>

// What the kernels and the machine code agree on.

namespace damier::life::circuit {

/// The instruction sets for which code is emitted.
enum class Isa : std::uint8_t { avx2, avx512 };
inline constexpr std::size_t isa_count = 2;

enum class Layout : std::uint8_t {
    band,      ///< Some rows of a folded tile; see dense/kernel.hpp.
    window_32, ///< 32x32 cells; see window-inl.hpp.
    window_64,
};
inline constexpr std::size_t layout_count = 3;

/// A window has at least four vectors, so the smaller one cannot use the widest.
constexpr int vector_bytes(Isa isa, Layout layout) {
    return isa == Isa::avx512 && layout != Layout::window_32 ? 64 : 32;
}

inline constexpr int band_rows = 16;
inline constexpr int band_columns = 8;
/// A row of a band has one vector of padding after its columns.
inline constexpr int band_stride = band_columns + 1;

/// Steps a band, and reads the rows just above and below it. A column's west side is the next
/// vector, and its east side the one before. The last column's west side starts one byte before the
/// row, and the first column's east side one byte into the last column.
using BandRoutine = void(const void* from, void* to);

/// Steps one or more windows that lie one after another. `to` may be `from`.
using WindowRoutine = void(const void* from, void* to, std::size_t count);

} // namespace damier::life::circuit
