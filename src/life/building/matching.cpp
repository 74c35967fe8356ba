#include <damier/matching.hpp>

#include "core/translate.hpp"
#include "life/building/checks.hpp"
#include "life/building/finder.hpp"
#include "life/building/shaping.hpp"
#include "life/building/stamping.hpp"
#include "life/model/tree_algebra.hpp"
#include "life/objects/cell_list.hpp"
#include "life/objects/marks.hpp"
#include "life/rules/body.hpp"

#include <damier/error.hpp>
#include <damier/transforms.hpp>

namespace damier {
namespace life {
namespace {

/// Adds a match for each place in a node's children, given the match for the node's corner.
void add_matches(const SharedTree& places, NodeQuad children, int level, const Match& corner,
                 std::vector<Match>& matches) {
    for (std::size_t q = 0; q < 4; ++q) {
        if (children[q] == 0) continue;
        Match inner = corner;
        inner.x += BigInt(q % 2) << level;
        inner.y += BigInt(q / 2) << level;
        if (level > SharedTree::leaf_level) {
            add_matches(places, places.branch(children[q]), level - 1, inner, matches);
            continue;
        }
        const PlanesView leaf = places.leaf(children[q]);
        for (std::size_t y = 0; y < leaf.plane_size(); ++y) {
            for (std::uint64_t row = leaf.words[y]; row != 0; row &= row - 1) {
                Match& match = matches.emplace_back(inner);
                match.x += std::countr_zero(row);
                match.y += y;
            }
        }
    }
}

} // namespace
} // namespace life

Pattern Match::apply(const Pattern& pattern) const {
    Pattern later = pattern;
    if (phase != 0) {
        if (rule)
            later.world = {pattern.world.rule.states() > rule->states() ? pattern.world.rule
                                                                        : *rule};
        later = advanced(later, phase);
    }
    return shifted(turned(is_flipped ? flipped(later, Flip::left_right) : later, quarter_turns), x,
                   y);
}

std::vector<Match> find_matches(const Pattern& pattern, const Pattern& part,
                                const FindOptions& options) {
    const auto sightings = life::sightings_of(part, pattern, options);
    BigInt count;
    for (const life::Sighting& sighting : sightings) count += sighting.places.population();
    if (count > life::most_listed_cells) {
        throw Error(Error::Kind::unsupported,
                    tr("there are {} matches, which is too many to list", with_commas(count)));
    }
    std::vector<Match> matches;
    matches.reserve(to_size(count.to_int64().value()));
    for (const auto& [steps, wanted, places] : sightings) {
        const int level = places.level() - 1;
        Match corner = steps;
        corner.x -= BigInt(1) << level;
        corner.y -= BigInt(1) << level;
        life::add_matches(places, places.root(), level, corner, matches);
    }
    std::ranges::sort(matches, {}, [](const Match& match) {
        return std::tie(match.y, match.x, match.phase, match.is_flipped, match.quarter_turns);
    });
    return matches;
}

std::vector<Point> find(const Pattern& pattern, const Pattern& part, bool isolated) {
    std::vector<Point> shifts;
    for (const Match& match : find_matches(pattern, part, {.isolated = isolated})) {
        const auto place = to_rect({match.x, match.y, 1, 1});
        if (!place) throw Error(Error::Kind::unsupported, tr("a match lies beyond 2^61"));
        shifts.push_back({place->x, place->y});
    }
    return shifts;
}

Pattern substituted(const Pattern& pattern, const Pattern& old_part, const Pattern& new_part,
                    const FindOptions& options) {
    using namespace life;
    check_states(new_part, pattern);
    const std::vector<Sighting> sightings = sightings_of(old_part, pattern, options);
    const auto stamped_for_each = [&](const std::function<SharedTree(const Sighting&)>& piece_for) {
        SharedTree all;
        for (const Sighting& one : sightings)
            all = overlaid(all, stamped(one.places, piece_for(one), 1, options.monitor),
                           Overlay::either);
        const auto torus = plain_torus_of(pattern);
        return with_cells(pattern, torus ? wrapped(all, *torus) : std::move(all));
    };
    const auto copies_of = [&](const std::function<Pattern(const Pattern&)>& keep) {
        return stamped_for_each(
            [&](const Sighting& one) { return Access::shared(keep(one.steps.apply(new_part))); });
    };
    const Pattern rest = pattern - stamped_for_each(&Sighting::wanted);
    Pattern result = rest | copies_of(std::identity());
    if (!marks_cells(pattern.world.rule)) return result;
    // A trail or a label must not land on a live cell, whether that is old or new.
    const auto live_part = [](const Pattern& cells) { return cells & without_marks(cells, 0); };
    return result | live_part(rest) | copies_of(live_part);
}

} // namespace damier
