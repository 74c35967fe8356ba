#include "life/compiler/ptx.hpp"
#include "life/engines/cuda/device.hpp"
#include "life/engines/cuda/errors.hpp"
#include "life/engines/cuda/word_tasks.hpp"

#include <cuda_runtime.h>

namespace damier::life::cuda {
namespace {

constexpr unsigned all_lanes = 0xFFFFFFFF;

// The build writes step.cu's kernels here, as the text `step_ptx`.
#include "step_ptx.inc"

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

/// A rule's kernel. The driver compiles it, and keeps the result on disk for later runs.
class StepKernel {
public:
    StepKernel(const Layout& layout, Phases rule) {
        const std::string name =
            "step_" + std::to_string(layout.depth) + "_" + std::to_string(layout.lane_rows);
        const std::string code =
            circuit::ptx_kernel(reinterpret_cast<const char*>(step_ptx), name, rule);
        cudaLibrary_t library = nullptr;
        check(
            cudaLibraryLoadData(&library, code.c_str(), nullptr, nullptr, 0, nullptr, nullptr, 0));
        library_.reset(library);
        check(cudaLibraryGetKernel(&kernel_, library, name.c_str()));
        // This makes the driver compile now, so that a failure leaves the cells to another engine.
        cudaFuncAttributes attributes{};
        check(cudaFuncGetAttributes(&attributes, kernel_));
    }

    void launch(StepArguments step) const {
        const std::int64_t threads = lanes * (step.end_tile - step.first_tile);
        void* arguments = &step;
        check(cudaLaunchKernel(kernel_, static_cast<unsigned>(ceil_div(threads, block_threads)),
                               block_threads, &arguments, 0, nullptr));
    }

private:
    struct Unload {
        void operator()(cudaLibrary_t library) const {
            static_cast<void>(cudaLibraryUnload(library));
        }
    };

    std::unique_ptr<std::remove_pointer_t<cudaLibrary_t>, Unload> library_;
    cudaKernel_t kernel_ = nullptr;
};

class Gpu final : public Device {
public:
    Gpu(const Layout& layout, Phases rule)
        : layout_(layout), kernel_(layout, rule),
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
        kernel_.launch({layout_, pass.first_tile(layout_, part), pass.first_tile(layout_, part + 1),
                        present_.get(), future_.get(), pass.generations, pass.parity});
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
    StepKernel kernel_;
    std::unique_ptr<Word, Free> present_;
    std::unique_ptr<Word, Free> future_;
    std::unique_ptr<Summary, Free> total_ = allocate_zeroed<Summary>(1);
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

std::unique_ptr<Device> open_gpu(const Layout& layout, Phases rule) {
    std::size_t free = 0;
    std::size_t total = 0;
    if (const cudaError_t result = cudaMemGetInfo(&free, &total); result != cudaSuccess)
        throw gpu_missing(cudaGetErrorString(result));
    // This is in floating point, since a world that could never fit may overflow.
    const double needed = 2.0 * sizeof(Word) * layout.depth *
                          static_cast<double>(layout.column_size()) *
                          static_cast<double>((layout.tiles_across() * kept_words) + 2);
    if (needed > static_cast<double>(free)) throw gpu_too_small(needed, free);
    return std::make_unique<Gpu>(layout, rule);
}

} // namespace damier::life::cuda
