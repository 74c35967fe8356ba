#include "core/platform/user_folders.hpp"

#include "core/source_text.hpp"
#include "core/translate.hpp"

#include <damier/error.hpp>

#include <sys/stat.h>

#include <cerrno>
#include <cstdlib>

namespace damier {
namespace {

namespace fs = std::filesystem;

fs::path xdg_folder(const char* variable, const char* under_home) {
    // The specification says to ignore a relative path.
    if (const char* base = std::getenv(variable); base != nullptr && *base == '/')
        return fs::path(base) / "damier";
    const char* home = std::getenv("HOME");
    if (home == nullptr || *home == '\0')
        throw Error(Error::Kind::storage, tr("neither {} nor HOME is set", variable));
    return fs::path(home) / under_home / "damier";
}

} // namespace

fs::path config_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }

fs::path data_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }

fs::path state_folder() { return xdg_folder("XDG_STATE_HOME", ".local/state"); }

std::string typed_path(std::string_view text) {
    if (text.size() > 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\''))
        return std::string(text.substr(1, text.size() - 2));
    const char* home = std::getenv("HOME");
    return home != nullptr && text.starts_with("~/") ? home + std::string(text.substr(1))
                                                     : std::string(text);
}

void make_folder(const fs::path& path) {
    std::error_code error;
    if (path.empty() || fs::is_directory(path, error)) return;
    make_folder(path.parent_path());
    if (::mkdir(path.c_str(), 0700) == 0) return;
    const std::string cause = std::generic_category().message(errno);
    // Another program may just have made it.
    if (!fs::is_directory(path, error))
        throw Error(Error::Kind::storage, in_file(path.native()),
                    tr("cannot create the folder: {}", cause));
}

} // namespace damier
