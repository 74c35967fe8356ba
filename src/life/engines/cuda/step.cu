// These kernels are compiled only as far as PTX, since they lack their rule; see compiler/ptx.hpp.

#include "life/compiler/ptx.hpp"
#include "life/engines/cuda/lane.hpp"

namespace damier::life::cuda {
namespace {

constexpr unsigned all_lanes = 0xFFFFFFFF;

#define DAMIER_OPERANDS(s)                                                                         \
    "r"(s[0]), "r"(s[1]), "r"(s[2]), "r"(s[3]), "r"(s[4]), "r"(s[5]), "r"(s[6])

struct Gap {
    Word is_odd;

    constexpr Word operator()(const Signals& above, const Signals& row,
                              const Signals& below) const {
        Word next = 0;
#ifdef __CUDA_ARCH__
        asm(DAMIER_PTX_GAP " %0 %1 %2 %3 %4 %5 %6 %7 %8 %9 %10 %11 %12 %13 %14 %15 %16 %17 %18 %19 "
                           "%20 %21 %22"
            : "=r"(next)
            : "r"(is_odd), DAMIER_OPERANDS(above), DAMIER_OPERANDS(row), DAMIER_OPERANDS(below));
#endif
        return next;
    }
};

template <int Depth, int Rows>
__device__ __forceinline__ void step_tile(const StepArguments& step) {
    const std::int64_t tile =
        step.first_tile + (((std::int64_t{blockIdx.x} * blockDim.x) + threadIdx.x) / lanes);
    if (tile >= step.end_tile) return;
    Lane<Depth, Rows> lane(step.layout, tile, static_cast<int>(threadIdx.x % lanes), step.from);
    Gap gap{step.parity == 0 ? 0 : ~Word{0}};
#pragma unroll 1
    for (int generation = 0; generation < step.generations; ++generation) {
        lane.clear_outside();
        Row over = lane.last_row();
        Row under = lane.first_row();
#pragma unroll
        for (std::size_t j = 0; j < tile_words; ++j) {
            over[j] = __shfl_up_sync(all_lanes, over[j], 1);
            under[j] = __shfl_down_sync(all_lanes, under[j], 1);
        }
        lane.step(gap, over, under);
        gap.is_odd = ~gap.is_odd;
    }
    lane.store(step.layout, step.to);
}

} // namespace

#define DAMIER_KERNEL(depth, rows)                                                                 \
    extern "C" __global__ void __launch_bounds__(block_threads)                                    \
        step_##depth##_##rows(const __grid_constant__ StepArguments step) {                        \
        step_tile<depth, rows>(step);                                                              \
    }
DAMIER_FOR_EACH_LANE(DAMIER_KERNEL)

} // namespace damier::life::cuda
