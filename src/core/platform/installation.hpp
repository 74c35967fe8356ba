#pragma once

#include <filesystem>

namespace damier {

/// The `share` folder that was installed with this code. It is found from the library or the
/// program that holds the code, so that an installation can be moved.
std::filesystem::path share_folder();

} // namespace damier
