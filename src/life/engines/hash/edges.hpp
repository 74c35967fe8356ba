#pragma once

#include "life/engines/hash/collage.hpp"
#include "life/engines/hash/universe.hpp"

// Edges
//
// A bounded world lies on the plane, and each jump is a jump of the plane. While the cells are too
// far from the edges to reach them, that is all. Otherwise the surroundings are first laid around
// the world, and are cut off again afterwards. Around a dead border they are a wall of non-viable
// cells, which allows a jump of any length. Across joined edges they are the world's ghosts, in a
// margin as deep as the jump is long.
//
// Any rectangle of a plain torus's size holds the whole of it. So the frame follows a small pattern
// around the torus, and that pattern never meets an edge.

namespace damier::life::hash {

class Edges {
public:
    /// Throws Error if the cells are too far along a tube.
    Edges(const World& world, Universe& universe, std::uint64_t memory);

    /// Readies the root for a jump of at most `step`, and returns the step to take.
    int surround(int step, const Poll& poll);
    /// Leaves in the root only the world's cells, in their true places. This must come before the
    /// root is read or edited.
    void restore();

    /// After a jump, returns in how many generations the cells will be the same again, or 0 if that
    /// is not known.
    std::int64_t period(const BigInt& generation);
    /// Call this when the cells are edited.
    void forget_past() { seen_.clear(); }

private:
    /// Makes the root large enough for `area`, and starts the collage on it.
    void open(Rect area, const Poll& poll = {});
    /// Replaces each layer of the root with what `edit` makes of it.
    void rewrite(const std::function<Id(Id)>& edit);
    void check_reach() const;
    void cut_surroundings();
    void follow(Rect cells);
    [[nodiscard]] int longest_clear_step(Rect cells) const;
    void build_wall(Rect reach, const Poll& poll);
    void lay_ghosts(std::int64_t margin, const Poll& poll);
    void repeat_tube(std::int64_t margin, const Poll& poll);

    Universe& universe_;
    Topology topology_;
    bool flickers_;
    int deepest_step_; // Ghosts allow no longer a jump.
    Collage collage_;

    Rect frame_;
    bool is_surrounded_ = false;
    int jumps_adrift_ = 0; // The frame has been off the world for this many jumps.
    std::size_t bytes_before_jump_ = 0;
    std::unordered_map<Id, BigInt> seen_; // This has the generation at which each root was met.
    std::uint64_t collections_ = 0;
};

} // namespace damier::life::hash
