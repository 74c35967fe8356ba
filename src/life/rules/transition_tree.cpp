// @TREE: a decision tree with shared nodes, which looks at one cell on each level.

#include "core/geometry.hpp"
#include "core/text.hpp"
#include "life/rules/sections.hpp"

#include <memory>
#include <span>

namespace damier::life {
namespace {

/// With four neighbours, a tree has only the last five levels.
constexpr std::array<Place, 9> tree_order{north_west, north_east, south_west, south_east, north,
                                          west,       east,       south,      middle};

} // namespace

Machine read_transition_tree(const SourceText& source, std::string_view section) {
    std::string_view line;
    const auto setting = [&](std::string_view name, int least, int most) {
        line = take_statement(section);
        const auto words = split_tokens(line, "=");
        if (words.size() != 2 || words[0] != name)
            source.fail(line, tr("expected {}, found {}", std::string(name) + "=", quote(line)));
        return read_bounded(source, words[1], least, most);
    };
    const int states = setting("num_states", 2, 256);
    const int neighbours = setting("num_neighbors", 4, 8);
    if (neighbours != 4 && neighbours != 8) source.fail(line, tr("a tree has 4 or 8 neighbours"));
    const int declared = setting("num_nodes", 1, std::numeric_limits<int>::max());
    const std::string_view declaration = line;

    std::vector<int> levels;
    auto children = std::make_shared<std::vector<int>>();
    while (!(line = take_statement(section)).empty()) {
        const auto words = split_words(line);
        if (std::ssize(words) != states + 1)
            source.fail(line, tr("a node is its level and {} children", states));
        const int level = read_bounded(source, words[0], 1, neighbours + 1);
        for (const std::string_view word : std::span(words).subspan(1)) {
            const int child = read_bounded(source, word, 0, (level == 1 ? states : declared) - 1);
            if (level > 1 && (child >= std::ssize(levels) || levels[to_size(child)] != level - 1))
                source.fail(word,
                            tr("node {} is not an earlier one of level {}", child, level - 1));
            children->push_back(child);
        }
        levels.push_back(level);
    }
    if (std::ssize(levels) != declared || levels.back() != neighbours + 1) {
        source.fail(declaration, tr("the tree needs {} nodes, the last of level {}, and has {}",
                                    declared, neighbours + 1, levels.size()));
    }
    const auto next = [=](const Surroundings& cells) {
        int node = declared - 1;
        for (const Place place : std::span(tree_order).last(to_size(neighbours + 1)))
            node = (*children)[(to_size(node) * to_size(states)) + cells[place]];
        return static_cast<State>(node);
    };
    return {states, {neighbours == 4 ? von_neumann : moore, next}};
}

} // namespace damier::life
