#include <damier/pattern.hpp>

#include "core/platform/machine.hpp"
#include "core/translate.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_builder.hpp"
#include "life/model/tree_queries.hpp"

#include <variant>

namespace damier {
namespace life {

struct PatternCells {
    std::variant<std::shared_ptr<const CellTree>, Soup> form;
};

std::shared_ptr<const CellTree> Access::tree(const Pattern& pattern, std::uint64_t memory) {
    const Soup* random = soup(pattern);
    if (random == nullptr) return std::get<0>(pattern.cells_->form);

    const Rect area = random->area();
    check_memory(translatable("the random start"), bytes_for(area, 1), memory_limit(memory));
    TreeBuilder builder(memory_limit(memory));
    for (std::int64_t y = area.y & ~63; y < area.bottom(); y += CellTree::leaf_side) {
        Planes band(intersection(area, {area.x, y, area.width, CellTree::leaf_side}), 1);
        random->fill(band.span());
        builder.paste(band.view());
    }
    return std::make_shared<const CellTree>(std::move(builder).finish());
}

const Soup* Access::soup(const Pattern& pattern) {
    return std::get_if<Soup>(&pattern.cells_->form);
}

void Access::paste_cells(PlanesSpan to, const Pattern& pattern) {
    if (const Soup* random = soup(pattern)) return random->fill(to);
    for_each_leaf(*tree(pattern), to.area, [&](PlanesView leaf) { paste(to, leaf); });
}

Pattern Access::to_pattern(std::shared_ptr<const CellTree> tree) {
    Pattern pattern;
    set_tree(pattern, std::move(tree));
    return pattern;
}

void Access::set_tree(Pattern& pattern, CellTree tree) {
    set_tree(pattern, std::make_shared<const CellTree>(std::move(tree)));
}

void Access::set_tree(Pattern& pattern, std::shared_ptr<const CellTree> tree) {
    pattern.cells_ = std::make_shared<const PatternCells>(PatternCells{std::move(tree)});
}

} // namespace life

using life::Access;

Pattern::Pattern() {
    // The blank tree is shared, since even an empty tree asks the system for memory.
    static const auto blank = std::make_shared<const life::CellTree>(1, memory_limit(0));
    Access::set_tree(*this, blank);
}

Pattern::Pattern(const Grid& grid, World laws) : world(std::move(laws)) {
    Access::set_tree(*this, life::to_tree(Access::planes(grid), memory_limit(0)));
}

Pattern Pattern::random(std::int64_t width, std::int64_t height, double density,
                        std::uint64_t seed) {
    Pattern pattern;
    pattern.cells_ = std::make_shared<const life::PatternCells>(
        life::PatternCells{life::Soup(width, height, density, seed)});
    pattern.world.topology = Topology::torus(width, height);
    return pattern;
}

BigInt Pattern::population() const { return life::population(*Access::tree(*this)); }

std::optional<Bounds> Pattern::bounds() const { return life::bounds(*Access::tree(*this)); }

Grid Pattern::grid(Rect area) const {
    return Access::to_grid(life::read_area(*Access::tree(*this), area));
}

} // namespace damier
