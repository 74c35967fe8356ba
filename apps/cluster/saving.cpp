#include "cluster/saving.hpp"

#include "cluster/ranks.hpp"
#include "core/platform/atomic_file.hpp"
#include "core/platform/disk.hpp"
#include "core/source_text.hpp"
#include "core/translate.hpp"
#include "life/formats/checkpoint.hpp"
#include "life/formats/save.hpp"
#include "life/model/tree_builder.hpp"

#include <damier/error.hpp>

#include <iostream>

namespace damier::cluster {
namespace {

constexpr std::int64_t band_rows = 64;
/// In place of a band's top row: there will be no more requests.
constexpr std::int64_t finished = coordinate_limit;

void check(int result, const std::string& path) {
    if (result == MPI_SUCCESS) return;
    std::array<char, MPI_MAX_ERROR_STRING> cause{};
    int length = 0;
    MPI_Error_string(result, cause.data(), &length);
    throw Error(Error::Kind::storage, in_file(path), tr("cannot write: {}", cause.data()));
}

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
        if (my_rank() != 0) return;
        if (whole.emplace(path, AtomicFile::Draft::named).temporary().empty())
            throw Error(Error::Kind::invalid, in_file(path),
                        tr("a cluster's checkpoint must be an ordinary file"));
    });
    const std::string temporary = broadcast(whole ? absolute(whole->temporary()).native() : "");
    MPI_File file = MPI_FILE_NULL;
    together([&] {
        check(
            MPI_File_open(MPI_COMM_WORLD, temporary.c_str(), MPI_MODE_WRONLY, MPI_INFO_NULL, &file),
            path);
    });
    together([&] {
        // A failure waits for the end, since all ranks must sync and close.
        int result = MPI_SUCCESS;
        const auto write = [&](std::uint64_t offset, std::string_view bytes) {
            // In pieces that an int can count.
            for (int count = 0; !bytes.empty() && result == MPI_SUCCESS;
                 offset += to_unsigned(count), bytes.remove_prefix(to_size(count))) {
                MPI_Status status;
                result = MPI_File_write_at(
                    file, static_cast<MPI_Offset>(offset), bytes.data(),
                    static_cast<int>(std::min<std::size_t>(bytes.size(), 1 << 30)), MPI_CHAR,
                    &status);
                if (result == MPI_SUCCESS) MPI_Get_count(&status, MPI_CHAR, &count);
                if (result == MPI_SUCCESS && count <= 0) result = MPI_ERR_IO;
                count = std::max(0, count);
            }
        };
        if (my_rank() == 0) write(0, layout.heading());
        layout.encode(strip.rows(), [&](Rect band) { return strip.read(band); }, write);
        for (const int outcome : {result, MPI_File_sync(file), MPI_File_close(&file)})
            check(outcome, path);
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
                    visit(to_tree(fetch_band(strip, rank, band_at(rows, top)).view(),
                                  memory_limit(0)));
            }
        });
        path == "-" ? write_bands(heading, cells, std::cout, options)
                    : save_bands(disk(), heading, cells, path, options);
    });
}

} // namespace damier::cluster
