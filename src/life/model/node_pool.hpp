#pragma once

#include "life/model/planes.hpp"
#include "life/model/quad_tree.hpp"

#include <mutex>
#include <span>

namespace damier::life {

/// The nodes of every SharedTree in the process. Equal squares of cells are one node, which is
/// freed when its last user lets go of it.
///
/// Adding and freeing take a lock. Reading takes none, since a node never moves or changes while it
/// has a user.
class NodePool {
public:
    using Id = std::uint32_t;

    struct Node {
        NodeQuad children{};
        /// A leaf has these in place of children. Its last plane is never blank, so that equal
        /// cells have equal words.
        std::vector<std::uint64_t> words{};
        BigInt population{};
        /// The box is around the populated cells, and counts from the node's corner.
        std::optional<Bounds> box{};
        int level = 0;

        [[nodiscard]] PlanesView cells(Point corner) const;
    };

    static NodePool& instance();

    /// The node 0 is empty, as a leaf and as a branch.
    [[nodiscard]] const Node& operator[](Id id) const { return slot(id).node; }

    /// Both give the caller one use of the node, unless it is empty. They throw MemoryError once
    /// the pool has passed the default limit.
    Id add_leaf(PlanesView cells);
    Id add_branch(NodeQuad children);

    void retain(std::span<const Id> ids) noexcept;
    void release(std::span<const Id> ids) noexcept;

    /// The memory that the nodes in use take.
    [[nodiscard]] std::uint64_t bytes();

    /// The population and the box that a branch would have, without adding it to the pool.
    [[nodiscard]] Node branch_of(NodeQuad children, int level) const;

private:
    struct Slot {
        Node node{};
        std::uint64_t uses = 0;
        std::uint32_t hash = 0;
        /// The next slot of the same bucket, or of the list of free ones.
        Id next = 0;
    };

    NodePool();

    /// Each shelf is as long as all the earlier ones together, and so none ever has to move.
    [[nodiscard]] Slot& slot(Id id) const {
        const auto shelf = static_cast<std::size_t>(std::bit_width(id));
        return shelves_[shelf][id - std::bit_floor(id)];
    }
    Id& bucket_for(std::uint32_t hash) { return buckets_[hash & (buckets_.size() - 1)]; }

    template <class Equals, class Make> Id intern(std::uint32_t hash, Equals equals, Make make);
    void add_shelf();
    void unlink(Id id);

    std::mutex mutex_;
    mutable std::array<std::vector<Slot>, 33> shelves_;
    std::vector<Id> buckets_; // There are as many buckets as slots.
    Id first_free_ = 0;
    std::uint64_t bytes_ = 0;
};

} // namespace damier::life
