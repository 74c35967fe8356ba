#pragma once

#include <damier/world.hpp>

#include <optional>

namespace damier::test {

/// What lies across a world's edges, from Golly's definitions. It reads the grid's suffix itself,
/// so that it shares no fault with the library's joins.
class Edges {
public:
    explicit Edges(const Topology& topology);

    /// The cell that is seen at a place which touches the world; nothing if that is always dead.
    [[nodiscard]] std::optional<Point> seen_at(Point place) const;

private:
    /// A number of the suffix, such as `30*+1`.
    struct Side {
        bool twisted = false;
        std::int64_t shift = 0;
    };

    Rect area_;
    char kind_ = 'P';
    Side width_;
    Side height_;
};

} // namespace damier::test
