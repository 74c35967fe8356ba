#include "life/engines/dense/pieces.hpp"

#include "life/model/world.hpp"

#include <cstring>

namespace damier::life::dense {
namespace {

constexpr std::array<std::uint8_t, 8 * widest_vector_words * band_columns> blank_row{};

void copy_short(ByteRows<std::uint8_t> to, std::size_t to_bit, ByteRows<const std::uint8_t> from,
                std::size_t from_bit, std::size_t rows) {
    const std::uint64_t kept = low_bits(to_bit);
    for (; rows > 0; --rows, to.first += to.stride, from.first += from.stride) {
        std::uint64_t bits = 0;
        std::memcpy(&bits, from.first, sizeof bits);
        bits >>= from_bit;
        if (kept != 0) bits = (bits << to_bit) | (*to.first & kept);
        std::memcpy(to.first, &bits, sizeof bits);
    }
}

} // namespace

PieceCopier::PieceCopier(const Topology& topology, std::int64_t deepest, Kernel kernel)
    : wraps_(topology == Topology::torus(topology.width(), topology.height())), kernel_(kernel) {
    if (!has_plain_edges(topology)) ghosts_ = ghosts_around(topology, deepest);
}

void PieceCopier::begin(PlanesView from, PlanesSpan to, const TilePlan& tile,
                        std::int64_t generations) {
    from_ = from;
    to_ = to;
    shape_ = tile.shape;
    generations_ = generations;
    pieces_.clear();
    for (std::int64_t index = 0; index < shape_.pieces && !tile.piece(index).empty(); ++index)
        pieces_.push_back(tile.piece(index));

    // The margins may cross several copies of a narrow world.
    stretches_.clear();
    const std::int64_t left = shape_.x - shape_.margin;
    const std::int64_t right = shape_.x + shape_.width + shape_.margin;
    const std::int64_t width = from.area.width;
    for (std::int64_t x = left; x < right;) {
        const std::int64_t column = floor_mod(x, width);
        const std::int64_t count = std::min(width - column, right - x);
        stretches_.push_back(
            {to_size(x - left), to_size(column), to_size(count), column != x && !wraps_});
        x += count;
    }
}

// Each stretch may spoil the bytes after it, which a later stretch or piece then overwrites.
void PieceCopier::gather_rows(const std::uint64_t* source, std::uint8_t* piece,
                              std::size_t rows) const {
    const std::size_t row_bytes = 8 * from_.stride();
    const std::size_t band_bytes = 8 * kernel_.row_words();
    for (const auto [to, from, count, is_blank] : stretches_) {
        // A short stretch is read as one word, which must not pass the end of the row.
        const bool is_short = count <= Tiling::most_generations + 7;
        const std::size_t first = is_short ? std::min(from / 8, row_bytes - 8) : from / 8;
        const ByteRows cells =
            source == nullptr || is_blank
                ? ByteRows{blank_row.data(), 0}
                : ByteRows{reinterpret_cast<const std::uint8_t*>(source) + first, row_bytes};
        const ByteRows target{piece + (to / 8), band_bytes};
        if (is_short) {
            copy_short(target, to % 8, cells, from - (8 * first), rows);
        } else {
            // Only the stretch within the world is long, and it starts on a byte.
            kernel_.copy(target, cells, (count + 7) / 8, rows);
        }
    }
}

void PieceCopier::gather_ghosts(int plane, Rect rows, std::int64_t offset,
                                std::uint64_t* band) const {
    const Rect world = from_.area;
    const Rect wanted{world.x + rows.x - shape_.margin, world.y + rows.y,
                      rows.width + (2 * shape_.margin), rows.height};
    const auto row_cells = static_cast<std::int64_t>(64 * kernel_.row_words());
    for (const Ghost& ghost : ghosts_) {
        if (intersection(ghost.area, wanted).empty()) continue;
        paste_ghost({{wanted.x - offset, wanted.y, row_cells, wanted.height}, 1, band},
                    {world, 1, from_.row(plane, world.y)}, ghost.within(wanted));
    }
}

void PieceCopier::gather(int plane, std::int64_t y, std::uint64_t* band) const {
    const std::int64_t height = from_.area.height;
    std::int64_t offset = 0;
    for (const Rect piece : pieces_) {
        // Rows that cannot reach the piece keep whatever they held.
        const std::int64_t first = piece.y + std::max(y, -generations_);
        const std::int64_t end = piece.y + std::min(y + band_rows, piece.height + generations_);
        const auto place_of = [&](std::int64_t row) {
            return band + (to_size(row - piece.y - y) * kernel_.row_words());
        };
        for (std::int64_t row = first; row < end;) {
            const std::int64_t source = row >= 0 && row < height ? row : floor_mod(row, height);
            const std::int64_t rows = std::min(end - row, height - source);
            gather_rows(source == row || wraps_ ? from_.row(plane, from_.area.y + source) : nullptr,
                        reinterpret_cast<std::uint8_t*>(place_of(row)) + (offset / 8),
                        to_size(rows));
            row += rows;
        }
        if (first < end && !ghosts_.empty())
            gather_ghosts(plane, {piece.x, first, piece.width, end - first}, offset,
                          place_of(first));
        offset += shape_.pitch();
    }
}

void PieceCopier::scatter(int plane, std::int64_t y, const std::uint64_t* band) const {
    const std::size_t band_bytes = 8 * kernel_.row_words();
    const std::size_t stride = 8 * to_.stride();
    const std::size_t bytes = to_size(ceil_div(shape_.width, 8));
    const std::int64_t first = std::max<std::int64_t>(y, 0);
    const auto* cells = reinterpret_cast<const std::uint8_t*>(band) +
                        (to_size(first - y) * band_bytes) + (shape_.margin / 8);
    for (const Rect piece : pieces_) {
        const std::int64_t rows = std::min(y + band_rows, piece.height) - first;
        if (rows <= 0) return;
        auto* target =
            reinterpret_cast<std::uint8_t*>(to_.row(plane, to_.area.y + piece.y + first)) +
            (piece.x / 8);
        kernel_.copy({target, stride}, {cells, band_bytes}, bytes, to_size(rows));
        // The bits past the end of a world's row must stay clear.
        const auto kept = static_cast<std::uint8_t>(low_bits(to_size(piece.width % 8)));
        for (std::size_t row = 0; kept != 0 && row < to_size(rows); ++row)
            target[(row * stride) + bytes - 1] = cells[(row * band_bytes) + bytes - 1] & kept;
        cells += shape_.pitch() / 8;
    }
}

} // namespace damier::life::dense
