#include <damier/pattern.hpp>

#include "core/once.hpp"
#include "core/platform/machine.hpp"
#include "core/translate.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_builder.hpp"
#include "life/model/tree_queries.hpp"
#include "life/model/tree_transforms.hpp"

#include <variant>

namespace damier {
namespace life {

struct PatternCells {
    std::variant<std::shared_ptr<const CellTree>, Soup, SharedTree> form;
    // These hold the cells in the forms that they were not made in.
    Once<std::shared_ptr<const CellTree>> as_cell_tree{};
    Once<SharedTree> as_shared_tree{};
};

std::shared_ptr<const CellTree> Access::tree(const Pattern& pattern, std::uint64_t memory) {
    if (is_shared(pattern)) {
        return pattern.cells_->as_cell_tree.get([&] {
            return std::make_shared<const CellTree>(
                shared(pattern).to_cell_tree(memory_limit(memory)));
        });
    }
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

const SharedTree& Access::shared(const Pattern& pattern) {
    if (is_shared(pattern)) return std::get<SharedTree>(pattern.cells_->form);
    return pattern.cells_->as_shared_tree.get([&] { return SharedTree(*tree(pattern)); });
}

bool Access::is_shared(const Pattern& pattern) {
    return std::holds_alternative<SharedTree>(pattern.cells_->form);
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

void Access::set_tree(Pattern& pattern, SharedTree tree) {
    pattern.cells_ = std::make_shared<const PatternCells>(PatternCells{std::move(tree)});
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

BigInt Pattern::population() const {
    return Access::is_shared(*this) ? Access::shared(*this).population()
                                    : life::population(*Access::tree(*this));
}

std::optional<Bounds> Pattern::bounds() const {
    return Access::is_shared(*this) ? Access::shared(*this).bounds()
                                    : life::bounds(*Access::tree(*this));
}

Grid Pattern::grid(Rect area) const {
    if (!Access::is_shared(*this))
        return Access::to_grid(life::read_area(*Access::tree(*this), area));
    check_area(area);
    const life::CellTree part = within(Access::shared(*this), area).to_cell_tree(memory_limit(0));
    return Access::to_grid(life::read_area(part, area));
}

} // namespace damier
