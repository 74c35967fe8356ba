#include "life/rules/wide_neighbourhood.hpp"

#include "core/geometry.hpp"
#include "core/text.hpp"

#include <damier/error.hpp>

namespace damier::life {
namespace {

constexpr int longest_range = 500;
constexpr int longest_gaussian_range = 50;

template <class Weigh> std::vector<int> weights_within(int range, Weigh weigh) {
    std::vector<int> weights;
    for (int y = -range; y <= range; ++y) {
        for (int x = -range; x <= range; ++x) weights.push_back(weigh(x, y));
    }
    return weights;
}

int weight_in_shape(char shape, int range, int x, int y) {
    const int across = std::abs(x);
    const int down = std::abs(y);
    const bool on_axis = x == 0 || y == 0;
    switch (shape) {
    case 'm': return 1;
    case 'n': return across + down <= range;
    case 'c': return (x * x) + (y * y) <= range * (range + 1);
    case '2': return (x * x) + (y * y) <= range * range;
    case 'b': return (x + y) % 2 != 0;
    case 'd': return (x + y) % 2 == 0;
    case '+': return on_axis;
    case 'x': return across == down;
    case '*': return on_axis || across == down;
    case '#': return across == 1 || down == 1;
    case 'h': return std::abs(x - y) <= range;
    case 'a': return on_axis || x == y;
    case '3': return (x == 0 && y < 0) || (y == 0 && x < 0) || (x == y && x > 0);
    case 'l': return down <= range && across <= (2 * range) - down + (y < 0 ? 1 : 0);
    case 'g': return (range + 1 - across) * (range + 1 - down);
    default:
        throw Error(tr("{} is not a neighbourhood; N is followed by one of {}", quote({&shape, 1}),
                       "M N C 2 B D + X * # H A 3 L G @ W"));
    }
}

int hexadecimal_value(std::string_view digits) {
    int value = 0;
    for (const char digit : digits) {
        const std::size_t found = std::string_view("0123456789abcdef").find(digit);
        if (found == std::string_view::npos)
            throw Error(tr("expected a hexadecimal digit, found {}", quote({&digit, 1})));
        value = (16 * value) + static_cast<int>(found);
    }
    return value;
}

/// A bit for each cell but the middle one.
std::vector<int> read_bitmap(std::string_view digits, std::size_t cells) {
    if (digits.size() != cells / 4)
        throw Error(tr("at this range, N@ is followed by {} hexadecimal digits", cells / 4));
    std::vector<int> weights;
    for (std::size_t bit = 0; bit + 1 < cells; ++bit) {
        if (bit == cells / 2) weights.push_back(0);
        weights.push_back((hexadecimal_value(digits.substr(bit / 4, 1)) >> (3 - (bit % 4))) & 1);
    }
    return weights;
}

/// One digit or two for each cell, with the highest bit for a minus.
std::vector<int> read_weights(std::string_view digits, std::size_t cells) {
    if (digits.size() != cells && digits.size() != 2 * cells) {
        throw Error(
            tr("at this range, NW is followed by {} or {} hexadecimal digits", cells, 2 * cells));
    }
    const std::size_t length = digits.size() / cells;
    const int minus = length == 1 ? 0x8 : 0x80;
    std::vector<int> weights;
    for (; !digits.empty(); digits.remove_prefix(length)) {
        const int value = hexadecimal_value(digits.substr(0, length));
        weights.push_back(value < minus ? value : minus - value);
    }
    return weights;
}

Counting read_drawn(char shape, std::string_view text, int range, int states) {
    Counting counting{.weights = {}, .alternates = text.ends_with('l')};
    // These say how to show the grid.
    if (text.ends_with('l') || text.ends_with('h')) text.remove_suffix(1);
    const std::size_t cells = to_size((2 * range) + 1) * to_size((2 * range) + 1);
    if (shape == '@') {
        counting.weights = read_bitmap(text, cells);
        return counting;
    }
    const std::size_t comma = text.find(',');
    counting.weights = read_weights(text.substr(0, comma), cells);
    if (comma == std::string_view::npos) return counting;
    for (const char digit : text.substr(comma + 1))
        counting.state_weights.push_back(hexadecimal_value({&digit, 1}));
    if (std::ssize(counting.state_weights) != states)
        throw Error(tr("it needs a weight for each of its {} states", states));
    return counting;
}

} // namespace

WideNeighbourhood read_wide_neighbourhood(std::string_view text, int range, int states,
                                          bool counts_middle) {
    const char shape = text.empty() ? ' ' : text.front();
    const int longest = shape == 'g'   ? longest_gaussian_range
                        : shape == 'l' ? longest_range / 2
                                       : longest_range;
    if (range < 1 || range > longest) throw Error(tr("its range is from 1 to {}", longest));

    WideNeighbourhood read{shape == 'l' ? 2 * range : range, {}};
    if (shape == '@' || shape == 'w') {
        read.counting = read_drawn(shape, text.substr(1), range, states);
    } else {
        read.counting.alternates = shape == 'l';
        read.counting.weights = weights_within(
            read.range, [&](int x, int y) { return weight_in_shape(shape, range, x, y); });
        if (text.size() > 1)
            throw Error(tr("unexpected {} after the neighbourhood", quote(text.substr(1))));
    }
    int& own_weight = read.counting.weights[read.counting.weights.size() / 2];
    if (shape != 'w') own_weight = (shape == 'g' ? own_weight : 0) + (counts_middle ? 1 : 0);
    return read;
}

} // namespace damier::life
