#include "life/model/node_pool.hpp"

#include "core/platform/machine.hpp"
#include "core/random.hpp"
#include "core/translate.hpp"
#include "life/model/cell_tree.hpp"

#include <limits>

namespace damier::life {
namespace {

constexpr std::size_t words_in_plane = CellTree::leaf_side;

std::uint32_t hash_of_words(std::span<const std::uint64_t> words) {
    // The terms do not depend on each other, so the processor works on several at once.
    std::uint64_t sum = 0;
    for (std::uint64_t salt = 0; const std::uint64_t word : words) {
        salt += 0x9E3779B97F4A7C15U;
        sum += scramble(word + salt);
    }
    return static_cast<std::uint32_t>(sum >> 32);
}

} // namespace

PlanesView NodePool::Node::cells(Point corner) const {
    return {{corner.x, corner.y, words_in_plane, words_in_plane},
            static_cast<int>(words.size() / words_in_plane),
            words.data()};
}

NodePool& NodePool::instance() {
    // The pool is never destroyed, because a pattern may outlive any static object.
    static auto* const pool = new NodePool;
    return *pool;
}

NodePool::NodePool() : buckets_(1) {
    shelves_[0].resize(1);
    slot(0).node.words.resize(words_in_plane);
    hold_while_forking(mutex_);
}

NodePool::Node NodePool::branch_of(NodeQuad children, int level) const {
    Node node{.children = children, .level = level};
    const BigInt half = BigInt(1) << (level - 1);
    for (std::size_t q = 0; q < 4; ++q) {
        const Node& child = (*this)[children[q]];
        if (!child.box) continue;
        node.population += child.population;
        Bounds box = *child.box;
        if (q % 2 == 1) box.x += half;
        if (q >= 2) box.y += half;
        node.box = node.box ? enclosing(*node.box, box) : box;
    }
    return node;
}

template <class Equals, class Make>
NodePool::Id NodePool::intern(std::uint32_t hash, Equals equals, Make make) {
    const std::scoped_lock lock(mutex_);
    Id id = bucket_for(hash);
    while (id != 0 && !(slot(id).hash == hash && equals(slot(id).node))) id = slot(id).next;
    if (id == 0) {
        // The bound on the bytes also keeps the ids within 32 bits.
        constexpr std::uint64_t most_bytes = sizeof(Slot) * (std::numeric_limits<Id>::max() / 2ULL);
        check_memory(translatable("the pattern"), static_cast<double>(bytes_),
                     std::min(memory_limit(0), most_bytes));
        Node node = make();
        if (first_free_ == 0) add_shelf();
        for (const Id child : node.children) ++slot(child).uses;
        bytes_ += sizeof(Slot) + (node.words.size() * sizeof(std::uint64_t));
        id = std::exchange(first_free_, slot(first_free_).next);
        slot(id) = {std::move(node), 0, hash, std::exchange(bucket_for(hash), id)};
    }
    ++slot(id).uses;
    return id;
}

// Every slot is in use when this is called.
void NodePool::add_shelf() {
    const auto count = static_cast<Id>(buckets_.size());
    std::vector<Id> buckets(2 * buckets_.size());
    shelves_[static_cast<std::size_t>(std::bit_width(count))].resize(count);
    buckets_ = std::move(buckets);
    for (Id id = 1; id < count; ++id) slot(id).next = std::exchange(bucket_for(slot(id).hash), id);
    for (Id id = (2 * count) - 1; id >= count; --id) slot(id).next = std::exchange(first_free_, id);
}

NodePool::Id NodePool::add_leaf(PlanesView cells) {
    while (cells.depth > 0 && is_blank({cells.area, 1, cells.row(cells.depth - 1, cells.area.y)}))
        --cells.depth;
    if (cells.depth == 0) return 0;
    const std::span words(cells.words, cells.size());
    return intern(
        hash_of_words(words),
        [&](const Node& node) { return std::ranges::equal(node.words, words); },
        [&] {
            Node node{.words = {words.begin(), words.end()}, .level = CellTree::leaf_level};
            node.population = population(cells);
            node.box = to_bounds(bounding_box(node.cells({}), Cells::populated));
            return node;
        });
}

NodePool::Id NodePool::add_branch(NodeQuad children) {
    if (children == NodeQuad{}) return 0;
    return intern(
        static_cast<std::uint32_t>(scramble(QuadHash()(children))),
        [&](const Node& node) { return node.children == children; },
        [&] { return branch_of(children, (*this)[std::ranges::max(children)].level + 1); });
}

void NodePool::retain(std::span<const Id> ids) noexcept {
    const std::scoped_lock lock(mutex_);
    for (const Id id : ids) ++slot(id).uses;
}

void NodePool::unlink(Id id) {
    Id* link = &bucket_for(slot(id).hash);
    while (*link != id) link = &slot(*link).next;
    *link = slot(id).next;
}

void NodePool::release(std::span<const Id> ids) noexcept {
    const std::scoped_lock lock(mutex_);
    // Nodes wait in a list until their children are released, since a tree can be very deep.
    Id unused = 0;
    const auto let_go = [&](Id id) {
        if (id == 0 || --slot(id).uses > 0) return;
        unlink(id);
        slot(id).next = std::exchange(unused, id);
    };
    std::ranges::for_each(ids, let_go);
    while (unused != 0) {
        const Id id = std::exchange(unused, slot(unused).next);
        const Node& node = slot(id).node;
        std::ranges::for_each(node.children, let_go);
        bytes_ -= sizeof(Slot) + (node.words.size() * sizeof(std::uint64_t));
        slot(id) = {.next = std::exchange(first_free_, id)};
    }
}

std::uint64_t NodePool::bytes() {
    const std::scoped_lock lock(mutex_);
    return bytes_;
}

} // namespace damier::life
