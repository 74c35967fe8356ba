#include "binding/support.hpp"

#include <sstream>

namespace damier::python {
namespace {

using CellState = std::tuple<int, int, bool>;

CellState state_of(const Cell& cell) { return {cell.state(), cell.age(), cell.is_viable()}; }

void bind_cell(nb::module_& module) {
    nb::class_<Cell> type(module, "Cell",
                          "One cell. A grid gives copies, so put a changed one back with "
                          "`grid[row, column] = cell`.");
    type.def(
            "__init__",
            [](Cell* self, Truth alive, std::optional<int> age, Truth viable,
               std::optional<int> state) {
                Cell cell = Cell::in_state(state.value_or(alive ? 1 : 0));
                if (age) cell.set_age(*age);
                if (!viable) cell.set_viable(false);
                new (self) Cell(cell);
            },
            "alive"_a = false, nb::kw_only(), "age"_a = nb::none(), "viable"_a = true,
            "state"_a = nb::none())
        .def_prop_rw(
            "alive", &Cell::is_alive, [](Cell& self, Truth alive) { self.set_alive(alive); },
            "Whether it is in state 1.")
        .def_prop_rw(
            "age", &Cell::age, [](Cell& self, int age) { self.set_age(age); },
            "From 1 to 8 if it is alive, and otherwise 0.")
        .def_prop_rw(
            "viable", &Cell::is_viable, [](Cell& self, Truth viable) { self.set_viable(viable); },
            "Whether a cell can be born here.")
        .def_prop_ro("state", &Cell::state,
                     "0 for dead, 1 for alive, and more under a rule with more states.")
        .def("__bool__", [](const Cell& self) { return self.state() != 0; })
        .def("__repr__", [](const Cell& self) {
            return !self.is_viable()  ? nb::str("Cell(viable=False)")
                   : self.age() > 1   ? nb::str("Cell(age={})").format(self.age())
                   : self.state() > 1 ? nb::str("Cell(state={})").format(self.state())
                                      : nb::str("Cell(alive={})").format(self.is_alive());
        });
    def_equality(type, std::equal_to(), nullptr);
    def_pickle(type, state_of, [](const CellState& saved) {
        const auto [state, age, viable] = saved;
        return !viable ? Cell::non_viable() : age > 0 ? Cell::alive(age) : Cell::in_state(state);
    });
}

void bind_grid(nb::module_& module) {
    using Place = std::pair<std::int64_t, std::int64_t>;
    nb::class_<Grid> type(
        module, "Grid", "A rectangle of cells, indexed by row and column from 0 at the top left.");
    type.def(nb::init<std::int64_t, std::int64_t>(), "width"_a, "height"_a, "All dead.")
        .def(
            "__init__",
            [](Grid* self, const ArrayLike& cells) {
                const auto [pattern, area] = pattern_from_array(cells);
                new (self) Grid(pattern.grid(area));
            },
            "cells"_a, "From rows by columns of states.")
        .def_static(
            "random",
            [](std::int64_t width, std::int64_t height, double density,
               std::optional<std::uint64_t> seed) {
                return Grid::random(width, height, density, seed_or_fresh(seed));
            },
            "width"_a, "height"_a, "density"_a = 0.5, "seed"_a = nb::none(),
            "Each cell lives with that probability. A seed gives the same cells everywhere.")
        .def_prop_ro("width", &Grid::width, "How many columns.")
        .def_prop_ro("height", &Grid::height, "How many rows.")
        .def_prop_ro(
            "area",
            [](const Grid& self) {
                const auto [x, y, width, height] = self.area();
                return Area(x, y, width, height);
            },
            "Its x, y, width and height in the world, which `==` and `set_cells` go by. A new grid "
            "is centred.")
        .def_prop_ro("population", &Grid::population, "How many cells are in a non-zero state.")
        .def("__getitem__",
             [](const Grid& self, Place place) { return self.at(place.first, place.second); })
        .def("__setitem__", [](Grid& self, Place place,
                               Cell cell) { self.set_at(place.first, place.second, cell); })
        .def("__setitem__",
             [](Grid& self, Place place, int state) {
                 self.set_at(place.first, place.second, Cell::in_state(state));
             })
        .def(
            "live_neighbours",
            [](const Grid& self, std::int64_t row, std::int64_t column, bool wrap) {
                return self.live_neighbours_at(row, column,
                                               wrap ? Grid::Edges::wrap : Grid::Edges::dead);
            },
            "row"_a, "column"_a, "wrap"_a = true,
            "How many of the eight cells around that one are alive.")
        .def("to_numpy", to_array, "Rows by columns of states.")
        .def("__str__", [](const Grid& self) { return (std::ostringstream() << self).str(); })
        .def("__repr__", [](const Grid& self) {
            return nb::str("<Grid {}x{}, population {}>")
                .format(self.width(), self.height(), self.population());
        });
    def_equality(type, std::equal_to(), nullptr);
    def_array(type);
    def_pickle(
        type,
        [](const Grid& self) {
            // No one rule has both ages and higher states, so cells are listed.
            std::vector<std::tuple<std::int64_t, std::int64_t, Cell>> cells;
            for (const auto& [x, y, cell] : self) {
                if (cell.age() > 1 || !cell.is_viable()) cells.emplace_back(x, y, cell);
            }
            return std::tuple(self.area().x, self.area().y, nb::cast(to_array(self)), cells);
        },
        [](const auto& saved) {
            const auto& [left, top, states, cells] = saved;
            const auto [pattern, area] = pattern_from_array(nb::borrow<ArrayLike>(states));
            Grid grid = shifted(pattern, BigInt(left) - area.x, BigInt(top) - area.y)
                            .grid({left, top, area.width, area.height});
            for (const auto& [x, y, cell] : cells) grid.set_cell(x, y, cell);
            return grid;
        });
}

void bind_rule(nb::module_& module) {
    nb::class_<Rule> type(module, "Rule", "How a cell's next state follows from its neighbours.");
    type.def(
            "__init__",
            [](Rule* self, const std::string& text,
               const std::vector<std::filesystem::path>& folders) {
                new (self) Rule(Rule::find(text, folders));
            },
            "text"_a = "B3/S23", nb::kw_only(), "folders"_a = nb::tuple(),
            "Any spelling that the program reads. A rule file may be in `folders`.")
        .def_prop_ro("states", &Rule::states, "How many states a cell can be in.")
        .def_prop_ro("range", &Rule::range, "How far a cell sees.")
        .def(
            "state_name",
            [](const Rule& self, int state) {
                if (state < 0 || state >= self.states()) throw Error("the rule has no such state");
                return self.state_name(state);
            },
            "state"_a, "What that state is called.")
        .def("__str__", &Rule::to_string)
        .def("__repr__",
             [](const Rule& self) { return nb::str("Rule({!r})").format(self.to_string()); });
    // Equal rules may be spelled differently.
    def_equality(type, std::equal_to(),
                 [](const Rule& self) { return static_cast<std::size_t>(self.states()) << 2; });
    def_pickle(
        type,
        [](const Rule& self) {
            Pattern empty;
            empty.world.rule = self;
            return to_bytes(empty);
        },
        [](const nb::bytes& saved) { return from_bytes(saved).world.rule; });
}

} // namespace

void bind_cells(nb::module_& module) {
    bind_cell(module);
    bind_grid(module);
    bind_rule(module);
}

} // namespace damier::python
