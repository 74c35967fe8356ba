#include "life/engines/hash/collage.hpp"

#include "core/platform/machine.hpp"
#include "core/translate.hpp"
#include "life/rules/symmetry.hpp"

namespace damier::life::hash {
namespace {

constexpr Rect whole_block{0, 0, block_side, block_side};
/// An answer takes about this much memory in its table.
constexpr std::size_t answer_bytes = 96;

constexpr std::int64_t side_of(int level) { return std::int64_t{1} << level; }
constexpr Rect square_of(int level) { return {0, 0, side_of(level), side_of(level)}; }

/// An area of a square of that level, as one of its quadrants sees it.
constexpr Rect in_quadrant(Rect area, std::size_t quadrant, int level) {
    const Point corner = quadrant_corner({}, quadrant, side_of(level - 1));
    return {area.x - corner.x, area.y - corner.y, area.width, area.height};
}

} // namespace

std::size_t Collage::RequestHash::operator()(const Request& request) const noexcept {
    const auto [x, y, width, height] = request.figures;
    return static_cast<std::size_t>(
        hash_of(request.squares) + fold_product(to_unsigned(x), to_unsigned(y)) +
        fold_product(to_unsigned(width + request.level), to_unsigned(height)));
}

Collage::Collage(const LeafForm& form, std::uint64_t memory)
    : leaves_(form), source_(whole_block, form.depth), result_(whole_block, form.depth),
      memory_(memory) {}

void Collage::begin(Store& store, int level, Poll poll) {
    // Old answers are seldom wanted, and a small table stays in the cache.
    const std::uint64_t most_answers =
        std::min<std::uint64_t>(1 << 18, memory_ / 32 / answer_bytes);
    if (std::exchange(collections_, store.collections()) != store.collections() ||
        answers_.size() > most_answers)
        answers_.clear();
    store_ = &store;
    level_ = level;
    poll_ = std::move(poll);
}

template <class Draw, class Quadrant>
Id Collage::answer(const Request& request, Draw draw, Quadrant quadrant) {
    if (const auto known = answers_.find(request); known != answers_.end()) return known->second;
    if (poll_ && answers_.size() % 256 == 255) {
        poll_();
        check_memory(translatable("the pattern"),
                     static_cast<double>(store_->bytes() + (answers_.size() * answer_bytes)),
                     memory_);
    }
    Id result = 0;
    if (request.level == CellTree::leaf_level) {
        const PlanesSpan block = result_.span();
        std::fill_n(block.words, block.size(), 0);
        draw(block);
        result = leaves_.import_block(store_->tables(), block);
    } else {
        result =
            store_->tables().branches.intern({quadrant(0), quadrant(1), quadrant(2), quadrant(3)});
    }
    return answers_[request] = result;
}

PlanesView Collage::drawn(Id block, Point corner) {
    source_.move_to(corner);
    leaves_.draw_block(*store_, block, source_.span());
    return source_.view();
}

Rect Collage::from_corner(Rect area) const {
    const std::int64_t half = side_of(level_ - 1);
    area = intersection(area, {-half, -half, 2 * half, 2 * half});
    return {area.x + half, area.y + half, area.width, area.height};
}

/// Goes down through the outermost squares on one side, 0 for the lower coordinates.
std::int64_t Collage::edge(Id root, int precision, std::size_t axis, std::size_t side) const {
    std::int64_t place = -side_of(level_ - 1);
    std::vector squares{root};
    std::array<std::vector<Id>, 2> halves;
    int level = level_;
    for (; level > std::max(precision, CellTree::leaf_level); --level) {
        for (std::vector<Id>& half : halves) half.clear();
        for (const Id square : squares) {
            for (std::size_t q = 0; const Id child : store_->children(square)) {
                if (child != 0) halves[(q >> axis) & 1].push_back(child);
                ++q;
            }
        }
        const std::size_t half = halves[side].empty() ? 1 - side : side;
        place += half == 1 ? side_of(level - 1) : 0;
        std::swap(squares, halves[half]);
        std::ranges::sort(squares);
        squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
    }
    return side == 1 ? place + side_of(level) : place;
}

Rect Collage::bounds(Id root, int precision) const {
    if (root == 0) return {};
    const Point first{edge(root, precision, 0, 0), edge(root, precision, 1, 0)};
    return {first.x, first.y, edge(root, precision, 0, 1) - first.x,
            edge(root, precision, 1, 1) - first.y};
}

Id Collage::cropped(Id root, Rect area) { return cropped(root, level_, from_corner(area)); }

Id Collage::cropped(Id square, int level, Rect area) {
    area = intersection(area, square_of(level));
    if (square == 0 || area.empty()) return 0;
    if (area == square_of(level)) return square;
    const Quad children = store_->children(square);
    return answer(
        {Operation::crop, level, {square}, area},
        [&](PlanesSpan block) { paste_ghost(block, drawn(square), {area, area}); },
        [&](std::size_t q) {
            return cropped(children[q], level - 1, in_quadrant(area, q, level));
        });
}

Id Collage::united(Id a, Id b, int level) {
    if (a == 0 || b == 0) return a | b;
    const std::array children{store_->children(a), store_->children(b)};
    return answer(
        {Operation::unite, level, {a, b}},
        [&](PlanesSpan block) {
            for (const Id part : {a, b})
                std::transform(block.words, block.words + block.size(), drawn(part).words,
                               block.words, std::bit_or());
        },
        [&](std::size_t q) { return united(children[0][q], children[1][q], level - 1); });
}

Id Collage::moved(Id root, Point by) {
    Quad squares{};
    squares[(by.x > 0 ? 1U : 0U) + (by.y > 0 ? 2U : 0U)] = root;
    return window(squares, level_,
                  {floor_mod(-by.x, side_of(level_)), floor_mod(-by.y, side_of(level_))});
}

/// The square at `offset` within four squares of its own level.
Id Collage::window(Quad squares, int level, Point offset) {
    if (offset.x == 0) squares[1] = squares[3] = 0;
    if (offset.y == 0) squares[2] = squares[3] = 0;
    if (is_empty(squares) || offset == Point{}) return squares[0];
    const std::int64_t half = side_of(level - 1);
    const auto part = [&](std::size_t x, std::size_t y) {
        return store_->children(squares[(y / 2 * 2) + (x / 2)])[(y % 2 * 2) + (x % 2)];
    };
    return answer(
        {Operation::move, level, squares, {offset.x, offset.y, 0, 0}},
        [&](PlanesSpan block) {
            for (std::size_t q = 0; q < 4; ++q) {
                if (squares[q] != 0)
                    paste(block, drawn(squares[q],
                                       quadrant_corner({-offset.x, -offset.y}, q, block_side)));
            }
        },
        [&](std::size_t q) {
            const std::size_t x = (q % 2) + to_size(offset.x / half);
            const std::size_t y = (q / 2) + to_size(offset.y / half);
            return window({part(x, y), part(x + 1, y), part(x, y + 1), part(x + 1, y + 1)},
                          level - 1, {offset.x % half, offset.y % half});
        });
}

/// Each place of the result shows the place that `orientation` takes it to, as in a Ghost.
Id Collage::turned(Id square, int level, unsigned orientation) {
    if (square == 0 || orientation == 0) return square;
    const Quad children = store_->children(square);
    return answer(
        {Operation::turn, level, {square, orientation}},
        [&](PlanesSpan block) {
            paste_ghost(block, drawn(square), {whole_block, whole_block, orientation});
        },
        [&](std::size_t q) {
            const Point source = oriented(quadrant_corner({}, q, 1), 2, 2, orientation);
            return turned(children[to_size((2 * source.y) + source.x)], level - 1, orientation);
        });
}

Id Collage::image(Id root, const Ghost& ghost) {
    const Id cells = cropped(root, ghost.source);
    if (cells == 0) return 0;
    const std::int64_t half = side_of(level_ - 1);
    const Rect whole{-half, -half, 2 * half, 2 * half};
    const Rect place =
        ghost.orientation == 0
            ? ghost.source
            : Ghost{whole, whole, ghost.orientation}.reversed().within(ghost.source).source;
    return moved(turned(cells, level_, ghost.orientation),
                 {ghost.area.x - place.x, ghost.area.y - place.y});
}

Id Collage::wall(Rect area) { return wall(level_, from_corner(area)); }

Id Collage::wall(int level, Rect area) {
    area = intersection(area, square_of(level));
    if (area.empty()) return 0;
    return answer(
        {Operation::wall, level, {}, area},
        [&](PlanesSpan block) {
            std::fill_n(block.row(blocked_plane, area.y), area.height,
                        low_bits(to_size(area.width)) << area.x);
        },
        [&](std::size_t q) { return wall(level - 1, in_quadrant(area, q, level)); });
}

} // namespace damier::life::hash
