#pragma once

// What every part of the binding needs: conversions, the GIL, and pickling.

#include "core/translate.hpp"

#include <damier/damier.hpp>

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <chrono>

namespace damier::python {

namespace nb = nanobind;
using namespace nb::literals;

void bind_cells(nb::module_& module);
void bind_grid(nb::module_& module);
void bind_patterns(nb::module_& module);
void bind_building(nb::module_& module, nb::class_<Pattern>& type);
void bind_game(nb::module_& module);
void bind_analysis(nb::module_& module);
void bind_search(nb::module_& module);
void bind_boum(nb::module_& module);
/// Makes each function that is bound so far name the argument that it cannot take.
void explain_type_errors(nb::handle scope);

BigInt to_big_int(nb::handle integer);
nb::object from_big_int(const BigInt& value);

/// A number or one of numpy's booleans, where a bool is meant.
struct Truth {
    bool value;
    operator bool() const { return value; }
};

/// The seed, or else one from Python's `random`.
std::uint64_t seed_or_fresh(std::optional<std::uint64_t> seed);

/// x, y, width and height.
using Area = std::tuple<std::int64_t, std::int64_t, std::int64_t, std::int64_t>;
using BigArea = std::tuple<BigInt, BigInt, BigInt, BigInt>;
Rect to_rect(const Area& area);
std::optional<BigArea> from_bounds(const std::optional<Bounds>& bounds);

using RuleOrName = std::variant<Rule, std::string>;
Rule to_rule(const RuleOrName& rule);
/// An empty text stands for the plane.
Topology to_topology(const std::string& text);

using Patterns = nb::typed<nb::iterable, Pattern>;
/// Raises TypeError, naming the item, unless all are patterns.
std::vector<Pattern> to_patterns(const Patterns& patterns);

/// Anything that numpy can make an array of.
class ArrayLike : public nb::object {
    static bool is_one(PyObject* value) {
        return PyUnicode_Check(value) == 0 && PyBytes_Check(value) == 0;
    }
    NB_OBJECT_DEFAULT(ArrayLike, nb::object, "numpy.typing.ArrayLike", is_one)
};
using StateArray = nb::ndarray<nb::numpy, std::uint8_t, nb::ndim<2>>;
/// Returns the cells and the array's area, centred on the origin as a bounded world is.
std::pair<Pattern, Rect> pattern_from_array(const ArrayLike& cells);
StateArray to_array(const Grid& grid);
/// The whole of a finite world, or else the box around the cells.
Rect natural_area(const World& world, const std::optional<Bounds>& bounds);

/// A pattern as bytes to pickle.
nb::bytes to_bytes(const Pattern& pattern);
Pattern from_bytes(const nb::bytes& bytes);

/// While it lives, its thread does not hold the GIL.
class Unlocked {
public:
    Unlocked() : thread_(PyEval_SaveThread()) {}
    Unlocked(const Unlocked&) = delete;
    Unlocked& operator=(const Unlocked&) = delete;
    ~Unlocked() { lock(); }

    /// Runs any signal handlers that are due, and returns what one of them raised.
    std::optional<nb::python_error> check_signals();

private:
    void lock() noexcept;

    PyThreadState* thread_;
};

/// Runs `work` without the GIL, with a monitor that stops it on Ctrl-C and a handler for its
/// warnings. It then raises whatever the signal's handler did, and issues the warnings.
void run_released(const std::function<void(const Monitor&, const WarningHandler&)>& work);

/// Like run_released(), for work that gives a value and needs only the monitor.
template <class Work> auto released(Work work) {
    std::optional<decltype(work(Monitor()))> result;
    run_released(
        [&](const Monitor& monitor, const WarningHandler&) { result.emplace(work(monitor)); });
    return std::move(*result);
}

/// A value that changes while the GIL is released, and must then be out of everyone else's reach.
template <class Value> class Guarded {
public:
    explicit Guarded(Value value) : value_(std::move(value)) {}

    /// The caller must hold the GIL.
    Value& get() {
        if (is_busy_)
            throw Error(
                tr("it is in use by another thread, or by the call that this one interrupted"));
        return value_;
    }

    /// As released(), with the value as the first argument of `work`.
    template <class Work> auto use_released(Work work) {
        Value& value = get();
        is_busy_ = true;
        const std::unique_ptr<bool, void (*)(bool*)> end(&is_busy_,
                                                         [](bool* flag) { *flag = false; });
        return released([&](const Monitor& monitor) { return work(value, monitor); });
    }

private:
    Value value_;
    bool is_busy_ = false;
};

/// Pickles and copies a class through a state that Python can hold.
template <class Class, class Save, class Restore>
void def_pickle(nb::class_<Class>& type, Save save, Restore restore) {
    using State = std::invoke_result_t<Save, Class&>;
    type.def("__getstate__", [save](Class& self) { return save(self); })
        .def("__setstate__",
             [restore](Class& self, const State& state) { new (&self) Class(restore(state)); });
}

/// What `numpy.asarray` calls, for a class that has `to_numpy`.
template <class Class> void def_array(nb::class_<Class>& type) {
    type.def(
        "__array__",
        [](nb::handle self, nb::handle, nb::handle) {
            return nb::cast<StateArray>(self.attr("to_numpy")());
        },
        "dtype"_a = nb::none(), "copy"_a = nb::none());
}

/// Equality that any other object may be offered to, and a hash that agrees with it.
template <class Class, class Equal, class Hash>
void def_equality(nb::class_<Class>& type, Equal equal, Hash hash) {
    type.def(
        "__eq__", [equal](const Class& a, const Class& b) { return equal(a, b); },
        nb::is_operator(), nb::sig("def __eq__(self, other: object, /) -> bool"));
    if constexpr (std::is_null_pointer_v<Hash>) {
        type.attr("__hash__") = nb::none();
    } else {
        type.def("__hash__",
                 [hash](const Class& self) { return static_cast<Py_hash_t>(hash(self) >> 2); });
    }
}

/// The value of `choices` that has that name. Throws Error, listing the names.
template <class Value>
Value named(const std::string& name,
            std::initializer_list<std::pair<std::string_view, Value>> choices) {
    std::string names;
    for (const auto& [known, value] : choices) {
        if (known == name) return value;
        names.append(names.empty() ? "" : ", ").append(known);
    }
    throw Error(tr("\"{}\" is not one of {}", name, names));
}

} // namespace damier::python

namespace nanobind::detail {

template <> struct type_caster<damier::python::Truth> {
    NB_TYPE_CASTER(damier::python::Truth, const_name("typing.SupportsInt"))

    bool from_python(handle source, std::uint8_t, cleanup_list*) noexcept {
        const int truth = PyNumber_Check(source.ptr()) != 0 ? PyObject_IsTrue(source.ptr()) : -1;
        PyErr_Clear();
        value = {truth > 0};
        return truth >= 0;
    }
};

template <> struct type_caster<damier::BigInt> {
    NB_TYPE_CASTER(damier::BigInt, io_name("typing.SupportsIndex", "int"))

    bool from_python(handle source, std::uint8_t, cleanup_list*) noexcept {
        if (PyIndex_Check(source.ptr()) == 0) return false;
        try {
            value = damier::python::to_big_int(source);
            return true;
        } catch (const std::exception&) {
            return false;
        }
    }

    static handle from_cpp(const damier::BigInt& number, rv_policy, cleanup_list*) noexcept {
        try {
            return damier::python::from_big_int(number).release();
        } catch (const std::exception&) {
            return PyErr_NoMemory();
        }
    }
};

} // namespace nanobind::detail
