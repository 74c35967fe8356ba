#pragma once

#include "core/bits.hpp"
#include "core/geometry.hpp"
#include "life/model/cell_code.hpp"

#include <vector>

namespace damier::life {

/// Bit planes over a rectangle, one plane after another and row by row. Bits past the end of a
/// row are zero. A plane's rows are found by their world coordinate.
template <class Word> struct BasicPlanes {
    Rect area;
    int depth = 1;
    Word* words = nullptr;

    [[nodiscard]] std::size_t stride() const { return words_for(to_size(area.width)); }
    [[nodiscard]] std::size_t plane_size() const { return stride() * to_size(area.height); }
    [[nodiscard]] std::size_t size() const { return plane_size() * to_size(depth); }
    [[nodiscard]] Word* row(int plane, std::int64_t y) const {
        return words + (stride() * to_size((plane * area.height) + (y - area.y)));
    }

    template <std::same_as<const Word> Read> operator BasicPlanes<Read>() const {
        return {area, depth, words};
    }
};

using PlanesView = BasicPlanes<const std::uint64_t>;
using PlanesSpan = BasicPlanes<std::uint64_t>;

/// Which cells a question is about.
enum class Cells {
    populated, ///< The cells in a non-zero state.
    stored,    ///< The populated cells and the non-viable ones.
};

/// Bit planes that own their words.
class Planes {
public:
    /// Makes dead cells. Throws MemoryError if they would not fit in the machine.
    Planes(Rect area, int depth);

    [[nodiscard]] PlanesView view() const { return {area_, depth_, words_.data()}; }
    [[nodiscard]] PlanesSpan span() { return {area_, depth_, words_.data()}; }

    void move_to(Point corner) { area_ = {corner.x, corner.y, area_.width, area_.height}; }
    /// Adds planes if the code needs them.
    void set(Point point, Code code);

private:
    Rect area_;
    int depth_;
    std::vector<std::uint64_t> words_;
};

double bytes_for(Rect area, int depth);

Code code_at(PlanesView planes, Point point);

/// The union of the planes that make up `which`, for word `index` of a plane.
inline std::uint64_t mask_at(PlanesView planes, std::size_t index, Cells which) {
    std::uint64_t mask = planes.words[index];
    const int first = which == Cells::stored ? blocked_plane : counter_plane;
    for (int plane = first; plane < planes.depth; ++plane) {
        mask |= planes.words[(to_size(plane) * planes.plane_size()) + index];
    }
    return mask;
}

/// Overwrites the cells of `to` where the two overlap, as far as its depth allows.
void paste(PlanesSpan to, PlanesView from);

std::uint64_t population(PlanesView planes, Cells which = Cells::populated);
/// Empty if there are no such cells.
Rect bounding_box(PlanesView planes, Cells which);
bool is_blank(PlanesView planes);
/// Whether both hold the same cells in the same area, whatever their depths.
bool same_cells(PlanesView a, PlanesView b);

} // namespace damier::life
