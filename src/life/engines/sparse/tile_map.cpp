#include "life/engines/sparse/tile_map.hpp"

#include "core/platform/machine.hpp"
#include "core/translate.hpp"

#include <limits>

namespace damier::life::sparse {
namespace {

constexpr auto side = static_cast<std::int64_t>(tile_side);
constexpr unsigned seen_by_all = seen_by_self | seen_beside | seen_across | seen_diagonally;

struct Direction {
    TileId Neighbours::* link;
    Point step; // In phase 0; phase 1 goes the other way.
    unsigned change;
};

constexpr std::array directions{Direction{&Neighbours::beside, {1, 0}, seen_beside},
                                Direction{&Neighbours::across, {0, 1}, seen_across},
                                Direction{&Neighbours::diagonal, {1, 1}, seen_diagonally}};

Point neighbour_slot(Point slot, const Direction& direction, std::size_t phase) {
    const std::int64_t sign = phase == 0 ? 1 : -1;
    return {slot.x + (sign * direction.step.x), slot.y + (sign * direction.step.y)};
}

} // namespace

TileMap::TileMap(int depth, std::size_t lanes, std::uint64_t memory)
    : depth_(depth), tile_words_(window_side * to_size(depth)), memory_(memory),
      buffers_{PageArray<std::uint32_t>(tile_words_), PageArray<std::uint32_t>(tile_words_)},
      neighbours_{PageArray<Neighbours>(1), PageArray<Neighbours>(1)}, slots_(1), is_awake_(1),
      awake_(1), visited_(1), changes_(1), change_of_(1) {
    const std::size_t vectors = window_side / lanes;
    for (std::size_t row = 0; row < window_side; ++row) {
        row_order_[row] = static_cast<std::uint8_t>((row % vectors * lanes) + (row / vectors));
    }
    rebuild_index();
}

Rect TileMap::area_of(Point slot, std::size_t phase) {
    const auto shift = static_cast<std::int64_t>(phase * overlap / 2);
    return {(slot.x * side) + shift, (slot.y * side) + shift, side, side};
}

Rect TileMap::slots_over(Rect area, std::size_t phase) {
    const Rect first = area_of({}, phase);
    const std::int64_t x = floor_div(area.x - first.x, side);
    const std::int64_t y = floor_div(area.y - first.y, side);
    return {x, y, ceil_div(area.right() - first.x, side) - x,
            ceil_div(area.bottom() - first.y, side) - y};
}

std::size_t TileMap::word_index(TileId tile, int plane, std::int64_t row) const {
    return (tile * tile_words_) +
           place_of(plane, row + static_cast<std::int64_t>(phase_ * overlap));
}

bool TileMap::is_blank(TileId tile, std::size_t phase) const {
    const std::uint32_t* words = &buffers_[phase][tile * tile_words_];
    return std::equal(words, words + tile_words_, buffers_[phase].data());
}

TileId TileMap::find(Point slot) const {
    for (std::size_t at = PointHash()(slot);; ++at) {
        const TileId tile = index_[at & (index_.size() - 1)];
        if (tile == 0 || slots_[tile] == slot) return tile;
    }
}

void TileMap::enter(TileId tile) {
    std::size_t at = PointHash()(slots_[tile]);
    while (index_[at & (index_.size() - 1)] != 0) ++at;
    index_[at & (index_.size() - 1)] = tile;
}

void TileMap::rebuild_index() {
    index_.assign(std::bit_ceil(4 * slots_.size()), 0);
    for (TileId tile = 1; tile < slots_.size(); ++tile) enter(tile);
}

TileId TileMap::create(Point slot) {
    constexpr std::size_t bookkeeping = 80;
    const std::size_t tile_bytes = (2 * sizeof(std::uint32_t) * tile_words_) + bookkeeping;
    check_memory(translatable("the pattern"), static_cast<double>(slots_.size() * tile_bytes),
                 std::min(memory_, std::uint64_t{tile_bytes} * std::numeric_limits<TileId>::max()));

    const auto tile = static_cast<TileId>(slots_.size());
    slots_.push_back(slot);
    is_awake_.append(1);
    awake_.append(1);
    visited_.append(1);
    changes_.append(1);
    change_of_.append(1);
    for (std::size_t phase = 0; phase < 2; ++phase) {
        buffers_[phase].append(tile_words_);
        neighbours_[phase].append(1);
    }
    for (std::size_t phase = 0; phase < 2; ++phase) {
        for (const Direction& direction : directions) {
            const TileId neighbour = find(neighbour_slot(slot, direction, phase));
            neighbours_[phase][tile].*direction.link = neighbour;
            if (neighbour != 0) neighbours_[1 - phase][neighbour].*direction.link = tile;
        }
    }
    if (2 * slots_.size() > index_.size()) {
        rebuild_index();
    } else {
        enter(tile);
    }
    return tile;
}

void TileMap::wake(TileId tile) {
    if (std::exchange(is_awake_[tile], 1) == 0) awake_[awake_count_++] = tile;
}

void TileMap::create_viewers(TileId tile, unsigned change) {
    for (const Direction& direction : directions) {
        if ((change & direction.change) != 0 &&
            neighbours_[1 - phase_][tile].*direction.link == 0) {
            create(neighbour_slot(slots_[tile], direction, 1 - phase_));
        }
    }
}

void TileMap::wake_viewers(TileId tile, unsigned change) {
    create_viewers(tile, change);
    wake(tile);
    for (const Direction& direction : directions) {
        if ((change & direction.change) != 0) wake(neighbours_[1 - phase_][tile].*direction.link);
    }
}

Visit TileMap::plan_visit(const CompiledLaws& laws, std::size_t parity, int generations) {
    return {laws,
            phase_,
            parity,
            generations,
            buffers_[phase_].data(),
            buffers_[1 - phase_].data(),
            neighbours_[phase_].data()};
}

std::size_t TileMap::wake_changed() {
    TileId* const visited = visited_.data();
    TileId* const awake = awake_.data();
    std::uint8_t* const changes = changes_.data();
    std::uint8_t* const is_awake = is_awake_.data();
    std::size_t changed = 0;
    std::size_t seen = 0;
    for (std::size_t i = 0, visits = awake_count_; i < visits; ++i) {
        const TileId tile = visited[i];
        const std::uint8_t change = changes[i];
        is_awake[tile] = change & seen_by_self;
        awake[changed] = tile;
        changed += change & seen_by_self;
        visited[seen] = tile;
        changes[seen] = change;
        seen += change > seen_by_self ? 1 : 0;
    }
    awake_count_ = changed;
    return seen;
}

void TileMap::finish_visit() {
    phase_ = 1 - phase_;
    4 * awake_count_ > slots_.size() && awake_count_ > 256 ? wake_by_looking() : wake_by_telling();
    for (const TileId tile : edited_) wake(tile);
    edited_.clear();
    if (slots_.size() > next_cleaning_) drop_blank_tiles();
}

void TileMap::wake_by_looking() {
    tallies_[phase_].note(awake());
    std::fill_n(change_of_.data(), change_of_.size(), 0);
    for (std::size_t i = 0; i < awake_count_;) {
        // These copies of the pointers hold until a new tile might move the arrays.
        const std::span visited = awake();
        const std::uint8_t* changes = changes_.data();
        const Neighbours* viewers = neighbours_[1 - phase_].data();
        std::uint8_t* change_of = change_of_.data();
        for (; i < visited.size() && (changes[i] & missing(viewers[visited[i]])) == 0; ++i)
            change_of[visited[i]] = changes[i];
        if (i < visited.size()) create_viewers(visited[i], changes[i]);
    }
    wake_those_who_see();
}

void TileMap::wake_those_who_see() {
    const Neighbours* lenders = neighbours_[phase_].data();
    const std::uint8_t* change_of = change_of_.data();
    std::uint8_t* is_awake = is_awake_.data();
    TileId* end = awake_.data();
    for (TileId tile = 1, count = static_cast<TileId>(slots_.size()); tile < count; ++tile) {
        const bool sees = sees_change(change_of, tile, lenders[tile]);
        is_awake[tile] = sees;
        *end = tile;
        end += sees;
    }
    awake_count_ = to_size(end - awake_.data());
}

void TileMap::wake_by_telling() {
    std::swap(awake_, visited_);
    const std::size_t visits = wake_changed();
    tallies_[phase_].note(awake());

    for (std::size_t i = 0; i < visits;) {
        // Changes are too random to predict, so this loop has no branch on them. It works on
        // copies of the pointers, and leaves when a new tile might move the arrays.
        const TileId* visited = visited_.data();
        const std::uint8_t* changes = changes_.data();
        const Neighbours* viewers = neighbours_[1 - phase_].data();
        std::uint8_t* is_awake = is_awake_.data();
        TileId* end = awake_.data() + awake_count_;
        const auto wake_if = [&](unsigned sees, TileId tile) {
            const unsigned was_awake = is_awake[tile];
            *end = tile;
            end += sees & ~was_awake & 1;
            is_awake[tile] = static_cast<std::uint8_t>(was_awake | (sees & 1));
        };
        for (; i < visits; ++i) {
            const unsigned change = changes[i];
            const auto [beside, across, diagonal] = viewers[visited[i]];
            if ((change & missing({beside, across, diagonal})) != 0) [[unlikely]]
                break;
            wake_if(change / seen_beside, beside);
            wake_if(change / seen_across, across);
            wake_if(change / seen_diagonally, diagonal);
        }
        awake_count_ = to_size(end - awake_.data());
        if (i < visits) create_viewers(visited_[i], changes_[i]);
    }
}

void TileMap::wake_all() {
    list_awake();
    for (TileId tile = 1; tile < slots_.size(); ++tile) {
        wake_viewers(tile, is_blank(tile, phase_) ? seen_by_self : seen_by_all);
    }
}

void TileMap::drop_blank_tiles() {
    std::vector<TileId> renamed(slots_.size());
    TileId count = 1;
    for (TileId tile = 1; tile < slots_.size(); ++tile) {
        if (is_awake_[tile] != 0 || !is_blank(tile, 0) || !is_blank(tile, 1))
            renamed[tile] = count++;
    }
    for (TileId tile = 1; tile < slots_.size(); ++tile) {
        const TileId to = renamed[tile];
        if (to == 0) continue;
        slots_[to] = slots_[tile];
        is_awake_[to] = is_awake_[tile];
        for (std::size_t phase = 0; phase < 2; ++phase) {
            const auto [beside, across, diagonal] = neighbours_[phase][tile];
            neighbours_[phase][to] = {renamed[beside], renamed[across], renamed[diagonal]};
            if (to == tile) continue;
            std::copy_n(&buffers_[phase][tile * tile_words_], tile_words_,
                        &buffers_[phase][to * tile_words_]);
        }
    }
    for (TileId& tile : std::span(awake_.data(), awake_count_)) tile = renamed[tile];

    for (auto& buffer : buffers_) buffer.shrink(count * tile_words_);
    for (auto& links : neighbours_) links.shrink(count);
    slots_.shrink(count);
    is_awake_.shrink(count);
    awake_.shrink(count);
    visited_.shrink(count);
    changes_.shrink(count);
    change_of_.shrink(count);
    rebuild_index();
    for (Tally& tally : tallies_) tally.forget();
    next_cleaning_ = (2 * std::size_t{count}) + 1024;
}

void TileMap::write_tile(Point slot, PlanesView cells) {
    const Rect area = area_of(slot, phase_);
    const Rect part = intersection(area, cells.area);
    const std::size_t shift = to_size(part.x - area.x) + (phase_ * overlap);
    const std::uint64_t mask = low_bits(to_size(part.width)) << shift;
    TileId tile = find(slot);
    bool changed = false;
    for (int plane = 0; plane < depth_; ++plane) {
        for (std::int64_t y = part.y; y < part.bottom(); ++y) {
            const std::uint64_t bits =
                plane < cells.depth ? get_bits(cells.row(plane, y), to_size(part.x - cells.area.x),
                                               to_size(part.width))
                                          << shift
                                    : 0;
            const std::uint32_t before = buffers_[phase_][word_index(tile, plane, y - area.y)];
            if ((before & mask) == bits) continue;
            if (tile == 0) tile = create(slot);
            buffers_[phase_][word_index(tile, plane, y - area.y)] =
                static_cast<std::uint32_t>((before & ~mask) | bits);
            changed = true;
        }
    }
    if (!changed) return;
    tallies_[phase_].note({&tile, 1});
    if (edited_.empty() || edited_.back() != tile) edited_.push_back(tile);
    wake_viewers(tile, seen_by_all);
}

void TileMap::write(PlanesView cells) {
    if (cells.area.empty()) return;
    list_awake();
    const Rect slots = slots_over(cells.area, phase_);
    for (std::int64_t y = slots.y; y < slots.bottom(); ++y) {
        for (std::int64_t x = slots.x; x < slots.right(); ++x) write_tile({x, y}, cells);
    }
}

std::uint64_t TileMap::population(const Kernel& kernel) {
    return tallies_[phase_].total(slots_.size(), [&](TileId tile) {
        return kernel.population(&buffers_[phase_][tile * tile_words_], depth_);
    });
}

Rect TileMap::bounds() const {
    Rect box;
    // The latest tiles tend to be the outermost, after which few others need a look.
    for (auto tile = static_cast<TileId>(slots_.size() - 1); tile > 0; --tile) {
        if (enclosing(box, area_of(slots_[tile], phase_)) == box) continue;
        show(tile, [&](PlanesView cells) {
            box = enclosing(box, bounding_box(cells, Cells::populated));
        });
    }
    return box;
}

void TileMap::show(TileId tile, const std::function<void(PlanesView)>& visit) const {
    if (is_blank(tile, phase_)) return;
    std::array<std::uint64_t, tile_side * max_depth> words;
    auto* word = words.data();
    for (int plane = 0; plane < depth_; ++plane) {
        for (std::int64_t row = 0; row < side; ++row) {
            *word++ = buffers_[phase_][word_index(tile, plane, row)] >> (phase_ * overlap);
        }
    }
    visit({area_of(slots_[tile], phase_), depth_, words.data()});
}

void TileMap::for_each(Rect clip, const std::function<void(PlanesView)>& visit) const {
    const Rect slots = slots_over(clip, phase_);
    if (BigInt(slots.width) * slots.height < slots_.size()) {
        for (std::int64_t y = slots.y; y < slots.bottom(); ++y) {
            for (std::int64_t x = slots.x; x < slots.right(); ++x) show(find({x, y}), visit);
        }
    } else {
        for (TileId tile = 1; tile < slots_.size(); ++tile) {
            if (slots.contains(slots_[tile])) show(tile, visit);
        }
    }
}

} // namespace damier::life::sparse
