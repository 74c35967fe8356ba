#include "life/building/finder.hpp"

#include "core/translate.hpp"
#include "life/building/shaping.hpp"
#include "life/building/stencil.hpp"
#include "life/model/tree_algebra.hpp"
#include "life/model/tree_transforms.hpp"
#include "life/objects/marks.hpp"
#include "life/rules/body.hpp"

#include <damier/building.hpp>
#include <damier/error.hpp>
#include <damier/game.hpp>
#include <damier/transforms.hpp>

namespace damier::life {
namespace {

/// A torus's cells, with the eight copies that are seen across its edges.
SharedTree with_surroundings(SharedTree cells, Rect torus) {
    for (const Point step : {Point{torus.width, 0}, Point{0, torus.height}}) {
        const SharedTree sides = overlaid(translated(cells, -step.x, -step.y),
                                          translated(cells, step.x, step.y), Overlay::either);
        cells = overlaid(cells, sides, Overlay::either);
    }
    return cells;
}

class Finder {
public:
    Finder(const Pattern& pattern, const FindOptions& options)
        : searched_(without_marks(pattern, 0)), cells_(states_alone(searched_)),
          dead_(with_cells({}, populated_places(options.dead))), options_(options) {
        if (const auto torus = plain_torus_of(pattern)) {
            cells_ = with_surroundings(within(cells_, *torus), *torus);
            corners_ = filled(*torus);
        }
    }

    std::vector<Sighting> sightings_of(const Pattern& part) && {
        const Rule& rule = searched_.world.rule;
        Pattern first = without_marks(part, 0);
        first.world = {rule};
        if (first.population() == 0) throw Error(tr("there are no cells to find"));
        if (!options_.phases) {
            try_orientations(first, 0);
            return std::move(sightings_);
        }
        const auto period = period_of(first, options_.monitor);
        if (!period) {
            throw Error(tr("the part has no phases to look for, since it is not periodic under {}",
                           rule.to_string()));
        }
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
            Match steps{.is_flipped = way >= turns, .quarter_turns = way % turns};
            const Pattern turned = steps.apply(cells);
            const Bounds box = turned.bounds().value();
            steps.x = -box.x;
            steps.y = -box.y;
            const Stencil stencil =
                stencil_of(shifted(turned, steps.x, steps.y), steps.apply(dead_));
            steps.phase = phase;
            if (phase > 0) steps.rule = searched_.world.rule;
            try_stencil(stencil, std::move(steps));
        }
    }

    [[nodiscard]] Stencil stencil_of(const Pattern& cells, const Pattern& dead) const {
        const SharedTree near = dilated(populated_places(cells), options_.isolated ? 1 : 0);
        return {states_alone(cells), overlaid(near, Access::shared(dead), Overlay::either)};
    }

    void try_stencil(const Stencil& stencil, Match steps) {
        if (std::ranges::find(tried_, stencil) != tried_.end()) return;
        tried_.push_back(stencil);
        SharedTree places = stencil.places_in(cells_, corners_, options_.monitor);
        // Two ways can differ in their dead cells alone, and the same cells are one match.
        for (const Sighting& earlier : sightings_) {
            if (earlier.wanted == stencil.wanted)
                places = overlaid(places, earlier.places, Overlay::only_lower);
        }
        if (!places.empty())
            sightings_.push_back({std::move(steps), stencil.wanted, std::move(places)});
    }

    Pattern searched_;
    SharedTree cells_;
    std::optional<SharedTree> corners_; // On a torus, a match's corner must be in the world itself.
    Pattern dead_;
    const FindOptions& options_;
    std::vector<Stencil> tried_;
    std::vector<Sighting> sightings_;
};

} // namespace

std::vector<Sighting> sightings_of(const Pattern& part, const Pattern& pattern,
                                   const FindOptions& options) {
    return Finder(pattern, options).sightings_of(part);
}

} // namespace damier::life
