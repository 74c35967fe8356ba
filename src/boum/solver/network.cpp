#include "boum/solver/network.hpp"

#include "core/translate.hpp"

// Weight files depend on every index that is computed here.

namespace damier::boum {
namespace {

/// Five squares, as two runs of consecutive ones.
struct Tuple {
    unsigned first;
    unsigned length;
    unsigned second;

    [[nodiscard]] constexpr std::uint32_t read(std::uint64_t digits) const {
        const std::uint64_t low = (std::uint64_t{1} << (4 * length)) - 1;
        return static_cast<std::uint32_t>(((digits >> (4 * first)) & low) |
                                          ((digits >> (4 * (second - length))) & ~low & 0xFFFFF));
    }
};

// A row and one more square, at the edge and inside; then four ways to lay three squares on two.
constexpr std::array<Tuple, Network::tuple_count> tuples{
    {{0, 4, 4}, {4, 4, 8}, {0, 3, 4}, {4, 3, 8}, {1, 2, 4}, {4, 3, 9}}};

/// Four bits a square: 0 for nothing, numbers from 1, and the three bombs last.
std::uint64_t to_digits(FastBoard::Cells cells) {
    using Pairs [[gnu::vector_size(16)]] = std::uint16_t;
    using Bytes [[gnu::vector_size(8)]] = std::uint8_t;
    const FastBoard::Cells bombs =
        (cells >= plus_code) & (13 - (cells >= cross_code) - (cells >= star_code));
    const auto pairs =
        std::bit_cast<Pairs>((cells >= one_code ? cells - (one_code - 1) : bombs) & 15);
    return std::bit_cast<std::uint64_t>(__builtin_convertvector(pairs | (pairs >> 4), Bytes));
}

constexpr std::uint64_t exchange_bits(std::uint64_t word, std::uint64_t lower, int distance) {
    const std::uint64_t difference = (word ^ (word >> distance)) & lower;
    return word ^ difference ^ (difference << distance);
}

constexpr std::array<std::uint64_t, 8> symmetries(std::uint64_t digits) {
    std::array<std::uint64_t, 8> all{digits};
    all[1] = exchange_bits(exchange_bits(digits, 0x0000F0F00000F0F0, 12), 0x00000000FF00FF00, 24);
    for (std::size_t i = 0; i < 2; ++i)
        all[2 + i] =
            exchange_bits(exchange_bits(all[i], 0x0F0F0F0F0F0F0F0F, 4), 0x00FF00FF00FF00FF, 8);
    for (std::size_t i = 0; i < 4; ++i)
        all[4 + i] = exchange_bits(std::rotl(all[i], 32), 0x0000FFFF0000FFFF, 16);
    return all;
}

/// For each pair of squares, a number below 64 that it shares with its mirror images.
constexpr auto pair_classes = [] {
    std::array<std::uint8_t, 256> classes{};
    std::uint8_t next = 1;
    for (std::size_t pair = 0; pair < classes.size(); ++pair) {
        if (classes[pair] != 0) continue;
        for (const std::uint64_t image : symmetries(0xFEDCBA9876543210)) {
            const auto moved = [image](std::size_t square) { return (image >> (4 * square)) & 15; };
            classes[static_cast<std::size_t>((16 * moved(pair / 16)) + moved(pair % 16))] = next;
        }
        ++next;
    }
    return classes;
}();

/// `index`, whose last `digits` digits are tiles, with the tile `top` halved. So is each number in
/// an unbroken chain below it, so that tiles which differed still differ.
std::size_t downgraded(std::size_t index, int digits, unsigned top) {
    unsigned present = 0;
    for (int i = 0; i < digits; ++i) present |= 1U << ((index >> (4 * i)) & 15);
    unsigned missing = top;
    // Ends because `missing` falls at each turn, and stops at 1.
    while (missing > 1 && ((present >> missing) & 1) != 0) --missing;
    for (int i = 0; i < digits; ++i) {
        const std::size_t tile = (index >> (4 * i)) & 15;
        if (tile > missing && tile <= top) index -= std::size_t{1} << (4 * i);
    }
    return index;
}

} // namespace

std::optional<std::string> Network::cannot_learn(const Settings& settings) {
    const Rules& rules = settings.rules;
    if (!suits(settings))
        return tr("weights are for a 4x4 board that merges once; other games use a heuristic");
    // Four bits must tell apart the numbers below the target, and any bombs.
    const std::uint64_t most = rules.bombs ? 4096 : 32'768;
    if (std::has_single_bit(rules.target) && rules.target >= 4 && rules.target <= most)
        return std::nullopt;
    return tr("weights are for a target that is a power of two, from 4 to {}",
              std::to_string(most));
}

Network Network::next_stage() const {
    Network next(bombs_, 2 * target_);
    const auto top = static_cast<unsigned>(std::bit_width(target_));
    for (std::size_t index = 0; index < weight_count; ++index) {
        const int digits = index < tuple_count * tuple_weights ? 5 : 1;
        if (const float known = weight(downgraded(index, digits, top)); known != 0)
            next.set_weight(index, known);
    }
    return next;
}

bool Network::knows(const Board& board) const {
    return std::ranges::all_of(board.squares(), [&](Square square) {
        return board[square].value < target_ && (bombs_ || !board[square].is_bomb());
    });
}

void Network::find_features(const FastBoard& board, Features& features) {
    std::uint32_t* next = features.indices.data();
    const std::uint64_t digits = to_digits(board.cells());
    for (const std::uint64_t image : symmetries(digits)) {
#pragma GCC unroll 8
        for (std::uint32_t table = 0; table < tuple_count; ++table)
            *next++ = (table * std::uint32_t{tuple_weights}) + tuples[table].read(image);
    }
    board.for_each_bomb([&](int bomb) {
        const std::size_t first =
            (tuple_count * tuple_weights) + (std::size_t{board.at(bomb)} * 64 * 16);
        for (std::size_t square = 0; square < 16; ++square) {
            const std::size_t place = pair_classes[(16 * static_cast<std::size_t>(bomb)) + square];
            *next++ =
                static_cast<std::uint32_t>(first + (16 * place) + ((digits >> (4 * square)) & 15));
        }
    });
    features.count = static_cast<std::size_t>(next - features.indices.data());
}

double Network::value(const FastBoard& board) const {
    Features features;
    find_features(board, features);
    return board.mass() + sum(features);
}

float Network::sum(const Features& features) const {
    // Four sums, so that the additions do not wait for each other. The count is a multiple of four.
    std::array<float, 4> sums{};
    for (std::size_t i = 0; i < features.count; i += 4) {
        for (std::size_t j = 0; j < 4; ++j) sums[j] += weight(features.indices[i + j]);
    }
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

} // namespace damier::boum
