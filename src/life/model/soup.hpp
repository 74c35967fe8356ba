#pragma once

#include "core/random.hpp"
#include "life/model/planes.hpp"

namespace damier::life {

/// A random start. It is kept as a recipe until an engine wants the cells, so that a world too
/// large to run is refused before anything is allocated.
class Soup {
public:
    /// The soup is centred like a bounded world. Throws Error for a bad size or density.
    Soup(std::int64_t width, std::int64_t height, double density, std::uint64_t seed);

    [[nodiscard]] Rect area() const { return area_; }

    /// Writes the part of the soup that overlaps `to` into its first plane.
    void fill(PlanesSpan to) const;

    /// 64 cells, by their row and their place in it, both counted from the soup's corner.
    [[nodiscard]] constexpr std::uint64_t word(std::int64_t row, std::int64_t place) const {
        if (odds_ >> precision != 0) return ~std::uint64_t{0};
        const std::uint64_t index =
            (to_unsigned(row) * words_for(to_unsigned(area_.width))) + to_unsigned(place);
        // Each binary digit of the density, lowest first, halves the odds so far and adds itself:
        // an AND or an OR with fair bits. One half takes a single draw for 64 cells.
        std::uint64_t cells = 0;
        for (unsigned digit = first_digit_; digit < precision; ++digit) {
            const std::uint64_t fair = random_.word((index * precision) + digit);
            cells = ((odds_ >> digit) & 1) != 0 ? cells | fair : cells & fair;
        }
        return cells;
    }

    /// The density is kept to this many binary digits.
    static constexpr unsigned precision = 24;

private:
    Rect area_;
    std::uint64_t odds_;
    unsigned first_digit_;
    RandomSequence random_;
};

} // namespace damier::life
