#pragma once

#include <emscripten/val.h>

#include <string>
#include <string_view>
#include <utility>

namespace damier::web {

using emscripten::val;

/// Calls one of the functions of worker/services.ts. None of them throws.
template <class Result, class... Arguments>
Result ask(const char* service, Arguments&&... arguments) {
    return val::module_property("services")
        .call<Result>(service, std::forward<Arguments>(arguments)...);
}

/// A Uint8Array that looks at these bytes, and is good only until the next allocation.
inline val lent(std::string_view bytes) {
    return val(emscripten::typed_memory_view(bytes.size(),
                                             reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

/// Copies a Uint8Array to the end of `out`, which is a string or Bytes.
template <class Out> void append_array(Out& out, const val& array) {
    std::string bytes(array["length"].as<std::size_t>(), '\0');
    lent(bytes).call<void>("set", array);
    out.append(bytes);
}

} // namespace damier::web
