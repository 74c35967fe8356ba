#pragma once

#include <damier/error.hpp>

#include <cstddef>

// These messages are apart from the kernels, since nvcc cannot compile every version of fmt.

namespace damier::life::cuda {

/// `cause` is CUDA's own message.
Error gpu_failure(const char* cause);
Error gpu_missing(const char* cause);
MemoryError gpu_too_small(double needed_bytes, std::size_t free_bytes);

} // namespace damier::life::cuda
