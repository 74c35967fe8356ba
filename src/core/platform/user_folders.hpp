#pragma once

#include <filesystem>

namespace damier {

/// damier's own folders under the XDG base directories. They may not exist yet.
std::filesystem::path config_folder();
std::filesystem::path data_folder();
std::filesystem::path state_folder();

/// A path typed at a prompt, read as a shell would: without enclosing quotes, and with `~/` for
/// home.
std::string typed_path(std::string_view text);

/// Also makes missing parents, all private to the user as the XDG specification asks. Throws Error.
void make_folder(const std::filesystem::path& path);

} // namespace damier
