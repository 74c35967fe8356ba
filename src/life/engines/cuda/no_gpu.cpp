#include "life/engines/cuda/device.hpp"

#include "core/translate.hpp"

#include <damier/error.hpp>

namespace damier::life::cuda {

bool gpu_is_present() noexcept { return false; }

std::unique_ptr<Device> open_gpu(const Layout&, Phases) {
    throw Error(
        tr("the cuda engine is not in this build: install CUDA 12.8 or later, and build again"));
}

} // namespace damier::life::cuda
