#pragma once

#include "core/storage.hpp"
#include "life/formats/cell_bands.hpp"

#include <damier/pattern_files.hpp>

namespace damier::life {

/// Takes a format's name or its extension without the dot. Throws Error, listing the choices.
Format format_named(std::string_view name);

/// Chooses the format by the extension before any `.gz`. Throws Error, listing the choices.
Format format_for(const std::filesystem::path& path);

/// Throws TooLargeForFormat if the world's size alone rules out the format, whatever its cells
/// become.
void check_world_fits(Format format, const World& world);

/// Throws the lossy Error that saving such cells would. The options name a format.
void check_nothing_is_lost(const World& world, CellKinds kinds, std::string_view name,
                           const SaveOptions& options);

/// save_pattern(), to any storage.
void save_stored(Storage& storage, const Pattern& pattern, const std::string& path,
                 const SaveOptions& options);

/// save_pattern() and write_pattern(), with cells that fit the world and need not be in `pattern`.
/// For macrocell, they must be a tree or be readable by area.
void save_bands(Storage& storage, const Pattern& pattern, const CellBands& cells,
                const std::string& path, const SaveOptions& options);
void write_bands(const Pattern& pattern, const CellBands& cells, std::ostream& out,
                 const SaveOptions& options);

} // namespace damier::life
