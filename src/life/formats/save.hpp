#pragma once

#include <damier/pattern_files.hpp>

namespace damier::life {

/// By its name or its extension without the dot. Throws Error, listing the choices.
Format format_named(std::string_view name);

/// By the extension before any `.gz`. Throws Error, listing the choices.
Format format_for(const std::filesystem::path& path);

} // namespace damier::life
