#include "core/geometry.hpp"
#include "core/translate.hpp"
#include "life/rules/body.hpp"
#include "life/search/cycle_in_box.hpp"
#include "life/search/row_search.hpp"
#include "life/search/ship_speed.hpp"

#include <damier/error.hpp>

namespace damier {
namespace life::searching {
namespace {

/// How a full width is laid out around a strip.
struct StripLayout {
    LeftEdge edge;
    int columns;
    int full_width;
};

StripLayout layout_of(int width, const std::string& symmetry) {
    const int half = width / 2;
    const int odd_half = (width - 1) / 2;
    if (symmetry == "even") return {LeftEdge::even, half, 2 * half};
    if (symmetry == "odd") return {LeftEdge::odd, odd_half + 1, (2 * odd_half) + 1};
    if (symmetry == "gutter") return {LeftEdge::gutter, odd_half, (2 * odd_half) + 1};
    return {LeftEdge::dead, width, width};
}

search::Answer ship_of_any_length(const search::ShipQuery& query, ShipSpeed speed,
                                  const BoxSymmetry& symmetry,
                                  const search::SearchOptions& options) {
    if (speed.shift.x != 0 && speed.shift.y != 0)
        throw Error(tr("only orthogonal ships are sought by width; give a box for this one"));
    if (query.fewest) throw Error(tr("the fewest cells are sought in a box, and not by width"));
    if (query.width < 1) throw Error(tr("the search needs a width or a box"));
    const auto [edge, columns, width] = layout_of(query.width, symmetry.name());
    if (columns < 1) throw Error(tr("that is too narrow for the symmetry {}", symmetry.name()));
    if (columns > StripLaw::widest) {
        throw Error(
            tr("the limit on the width is {} with no symmetry, {} for odd, {} for even and {} "
               "for gutter; a box can be wider",
               StripLaw::widest, (2 * StripLaw::widest) - 1, 2 * StripLaw::widest,
               (2 * StripLaw::widest) + 1));
    }

    const auto distance = static_cast<int>(std::abs(speed.shift.x + speed.shift.y));
    ShipStrip strip{{}, distance, speed.period, 0};
    while (oriented({0, -distance}, 1, 1, strip.orientation) != speed.shift) ++strip.orientation;
    for (const RuleTable& law : searched_laws(query.rule, 0))
        strip.laws.push_back({oriented(law, strip.orientation), columns, edge});
    Inquiry inquiry(fmt::format("speed {} width {} symmetry {} {}", speed.to_string(), width,
                                symmetry.name(), spell_options(query.rule, false)),
                    cycle_examiner(query.rule, speed.period, speed.shift, nullptr), options);
    search_by_rows(strip, inquiry);
    search::Answer answer =
        inquiry.conclude(tr("Ships at {} of any length, up to {} wide, with symmetry {}.",
                            speed.to_string(), counted(width, Unit::cell), symmetry.name()));
    // Of the ships that end alike, the search follows only one.
    answer.complete = answer.result == search::Answer::Verdict::none;
    if (!answer.found.empty() && !answer.stopped_by) answer.partial.reset();
    return answer;
}

} // namespace
} // namespace life::searching

search::Answer search::ship(const ShipQuery& query, const SearchOptions& options) {
    using namespace life::searching;
    check_searchable(query.rule);
    const auto speed = ShipSpeed::parse(query.speed, query.diagonal);
    check_period(query.rule, speed.period);
    const BoxSymmetry symmetry(query.symmetry, speed.shift, query.rule);
    if (query.height == 0) return ship_of_any_length(query, speed, symmetry, options);
    const Rect box = searched_box(query.width, query.height, symmetry);
    return search_in_box({query.rule, speed.period, speed.shift, box, symmetry}, query.fewest,
                         tr("Ships at {} in {}x{}, with symmetry {}.", speed.to_string(), box.width,
                            box.height, symmetry.name()),
                         nullptr, options);
}

} // namespace damier
