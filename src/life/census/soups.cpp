#include "life/census/soups.hpp"

#include "core/bits.hpp"
#include "core/text.hpp"
#include "life/objects/cell_list.hpp"

#include <damier/census.hpp>
#include <damier/error.hpp>

#include <sha2.h>

#include <cstring>

namespace damier {
namespace life {

struct SoupSymmetry::Recipe {
    /// Each of these adds an image of the cells so far, in this order.
    enum Step : unsigned {
        diagonal = 1, ///< First drops the cells below the diagonal.
        quarter_turn = 2,
        mirror = 4, ///< Top to bottom.
        half_turn = 8,
    };

    std::string_view name;
    unsigned steps;
    /// Twice the centre of symmetry: 0 where it is in a cell, and -1 where it is between two.
    Point pivot{};
    int width_bits = 4; ///< The digest is cut into rows of 2^width_bits cells.
};

namespace {

using Recipe = SoupSymmetry::Recipe;
using enum Recipe::Step;

constexpr Point on_edge{-1, 0};
constexpr Point on_corner{-1, -1};

constexpr auto recipes = std::to_array<Recipe>({
    {"C1", 0},
    {"C2_1", half_turn},
    {"C2_2", half_turn, on_edge},
    {"C2_4", half_turn, on_corner},
    {"C4_1", quarter_turn | half_turn},
    {"C4_4", quarter_turn | half_turn, on_corner},
    {"D2_+1", mirror},
    {"D2_+2", mirror, on_corner},
    {"D2_x", diagonal},
    {"D4_+1", mirror | half_turn},
    {"D4_+2", mirror | half_turn, on_edge},
    {"D4_+4", mirror | half_turn, on_corner},
    {"D4_x1", diagonal | quarter_turn | half_turn},
    {"D4_x4", diagonal | quarter_turn | half_turn, on_corner},
    {"D8_1", diagonal | mirror | half_turn},
    {"D8_4", diagonal | mirror | half_turn, on_corner},
    {"8x32", 0, {}, 5},
    {"4x64", 0, {}, 6},
    {"2x128", 0, {}, 7},
    {"1x256", 0, {}, 8},
});

constexpr std::size_t most_inflations = 4;

/// Bit i of the result is the digest's bit i, counting from the highest of each byte.
std::array<std::uint64_t, 4> digest_bits(std::string_view seed) {
    std::array<std::uint8_t, SHA256_DIGEST_LENGTH> digest{};
    SHA2_CTX context;
    SHA256Init(&context);
    SHA256Update(&context, reinterpret_cast<const std::uint8_t*>(seed.data()), seed.size());
    SHA256Final(digest.data(), &context);
    std::array<std::uint64_t, 4> words{};
    std::memcpy(words.data(), digest.data(), digest.size());
    for (std::uint64_t& word : words) word = __builtin_bswap64(reverse_bits(word));
    return words;
}

template <class Mapping> void add_image(std::vector<Point>& cells, Mapping image) {
    for (std::size_t i = 0, count = cells.size(); i < count; ++i) cells.push_back(image(cells[i]));
}

} // namespace

SoupSymmetry::SoupSymmetry(std::string_view name)
    : inflations_(std::min(name.find_first_not_of("iI"), name.size())) {
    const auto* found =
        std::ranges::find(recipes, to_lower(name.substr(inflations_)),
                          [](const Recipe& recipe) { return to_lower(recipe.name); });
    if (found == recipes.end() || inflations_ > most_inflations)
        throw Error(tr("{} is not {}", quote(name), list_of_choices(symmetry_names())));
    recipe_ = found;
}

std::string SoupSymmetry::name() const {
    return std::string(inflations_, 'i').append(recipe_->name);
}

void SoupSymmetry::make_cells(std::string_view seed, std::vector<Point>& cells) const {
    const unsigned steps = recipe_->steps;
    const Point pivot = recipe_->pivot;
    const auto turned = [&](Point cell) { return Point{pivot.x - cell.y, cell.x}; };
    cells.clear();
    for (std::int64_t first = 0; std::uint64_t word : digest_bits(seed)) {
        for (; word != 0; word &= word - 1) {
            const std::int64_t bit = first + std::countr_zero(word);
            const Point cell{bit & ((1 << recipe_->width_bits) - 1), bit >> recipe_->width_bits};
            if ((steps & diagonal) == 0) {
                cells.push_back(cell);
                if ((steps & quarter_turn) != 0) cells.push_back(turned(cell));
                continue;
            }
            const Point transposed{cell.y, cell.x};
            if (cell.x >= cell.y) cells.insert(cells.end(), {cell, transposed});
            // The turned quadrant is made from the other half, so that the soup is not D8's.
            if (cell.x <= cell.y && (steps & quarter_turn) != 0)
                cells.insert(cells.end(), {turned(cell), turned(transposed)});
        }
        first += 64;
    }
    if ((steps & mirror) != 0)
        add_image(cells, [&](Point cell) { return Point{cell.x, pivot.y - cell.y}; });
    if ((steps & half_turn) != 0)
        add_image(cells, [&](Point cell) { return Point{pivot.x - cell.x, pivot.y - cell.y}; });
    for (std::size_t i = 0; i < inflations_; ++i) {
        for (Point& cell : cells) cell = {2 * cell.x, 2 * cell.y};
        add_image(cells, [](Point cell) { return Point{cell.x + 1, cell.y}; });
        add_image(cells, [](Point cell) { return Point{cell.x, cell.y + 1}; });
    }
}

std::vector<std::string> symmetry_names() {
    std::vector<std::string> names;
    names.reserve(recipes.size());
    for (const Recipe& recipe : recipes) names.emplace_back(recipe.name);
    return names;
}

} // namespace life

Pattern make_soup(std::string_view seed, std::string_view symmetry, const Rule& rule) {
    std::vector<Point> cells;
    life::SoupSymmetry(symmetry).make_cells(seed, cells);
    return life::pattern_of(life::listed(cells), {rule});
}

} // namespace damier
