#include "binding/cells.hpp"

namespace damier::python {
namespace {

struct SharedGame : Guarded<Game> {
    SharedGame(const Pattern& pattern, const GameOptions& chosen)
        : Guarded(released([&](const Monitor&) { return Game(pattern, chosen); })),
          options(chosen) {}

    GameOptions options;
};

using Observer = nb::typed<nb::callable, nb::object(SharedGame)>;

GameOptions to_options(const std::string& engine, int threads, std::uint64_t memory) {
    using enum EngineKind;
    if (threads < 0 || threads > 4096)
        throw Error(tr("{} is from {} to {}", "threads", 0, with_commas(4096)));
    return {named<EngineKind>(engine, {{"auto", automatic},
                                       {"dense", dense},
                                       {"sparse", sparse},
                                       {"hash", hash},
                                       {"stream", stream}}),
            threads, memory};
}

Pattern on_a_torus(Pattern pattern, Rect area) {
    if (area.empty()) throw Error(tr("a world is at least 1x1"));
    pattern.world.topology = Topology::torus(area.width, area.height);
    return pattern;
}

/// Adds a constructor from whatever `start` takes.
template <class Source, class Start>
void def_start(nb::class_<SharedGame>& type, const char* name, Start start, const char* about) {
    type.def(
        "__init__",
        [start](SharedGame* self, const Source& source, const std::optional<RuleOrName>& rule,
                const std::optional<std::string>& topology, std::optional<bool> ageing,
                const std::string& engine, int threads, std::uint64_t memory) {
            Pattern pattern = start(source);
            if (rule) pattern.world.rule = to_rule(*rule);
            if (topology) pattern = placed_in(pattern, to_topology(*topology));
            pattern.world.ageing = ageing.value_or(pattern.world.ageing);
            new (self) SharedGame(pattern, to_options(engine, threads, memory));
        },
        nb::arg(name), nb::kw_only(), "rule"_a = nb::none(), "topology"_a = nb::none(),
        "ageing"_a = nb::none(), "engine"_a = "auto", "threads"_a = 0, "memory"_a = 0, about);
}

template <class Change> void change_world(SharedGame& self, Change change) {
    World world = self.get().world();
    change(world);
    self.get().set_world(world);
}

} // namespace

void bind_game(nb::module_& module) {
    nb::class_<SharedGame> type(
        module, "Game", nb::dynamic_attr(),
        "A world that runs. While one thread updates it, any other use raises Error.");
    def_start<Pattern>(
        type, "pattern", std::identity(),
        "Starts from a pattern, under its laws. `memory` is in bytes, and 0 leaves it or "
        "`threads` to damier.");
    def_start<Grid>(
        type, "grid", [](const Grid& grid) { return Game(grid).pattern(); },
        "Starts from a grid, on a torus of its size.");
    def_start<ArrayLike>(
        type, "cells",
        [](const ArrayLike& cells) { return std::apply(on_a_torus, pattern_from_array(cells)); },
        "Starts from an array of states, on a torus of that size.");

    const auto grid_of = [](SharedGame& self, const std::optional<Area>& area) {
        const Game& game = self.get();
        const bool is_whole = area || game.world().topology.is_finite();
        return game.grid(area
                             ? to_rect(*area)
                             : natural_area(game.world(), is_whole ? std::nullopt : game.bounds()));
    };
    // The observer is kept among the attributes, where the garbage collector can see it.
    const auto observer_of = [](SharedGame& self) {
        return nb::cast<std::optional<Observer>>(
            nb::getattr(nb::find(self), "_observer", nb::none()));
    };
    type.def(
            "update",
            [observer_of](SharedGame& self, const BigInt& generations) {
                self.use_released([&](Game& game, const Monitor& monitor) {
                    return game.update(generations, monitor);
                });
                if (const auto observer = observer_of(self)) (*observer)(nb::find(self));
            },
            "generations"_a = 1,
            "Advances, and then calls the observer. Ctrl-C leaves it at a whole generation.")
        .def(
            "expect",
            [](SharedGame& self, const BigInt& generations) { self.get().expect(generations); },
            "generations"_a,
            "Says how far it will be run in all, so that the engine is chosen for that.")
        .def_prop_rw(
            "observer", observer_of,
            [](SharedGame& self, const std::optional<Observer>& observer) {
                nb::find(self).attr("_observer") = observer;
            },
            nb::for_setter(nb::arg("observer").none()),
            "A function that is given the game after each update.")
        .def_prop_ro(
            "generation", [](SharedGame& self) { return self.get().generation(); },
            "The pattern's, plus the steps made since.")
        .def_prop_ro(
            "population", [](SharedGame& self) { return self.get().population(); },
            "How many cells are in a non-zero state.")
        .def_prop_ro(
            "bounds", [](SharedGame& self) { return from_bounds(self.get().bounds()); },
            "The x, y, width and height around those cells, if there are any.")
        .def_prop_ro(
            "engine", [](SharedGame& self) { return to_string(self.get().engine()); },
            "The engine now in use.")
        .def_prop_ro(
            "pattern", [](SharedGame& self) { return self.get().pattern(); }, "The present state.")
        .def_prop_rw(
            "rule", [](SharedGame& self) { return self.get().world().rule; },
            [](SharedGame& self, const RuleOrName& rule) {
                change_world(self, [&](World& world) { world.rule = to_rule(rule); });
            },
            "What it evolves under.")
        .def_prop_rw(
            "topology", [](SharedGame& self) { return self.get().world().topology.to_string(); },
            [](SharedGame& self, const std::string& text) {
                const Topology topology = to_topology(text);
                const Pattern pattern = self.get().pattern();
                if (topology != Topology() &&
                    cropped(pattern, topology.area()).population() != pattern.population())
                    throw Error(
                        Error::Kind::lossy,
                        tr("some cells lie outside {}; crop the pattern, or give it to a new Game",
                           text));
                change_world(self, [&](World& world) { world.topology = topology; });
            },
            "Golly's grid: `T64,48` wraps, `P64,48` has a dead border, and the empty text is the "
            "plane.")
        .def_prop_rw(
            "ageing", [](SharedGame& self) { return self.get().world().ageing; },
            [](SharedGame& self, bool ageing) {
                change_world(self, [&](World& world) { world.ageing = ageing; });
            },
            "Whether cells die after age 8.")
        .def(
            "grid",
            [grid_of](SharedGame& self, const std::optional<Area>& area) {
                return view_of_game(grid_of(self, area), nb::find(self));
            },
            "area"_a = nb::none(),
            "The present cells of an x, y, width and height; by default, all of them. Until the "
            "next update, writing to it changes the game too.")
        .def(
            "to_numpy",
            [grid_of](SharedGame& self, const std::optional<Area>& area) {
                return to_array(grid_of(self, area));
            },
            "area"_a = nb::none(), "The cells as an array of states.")
        .def(
            "set_cells", [](SharedGame& self, const Grid& grid) { self.get().set_cells(grid); },
            "grid"_a, "Replaces the cells of that grid's area.")
        .def(
            "cell",
            [](SharedGame& self, std::int64_t x, std::int64_t y) {
                return HeldCell{self.get().cell(x, y),
                                [home = nb::find(self), x, y](const HeldCell::Change& change) {
                                    Game& game = nb::cast<SharedGame&>(home).get();
                                    Cell cell = game.cell(x, y);
                                    change(cell);
                                    game.set_cell(x, y, cell);
                                }};
            },
            "x"_a, "y"_a,
            "One cell, and changing it changes the game. The middle of a world is (0, 0).")
        .def(
            "set_cell",
            [](SharedGame& self, std::int64_t x, std::int64_t y, const CellOrState& cell) {
                self.get().set_cell(x, y, to_cell(cell));
            },
            "x"_a, "y"_a, "cell"_a, "Replaces one cell.")
        .def("_repr_png_",
             [](SharedGame& self) {
                 return nb::cast<nb::bytes>(nb::cast(self.get().pattern()).attr("_repr_png_")());
             })
        .def("__repr__", [](SharedGame& self) {
            return nb::str("<Game at generation {}, population {}>")
                .format(self.get().generation(), self.get().population());
        });
    def_array(type);
    using Saved = std::tuple<Pattern, std::string, int, std::uint64_t, nb::dict>;
    type.def("__getstate__",
             [](SharedGame& self) {
                 const auto [engine, threads, memory] = self.options;
                 const auto attributes =
                     nb::cast<nb::dict>(nb::find(self).attr("__dict__").attr("copy")());
                 attributes.attr("pop")("_observer", nb::none());
                 return Saved(self.get().pattern(), to_string(engine), threads, memory, attributes);
             })
        .def("__setstate__", [](nb::pointer_and_handle<SharedGame> self, const Saved& saved) {
            const auto& [pattern, engine, threads, memory, attributes] = saved;
            self.h.attr("__dict__").attr("update")(attributes);
            new (self.p) SharedGame(pattern, to_options(engine, threads, memory));
        });
}

} // namespace damier::python
