#include "life/search/examiner.hpp"

#include "life/building/rewinding.hpp"
#include "life/objects/apgcode.hpp"

#include <damier/building.hpp>
#include <damier/game.hpp>
#include <damier/transforms.hpp>

#include <fmt/format.h>

namespace damier::life::searching {
namespace {

constexpr GameOptions on_one_thread{.engine = EngineKind::sparse, .threads = 1};

void insist(bool engine_agrees) {
    if (!engine_agrees)
        throw std::logic_error("a search came up with what the engines do not confirm");
}

/// Runs the pattern until it first comes back, if it does within `longest`.
std::optional<Orbit> first_return(const Pattern& pattern, int longest) {
    const int laws = RuleBody::of(pattern.world.rule).period;
    Game game(pattern, on_one_thread);
    std::vector<CellList> phases{list_cells(pattern).value()};
    const Point corner = normalise(phases.front());
    for (int generation = 1; generation <= longest; ++generation) {
        game.update();
        CellList cells = list_cells(game.pattern()).value();
        if (cells.empty()) break;
        phases.push_back(shifted(cells, {-corner.x, -corner.y}));
        const Point moved = normalise(cells);
        if (generation % laws == 0 && cells == phases.front()) {
            phases.pop_back();
            return Orbit(std::move(phases), {moved.x - corner.x, moved.y - corner.y}, 0);
        }
    }
    return std::nullopt;
}

/// The same text for every image of the pattern that its rule treats alike.
std::string shape_of(const Pattern& pattern) {
    std::string text;
    for (const auto [x, y] : live_cells(canonical(pattern))) text += fmt::format("{},{} ", x, y);
    return text;
}

} // namespace

Examiner cycle_examiner(const Rule& rule, int period, Point shift, const Pattern* drawing) {
    const bool stays = drawing != nullptr;
    const auto dress = [=, generation = stays ? drawing->generation : 0](CellList cells) {
        if (!stays) normalise(cells);
        Pattern pattern = pattern_of(cells, {.rule = rule});
        pattern.generation = generation;
        return pattern;
    };
    const auto confirm = [=](const Pattern& pattern) -> Confirmed {
        const auto orbit = first_return(pattern, period);
        insist(orbit && orbit->period() == period && orbit->shift == shift);
        const std::string code = apgcode_of(*orbit, LocalLaw(pattern));
        if (stays) return {{pattern, code}, code};
        const CellList* sparsest = &orbit->phases.front();
        const auto laws = static_cast<std::size_t>(RuleBody::of(rule).period);
        for (std::size_t i = 0; i < orbit->phases.size(); i += laws) {
            if (orbit->phases[i].size() < sparsest->size()) sparsest = &orbit->phases[i];
        }
        return {{dress(*sparsest), code}, code};
    };
    return {dress, confirm};
}

Examiner parent_examiner(const search::Sketch& target, int generations) {
    const Rule& rule = target.pattern.world.rule;
    const BigInt generation = generation_before(target.pattern, generations);
    const auto dress = [=](const CellList& cells) {
        Pattern pattern = pattern_of(cells, {.rule = rule});
        pattern.generation = generation;
        return pattern;
    };
    const auto confirm =
        [=, open = pattern_from_cells(target.unknown)](const Pattern& pattern) -> Confirmed {
        insist(same_cells(advanced(pattern, generations, on_one_thread) - open,
                          target.pattern - open));
        constexpr int longest_period = 60;
        const auto orbit = first_return(pattern, longest_period);
        return {{pattern, orbit ? apgcode_of(*orbit, LocalLaw(pattern)) : ""}, shape_of(pattern)};
    };
    return {dress, confirm};
}

} // namespace damier::life::searching
