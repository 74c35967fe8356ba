#include "binding/support.hpp"

namespace damier::python {
namespace {

void raise_as_python(const Error& error) {
    constexpr std::array kinds{"invalid",        "content", "unsupported", "unknown_name",
                               "already_exists", "storage", "memory",      "lossy"};
    const auto text = [](const std::string& bytes) {
        return nb::steal(PyUnicode_DecodeUTF8(bytes.data(), std::ssize(bytes), "replace"));
    };
    const auto counted = [](std::int64_t number) {
        return number > 0 ? std::optional(number) : std::nullopt;
    };
    const nb::object type = nb::module_::import_("damier.errors").attr("Error");
    const nb::object raised =
        type(text(error.what()), kinds.at(static_cast<std::size_t>(error.kind())));
    if (const Error::Location* place = error.location()) {
        raised.attr("file") = text(place->file);
        raised.attr("line") = counted(place->line);
        raised.attr("column") = counted(place->column);
    }
    PyErr_SetObject(type.ptr(), raised.ptr());
}

} // namespace
} // namespace damier::python

// NOLINTNEXTLINE(performance-unnecessary-value-param, readability-identifier-naming): nanobind's
NB_MODULE(_core, module) {
    using namespace damier::python;
    // A program may well end with games still alive.
    nb::set_leak_warnings(false);
    nb::register_exception_translator([](const std::exception_ptr& thrown, void*) {
        try {
            std::rethrow_exception(thrown);
        } catch (const damier::Error& error) {
            raise_as_python(error);
        }
    });
    damier::use_language_of_environment();
    module.def("tr", damier::tr_marked, "An error's message, in the user's language.");
    module.attr("VERSION") = DAMIER_VERSION;
    bind_cells(module);
    bind_patterns(module);
    bind_game(module);
    bind_analysis(module);
    bind_search(module);
    nb::module_ boum = module.def_submodule("boum");
    bind_boum(boum);
    explain_type_errors(module);
}
