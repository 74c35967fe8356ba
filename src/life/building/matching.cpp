#include <damier/matching.hpp>

#include "core/translate.hpp"
#include "life/building/shaping.hpp"
#include "life/building/stamping.hpp"
#include "life/building/stencil.hpp"
#include "life/model/tree_algebra.hpp"
#include "life/model/tree_transforms.hpp"
#include "life/objects/cell_list.hpp"
#include "life/objects/marks.hpp"
#include "life/rules/body.hpp"

#include <damier/building.hpp>
#include <damier/error.hpp>
#include <damier/game.hpp>
#include <damier/transforms.hpp>

namespace damier {
namespace life {
namespace {

/// `piece` without its marks, on the plane under the laws of `searched`, which has none either.
Pattern under_laws_of(const Pattern& searched, const Pattern& piece) {
    Pattern plain = without_marks(piece, 0);
    plain.world = {searched.world.rule, {}, searched.world.ageing};
    return plain;
}

/// One way for the part to appear, and where it does.
struct Sighting {
    Match steps; ///< These put the part on the stencil, whose corner is at the origin.
    SharedTree wanted;
    SharedTree places; ///< The stencil's corner fits at each of these live cells.
};

class Finder {
public:
    Finder(const Pattern& pattern, const FindOptions& options)
        : searched_(without_marks(pattern, 0)), cells_(states_alone(searched_)),
          dead_(with_cells({}, populated_places(options.dead))), options_(options) {}

    [[nodiscard]] const Pattern& searched() const { return searched_; }

    std::vector<Sighting> sightings_of(const Pattern& part) && {
        const Pattern first = under_laws_of(searched_, part);
        if (first.population() == 0) throw Error(tr("there are no cells to find"));
        if (!options_.phases) {
            try_orientations(first, 0);
            return std::move(sightings_);
        }
        const auto period = period_of(first, options_.monitor);
        if (!period) {
            throw Error(tr("the part has no phases to look for, since it is not periodic under {}",
                           first.world.rule.to_string()));
        }
        const Rule& rule = first.world.rule;
        Game game(first);
        for (std::int64_t phase = 0; phase < *period; ++phase, game.update()) {
            // Where the rule alternates, a phase can be met only in every other generation.
            if (phase_of(rule, game.generation()) == phase_of(rule, searched_.generation))
                try_orientations(game.pattern(), phase);
        }
        return std::move(sightings_);
    }

private:
    void try_orientations(const Pattern& cells, std::int64_t phase) {
        constexpr int turns = 4;
        for (int way = 0; way < (options_.orientations ? 2 * turns : 1); ++way) {
            const Match turn{.is_flipped = way >= turns, .quarter_turns = way % turns};
            try_shape(turn.apply(cells), turn.apply(dead_),
                      {phase, turn.is_flipped, turn.quarter_turns});
        }
    }

    void try_shape(const Pattern& cells, const Pattern& dead, Match steps) {
        const SharedTree tested =
            overlaid(dilated(populated_places(cells), options_.isolated ? 1 : 0),
                     Access::shared(dead), Overlay::either);
        const Bounds box = tested.bounds().value();
        steps.x = -box.x;
        steps.y = -box.y;
        const Stencil stencil{translated(states_alone(cells), steps.x, steps.y),
                              translated(tested, steps.x, steps.y)};
        if (std::ranges::find(tried_, stencil) != tried_.end()) return;
        tried_.push_back(stencil);
        if (SharedTree places = stencil.places_in(cells_, options_.monitor); !places.empty())
            sightings_.push_back({std::move(steps), stencil.wanted, std::move(places)});
    }

    Pattern searched_;
    SharedTree cells_;
    Pattern dead_;
    const FindOptions& options_;
    std::vector<Stencil> tried_;
    std::vector<Sighting> sightings_;
};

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
    const Pattern later = phase == 0 ? pattern : advanced(pattern, phase);
    return shifted(turned(is_flipped ? flipped(later, Flip::left_right) : later, quarter_turns), x,
                   y);
}

std::vector<Match> find(const Pattern& pattern, const Pattern& part, const FindOptions& options) {
    const auto sightings = life::Finder(pattern, options).sightings_of(part);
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
    for (const Match& match : find(pattern, part, {.isolated = isolated})) {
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
    Finder finder(pattern, options);
    // A piece that is advanced among marks would leave a trail over its neighbours.
    const Pattern plain = under_laws_of(finder.searched(), new_part);
    SharedTree removed;
    SharedTree added;
    for (const auto& [steps, wanted, places] : std::move(finder).sightings_of(old_part)) {
        const Pattern piece = steps.apply(steps.phase == 0 ? new_part : plain);
        removed = overlaid(removed, stamped(places, wanted, 1, options.monitor), Overlay::either);
        added = overlaid(added, stamped(places, Access::shared(piece), 1, options.monitor),
                         Overlay::either);
    }
    const SharedTree rest = overlaid(Access::shared(pattern), removed, Overlay::only_lower);
    return with_cells(pattern, overlaid(rest, added, Overlay::either));
}

} // namespace damier
