#pragma once

#include "boum/solver/network.hpp"

#include <filesystem>
#include <string>

// docs/boum.md describes the format.

namespace damier::boum {

std::string encode_weights(const Network& network);

/// Both throw Error, naming the file, if it is damaged or is something else.
Network parse_weights(std::string_view bytes, std::string_view name);
/// With `settings`, it must also be for such games, whatever their target.
Network load_weights(const std::filesystem::path& path,
                     const std::optional<Settings>& settings = {});

/// One of the two that are built in, unpacked on first use.
const Network& default_network(bool bombs);

} // namespace damier::boum
