#include "life/census/soup_field.hpp"

#include "core/bits.hpp"
#include "core/geometry.hpp"

namespace damier::life::census {
namespace {

constexpr Rect all_blocks{0, 0, field_blocks, field_blocks};
constexpr std::uint64_t edge_blocks = 1 | (std::uint64_t{1} << (field_blocks - 1));

constexpr std::uint64_t widened(std::uint64_t bits) { return bits | (bits << 1) | (bits >> 1); }

constexpr std::uint64_t run_of(std::int64_t first, std::int64_t length) {
    return low_bits(to_size(length)) << first;
}

std::size_t lowest(std::uint64_t bits) { return static_cast<std::size_t>(std::countr_zero(bits)); }

std::uint64_t rows_in(const BlockMap& map) {
    std::uint64_t rows = 0;
    for (std::size_t row = 0; row < field_blocks; ++row)
        rows |= std::uint64_t{map[row] != 0} << row;
    return rows;
}

Rect box_in(const BlockMap& map) {
    std::uint64_t columns = 0;
    for (const std::uint64_t row : map) columns |= row;
    if (columns == 0) return {};
    const std::uint64_t rows = rows_in(map);
    const int x = std::countr_zero(columns);
    const int y = std::countr_zero(rows);
    return {x, y, 64 - std::countl_zero(columns) - x, 64 - std::countl_zero(rows) - y};
}

} // namespace

SoupField::SoupField(const Rule& rule)
    : laws_{CompiledLaws({.rule = rule}, false), hash::best_window_stepper()},
      kernel_(best_kernel()), field_(std::make_unique<Field>()) {
    for (std::size_t y = 0; y < field_side; ++y) {
        places_[y] = static_cast<std::uint16_t>(
            (y % kernel_.vectors * (field_side / kernel_.vectors)) + (y / kernel_.vectors));
    }
}

void SoupField::clear() {
    for (std::size_t strip = 0; strip < field_side / 64; ++strip) {
        if (((used_columns_ >> (8 * strip)) & 0xFF) == 0) continue;
        std::fill_n(&field_->cells.words[strip * Strips::stride], field_side, 0);
        std::fill_n(&field_->marks.words[strip * Strips::stride], field_side, 0);
    }
    field_->occupied = field_->changed = field_->awake = {};
    field_->changed_rows = awake_rows_ = used_columns_ = 0;
}

template <class Places> bool SoupField::add_places(const Places& cells, Point offset) {
    constexpr Rect room = inflated({0, 0, field_side, field_side}, -2 * std::int64_t{block_side});
    if (!std::ranges::all_of(cells, [&](const auto& cell) {
            return room.contains({cell.x + offset.x, cell.y + offset.y});
        }))
        return false;
    for (const auto& cell : cells) {
        const std::size_t x = to_size(cell.x + offset.x);
        const std::size_t y = to_size(cell.y + offset.y);
        const std::uint64_t block = std::uint64_t{1} << (x / block_side);
        field_->cells.words[index_of(x / 64, y)] |= std::uint64_t{1} << (x % 64);
        field_->occupied[y / block_side] |= block;
        field_->changed[y / block_side] |= block;
        field_->changed_rows |= std::uint64_t{1} << (y / block_side);
        used_columns_ |= block;
    }
    return true;
}

bool SoupField::add(const std::vector<Point>& cells, Point offset) {
    return add_places(cells, offset);
}

bool SoupField::add(const CellList& cells) { return add_places(cells, {}); }

void SoupField::remove(Rect blocks) {
    for (std::int64_t row = blocks.y; row < blocks.bottom(); ++row) {
        field_->occupied[to_size(row)] &= ~run_of(blocks.x, blocks.width);
        field_->changed[to_size(row)] &= ~run_of(blocks.x, blocks.width);
        if (field_->changed[to_size(row)] == 0) field_->changed_rows &= ~(std::uint64_t{1} << row);
    }
    for (std::int64_t x = blocks.x; x < blocks.right(); x += 8) {
        const std::uint64_t cells = low_bits(to_size(blocks.right() - x) * block_side);
        for (std::size_t y = to_size(blocks.y) * block_side;
             y < to_size(blocks.bottom()) * block_side; ++y)
            erase(field_->cells, to_size(x) * block_side, y, cells);
    }
}

bool SoupField::wake() { return wake_around(field_->changed, field_->changed_rows); }

bool SoupField::wake_around(const BlockMap& map, std::uint64_t rows) {
    if ((widened(rows) & edge_blocks) != 0) return false;
    std::uint64_t columns = 0;
    for (std::uint64_t rest = rows; rest != 0; rest &= rest - 1) columns |= map[lowest(rest)];
    if ((widened(columns) & edge_blocks) != 0) return false;
    used_columns_ |= widened(columns);
    awake_rows_ = widened(rows);
    for (std::uint64_t rest = awake_rows_; rest != 0; rest &= rest - 1) {
        const std::size_t row = lowest(rest);
        field_->awake[row] = widened(map[row - 1] | map[row] | map[row + 1]);
    }
    return true;
}

bool SoupField::is_busy(Rect cells) const {
    const std::int64_t left = cells.x >> 3;
    const std::int64_t top = cells.y >> 3;
    const Rect blocks = intersection(all_blocks, {left, top, ((cells.right() + 7) >> 3) - left,
                                                  ((cells.bottom() + 7) >> 3) - top});
    std::uint64_t busy = 0;
    for (std::int64_t row = blocks.y; row < blocks.bottom(); ++row)
        busy |= field_->occupied[to_size(row)] | field_->awake[to_size(row)];
    return (busy & run_of(blocks.x, blocks.width)) != 0;
}

Rect SoupField::box() const {
    constexpr std::int64_t side = block_side;
    const Rect blocks = box_in(field_->occupied);
    return {blocks.x * side, blocks.y * side, blocks.width * side, blocks.height * side};
}

void SoupField::find_lone_activity(std::vector<Rect>& found) const {
    // In a Visit's word, the next bit is the block to the right, and the next byte the row below.
    constexpr std::uint64_t corners_with_room = 0x0000001C1C1C0000;
    for (const Visit& visit : field_->visits) {
        const std::uint64_t busy = visit.changed | visit.occupied;
        const std::uint64_t sides = (busy << 1) | (busy >> 2);
        const std::uint64_t across = sides | busy | (busy >> 1);
        const std::uint64_t around = (across << 8) | sides | (sides >> 8) | (across >> 16);
        const std::uint64_t pairs = visit.changed | (visit.changed >> 1);
        const std::uint64_t corners = (pairs | (pairs >> 8)) & ~around & corners_with_room;
        if (corners == 0) continue;
        found.push_back({static_cast<std::int64_t>(visit.x + (lowest(corners) % 8)),
                         static_cast<std::int64_t>(visit.y + (lowest(corners) / 8)), 2, 2});
    }
}

std::optional<Rect> SoupField::lone_activity_at_edge() const {
    const Rect inland = inflated(all_blocks, -2);
    const auto busy_in = [&](Rect blocks) {
        BlockMap map{};
        for (std::int64_t row = blocks.y; row < blocks.bottom(); ++row)
            map[to_size(row)] = (field_->changed[to_size(row)] | field_->occupied[to_size(row)]) &
                                run_of(blocks.x, blocks.width);
        return box_in(map);
    };
    for (std::int64_t row = 0; row < all_blocks.height; ++row) {
        const bool is_inland = row >= inland.y && row < inland.bottom();
        const std::uint64_t outer =
            field_->changed[to_size(row)] & ~(is_inland ? run_of(inland.x, inland.width) : 0);
        if (outer == 0) continue;
        Rect blocks{std::countr_zero(outer), row, 1, 1};
        for (Rect last; blocks != last;)
            last = std::exchange(blocks, busy_in(intersection(all_blocks, inflated(blocks, 1))));
        return blocks;
    }
    return std::nullopt;
}

void SoupField::read(Rect blocks, CellList& cells) const {
    constexpr std::int64_t side = block_side;
    cells.clear();
    for (std::int64_t y = blocks.y * side; y < blocks.bottom() * side; ++y) {
        for (std::int64_t x = blocks.x * side; x < blocks.right() * side; x += 64) {
            for (std::uint64_t row = row_at(field_->cells, to_size(x), to_size(y)) &
                                     low_bits(to_size((blocks.right() * side) - x));
                 row != 0; row &= row - 1)
                cells.push_back({x + std::countr_zero(row), y});
        }
    }
}

CellList SoupField::cells() const {
    CellList cells;
    read(box_in(field_->occupied), cells);
    return cells;
}

std::uint64_t SoupField::row_at(const Strips& strips, std::size_t x, std::size_t y) const {
    const std::uint64_t* word = &strips.words[index_of(x / 64, y)];
    return (word[0] >> (x % 64)) | ((word[Strips::stride] << 1) << (63 - (x % 64)));
}

void SoupField::erase(Strips& strips, std::size_t x, std::size_t y, std::uint64_t cells) const {
    std::uint64_t* word = &strips.words[index_of(x / 64, y)];
    word[0] &= ~(cells << (x % 64));
    word[Strips::stride] &= ~((cells >> 1) >> (63 - (x % 64)));
}

bool SoupField::mark() {
    if (!wake_around(field_->occupied, rows_in(field_->occupied))) return false;
    kernel_.mark(laws_, *field_, std::exchange(awake_rows_, 0));
    scanned_rows_ = 0;
    return true;
}

std::optional<Point> SoupField::first_mark(std::size_t row) {
    // Every cluster has a live cell, but its topmost mark may be in a block that has none.
    const std::uint64_t blocks =
        widened(field_->occupied[row] | field_->occupied[std::min(row + 1, field_blocks - 1)]);
    if (blocks == 0) return std::nullopt;
    const std::size_t first_strip = lowest(blocks) / 8;
    const auto last_strip = static_cast<std::size_t>(63 - std::countl_zero(blocks)) / 8;
    for (scanned_rows_ = std::max(scanned_rows_, row * block_side);
         scanned_rows_ < (row + 1) * block_side; ++scanned_rows_) {
        for (std::size_t strip = first_strip; strip <= last_strip; ++strip) {
            if (const std::uint64_t word = field_->marks.words[index_of(strip, scanned_rows_)];
                word != 0) {
                return Point{static_cast<std::int64_t>((strip * 64) + lowest(word)),
                             static_cast<std::int64_t>(scanned_rows_)};
            }
        }
    }
    return std::nullopt;
}

bool SoupField::take_cluster(Point seed) {
    constexpr std::size_t tallest = 56;
    constexpr std::uint64_t rim = 0xC000000000000003;
    const std::size_t x = to_size(std::max<std::int64_t>(0, seed.x - 30));
    const std::size_t top = to_size(seed.y);
    // The seed is in the top row, so the cluster grows only downward. Two blank rows lie above it.
    std::array<std::uint64_t, tallest + 8> padded{};
    std::uint64_t* rows = &padded[2];
    rows[0] = std::uint64_t{1} << (to_size(seed.x) - x);
    std::size_t height = 1;
    for (std::uint64_t grown = 1; grown != 0;) {
        grown = 0;
        for (std::size_t i = 0; i < height + 2; ++i) {
            const std::uint64_t near =
                rows[i] | padded[i] | padded[i + 1] | rows[i + 1] | rows[i + 2];
            const std::uint64_t reached =
                widened(widened(near)) & row_at(field_->marks, x, top + i);
            grown |= reached ^ std::exchange(rows[i], reached);
            if (reached != 0) height = std::max(height, i + 1);
            if (height > tallest || (reached & rim) != 0) return false;
        }
    }
    cluster_.clear();
    for (std::size_t i = 0; i < height; ++i) {
        erase(field_->marks, x, top + i, rows[i]);
        for (std::uint64_t live = rows[i] & row_at(field_->cells, x, top + i); live != 0;
             live &= live - 1)
            cluster_.push_back(
                {static_cast<std::int64_t>(x + lowest(live)), static_cast<std::int64_t>(top + i)});
    }
    return true;
}

} // namespace damier::life::census
