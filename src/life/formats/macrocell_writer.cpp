#include "life/formats/formats.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"
#include "life/model/tree_transforms.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace damier::life {
namespace {

/// Writes each distinct node once, children first, and gives its number.
class NodeWriter {
public:
    using Children = std::array<std::size_t, 4>;

    NodeWriter(TextOut& out, bool two_states) : out_(out), two_states_(two_states) {}

    std::size_t branch(int level, const Children& children) {
        return children == Children{}
                   ? 0
                   : number(fmt::format("{} {}", level, fmt::join(children, " ")));
    }

    std::size_t square(PlanesView leaf, Point corner, int level) {
        if (level == 0) return to_size(state_of(code_at(leaf, corner)));
        if (level == 3 && two_states_) return eight_by_eight(leaf, corner);
        Children children{};
        for (std::size_t q = 0; q < 4; ++q) {
            children[q] =
                square(leaf, quadrant_corner(corner, q, std::int64_t{1} << (level - 1)), level - 1);
        }
        return branch(level, children);
    }

private:
    std::size_t eight_by_eight(PlanesView leaf, Point corner) {
        std::string line;
        for (std::int64_t y = corner.y; y < corner.y + 8; ++y) {
            for (auto row = get_bits(leaf.row(alive_plane, y), to_size(corner.x), 8); row != 0;
                 row >>= 1) {
                line += (row & 1) != 0 ? '*' : '.';
            }
            line += '$';
        }
        const std::size_t last = line.rfind('*');
        return last == std::string::npos ? 0 : number(line.substr(0, last + 2));
    }

    std::size_t number(std::string line) {
        const auto [entry, is_new] = numbers_.try_emplace(std::move(line), numbers_.size() + 1);
        if (is_new) out_ << entry->first << "\n";
        return entry->second;
    }

    TextOut& out_;
    bool two_states_;
    std::unordered_map<std::string, std::size_t> numbers_;
};

} // namespace

void write_macrocell(const Writing& writing) {
    const auto& [pattern, cells, out] = writing;
    out << "[M2] (damier)\n#R " << rule_string(pattern.world) << "\n";
    if (pattern.generation != 0) out << "#G " << pattern.generation.to_string() << "\n";
    write_hash_comments(writing.pattern.description, writing.out);

    const CellTree raised = translated(*Access::tree(pattern), 0, -1);
    raised.check_saveable();
    NodeWriter nodes(out, pattern.world.rule.states() == 2);
    TreeFold<std::size_t>(
        raised, [&](PlanesView leaf) { return nodes.square(leaf, {}, CellTree::leaf_level); },
        [&](const NodeWriter::Children& children, int level) {
            return nodes.branch(level + 1, children);
        })
        .of_root();
}

} // namespace damier::life
