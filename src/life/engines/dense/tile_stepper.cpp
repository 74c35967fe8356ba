#include "life/engines/dense/tile_stepper.hpp"

namespace damier::life::dense {
namespace {

/// The planes have room for this many bands, and then their last rows are moved to the top.
constexpr std::size_t bands_between_slides = 6;

/// A bit of a folded byte stands for one of the row's original vectors. The result is for pieces
/// of that many vectors, whose ends are joined to each other if they wrap, and are otherwise dead.
constexpr Joints joints_for(unsigned vectors, bool wraps) {
    unsigned firsts = 0;
    for (unsigned bit = 0; bit + vectors <= band_columns; bit += vectors) firsts |= 1U << bit;
    const unsigned lasts = firsts << (vectors - 1);
    Joints joints{};
    for (unsigned byte = 0; byte < 256; ++byte) {
        const unsigned around = wraps ? byte : 0;
        joints.west[byte] =
            static_cast<std::uint8_t>(((byte & ~lasts) << 1) | ((around & lasts) >> (vectors - 1)));
        joints.east[byte] = static_cast<std::uint8_t>(((byte & ~firsts) >> 1) |
                                                      ((around & firsts) << (vectors - 1)));
    }
    return joints;
}

constexpr auto all_joints = [] {
    std::array<std::array<Joints, 2>, band_columns> all{};
    for (unsigned i = 0; i < band_columns; ++i)
        all[i] = {joints_for(i + 1, false), joints_for(i + 1, true)};
    return all;
}();

/// Adds the folded byte's bit for cell `x` of a row to the wall at that place.
void add_to_wall(std::vector<Wall>& walls, std::int64_t place, std::int64_t x,
                 std::int64_t vector_cells) {
    auto wall = std::ranges::find(walls, place, &Wall::place);
    if (wall == walls.end()) wall = walls.insert(wall, Wall{place});
    set_bit(wall->mask.data(), to_size((x % vector_cells / 8 * 8) + (x / vector_cells)), true);
}

} // namespace

TileStepper::TileStepper(const CompiledLaws& laws, const Topology& topology, const Tiling& tiling,
                         Kernel kernel)
    : topology_(topology), kernel_(kernel), copier_(topology, tiling.max_generations(), kernel),
      rows_(to_size(tiling.max_generations()) + 2 + (bands_between_slides * band_rows)),
      wave_{&laws} {
    // An odd count of rows keeps the planes from meeting in the same sets of the cache.
    wave_.plane_words = ((rows_ + 2) | 1) * kernel.row_words();
    words_.append(wave_.plane_words * to_size(laws.depth + Wave::extra_planes));
    const auto plane = [&](int index) {
        return &words_[(to_size(index) * wave_.plane_words) + kernel.row_words()];
    };
    wave_.alive = {plane(0), plane(1)};
    wave_.others = plane(2);
    wave_.spare = plane(laws.depth + 1);
    kept_planes_.push_back(wave_.alive[1]);
    for (int index = 0; index < laws.depth; ++index) {
        if (index == blocked_plane && !laws.has_non_viable) continue;
        planes_.push_back(index);
        kept_planes_.push_back(row(index, 0, 0));
    }
    if (laws.counter != CompiledLaws::Counter::history) return;
    for (int index = 2; index <= Wave::extra_planes - 1; ++index)
        kept_planes_.push_back(plane(laws.depth + index));
}

std::uint64_t* TileStepper::row(int plane, std::size_t side, std::size_t index) const {
    std::uint64_t* first = plane == alive_plane
                               ? wave_.alive[side]
                               : wave_.others + (to_size(plane - 1) * wave_.plane_words);
    return first + (index * kernel_.row_words());
}

// Only cells that touch the world can be born outside it.
void TileStepper::find_walls(const TilePlan& tile, Rect world, std::int64_t generations) {
    const TileShape shape = tile.shape;
    for (std::int64_t index = 0; index < shape.pieces; ++index) {
        const Rect piece = tile.piece(index);
        const std::int64_t start = index * shape.pitch();
        for (const std::int64_t y : {-1 - piece.y, world.height - piece.y}) {
            if (y < -generations || y >= piece.height + generations) continue;
            for (std::int64_t x = start; x < start + shape.pitch(); x += 8)
                add_to_wall(wave_.walls_across, y, x, kernel_.vector_cells());
        }
        for (const std::int64_t column : {-1 - piece.x, world.width - piece.x}) {
            const std::int64_t x = column + shape.margin;
            if (x < 0 || x >= shape.pitch()) continue;
            add_to_wall(wave_.walls_down, band_columns - 1 - (x % 8), start + x,
                        kernel_.vector_cells());
        }
    }
}

void TileStepper::prepare_wave(const TilePlan& tile, Rect world, std::int64_t generations) {
    // The code is looked up for each tile, since a rule in long use gets a better circuit.
    const std::span rules = wave_.laws->rules;
    std::ranges::transform(rules, wave_.routines.begin(), kernel_.routine_for);
    if (wave_.laws->counter == CompiledLaws::Counter::history)
        wave_.routines[rules.size()] = kernel_.routine_for(CompiledLaws::any_neighbour());

    const bool is_dead = topology_.kind() == Topology::Kind::dead_border;
    const std::int64_t vectors =
        tile.shape.margin == 0 ? tile.shape.width / kernel_.vector_cells() : band_columns;
    wave_.joints = &all_joints[to_size(vectors - 1)][is_dead ? 0 : 1];
    wave_.walls_across.clear();
    wave_.walls_down.clear();
    if (is_dead) find_walls(tile, world, generations);
}

void TileStepper::slide(std::size_t end, std::size_t kept) {
    const std::size_t row_words = kernel_.row_words();
    // The copy starts a word early, to take in the first row's padding.
    for (std::uint64_t* plane : kept_planes_)
        std::copy_n(plane + ((end - kept) * row_words) - 1, (kept * row_words) + 1, plane - 1);
}

void TileStepper::advance(PlanesView from, PlanesSpan to, const TilePlan& tile,
                          std::int64_t generations, std::size_t parity) {
    copier_.begin(from, to, tile, generations);
    prepare_wave(tile, from.area, generations);
    const std::size_t kept = to_size(generations) + 1;

    // Every generation's last band ends just where its cells stop mattering.
    const std::int64_t end = tile.piece_height() + generations;
    std::size_t top = kept;
    for (std::int64_t y = end - (band_rows * ceil_div(end + generations, band_rows)); y < end;
         y += band_rows, top += band_rows) {
        if (top + band_rows > rows_) slide(std::exchange(top, kept), kept);
        for (const int plane : planes_) copier_.gather(plane, y, row(plane, 0, top));
        kernel_.fold(wave_, top);

        for (std::int64_t step = 1; step <= generations; ++step) {
            if (y - step + band_rows <= step - generations) break;
            kernel_.step(wave_, {top - to_size(step), y - step, to_size(step - 1) % 2,
                                 (parity + to_size(step - 1)) % 2, to_size(from.area.x & 1),
                                 to_size((from.area.y + tile.y + y - step) & 1)});
        }
        if (y - generations + band_rows <= 0) continue;
        const std::size_t side = to_size(generations) % 2;
        const std::size_t finished = top - to_size(generations);
        kernel_.unfold(wave_, finished, side);
        for (const int plane : planes_)
            copier_.scatter(plane, y - generations, row(plane, side, finished));
    }
}

} // namespace damier::life::dense
