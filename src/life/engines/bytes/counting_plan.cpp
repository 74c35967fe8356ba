#include "life/engines/bytes/counting_plan.hpp"

#include "core/geometry.hpp"

namespace damier::life::bytes {
namespace {

std::vector<CountingPlan::Corner> outline_of(const Counting& counting, int range, bool is_flipped) {
    const int side = (2 * range) + 1;
    const auto weight = [&](int x, int y) {
        if (x < 0 || y < 0 || x >= side || y >= side) return 0;
        return counting.weights[to_size((std::int64_t{is_flipped ? side - 1 - y : y} * side) + x)];
    };
    std::vector<CountingPlan::Corner> corners;
    for (int y = 0; y <= side; ++y) {
        for (int x = 0; x <= side; ++x) {
            const int factor =
                weight(x, y) - weight(x - 1, y) - weight(x, y - 1) + weight(x - 1, y - 1);
            if (factor != 0) corners.push_back({to_size(x), to_size(y), factor});
        }
    }
    corners.resize(4 * to_size(std::max<std::int64_t>(1, ceil_div(std::ssize(corners), 4))));
    return corners;
}

} // namespace

CountingPlan::CountingPlan(const Rule& rule) {
    const RuleBody& body = RuleBody::of(rule);
    Counting counting = std::get<Counting>(body.law);
    // A hole in the middle would double a square's corners. So the cell counts itself, and needs
    // that much more to survive.
    const std::size_t own = counting.weights.size() / 2;
    if (counting.state_weights.empty()) {
        const int added = counting.weights[own - 1] - counting.weights[own];
        counting.weights[own] += added;
        for (Counting::Span& span : counting.survivals)
            span = {span.least + added, span.most + added};
    }
    outlines.push_back(outline_of(counting, body.range, false));
    if (counting.alternates) outlines.push_back(outline_of(counting, body.range, true));

    const bool b0 = has_b0(rule);
    const bool flickers = body.period == 2;
    phases = {{{b0 && !flickers, b0}, {b0, b0 && !flickers}}};

    const std::int64_t heaviest =
        counting.state_weights.empty() ? 1 : std::ranges::max(counting.state_weights);
    Counting::Span possible{0, 0};
    for (const int weight : counting.weights)
        (weight < 0 ? possible.least : possible.most) += weight * heaviest;
    fits_16_bits = possible.most - possible.least < 1 << 16;
    is_square = counting.state_weights.empty() &&
                std::ranges::count(counting.weights, 1) == std::ssize(counting.weights);
    is_small_square = is_square && possible.most < 256;
    for (std::size_t kind = 0; kind < 2; ++kind) {
        for (std::size_t at = 0;
             const auto [least, most] : kind == 0 ? counting.births : counting.survivals) {
            const Counting::Span span{std::max(least, possible.least),
                                      std::min(most, possible.most)};
            if (span.least > span.most) continue;
            if (at == spans.size()) spans.emplace_back();
            spans[at++][kind] = span;
        }
    }
}

} // namespace damier::life::bytes
