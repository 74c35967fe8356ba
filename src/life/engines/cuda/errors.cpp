#include "life/engines/cuda/errors.hpp"

#include "core/translate.hpp"

#include <cmath>

namespace damier::life::cuda {

Error gpu_failure(const char* cause) { return Error(tr("the cuda engine failed: {}", cause)); }

Error gpu_missing(const char* cause) {
    return Error(
        tr("the cuda engine cannot find an NVIDIA GPU with a recent enough driver: {}", cause));
}

MemoryError gpu_too_small(double needed_bytes, std::size_t free_bytes) {
    return MemoryError(tr("the world needs {:.0f} MB on the GPU, which has {} MB free",
                          std::ceil(needed_bytes / (1 << 20)), free_bytes >> 20));
}

} // namespace damier::life::cuda
