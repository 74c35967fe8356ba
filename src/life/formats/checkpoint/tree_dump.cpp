#include "life/formats/checkpoint/tree_dump.hpp"

#include "core/platform/machine.hpp"
#include "core/translate.hpp"

#include <cstring>

namespace damier::life {
namespace {

using Id = CellTree::Id;
using Quad = CellTree::Quad;

struct Opening {
    std::uint64_t key;
    std::uint64_t level;
    std::uint32_t branches; // Both counts include the empty node, which is stored too.
    std::uint32_t leaves;
    Quad root;
};

template <class T> std::string_view bytes_of(const T* values, std::size_t count = 1) {
    return {reinterpret_cast<const char*>(values), count * sizeof(T)};
}

/// Copies what the root reaches, and so checks every number that it follows.
class Restorer {
public:
    Restorer(const Opening& opening, std::string_view nodes, CellTree& tree)
        : nodes_(nodes), tree_(tree), branches_(opening.branches), leaves_(opening.leaves) {}

    bool restore(Quad& quad, int level) {
        return std::ranges::all_of(quad, [&](Id& id) { return id == 0 || restore(id, level); });
    }

private:
    struct Copy {
        Id id = 0;
        int level = 0; // 0 until the node is copied.
    };

    bool restore(Id& id, int level) {
        const bool is_leaf = level == CellTree::leaf_level;
        std::vector<Copy>& copies = is_leaf ? leaves_ : branches_;
        if (id >= copies.size()) return false;
        Copy& copy = copies[id];
        if (copy.level == 0 && is_leaf) {
            Planes cells({0, 0, CellTree::leaf_side, CellTree::leaf_side}, tree_.depth());
            const std::size_t size = 8 * cells.view().size();
            std::memcpy(cells.span().words,
                        &nodes_[(branches_.size() * sizeof(Quad)) + (id * size)], size);
            copy = {tree_.add_leaf(cells.view()), level};
        } else if (copy.level == 0) {
            Quad children;
            std::memcpy(&children, &nodes_[id * sizeof(Quad)], sizeof children);
            copy.level = level;
            if (!restore(children, level - 1)) return false;
            copy.id = tree_.add_branch(children);
        }
        id = copy.id;
        return copy.level == level;
    }

    std::string_view nodes_;
    CellTree& tree_;
    std::vector<Copy> branches_;
    std::vector<Copy> leaves_;
};

} // namespace

void dump_tree(const CellTree& tree, std::uint64_t key, const ByteSink& sink) {
    CellTree::check_saveable(tree.level());
    const Opening opening{key, to_unsigned(tree.level()), static_cast<Id>(tree.branch_count()),
                          static_cast<Id>(tree.leaf_count()), tree.root()};
    sink(bytes_of(&opening));
    for (Id id = 0; id < opening.branches; ++id) {
        const Quad children = tree.branch(id);
        sink(bytes_of(&children));
    }
    for (Id id = 0; id < opening.leaves; ++id)
        sink(bytes_of(tree.leaf(id).words, tree.leaf(id).size()));
}

std::optional<CellTree> restore_tree(GzipReader& source, std::uint64_t key, int depth,
                                     std::uint64_t memory) {
    Opening opening{};
    Bytes start;
    if (!source.append_to(start, sizeof opening)) return std::nullopt;
    std::memcpy(&opening, start.view().data(), sizeof opening);
    if (opening.key != key || opening.level <= CellTree::leaf_level ||
        opening.level > CellTree::highest_saved_level)
        return std::nullopt;
    const std::uint64_t size = (std::uint64_t{opening.branches} * sizeof(Quad)) +
                               (opening.leaves * to_unsigned(8 * CellTree::leaf_side * depth));
    check_memory(translatable("the pattern"), static_cast<double>(size), memory);
    Bytes bytes;
    // Asking for more than there should be also reaches the archive's checksum.
    if (source.append_to(bytes, size + 1) || bytes.size() != size) return std::nullopt;
    CellTree tree(depth, memory);
    const auto level = static_cast<int>(opening.level);
    if (!Restorer(opening, bytes.view(), tree).restore(opening.root, level - 1))
        return std::nullopt;
    tree.set_root(opening.root, level);
    return tree;
}

} // namespace damier::life
