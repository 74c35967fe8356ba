// A grid, which Python indexes, iterates and compares as it does a list of lists.

#include "binding/cells.hpp"

#include <sstream>

namespace damier::python {
namespace {

using HeldGrid = nb::pointer_and_handle<Grid>;

/// A negative index counts from the end, as in a list.
std::int64_t index_within(std::int64_t index, std::int64_t count, Unit unit) {
    if (index >= -count && index < count) return index < 0 ? index + count : index;
    const nb::object type = nb::module_::import_("damier.errors").attr("OutOfRangeError");
    const std::string size = counted(count, unit);
    const std::string message = unit == Unit::row
                                    ? tr("there is no row {} in a grid of {}", index, size)
                                    : tr("there is no column {} in a grid of {}", index, size);
    PyErr_SetObject(type.ptr(), type(message).ptr());
    throw nb::python_error();
}

/// One row of a grid, which it reads and writes in place.
struct Row {
    nb::object owner;
    std::int64_t row;

    [[nodiscard]] Grid& grid() const { return nb::cast<Grid&>(owner); }
    [[nodiscard]] std::int64_t size() const { return grid().width(); }

    [[nodiscard]] HeldCell operator[](std::int64_t column) const {
        column = index_within(column, size(), Unit::column);
        return {grid().at(row, column), [home = *this, column](const HeldCell::Change& change) {
                    Cell cell = home.grid().at(home.row, column);
                    change(cell);
                    home.set(column, cell);
                }};
    }

    void set(std::int64_t column, Cell cell) const {
        column = index_within(column, size(), Unit::column);
        // The game goes first, since it may refuse the cell.
        if (const nb::object game = nb::getattr(owner, "_game", nb::none());
            !game.is_none() && game.attr("generation").equal(owner.attr("_generation"))) {
            const Rect area = grid().area();
            game.attr("set_cell")(area.x + column, area.y + row, HeldCell{cell});
        }
        grid().set_at(row, column, cell);
    }
};

/// The rows of a grid, which are also read and written in place.
struct Rows {
    nb::object owner;

    explicit Rows(HeldGrid grid) : owner(nb::borrow(grid.h)) {}
    [[nodiscard]] std::int64_t size() const { return nb::cast<Grid&>(owner).height(); }
    [[nodiscard]] Row operator[](std::int64_t row) const {
        return {owner, index_within(row, size(), Unit::row)};
    }
};

template <class Sequence>
auto items_of(const Sequence& sequence,
              const nb::slice& slice = nb::slice(nb::none(), nb::none(), nb::none())) {
    const auto [start, stop, step, count] =
        slice.compute(static_cast<std::size_t>(sequence.size()));
    std::vector<decltype(sequence[0])> items;
    for (auto index = start; items.size() < count; index += step) items.push_back(sequence[index]);
    return items;
}

/// Gives `Class` the reading half of a list, through the `Sequence` that it converts to.
template <class Sequence, class Self, class Class> void def_sequence(nb::class_<Class>& type) {
    using Item = decltype(std::declval<Sequence>()[0]);
    type.def("__len__", [](Self self) { return Sequence(self).size(); })
        .def("__getitem__", [](Self self, std::int64_t index) { return Sequence(self)[index]; })
        .def("__getitem__",
             [](Self self, const nb::slice& slice) { return items_of(Sequence(self), slice); })
        .def("__iter__", [](Self self) {
            return nb::typed<nb::iterator, Item>(nb::iter(nb::cast(items_of(Sequence(self)))));
        });
    type.attr("__hash__") = nb::none();
}

/// Compares with a list or a tuple of the same items, and leaves any other type to Python.
template <class Sequence> nb::object equals_items(const Sequence& sequence, nb::handle other) {
    if (!nb::isinstance<nb::list>(other) && !nb::isinstance<nb::tuple>(other) &&
        !nb::isinstance<Row>(other))
        return nb::not_implemented();
    return nb::bool_(nb::cast(items_of(sequence)).equal(nb::list(other)));
}

constexpr const char* equality_signature = "def __eq__(self, other: object, /) -> bool";

void bind_row(nb::module_& module) {
    nb::class_<Row> type(module, "Row", "One row of a grid. Writing to it changes the grid.");
    def_sequence<Row, const Row&>(type);
    type.def("__setitem__", [](const Row& self, std::int64_t column,
                               const CellOrState& value) { self.set(column, to_cell(value)); })
        .def("__eq__", equals_items<Row>, nb::arg().none(), nb::sig(equality_signature))
        .def(
            "count",
            [](const Row& self, const CellOrState& value) {
                return nb::cast<std::int64_t>(
                    nb::cast(items_of(self))
                        .attr("count")(value.index() == 0 ? nb::cast(std::get<HeldCell>(value))
                                                          : nb::int_(to_cell(value).state())));
            },
            "value"_a, "How many of its cells are equal to that.")
        .def("__repr__", [](const Row& self) { return nb::repr(nb::cast(items_of(self))); })
        .def("__reduce__", [](const Row& self) {
            return nb::make_tuple(nb::module_::import_("operator").attr("getitem"),
                                  nb::make_tuple(self.owner, self.row));
        });
}

void bind_indexing(nb::class_<Grid>& type) {
    using Place = std::pair<std::int64_t, std::int64_t>;
    def_sequence<Rows, HeldGrid>(type);
    type.def("__getitem__",
             [](HeldGrid self, Place place) { return Rows(self)[place.first][place.second]; })
        .def("__setitem__",
             [](HeldGrid self, Place place, const CellOrState& value) {
                 Rows(self)[place.first].set(place.second, to_cell(value));
             })
        .def("__setitem__",
             [](HeldGrid self, std::int64_t index, const std::vector<CellOrState>& values) {
                 const Row row = Rows(self)[index];
                 if (std::ssize(values) != row.size())
                     throw Error(tr("a row has as many cells as the grid has columns"));
                 for (std::int64_t column = 0; const CellOrState& value : values)
                     row.set(column++, to_cell(value));
             })
        .def(
            "__eq__",
            [](HeldGrid self, nb::handle other) {
                if (!nb::isinstance<Grid>(other)) return equals_items(Rows(self), other);
                return nb::cast(*self.p == nb::cast<const Grid&>(other));
            },
            nb::arg().none(), nb::sig(equality_signature));
}

void bind_pickling(nb::class_<Grid>& type) {
    def_pickle(
        type,
        [](const Grid& self) {
            // No one rule has both ages and higher states, so cells are listed.
            std::vector<std::tuple<std::int64_t, std::int64_t, HeldCell>> cells;
            for (const auto& [x, y, cell] : self) {
                if (cell.age() > 1 || !cell.is_viable()) cells.emplace_back(x, y, HeldCell{cell});
            }
            return std::tuple(self.area().x, self.area().y, nb::cast(to_array(self)), cells);
        },
        [](const auto& saved) {
            const auto& [left, top, states, cells] = saved;
            const auto [pattern, area] = pattern_from_array(nb::borrow<ArrayLike>(states));
            Grid grid = shifted(pattern, BigInt(left) - area.x, BigInt(top) - area.y)
                            .grid({left, top, area.width, area.height});
            for (const auto& [x, y, held] : cells) grid.set_cell(x, y, held.cell);
            return grid;
        });
}

} // namespace

nb::typed<nb::object, Grid> view_of_game(Grid grid, nb::handle game) {
    nb::object view = nb::cast(std::move(grid));
    view.attr("_game") = game;
    view.attr("_generation") = game.attr("generation");
    return view;
}

void bind_grid(nb::module_& module) {
    bind_row(module);
    nb::class_<Grid> type(module, "Grid", nb::dynamic_attr(),
                          "A rectangle of cells, indexed by row and column from 0 at the top left. "
                          "It is also a list of rows.");
    type.def(nb::init<std::int64_t, std::int64_t>(), "width"_a, "height"_a, "All dead.")
        .def(
            "__init__",
            [](Grid* self, const ArrayLike& cells) {
                const auto [pattern, area] = pattern_from_array(cells);
                new (self) Grid(pattern.grid(area));
            },
            "cells"_a, "Takes an array of states, by row and column.")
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
        .def(
            "copy", [](const Grid& self) { return self; }, "The same cells, with no tie to a game.")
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
    bind_indexing(type);
    bind_pickling(type);
    def_array(type);
}

} // namespace damier::python
