#include "play/boum/animation.hpp"

#include "boum/rules/blast.hpp"
#include "boum/rules/slide.hpp"

#include <array>
#include <bit>
#include <utility>

namespace damier::play {
namespace {

using boum::Board;
using boum::Phase;
using boum::Square;

constexpr double slide_seconds = 0.11;
constexpr double blast_seconds = 0.28;
constexpr double spawn_seconds = 0.09;

/// @requires `size` is from 0 to 1.
/// @assigns Nothing.
/// @ensures The tile, exactly on that square.
Sprite sprite_on(const boum::Tile& tile, Square square, double size = 1) {
    return {tile, static_cast<double>(square.x), static_cast<double>(square.y), size};
}

} // namespace

BoumScene still_scene(const Board& board) {
    BoumScene scene;
    for (const Square square : board.squares()) {
        if (!board[square].is_empty()) scene.sprites.push_back(sprite_on(board[square], square));
    }
    return scene;
}

BoumAnimation::BoumAnimation(const Board& before, boum::Action action, boum::Merge merge,
                             const boum::Round& round) {
    const Board* previous = &before;
    std::vector<Square> bombs; // The next blast comes from these bombs.
    if (const auto* square = std::get_if<Square>(&action)) bombs = {*square};
    for (const auto& [kind, board] : round.phases) {
        const Board& from = *std::exchange(previous, &board);
        if (kind == Phase::Kind::slide) {
            const boum::Slid slid = boum::slide(from, std::get<boum::Direction>(action), merge);
            Shot& shot = shots_.emplace_back(Shot{slide_seconds});
            for (const auto& [start, end] : slid.journeys)
                shot.motions.emplace_back(sprite_on(from[start], start),
                                          sprite_on(from[start], end));
            bombs = slid.primed;
            continue;
        }
        Shot& shot =
            shots_.emplace_back(Shot{kind == Phase::Kind::blast ? blast_seconds : spawn_seconds});
        for (const Square square : board.squares()) {
            const boum::Tile& tile = board[square].is_empty() ? from[square] : board[square];
            if (tile.is_empty()) continue;
            shot.motions.emplace_back(sprite_on(tile, square, from[square].is_empty() ? 0 : 1),
                                      sprite_on(tile, square, board[square].is_empty() ? 0 : 1));
        }
        if (kind == Phase::Kind::blast) shot.blast = boum::blast_area(from, bombs);
        bombs = boum::burnt_out(board);
    }
}

std::optional<BoumScene> BoumAnimation::at(double seconds) const {
    for (const Shot& shot : shots_) {
        const double part = seconds / shot.seconds;
        seconds -= shot.seconds;
        if (part >= 1) continue;
        const double eased = part * part * (3 - (2 * part));
        BoumScene scene{{}, shot.blast, 1 - eased};
        for (const auto& [from, to] : shot.motions) {
            scene.sprites.push_back({from.tile, std::lerp(from.x, to.x, eased),
                                     std::lerp(from.y, to.y, eased),
                                     std::lerp(from.size, to.size, eased)});
        }
        return scene;
    }
    return std::nullopt;
}

TileColours colours_of(const boum::Tile& tile) {
    constexpr Rgb white = rgb(0xFFFFFF);
    constexpr Rgb ink = rgb(0x23262E);
    if (tile.is_bomb()) return {tile.fuse <= 2 ? rgb(0xB3261E) : ink, white};
    // From sand through green and blue to purple, so that only bombs and blasts are red.
    constexpr std::array fills{0xF3EEDF, 0xEDE2B0, 0xF0D264, 0xC5D96B, 0x86CC84, 0x4DBFA8,
                               0x2292AE, 0x2F6FC0, 0x4A4FC4, 0x7443BF, 0xA23AAE, 0xC99700};
    const auto power = static_cast<std::size_t>(63 - std::countl_zero(tile.value | 1));
    const std::size_t index = power < fills.size() ? power : 6 + (power % 6);
    return {rgb(static_cast<std::uint32_t>(fills[index])), index < 6 ? ink : white};
}

} // namespace damier::play
