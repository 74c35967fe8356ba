#pragma once

#include "boum/solver/network.hpp"

#include <filesystem>
#include <string>

// docs/boum.md describes the format.

namespace damier::boum {

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The bytes of a file, with each weight rounded to a quarter and held within 8,192 of 0.
std::string encode_weights(const Network& network);

/// @requires Nothing: `bytes` may be anything. `name` is for messages.
/// @assigns Nothing.
/// @ensures The network in them. Throws Error, naming the file, if it is damaged or is something
/// else.
Network parse_weights(std::string_view bytes, std::string_view name);
/// @requires The file can be read, or it throws Error.
/// @assigns Nothing.
/// @ensures As parse_weights(). With `settings` it must also be for such games, whatever their
/// target.
Network load_weights(const std::filesystem::path& path,
                     const std::optional<Settings>& settings = {});

/// @requires `name` is that of a file in the project's weights/ folder.
/// @assigns Nothing.
/// @ensures The network, from wherever this platform keeps that file. Throws Error if it is
/// missing.
Network read_supplied_weights(const std::string& name);

/// @requires Nothing.
/// @assigns The network, which is unpacked on first use by any thread.
/// @ensures The built-in one for 2048 with bombs, or for 8192 without. It lasts as long as the
/// program.
const Network& default_network(bool bombs);
/// @requires Nothing.
/// @assigns The network, which is unpacked on first use by any thread.
/// @ensures The built-in one for games with bombs, from 2048 to 4096. It lasts as long as the
/// program.
const Network& default_later_network();

} // namespace damier::boum
