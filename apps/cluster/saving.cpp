#include "cluster/saving.hpp"

#include "cluster/ranks.hpp"
#include "core/platform/atomic_file.hpp"
#include "core/platform/disk.hpp"
#include "life/formats/checkpoint/checkpoint.hpp"
#include "life/formats/save.hpp"

#include <fcntl.h>

#include <iostream>

namespace damier::cluster {
namespace {

constexpr std::int64_t band_rows = 64;
/// Sent in place of a band's top row, to say that there will be no more requests.
constexpr std::int64_t finished = coordinate_limit;

Rect band_at(Rect rows, std::int64_t top) {
    return intersection(rows, {rows.x, top, rows.width, band_rows});
}

void serve_bands(Strip& strip) {
    for (std::int64_t top = 0;;) {
        MPI_Recv(&top, 1, MPI_INT64_T, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        if (top == finished) return;
        const life::Planes band = strip.read(band_at(strip.rows(), top));
        MPI_Send(band.view().words, static_cast<int>(band.view().size()), MPI_UINT64_T, 0, 0,
                 MPI_COMM_WORLD);
    }
}

life::Planes fetch_band(Strip& strip, int rank, Rect area) {
    if (rank == 0) return strip.read(area);
    life::Planes band(area, strip.depth());
    MPI_Send(&area.y, 1, MPI_INT64_T, rank, 0, MPI_COMM_WORLD);
    MPI_Recv(band.span().words, static_cast<int>(band.view().size()), MPI_UINT64_T, rank, 0,
             MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    return band;
}

/// Lets the other ranks go, however the writing ends.
struct Dismissal {
    Dismissal() = default;
    Dismissal(const Dismissal&) = delete;
    Dismissal& operator=(const Dismissal&) = delete;
    ~Dismissal() {
        for (int rank = 1; rank < rank_count(); ++rank)
            MPI_Send(&finished, 1, MPI_INT64_T, rank, 0, MPI_COMM_WORLD);
    }
};

} // namespace

void save_checkpoint(Strip& strip, const Pattern& heading, const std::string& path) {
    const life::CheckpointLayout layout(heading, strip.depth());
    std::optional<AtomicFile> whole;
    together([&] {
        if (my_rank() == 0) whole.emplace(path, AtomicFile::Draft::named);
    });
    const std::string temporary = broadcast(whole ? absolute(whole->temporary()).native() : "");
    together([&] {
        // MPI-IO is not used: it adds nothing to such long writes, and takes a colon in a path for
        // a driver's name.
        File file(temporary, O_WRONLY, path);
        if (my_rank() == 0) file.write_at(0, layout.heading());
        layout.encode(
            strip.rows(), [&](Rect band) { return strip.read(band); },
            [&](std::uint64_t offset, std::string_view bytes) { file.write_at(offset, bytes); });
        file.sync();
    });
    together([&] {
        if (whole) whole->commit();
    });
}

void save_pattern(Strip& strip, const Pattern& heading, const std::string& path,
                  const SaveOptions& options) {
    together([&] {
        if (my_rank() != 0) return serve_bands(strip);
        const Dismissal dismissal;
        const life::CellBands cells([&](const life::CellBands::Visitor& visit) {
            for (int rank = 0; rank < rank_count(); ++rank) {
                const Rect rows = rows_of(heading.world.topology, rank);
                for (std::int64_t top = rows.y; top < rows.bottom(); top += band_rows)
                    visit(fetch_band(strip, rank, band_at(rows, top)).view());
            }
        });
        path == "-" ? write_bands(heading, cells, std::cout, options)
                    : save_bands(disk(), heading, cells, path, options);
    });
}

} // namespace damier::cluster
