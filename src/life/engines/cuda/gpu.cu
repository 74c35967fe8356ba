#include "life/engines/cuda/device.hpp"
#include "life/engines/cuda/errors.hpp"
#include "life/engines/cuda/lane.hpp"
#include "life/engines/cuda/word_tasks.hpp"

#include <cuda_runtime.h>

namespace damier::life::cuda {
namespace {

constexpr unsigned all_lanes = 0xFFFFFFFF;
constexpr unsigned block_threads = 4 * lanes;

void check(cudaError_t result) {
    if (result == cudaSuccess) return;
    // The runtime keeps a failure until it is read, and would blame it on the next launch.
    static_cast<void>(cudaGetLastError());
    throw gpu_failure(cudaGetErrorString(result));
}

__device__ std::int64_t thread_index() {
    return (std::int64_t{blockIdx.x} * blockDim.x) + threadIdx.x;
}
__device__ std::int64_t thread_count() { return std::int64_t{gridDim.x} * blockDim.x; }

__device__ Word from_lane_above(Word word) { return __shfl_up_sync(all_lanes, word, 1); }
__device__ Word from_lane_below(Word word) { return __shfl_down_sync(all_lanes, word, 1); }

template <class LaneType, class Circuit>
__global__ void __launch_bounds__(block_threads)
    step_tiles(Layout layout, const __grid_constant__ std::array<Circuit, 2> circuits,
               int generations, std::int64_t first_tile, std::int64_t end_tile,
               const Word* __restrict__ from, Word* __restrict__ to) {
    const std::int64_t tile = first_tile + (thread_index() / lanes);
    if (tile >= end_tile) return;
    LaneType lane(layout, tile, static_cast<int>(threadIdx.x % lanes), from);
#pragma unroll 1
    for (int generation = 0; generation < generations; ++generation) {
        lane.clear_outside();
        Row over = lane.last_row();
        Row under = lane.first_row();
#pragma unroll
        for (std::size_t j = 0; j < tile_words; ++j) {
            over[j] = from_lane_above(over[j]);
            under[j] = from_lane_below(under[j]);
        }
        lane.step(circuits[generation % 2], over, under);
    }
    lane.store(layout, to);
}

__global__ void wrap_margins(Layout layout, Word* words) {
    if (thread_index() < layout.depth * margin_words(layout))
        wrap_margin(layout, words, thread_index());
}

__global__ void fill_world(Layout layout, Soup soup, Word* words) {
    for (std::int64_t index = thread_index(); index < world_words(layout); index += thread_count())
        fill_word(layout, soup, words, index);
}

__global__ void import_area(Layout layout, Word* words, Rect area, const std::uint64_t* block) {
    const std::int64_t count = words_over(layout, area);
    for (std::int64_t index = thread_index(); index < count; index += thread_count())
        import_word(layout, words, area, block, index);
}

__global__ void export_area(Layout layout, const Word* words, Rect area, std::uint64_t* block) {
    const std::int64_t count = block_words(layout, area);
    for (std::int64_t index = thread_index(); index < count; index += thread_count())
        export_word(layout, words, area, block, index);
}

/// CUDA's 64-bit atomics take `long long` types, and no field of a Summary is negative.
__device__ unsigned long long* for_atomics(std::int64_t& field) {
    return reinterpret_cast<unsigned long long*>(&field);
}

__global__ void summarise_world(Layout layout, const Word* words, Summary* total) {
    Summary sum;
    for (std::int64_t index = thread_index(); index < world_words(layout); index += thread_count())
        sum.add(summarise_word(layout, words, index));
    for (int distance = lanes / 2; distance > 0; distance /= 2) {
        const auto other = [&](std::int64_t own) {
            return __shfl_xor_sync(all_lanes, own, distance);
        };
        sum.add({other(sum.population), other(sum.left), other(sum.top), other(sum.right),
                 other(sum.bottom)});
    }
    if (threadIdx.x % lanes != 0 || sum.population == 0) return;
    atomicAdd(for_atomics(total->population), to_size(sum.population));
    atomicMin(for_atomics(total->left), to_size(sum.left));
    atomicMin(for_atomics(total->top), to_size(sum.top));
    atomicMax(for_atomics(total->right), to_size(sum.right));
    atomicMax(for_atomics(total->bottom), to_size(sum.bottom));
}

/// Launches `kernel` with at least that many threads.
template <class... Parameters, class... Arguments>
void launch(void (*kernel)(Parameters...), std::int64_t threads, const Arguments&... arguments) {
    kernel<<<static_cast<unsigned>(ceil_div(threads, block_threads)), block_threads>>>(
        arguments...);
    check(cudaGetLastError());
}

/// The thread count for a kernel that strides over its tasks. An H100 holds 270,336 at a time.
std::int64_t striding_threads(std::int64_t tasks) { return std::min<std::int64_t>(tasks, 1 << 18); }

struct Free {
    // A failure here only repeats an earlier one, which has been reported.
    void operator()(void* memory) const { static_cast<void>(cudaFree(memory)); }
};

template <class T> std::unique_ptr<T, Free> allocate_zeroed(std::size_t count) {
    T* memory = nullptr;
    check(cudaMalloc(&memory, count * sizeof(T)));
    std::unique_ptr<T, Free> owned(memory);
    check(cudaMemset(memory, 0, count * sizeof(T)));
    return owned;
}

class Gpu final : public Device {
public:
    explicit Gpu(const Layout& layout)
        : layout_(layout),
          present_(allocate_zeroed<Word>(to_size(layout.depth * layout.plane_size()))),
          future_(allocate_zeroed<Word>(to_size(layout.depth * layout.plane_size()))) {}

    void upload(PlanesView cells) override {
        check(cudaMemcpy(block(), cells.words, cells.size() * sizeof *cells.words,
                         cudaMemcpyHostToDevice));
        launch(import_area, striding_threads(words_over(layout_, cells.area)), layout_,
               present_.get(), cells.area, block());
    }

    void download(PlanesSpan cells) override {
        launch(export_area, striding_threads(block_words(layout_, cells.area)), layout_,
               present_.get(), cells.area, block());
        check(cudaMemcpy(cells.words, block(), cells.size() * sizeof *cells.words,
                         cudaMemcpyDeviceToHost));
    }

    void fill(const Soup& soup) override {
        launch(fill_world, striding_threads(world_words(layout_)), layout_, soup, present_.get());
        check(cudaDeviceSynchronize());
    }

    void step(const Pass& pass, std::int64_t part) override {
        if (part == 0 && layout_.wraps)
            launch(wrap_margins, layout_.depth * margin_words(layout_), layout_, present_.get());
        const std::int64_t first = pass.first_tile(layout_, part);
        const std::int64_t end = pass.first_tile(layout_, part + 1);
        const auto on_device = [this](GateProgram program, std::size_t slot) {
            circuit::Gate* copy = gates_.get() + (slot * GateProgram::max_gates);
            check(cudaMemcpyAsync(copy, program.gates, program.count * sizeof *copy,
                                  cudaMemcpyHostToDevice));
            program.gates = copy;
            return program;
        };
        with_lane_and_circuits(
            layout_, pass.rules, on_device,
            [&]<class LaneType, class Circuit>(std::type_identity<LaneType>,
                                               const std::array<Circuit, 2>& circuits) {
                launch(step_tiles<LaneType, Circuit>, lanes * (end - first), layout_, circuits,
                       pass.generations, first, end, present_.get(), future_.get());
            });
        if (part + 1 == pass.parts) std::swap(present_, future_);
    }

    void wait() override { check(cudaDeviceSynchronize()); }

    Summary summarise() override {
        Summary summary;
        check(cudaMemcpyAsync(total_.get(), &summary, sizeof summary, cudaMemcpyHostToDevice));
        launch(summarise_world, striding_threads(world_words(layout_)), layout_, present_.get(),
               total_.get());
        check(cudaMemcpy(&summary, total_.get(), sizeof summary, cudaMemcpyDeviceToHost));
        return summary;
    }

private:
    /// Room for cells in transit. Between passes future_ holds nothing, and its padding makes it
    /// larger than any block.
    [[nodiscard]] std::uint64_t* block() const {
        return reinterpret_cast<std::uint64_t*>(future_.get());
    }

    Layout layout_;
    std::unique_ptr<Word, Free> present_;
    std::unique_ptr<Word, Free> future_;
    std::unique_ptr<Summary, Free> total_ = allocate_zeroed<Summary>(1);
    std::unique_ptr<circuit::Gate, Free> gates_ =
        allocate_zeroed<circuit::Gate>(2 * GateProgram::max_gates);
};

} // namespace

bool gpu_is_present() noexcept {
    // Neither call creates a context, so neither takes any of the card's memory.
    int major = 0;
    int minor = 0;
    return cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, 0) == cudaSuccess &&
           cudaDeviceGetAttribute(&minor, cudaDevAttrComputeCapabilityMinor, 0) == cudaSuccess &&
           (100 * major) + (10 * minor) >= std::min({__CUDA_ARCH_LIST__});
}

std::unique_ptr<Device> open_gpu(const Layout& layout) {
    std::size_t free = 0;
    std::size_t total = 0;
    if (const cudaError_t result = cudaMemGetInfo(&free, &total); result != cudaSuccess)
        throw gpu_missing(cudaGetErrorString(result));
    // This is in floating point, since a world that could never fit may overflow.
    const double needed = 2.0 * sizeof(Word) * layout.depth *
                          static_cast<double>(layout.column_size()) *
                          static_cast<double>((layout.tiles_across() * kept_words) + 2);
    if (needed > static_cast<double>(free)) throw gpu_too_small(needed, free);
    return std::make_unique<Gpu>(layout);
}

} // namespace damier::life::cuda
