#pragma once

#include "life/engines/hash/block_leaves.hpp"
#include "life/model/ghosts.hpp"

#include <unordered_map>

namespace damier::life::hash {

/// Cuts, turns, moves and joins squares, between jumps. It remembers its results until the squares
/// are numbered anew, so cells that stay the same from one jump to the next cost nothing again.
///
/// The public functions work on roots: squares of one level that are centred on the origin.
class Collage {
public:
    Collage(const LeafForm& form, std::uint64_t memory);

    /// This must come before the other calls, and again after each jump or collection. They may
    /// then throw MemoryError, or whatever `poll` throws.
    void begin(Store& store, int level, Poll poll);

    /// A box around the cells, whose edges are multiples of 2^`precision` and at least of 64.
    [[nodiscard]] Rect bounds(Id root, int precision) const;

    Id cropped(Id root, Rect area);
    /// The two must have no cell in the same place.
    Id united(Id a, Id b) { return united(a, b, level_); }
    /// The cells must stay within the root.
    Id moved(Id root, Point by);
    /// The cells of the ghost's source, where the ghost shows them.
    Id image(Id root, const Ghost& ghost);
    /// Non-viable cells that fill `area`.
    Id wall(Rect area);

private:
    enum class Operation : std::uint8_t { crop, unite, move, turn, wall };

    struct Request {
        Operation operation;
        int level;
        Quad squares;
        Rect figures{};

        friend bool operator==(const Request&, const Request&) = default;
    };
    struct RequestHash {
        std::size_t operator()(const Request& request) const noexcept;
    };

    /// Answers a request from memory, or else with `draw(block)` for a block of 64x64, or else with
    /// `quadrant(q)` for each quadrant.
    template <class Draw, class Quadrant>
    Id answer(const Request& request, Draw draw, Quadrant quadrant);
    PlanesView drawn(Id block, Point corner = {});
    [[nodiscard]] Rect from_corner(Rect area) const;
    [[nodiscard]] std::int64_t edge(Id root, int precision, std::size_t axis,
                                    std::size_t side) const;

    Id cropped(Id square, int level, Rect area);
    Id united(Id a, Id b, int level);
    Id window(Quad squares, int level, Point offset);
    Id turned(Id square, int level, unsigned orientation);
    Id wall(int level, Rect area);

    BlockLeaves leaves_;
    Planes source_;
    Planes result_;
    std::uint64_t memory_;
    std::unordered_map<Request, Id, RequestHash> answers_;
    std::uint64_t collections_ = 0;
    Store* store_ = nullptr;
    int level_ = 0;
    Poll poll_;
};

} // namespace damier::life::hash
