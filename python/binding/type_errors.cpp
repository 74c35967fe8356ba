// When a call fits no overload, nanobind lists them all, and has no hook for saying more. So each
// function's entry in Python's vectorcall protocol is pointed at one that asks damier._arguments
// which argument is at fault. Unlike a wrapper in Python, that costs a call almost nothing, and
// leaves the signatures, the stubs and the tracebacks as they are.

#include "binding/support.hpp"

#include <unordered_map>

namespace damier::python {
namespace {

/// The table is filled as the module is imported, and then only read.
std::unordered_map<PyObject*, vectorcallfunc>& own_entries() {
    static auto* const entries = new std::unordered_map<PyObject*, vectorcallfunc>;
    return *entries;
}

void reword_type_error(PyObject* function, std::span<PyObject* const> positional, PyObject* names) {
    nb::python_error raised;
    try {
        nb::list values;
        const std::size_t named = names == nullptr ? 0 : nb::len(names);
        for (PyObject* value : std::span(positional.data(), positional.size() + named))
            values.append(nb::handle(value));
        const nb::object message =
            nb::module_::import_("damier._arguments")
                .attr("reworded")(nb::str(raised.value()), nb::handle(function), values,
                                  names == nullptr ? nb::tuple() : nb::borrow<nb::tuple>(names));
        if (nb::len(message) > 0) return PyErr_SetObject(PyExc_TypeError, message.ptr());
    } catch (nb::python_error& failure) {
        if (failure.matches(PyExc_KeyboardInterrupt)) return failure.restore();
        failure.discard_as_unraisable(function);
    } catch (const std::exception& failure) {
        // The caller is Python's own C code, which no exception may cross.
        return PyErr_SetString(PyExc_RuntimeError, failure.what());
    }
    raised.restore();
}

PyObject* call_and_explain(PyObject* function, PyObject* const* values, std::size_t count,
                           PyObject* names) {
    PyObject* result = own_entries().find(function)->second(function, values, count, names);
    if (result == nullptr && PyErr_ExceptionMatches(PyExc_TypeError) != 0)
        reword_type_error(function, {values, static_cast<std::size_t>(PyVectorcall_NARGS(count))},
                          names);
    return result;
}

} // namespace

void explain_type_errors(nb::handle scope) {
    for (const nb::handle member : scope.attr("__dict__").attr("values")()) {
        if (PyModule_Check(member.ptr()) != 0 || member.is_type()) {
            explain_type_errors(member);
            continue;
        }
        // A property is set through a function of its own.
        const nb::object function = nb::getattr(member, "fset", member);
        if (!nb::hasattr(function, "__nb_signature__")) continue;
        auto& entry =
            *reinterpret_cast<vectorcallfunc*>(reinterpret_cast<char*>(function.ptr()) +
                                               Py_TYPE(function.ptr())->tp_vectorcall_offset);
        own_entries().try_emplace(function.ptr(), std::exchange(entry, call_and_explain));
    }
}

} // namespace damier::python
