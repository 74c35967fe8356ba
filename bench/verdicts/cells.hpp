#pragma once

#include <damier/game.hpp>

#include <compare>
#include <optional>
#include <vector>

namespace damier::verdicts {

/// A cell in a non-zero state. The row comes first, so that cells sort in reading order.
struct Spot {
    std::int64_t y = 0;
    std::int64_t x = 0;
    int state = 0;
    /// It is 0 unless the world has ageing.
    int age = 0;

    friend auto operator<=>(const Spot&, const Spot&) = default;
};

/// Always kept in reading order.
using Cells = std::vector<Spot>;

Cells cells_of(const Pattern& pattern);
Cells cells_of(const Game& game);
Pattern pattern_of(const Cells& cells, const World& world);

Rect box_of(const Cells& cells);
Rect joined(Rect a, Rect b);
Cells moved(Cells cells, Point shift);
/// The shift that takes `from` to `to`, if they have the same shape.
std::optional<Point> shift_between(const Cells& from, const Cells& to);
/// The eight turned and flipped images, each with its first cell at the origin.
std::vector<Cells> images_of(const Cells& cells);
/// The cells of either, once for each place where the two differ.
Cells differences(const Cells& a, const Cells& b);

} // namespace damier::verdicts
