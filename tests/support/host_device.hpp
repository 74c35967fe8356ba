#pragma once

#include "life/engines/cuda/device.hpp"

namespace damier::test {

/// Runs the GPU's threads one after another on the processor.
std::unique_ptr<life::cuda::Device> open_host_device(const life::cuda::Layout& layout,
                                                     life::cuda::Phases rule);

} // namespace damier::test
