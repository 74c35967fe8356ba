#pragma once

#include "core/storage.hpp"
#include "life/formats/cell_bands.hpp"
#include "life/formats/reading.hpp"

// docs/formats.md describes the format. A finite world is rows of one size, each with its own
// checksum, so that any strip can be written or read alone. The checksums start from a digest of
// the heading.

namespace damier::life {

/// Where everything lies in the checkpoint of a finite world.
class CheckpointLayout {
public:
    /// The layout for `pattern`'s laws, generation and description, with `depth` planes.
    CheckpointLayout(const Pattern& pattern, int depth);

    [[nodiscard]] const std::string& heading() const { return heading_; }
    /// The size of the rows, without the heading.
    [[nodiscard]] double bytes() const;
    /// Calls `write` with each piece of the file that holds `rows`, which `read` gives.
    void
    encode(Rect rows, const AreaReader& read,
           const std::function<void(std::uint64_t offset, std::string_view bytes)>& write) const;

private:
    std::string heading_;
    Rect world_;
    int depth_;
};

/// Writes a world of any kind.
void write_checkpoint(const Pattern& pattern, const ByteSink& out);
/// Saves a world of any kind, atomically.
void save_checkpoint(Storage& storage, const Pattern& pattern, const std::filesystem::path& path);
/// Saves a finite world atomically. Its cells come from `read`, so `heading` need not hold them.
void save_checkpoint(Storage& storage, const Pattern& heading, const AreaReader& read,
                     const std::filesystem::path& path);

} // namespace damier::life
