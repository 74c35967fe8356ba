#include "play/life/searching.hpp"

#include "core/geometry.hpp"
#include "core/translate.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_algebra.hpp"
#include "life/rules/body.hpp"

#include <damier/search.hpp>
#include <damier/transforms.hpp>

namespace damier::play {
namespace {

Rect box_around_cells(const Pattern& pattern) { return to_rect(pattern.bounds().value()).value(); }

/// The search saw the selection alone, so its find holds only if nothing else is within its reach.
bool has_room_for(const Pattern& find, const Pattern& world, Rect selection) {
    const Rect box = box_around_cells(find);
    const Rect reach = inflated(box, 2);
    if (intersection(reach, world.world.topology.area()) != reach) return false;
    const Pattern others = cropped(world, reach) - cropped(world, selection);
    const Pattern apart = advanced(find, 1) | advanced(placed_in(others, {}), 1);
    return (find & others).population() == 0 && same_cells(advanced(find | others, 1), apart);
}

void put_find(RunState& state, SelectionSearch kind, const Pattern& find, Rect selection) {
    LifeDocument& document = state.document;
    if (!has_room_for(find, document.whole(), selection))
        throw Error(tr("what was found needs more empty space around the selection"));
    document.replace_cells([&](const Pattern& world) {
        return overlaid(outside(*life::Access::tree(world), selection), *life::Access::tree(find),
                        life::Overlay::either);
    });
    const std::string cells = counted(find.population(), Unit::cell);
    document.select(box_around_cells(find));
    state.tell(Notice::Kind::news, kind == SelectionSearch::parent
                                       ? tr("Found a parent of {}.", cells)
                                       : tr("Completed a still life of {}.", cells));
}

std::string why_nothing(const search::Answer& answer) {
    if (answer.garden_of_eden) return tr("There is none: the pattern is a Garden of Eden.");
    if (answer.result == search::Answer::Verdict::none)
        return tr("There is none. Searched: {}", answer.bounds);
    if (answer.stopped_by == search::Answer::Cutoff::memory)
        return tr("Stopped, since it needs more --memory.");
    return tr("Cancelled.");
}

} // namespace

void search_selection(RunState& state, SelectionSearch kind) {
    LifeDocument& document = state.document;
    const Rect selection = document.selected();
    // Stepping back under such a rule would also have to change the background of the whole world.
    if (kind == SelectionSearch::parent &&
        life::RuleBody::of(document.whole().world.rule).period > 1)
        throw Error(
            tr("under this rule the background flickers, so use damier life search parent"));
    state.pause();
    document.put_down();
    const Pattern start = Piece(document.whole(), selection).pattern();
    if (start.population() == 0) throw Error(tr("the selection has no cells"));

    const auto work = [=, limits = document.options()](const Monitor& monitor) -> LifeTask {
        const search::SearchOptions options{
            .threads = limits.threads, .memory = limits.memory, .monitor = monitor};
        const search::Answer answer = kind == SelectionSearch::parent
                                          ? search::parent(start, {}, options)
                                          : search::still(start, {}, options);
        return [=](RunState& later) {
            if (answer.found.empty()) return later.tell(Notice::Kind::news, why_nothing(answer));
            // The runner drops a job when the world is edited, but not when it runs.
            if (later.document.game().generation() != start.generation)
                throw Error(tr("the world ran on during the search, so its find was dropped"));
            later.pause();
            put_find(later, kind, answer.found.front().pattern, selection);
        };
    };
    state.start({.name = "search",
                 .progress = std::make_shared<Progress>(tr("Searching")),
                 .work = work,
                 .revision = document.revision(),
                 .if_dropped = tr("The world was changed, so the search was stopped.")});
    state.tell(Notice::Kind::progress, tr("Searching; Esc stops it."));
}

} // namespace damier::play
