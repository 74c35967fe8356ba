#pragma once

#include "life/compiler/netlist.hpp"
#include "life/engines/cuda/layout.hpp"
#include "life/engines/cuda/summary.hpp"
#include "life/model/soup.hpp"

#include <memory>
#include <span>

namespace damier::life::cuda {

/// One trip of the whole world through the GPU's registers.
struct Pass {
    int parity;         ///< This is 1 if the first generation is odd.
    int generations;    ///< There are at most `margin`.
    std::int64_t parts; ///< There is at most one for each tile.

    /// A part's tiles end where the next one's start.
    [[nodiscard]] constexpr std::int64_t first_tile(const Layout& layout, std::int64_t part) const {
        return layout.tiles() * part / parts;
    }
};

/// A world in a GPU's memory, all dead at first. Every failure is an Error.
class Device {
public:
    Device() = default;
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    virtual ~Device() = default;

    /// These take all the planes of an area that is not empty and lies within the world. It is
    /// counted from the world's corner.
    virtual void upload(PlanesView cells) = 0;
    virtual void download(PlanesSpan cells) = 0;
    /// Fills the world with a soup of the world's size.
    virtual void fill(const Soup& soup) = 0;
    /// Queues one part of a pass. The world changes only with the last part, so a pass may be
    /// abandoned before that.
    virtual void step(const Pass& pass, std::int64_t part) = 0;
    /// Returns when all that was queued is done. Reading the world waits by itself.
    virtual void wait() = 0;
    virtual Summary summarise() = 0;
};

/// Whether this build has CUDA, and the machine a driver and a GPU that can run its kernels. The
/// first call starts the driver, if there is one, which may be slow.
bool gpu_is_present() noexcept;

/// A rule is one netlist of three-input gates, or one each for even and odd generations.
using Phases = std::span<const circuit::Netlist>;

/// Throws Error without a GPU, a driver or a CUDA build, and MemoryError if the world is too big.
std::unique_ptr<Device> open_gpu(const Layout& layout, Phases rule);

/// The engine opens its device through this. Tests put a device that runs on the CPU in its place.
inline std::unique_ptr<Device> (*open_device)(const Layout&, Phases) = open_gpu;

} // namespace damier::life::cuda
