#include "boum/solver/heuristic.hpp"

namespace damier::boum {
namespace {

// Chosen by the share of games won on 3x3, 4x4 and 5x5 boards.
constexpr double keeping_weight = 14;
constexpr double disorder_weight = 1;
constexpr double roughness_weight = 1.2;
constexpr double threat_weight = 0.9;
constexpr double crowd_weight = 4;

/// A number's own size, and every merge that went into it.
double worth(Code code) { return value_of(code) * (keeping_weight + code - one_code); }

/// What it costs that a line's numbers rise and fall, and that neighbours differ.
double untidiness(const ByteBoard& board, int first, int step, int length) {
    double rises = 0;
    double falls = 0;
    double previous = value_of(board.at(first));
    for (int i = 1; i < length; ++i) {
        const double value = value_of(board.at(first + (i * step)));
        rises += std::max(0.0, value - previous);
        falls += std::max(0.0, previous - value);
        previous = value;
    }
    return (disorder_weight * std::min(rises, falls)) + (roughness_weight * (rises + falls));
}

} // namespace

Heuristic::Heuristic(const ByteBoard& root) : stake_(100) {
    for (int square = 0; square < root.width() * root.height(); ++square)
        stake_ += worth(root.at(square));
}

double Heuristic::value(const ByteBoard& board) {
    const int width = board.width();
    const int height = board.height();
    double total = 0;
    for (int square = 0; square < width * height; ++square) {
        const Code code = board.at(square);
        total += worth(code) - (code != 0 ? crowd_weight : 0);
        if (!is_bomb(code)) continue;
        // There are more chances to move a bomb away, the longer its fuse.
        const int fuse = code & fuse_bits;
        const double danger = fuse == 0 ? 1 : threat_weight / fuse;
        board.for_each_in_blast(square, code,
                                [&](int victim) { total -= danger * worth(board.at(victim)); });
    }
    for (int y = 0; y < height; ++y) total -= untidiness(board, y * width, 1, width);
    for (int x = 0; x < width; ++x) total -= untidiness(board, x, width, height);
    return total;
}

} // namespace damier::boum
