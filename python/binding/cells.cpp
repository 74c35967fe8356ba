#include "binding/cells.hpp"

namespace damier::python {
namespace {

using CellState = std::tuple<int, int, bool>;

CellState state_of(const HeldCell& held) {
    return {held.cell.state(), held.cell.age(), held.cell.is_viable()};
}

/// A cell counts as its state, so that `cell == True` and `sum(row)` mean what they do in a list.
void bind_as_number(nb::class_<HeldCell>& type) {
    const auto state = [](const HeldCell& self) { return self.cell.state(); };
    const auto sum = [](const HeldCell& self, const BigInt& other) {
        return other + self.cell.state();
    };
    type.def("__bool__", [](const HeldCell& self) { return self.cell.state() != 0; })
        .def("__int__", state)
        .def("__index__", state)
        .def("__add__", sum, nb::is_operator())
        .def("__radd__", sum, nb::is_operator())
        .def(
            "__eq__",
            [](const HeldCell& self, nb::handle other) -> nb::object {
                if (nb::isinstance<HeldCell>(other))
                    return nb::bool_(self.cell == nb::cast<const HeldCell&>(other).cell);
                return nb::module_::import_("operator").attr("eq")(self.cell.state(), other);
            },
            nb::arg().none(), nb::sig("def __eq__(self, other: object, /) -> bool"));
    type.attr("__hash__") = nb::none();
}

void bind_cell(nb::module_& module) {
    nb::class_<HeldCell> type(module, "Cell",
                              "One cell, as it was when it was read. Changing it changes the grid "
                              "or the game that it came from.");
    type.def(
            "__init__",
            [](HeldCell* self, Truth alive, std::optional<int> age, Truth viable,
               std::optional<int> state) {
                Cell cell = Cell::in_state(state.value_or(alive ? 1 : 0));
                if (age) cell.set_age(*age);
                if (!viable) cell.set_viable(false);
                new (self) HeldCell{cell};
            },
            "alive"_a = false, nb::kw_only(), "age"_a = nb::none(), "viable"_a = true,
            "state"_a = nb::none())
        .def_prop_rw(
            "alive", [](const HeldCell& self) { return self.cell.is_alive(); },
            [](HeldCell& self, Truth alive) {
                self.change([&](Cell& cell) { cell.set_alive(alive); });
            },
            "Whether it is in state 1.")
        .def_prop_rw(
            "age", [](const HeldCell& self) { return self.cell.age(); },
            [](HeldCell& self, int age) { self.change([&](Cell& cell) { cell.set_age(age); }); },
            "The age, from 1 to 8, or 0 if the cell is not alive.")
        .def_prop_rw(
            "viable", [](const HeldCell& self) { return self.cell.is_viable(); },
            [](HeldCell& self, Truth viable) {
                self.change([&](Cell& cell) { cell.set_viable(viable); });
            },
            "Whether a cell can be born here.")
        .def_prop_ro(
            "state", [](const HeldCell& self) { return self.cell.state(); },
            "0 for dead, 1 for alive, and more under a rule with more states.")
        .def("__repr__", [](const HeldCell& self) {
            const Cell cell = self.cell;
            return !cell.is_viable()  ? nb::str("Cell(viable=False)")
                   : cell.age() > 1   ? nb::str("Cell(age={})").format(cell.age())
                   : cell.state() > 1 ? nb::str("Cell(state={})").format(cell.state())
                                      : nb::str("Cell(alive={})").format(cell.is_alive());
        });
    bind_as_number(type);
    def_pickle(type, state_of, [](const CellState& saved) {
        const auto [state, age, viable] = saved;
        return HeldCell{!viable   ? Cell::non_viable()
                        : age > 0 ? Cell::alive(age)
                                  : Cell::in_state(state)};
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
                if (state < 0 || state >= self.states())
                    throw Error(tr("the rule has no such state"));
                return self.state_name(state);
            },
            "state"_a, "What that state is called.")
        .def("__str__", &Rule::to_string)
        .def("__repr__",
             [](const Rule& self) { return nb::str("Rule({!r})").format(self.to_string()); });
    // The hash cannot use the name, since equal rules may be spelled differently.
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

Cell to_cell(const CellOrState& value) {
    if (const auto* held = std::get_if<HeldCell>(&value)) return held->cell;
    const auto* state = std::get_if<int>(&value);
    return Cell::in_state(state != nullptr ? *state : std::get<Truth>(value) ? 1 : 0);
}

void bind_cells(nb::module_& module) {
    bind_cell(module);
    bind_grid(module);
    bind_rule(module);
}

} // namespace damier::python
