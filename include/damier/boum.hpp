#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

/// The rules of Boum, 2048 with bombs, as pure functions; docs/boum.md states them in words.
/// Chance is a move like any other: the caller decides what appears, and where.
namespace damier::boum {

inline constexpr int max_side = 64; ///< The longest side of a board.
inline constexpr std::uint64_t max_target = std::uint64_t{1} << 62; ///< The largest target/input.
inline constexpr int fresh_fuse = 7; ///< A new or promoted bomb's fuse.

/// What is on a square.
struct Tile {
    /// The bombs are in the order of promotion.
    enum class Kind : std::uint8_t {
        empty,  ///< Nothing.
        number, ///< A number.
        plus,   ///< `+`, which clears its four orthogonal neighbours.
        cross,  ///< `X`, which clears its four diagonal ones.
        star,   ///< `*`, which clears all eight.
    };

    Kind kind = Kind::empty; ///< The kind of tile.
    std::uint64_t value = 0; ///< A number's value; otherwise 0.
    int fuse = 0;            ///< For a bomb, the rounds left, from 0 to fresh_fuse; otherwise 0.

    /// @requires `value` is from 1 to max_target.
    /// @assigns Nothing.
    /// @ensures That number, with no fuse.
    static constexpr Tile number(std::uint64_t value) { return {Kind::number, value, 0}; }
    /// @requires `kind` is one of the last three, and `fuse` is from 0 to fresh_fuse.
    /// @assigns Nothing.
    /// @ensures That bomb, with no value.
    static constexpr Tile bomb(Kind kind, int fuse = fresh_fuse) { return {kind, 0, fuse}; }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures Whether it is neither a number nor a bomb.
    [[nodiscard]] constexpr bool is_empty() const { return kind == Kind::empty; }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures Whether it is `+`, `X` or `*`.
    [[nodiscard]] constexpr bool is_bomb() const { return kind >= Kind::plus; }
    /// Compares kind, value and fuse.
    friend bool operator==(const Tile&, const Tile&) = default;
};

/// A place on the board: (0, 0) is the bottom left, and y grows upward.
struct Square {
    int x = 0; ///< The column.
    int y = 0; ///< The row.
    /// Compares both coordinates.
    friend bool operator==(const Square&, const Square&) = default;
};

/// A rectangle of tiles.
class Board {
public:
    /// @requires Both sides are from 1 to max_side, or it throws Error.
    /// @assigns The new board.
    /// @ensures Every square is empty.
    Board(int width, int height);

    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures How many columns, from 1 to max_side.
    [[nodiscard]] int width() const { return width_; }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures How many rows, from 1 to max_side.
    [[nodiscard]] int height() const { return height_; }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures Whether `square` is on the board.
    [[nodiscard]] bool contains(Square square) const {
        return square.x >= 0 && square.x < width_ && square.y >= 0 && square.y < height_;
    }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures Every square once, row by row from the bottom left.
    [[nodiscard]] std::vector<Square> squares() const;

    /// @requires The square is on the board, or it throws Error.
    /// @assigns Nothing.
    /// @ensures The tile on it.
    [[nodiscard]] const Tile& operator[](Square square) const { return tiles_[index(square)]; }
    /// @requires The square is on the board, or it throws Error.
    /// @assigns Nothing.
    /// @ensures The tile on it, to change.
    Tile& operator[](Square square) { return tiles_[index(square)]; }

    /// Compares size and tiles.
    friend bool operator==(const Board&, const Board&) = default;

private:
    /// @requires The square is on the board, or it throws Error.
    /// @assigns Nothing.
    /// @ensures Its place in squares().
    [[nodiscard]] std::size_t index(Square square) const;

    int width_;
    int height_;
    std::vector<Tile> tiles_;
};

/// How often an object can be promoted in one slide.
enum class Merge {
    once,    ///< At most once.
    cascade, ///< Until nothing moves.
};

/// The variant being played.
struct Rules {
    std::uint64_t target = 2048; ///< A number this large wins; from 1 to max_target.
    bool bombs = true;           ///< Whether bombs appear.
    Merge merge = Merge::once;   ///< How slides merge.
    /// Compares target, bombs and merging.
    friend bool operator==(const Rules&, const Rules&) = default;
};

/// Everything that the future of a game depends on.
struct Position {
    Board board;           ///< The tiles.
    std::uint64_t max = 1; ///< The largest number ever created, even if since destroyed.
    /// Compares the board and `max`.
    friend bool operator==(const Position&, const Position&) = default;
};

/// A way to slide.
enum class Direction { left, right, up, down };

/// The player's move: a slide, or the square of a bomb to detonate.
using Action = std::variant<Direction, Square>;

/// Chance's move.
struct Spawn {
    Square square; ///< Where the tile appears.
    Tile tile;     ///< The tile that appears.
    /// Compares square and tile.
    friend bool operator==(const Spawn&, const Spawn&) = default;
};

/// Who moves next, if anyone.
enum class Status {
    playing, ///< The player.
    spawn,   ///< Chance.
    won,     ///< No one: the target was made.
    lost,    ///< No one: no action is possible.
};

/// A moment within a move, for showing it.
struct Phase {
    /// What has just happened.
    enum class Kind { slide, blast, spawn };
    Kind kind;   ///< What has just happened.
    Board board; ///< The board just afterwards.
};

/// What a move leads to.
struct Outcome {
    Position position;         ///< The position after the move.
    Status status;             ///< Who moves next.
    std::vector<Phase> phases; ///< The steps on the way; the last has the position's board.
};

/// Something that may appear, and how often.
struct Odds {
    Tile tile;   ///< The tile that may appear.
    int percent; ///< Its chance, above 0.
};

/// Slides or detonates, burns the fuses, and checks for a win.
/// @requires No fuse is 0, or it throws Error. No number is above max_target.
/// @assigns Nothing.
/// @ensures Nothing if the action would change nothing; else the status is `won` or `spawn`.
std::optional<Outcome> play(const Rules& rules, const Position& position, Action action);

/// Places a tile, explodes the bombs whose fuse is 0, and checks for a loss.
/// @requires The tile is not empty. It need not be among the odds().
/// @assigns Nothing.
/// @ensures Nothing if the square is taken or off the board; else the status is `playing`, `lost`,
/// or `spawn` if the board was emptied.
std::optional<Outcome> spawn(const Position& position, Spawn arrival);

/// What may appear next, on an empty square chosen uniformly.
/// @requires `max` is the largest number ever created.
/// @assigns Nothing.
/// @ensures The percentages add up to 100.
std::vector<Odds> odds(const Rules& rules, std::uint64_t max);

/// The actions that change something.
/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The slides come first, then the bombs in the order of Board::squares().
std::vector<Action> legal_actions(const Board& board);

} // namespace damier::boum
