// The methods of Pattern that take it apart, look inside it, and build on it.

#include "binding/support.hpp"

namespace damier::python {
namespace {

using Place = std::pair<std::int64_t, std::int64_t>;
using PlaceAndState = std::tuple<std::int64_t, std::int64_t, int>;
using AnyCells = nb::typed<nb::iterable, std::variant<Place, PlaceAndState>>;

class MatchObject : public nb::object {
    NB_OBJECT_DEFAULT(MatchObject, nb::object, "damier.matches.Match", PyTuple_Check)
};

std::vector<PlacedState> to_states(const AnyCells& cells) {
    const bool is_mapping = nb::hasattr(cells, "keys");
    std::vector<PlacedState> states;
    for (const nb::handle cell : cells) {
        Place place;
        int state = 1;
        PlaceAndState whole;
        if (nb::try_cast(cell, place) &&
            (!is_mapping || nb::try_cast(nb::object(cells[cell]), state))) {
            states.push_back({{place.first, place.second}, state});
        } else if (nb::try_cast(cell, whole)) {
            const auto [x, y, own_state] = whole;
            states.push_back({{x, y}, own_state});
        } else {
            throw nb::type_error(
                tr("item {} of 'cells' must be an x and a y, and perhaps a state, as integers",
                   states.size())
                    .c_str());
        }
    }
    return states;
}

void bind_single_cells(nb::class_<Pattern>& type) {
    type.def_static(
            "from_cells",
            [](const AnyCells& cells, const std::optional<RuleOrName>& rule) {
                return pattern_from_states(to_states(cells), rule ? to_rule(*rule) : Rule());
            },
            "cells"_a, nb::kw_only(), "rule"_a = nb::none(),
            "Takes the x and y of each live cell, or the x, y and state of any, or a dict from x "
            "and y to the state.")
        .def_prop_ro(
            "cells",
            [](const Pattern& self) {
                std::vector<Place> places;
                for (const auto [x, y] : live_cells(self)) places.emplace_back(x, y);
                return places;
            },
            "The x and y of each cell in state 1, row by row.")
        .def_prop_ro(
            "states",
            [](const Pattern& self) {
                std::vector<PlaceAndState> cells;
                for (const auto& [place, state] : states_of(self))
                    cells.emplace_back(place.x, place.y, state);
                return cells;
            },
            "The x, y and state of each cell that is not in state 0, row by row.")
        .def("state_at", state_at, "x"_a, "y"_a, "The state of one cell.")
        .def("__contains__",
             [](const Pattern& self, const std::pair<BigInt, BigInt>& place) {
                 return state_at(self, place.first, place.second) != 0;
             })
        .def("__contains__", nb::overload_cast<const Pattern&, const Pattern&>(contains));

    const auto def_order = [&](const char* name, bool is_reversed, bool is_strict) {
        type.def(
            name,
            [=](const Pattern& a, const Pattern& b) {
                return (is_reversed ? contains(a, b) : contains(b, a)) &&
                       !(is_strict && same_cells(a, b));
            },
            nb::is_operator(), nb::call_guard<Unlocked>());
    };
    def_order("__le__", false, false);
    def_order("__lt__", false, true);
    def_order("__ge__", true, false);
    def_order("__gt__", true, true);
}

/// Binds a function of a pattern, some more arguments and a monitor, which Ctrl-C then stops.
template <class... Arguments, class Function> auto stoppable(Function function) {
    return [function](const Pattern& self, Arguments... arguments) {
        return released(
            [&](const Monitor& monitor) { return function(self, arguments..., monitor); });
    };
}

void bind_derived(nb::class_<Pattern>& type) {
    type.def_prop_ro("period", stoppable(period_of),
                     "After how many generations it comes back, perhaps moved. It is None if it "
                     "never does, and raises Error if neither can be proved.")
        .def_prop_ro("apgcode", stoppable(apgcode_of), "Its apgcode, or None if it has no period.")
        .def("canonical", canonical, nb::call_guard<Unlocked>(),
             "Moved to the origin in a fixed orientation, so that all its moves, turns and flips "
             "give the same pattern.")
        .def("parts", stoppable<std::int64_t>(connected_parts), "distance"_a = 1,
             "The groups of cells that are joined by steps of at most `distance`.")
        .def("halo", stoppable<std::int64_t>(halo), "distance"_a = 1,
             "Live cells at the empty places within `distance` of its own.")
        .def(
            "metafy",
            [](const Pattern& self, const Pattern& off, const Pattern& on, std::int64_t spacing,
               std::int64_t margin) {
                return released([&](const Monitor& monitor) {
                    return metafied(self, off, on, spacing, {margin, monitor});
                });
            },
            "off"_a, "on"_a, "spacing"_a, nb::kw_only(), "margin"_a = MetafyOptions().margin,
            "A copy of `on` for each live cell and of `off` for each dead one, `spacing` apart. On "
            "the plane, `margin` dead cells surround it.");
}

void bind_matching(nb::class_<Pattern>& type) {
    type.def(
            "find",
            [](const Pattern& self, const Pattern& part, bool orientations, bool phases,
               bool isolated, const std::optional<Pattern>& dead) {
                const std::vector<Match> matches = released([&](const Monitor& monitor) {
                    return find_matches(
                        self, part,
                        {orientations, phases, isolated, dead.value_or(Pattern()), monitor});
                });
                const nb::object make = nb::module_::import_("damier.matches").attr("Match");
                nb::typed<nb::list, MatchObject> found;
                for (const Match& match : matches)
                    found.append(make(match.x, match.y, match.phase, match.is_flipped,
                                      match.quarter_turns, match.rule));
                return found;
            },
            "part"_a, nb::kw_only(), "orientations"_a = false, "phases"_a = false,
            "isolated"_a = true, "dead"_a = nb::none(),
            "Each match of `part`, perhaps in any of its `orientations` and `phases`. The cells of "
            "`dead` must be dead there, and if `isolated`, so must those that touch it.")
        .def(
            "substitute",
            [](const Pattern& self, const Pattern& old_part, const Pattern& new_part,
               bool orientations, bool phases, bool isolated, const std::optional<Pattern>& dead) {
                return released([&](const Monitor& monitor) {
                    return substituted(
                        self, old_part, new_part,
                        {orientations, phases, isolated, dead.value_or(Pattern()), monitor});
                });
            },
            "old"_a, "new"_a, nb::kw_only(), "orientations"_a = false, "phases"_a = false,
            "isolated"_a = true, "dead"_a = nb::none(),
            "With `new` for each match of `old`, as `find` finds them. `new` is advanced, "
            "turned and moved as `old` was.");
}

} // namespace

void bind_building(nb::module_& module, nb::class_<Pattern>& type) {
    bind_single_cells(type);
    bind_derived(type);
    bind_matching(type);
    module.def(
        "apply_match",
        [](const Pattern& pattern, const BigInt& x, const BigInt& y, std::int64_t phase,
           bool is_flipped, int quarter_turns, const std::optional<Rule>& rule) {
            return Match{phase, is_flipped, quarter_turns, x, y, rule}.apply(pattern);
        },
        "pattern"_a, "x"_a, "y"_a, "phase"_a, "flipped"_a, "quarter_turns"_a, "rule"_a.none(),
        nb::call_guard<Unlocked>(), "Does the work of `Match.apply`.");
    module.def(
        "union",
        [](const Patterns& patterns) {
            const std::vector<Pattern> all = to_patterns(patterns);
            const Unlocked unlocked;
            return union_of(all);
        },
        "patterns"_a, "All the patterns, joined by `|`.");
}

} // namespace damier::python
