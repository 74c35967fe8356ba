#include "core/platform/machine.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "life/formats/formats.hpp"
#include "life/formats/golly/macrocell_nodes.hpp"
#include "life/formats/rule_text.hpp"
#include "life/formats/saved_rule.hpp"

namespace damier::life {
namespace {

struct Node {
    int level = 0;
    CellTree::Quad children{}; ///< The children's node numbers; at level 1, their states.
    std::uint64_t cells = 0;   ///< An 8x8 leaf has these, a byte a row, and no children.
    CellTree::Id id = 0;       ///< Its id in the tree, set from CellTree::leaf_level up.
};

class MacrocellReader {
public:
    explicit MacrocellReader(Reading& reading) : reading_(reading), tree_(1, reading.memory()) {}

    Pattern read() && {
        for (std::string_view text = reading_.text(); !text.empty();) {
            std::string_view line = trim(take_line(text));
            if (line.empty() || starts_with_any_case(line, "[M2]")) continue;
            if (line.front() == '#') {
                read_comment(line);
            } else {
                check_memory(translatable("the list of nodes"),
                             static_cast<double>(nodes_.size() * sizeof(Node)), reading_.memory());
                nodes_.push_back(is_digit(line.front()) ? read_branch(line)
                                                        : read_leaf(take_word(line)));
            }
        }
        if (!first_frame_) check_whole();
        // Golly's y grows upward inside its trees, which leaves them one row lower.
        const Node& root = nodes_[first_frame_.value_or(nodes_.size() - 1)];
        if (root.level > CellTree::leaf_level) {
            tree_.set_root(ids_of(root.children), root.level);
            return reading_.finish(std::move(tree_), 0, 1);
        }
        const std::int64_t half = (std::int64_t{1} << root.level) / 2;
        return reading_.finish(to_tree(draw(root).view(), reading_.memory()), -half, 1 - half);
    }

private:
    void read_comment(std::string_view line) {
        if (read_rule_comment(reading_, line)) return;
        std::string_view rest = line;
        const std::string marker = to_lower(take_word(rest));
        if (marker == "#r") return reading_.set_rule(rest);
        if (marker == "#g") return reading_.set_generation(take_word(rest));
        if (marker == "#frames" || marker == "#frame") return read_timeline(marker, rest);
        if (marker.starts_with("#g") && holds_only(marker.substr(2), "0123456789"))
            return reading_.set_generation(line.substr(2, marker.size() - 2));
        if (marker.starts_with("#r")) {
            if (const auto rule = rule_after_marker(line, reading_.rules))
                return reading_.set_rule(*rule);
            // A lone word after the marker may be the name of a rule file that is missing.
            if (rest.empty()) return reading_.set_rule(line.substr(2));
        }
        reading_.add_hash_comment(line);
    }

    /// `#FRAMES count generation step`, or `#FRAME number node`. Golly opens a timeline at its
    /// start.
    void read_timeline(std::string_view marker, std::string_view fields) {
        const std::string_view number = take_word(fields);
        if (marker == "#frames") {
            first_generation_ = take_word(fields);
        } else if (number == "0") {
            first_frame_ = read_node_number(take_word(fields));
            reading_.set_generation(first_generation_);
            reading_.warn(number, tr("read only the first frame of this timeline"));
        }
    }

    /// In a whole file, the root is the only node of its level or above.
    void check_whole() const {
        const std::span nodes(nodes_.data(), nodes_.size());
        const auto rivals_root = [&](const Node& node) { return node.level >= nodes.back().level; };
        if (std::ranges::count_if(nodes, rivals_root) > 1) {
            reading_.lose(
                reading_.text().substr(reading_.text().size()),
                tr("the file seems to be cut short: its last node does not hold the others"));
        }
    }

    [[nodiscard]] Node read_leaf(std::string_view line) const {
        Node leaf{.level = 3};
        for (Point at; !line.empty(); line.remove_prefix(1)) {
            const char c = line.front();
            if (c == '$') {
                at = {0, at.y + 1};
                continue;
            }
            if (c != '.' && c != '*')
                reading_.fail(line, tr("unexpected {} in a leaf", quote(first_character(line))));
            if (c == '*' && (at.x >= 8 || at.y >= 8)) reading_.fail(line, tr("a leaf is only 8x8"));
            if (c == '*') leaf.cells |= std::uint64_t{1} << ((8 * at.y) + at.x);
            ++at.x;
        }
        return leaf;
    }

    Node read_branch(std::string_view line) {
        const std::string_view first = take_word(line);
        const std::int64_t level = reading_.coordinate(first, translatable("a level"));
        if (level < 1 || level > CellTree::highest_saved_level)
            reading_.fail(first, tr("a level is from 1 to {}", CellTree::highest_saved_level));
        Node node{.level = static_cast<int>(level)};
        for (CellTree::Id& child : node.children) child = read_child(take_word(line), node.level);
        // The first HashLife programs added a node's future, which Golly still passes over.
        if (line = trim(line); !line.empty() && !parse_integer(line))
            reading_.fail(line, tr("a node has only four children"));

        if (node.level == CellTree::leaf_level) {
            const Planes cells = draw(node);
            tree_.deepen(cells.view().depth);
            node.id = tree_.add_leaf(cells.view());
        } else if (node.level > CellTree::leaf_level) {
            node.id = tree_.add_branch(ids_of(node.children));
        }
        return node;
    }

    [[nodiscard]] CellTree::Id read_node_number(std::string_view word) const {
        const std::int64_t number = reading_.coordinate(word, translatable("the number of a node"));
        if (number < 0 || number >= std::ssize(nodes_))
            reading_.fail(word, tr("node {} has not been defined yet", number));
        return static_cast<CellTree::Id>(number);
    }

    [[nodiscard]] CellTree::Id read_child(std::string_view word, int level) const {
        if (level == 1) {
            const std::int64_t state = reading_.coordinate(word, translatable("a state"));
            if (state < 0 || state > 255) reading_.fail(word, tr("a state is from 0 to 255"));
            reading_.check_state(word, static_cast<int>(state));
            return static_cast<CellTree::Id>(state);
        }
        const CellTree::Id number = read_node_number(word);
        if (const int found = nodes_[number].level; number != 0 && found != level - 1)
            reading_.fail(word, tr("node {} is of level {}, not {}", number, found, level - 1));
        return number;
    }

    [[nodiscard]] CellTree::Quad ids_of(CellTree::Quad numbers) const {
        for (CellTree::Id& number : numbers) number = nodes_[number].id;
        return numbers;
    }

    /// `node` must be no larger than a leaf of the tree.
    [[nodiscard]] Planes draw(const Node& node) const {
        Planes cells({0, 0, CellTree::leaf_side, CellTree::leaf_side}, 1);
        draw(node, {}, cells);
        return cells;
    }

    void draw(const Node& node, Point corner, Planes& cells) const {
        for (std::int64_t y = 0; y < 8 && node.cells != 0; ++y) {
            *cells.span().row(alive_plane, corner.y + y) |= ((node.cells >> (8 * y)) & 0xFF)
                                                            << corner.x;
        }
        for (std::size_t q = 0; q < 4; ++q) {
            const CellTree::Id child = node.children[q];
            if (child == 0) continue;
            const Point at = quadrant_corner(corner, q, std::int64_t{1} << (node.level - 1));
            if (node.level == 1) {
                cells.set(at, code_of_state(static_cast<int>(child)));
            } else {
                draw(nodes_[child], at, cells);
            }
        }
    }

    Reading& reading_;
    CellTree tree_;
    PageArray<Node> nodes_{1};
    std::string_view first_generation_ = reading_.text().substr(0, 0);
    std::optional<std::size_t> first_frame_;
};

Pattern read_macrocell(Reading& reading) { return MacrocellReader(reading).read(); }

void write_macrocell(const Writing& writing) {
    const Pattern& pattern = writing.pattern;
    TextOut& out = writing.out;
    out << "[M2] (damier)\n";
    write_rule_digest(pattern.world.rule, out);
    write_rule_as_comments(pattern.world.rule, out);
    out << "#R " << rule_string(pattern.world) << "\n";
    if (pattern.generation != 0) out << "#G " << pattern.generation.to_string() << "\n";
    write_hash_comments(pattern.description, out);
    write_macrocell_nodes(writing);
}

/// Golly opens these files with HashLife, which has no flickering background and no long range, and
/// reads no rule file from them.
bool golly_opens_macrocell(const Pattern& pattern, const CellBands& /*cells*/) {
    const RuleBody& rule = RuleBody::of(pattern.world.rule);
    // No other format would do better, since Golly lacks the family.
    if (steps_blocks(pattern.world.rule)) return true;
    return rule.period == 1 && !counts_within_range(pattern.world.rule) &&
           !(rule.file && rule.file->is_carried);
}

bool is_macrocell(std::string_view text) { return starts_with_any_case(text, "[M2]"); }

} // namespace

constinit const FileFormat macrocell_format{.key = "macrocell",
                                            .title = translatable("macrocell"),
                                            .extensions = "mc",
                                            .has_signature = is_macrocell,
                                            .read = read_macrocell,
                                            .format = Format::macrocell,
                                            .name = "macrocell",
                                            .holds = holds_laws | holds_position | holds_remarks,
                                            .write = write_macrocell,
                                            .suits_golly = golly_opens_macrocell};

} // namespace damier::life
