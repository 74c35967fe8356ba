// What a pattern is, wherever it lies and whichever way it faces.

#include <damier/building.hpp>

#include "core/translate.hpp"
#include "life/building/shaping.hpp"
#include "life/model/monitor.hpp"
#include "life/model/tree_queries.hpp"
#include "life/model/tree_transforms.hpp"
#include "life/rules/body.hpp"

#include <damier/analysis.hpp>
#include <damier/error.hpp>

namespace damier {
namespace life {
namespace {

/// The analysis of a pattern that is on a cycle from the start, and otherwise nothing.
std::optional<Analysis> own_cycle(const Pattern& pattern, const Monitor& monitor) {
    const Analysis fate = analyze(pattern, {.monitor = monitor});
    if (fate.limit == Analysis::Limit::monitor) throw Error(tr("interrupted"));
    if (!fate.exact) {
        throw Error(Error::Kind::unsupported,
                    tr("no period was found in {}, and none was ruled out",
                       counted(fate.searched, Unit::generation)));
    }
    if (fate.delay > 0) return std::nullopt;
    if (fate.kind == Analysis::Kind::dies) return Analysis{.period = 1, .apgcode = "xs0_0"};
    return fate.is_cycle() ? std::optional(fate) : std::nullopt;
}

SharedTree at_origin(const Pattern& pattern) {
    const Bounds box = bounds(*Access::tree(pattern), Cells::stored).value_or(Bounds{});
    // No rule tells apart places that are an even distance from each other.
    Point rest{box.x.bit(0) ? 1 : 0, box.y.bit(0) ? 1 : 0};
    for (const Point allowed : {Point{}, Point{1, 0}}) {
        if (!allows_shift(pattern.world.rule, {rest.x - allowed.x, rest.y - allowed.y})) continue;
        rest = allowed;
        break;
    }
    return translated(Access::shared(pattern), rest.x - box.x, rest.y - box.y);
}

/// An order that depends on the cells alone, never on the numbers of the nodes. Users may store
/// what it picks, so it must not change.
bool comes_before(const SharedTree& a, const SharedTree& b) {
    if (a.level() != b.level()) return a.level() < b.level();
    NodeQuad in_a = a.root();
    NodeQuad in_b = b.root();
    for (int level = a.level() - 1; in_a != in_b; --level) {
        const auto [own, other] = std::ranges::mismatch(in_a, in_b);
        if (level == SharedTree::leaf_level) {
            const PlanesView first = a.leaf(*own);
            const PlanesView second = b.leaf(*other);
            // The first cell that only one of them has decides.
            return std::ranges::lexicographical_compare(std::span(first.words, first.size()),
                                                        std::span(second.words, second.size()),
                                                        std::greater(), reverse_bits, reverse_bits);
        }
        std::tie(in_a, in_b) = std::pair(a.branch(*own), b.branch(*other));
    }
    return false;
}

} // namespace
} // namespace life

std::optional<std::int64_t> period_of(const Pattern& pattern, const Monitor& monitor) {
    const auto cycle = life::own_cycle(pattern, monitor);
    return cycle ? std::optional(cycle->period) : std::nullopt;
}

std::optional<std::string> apgcode_of(const Pattern& pattern, const Monitor& monitor) {
    const auto cycle = life::own_cycle(pattern, monitor);
    if (!cycle) return std::nullopt;
    if (cycle->apgcode.empty()) {
        life::check_monitor(monitor);
        throw Error(Error::Kind::unsupported,
                    tr("no apgcode describes a cycle that is huge, has ages or non-viable cells, "
                       "or is not on the plane"));
    }
    return cycle->apgcode;
}

Pattern canonical(const Pattern& pattern) {
    using namespace life;
    Pattern plane = pattern;
    plane.world.topology = {};
    SharedTree best = at_origin(plane);
    for (unsigned orientation = 1; orientation < orientations; ++orientation) {
        if (!RuleBody::of(plane.world.rule).symmetries[orientation]) continue;
        if (SharedTree other = at_origin(reoriented(plane, orientation)); comes_before(other, best))
            best = std::move(other);
    }
    return with_cells(plane, std::move(best));
}

} // namespace damier
