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
    /// Of `pattern`'s laws, generation and description, with that many planes.
    CheckpointLayout(const Pattern& pattern, int depth);

    [[nodiscard]] const std::string& heading() const { return heading_; }
    /// Of its rows.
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

/// For a world of any kind.
void write_checkpoint(const Pattern& pattern, const ByteSink& out);
/// The same, atomically.
void save_checkpoint(Storage& storage, const Pattern& pattern, const std::filesystem::path& path);
/// The same for a finite world, whose cells `read` gives and `heading` need not hold.
void save_checkpoint(Storage& storage, const Pattern& heading, const AreaReader& read,
                     const std::filesystem::path& path);

} // namespace damier::life
