#include "core/platform/installation.hpp"

#include "core/platform/process.hpp"

#include <dlfcn.h>
#include <link.h>

namespace damier {
namespace {

/// The shared library that holds this code. The path is empty if the code is linked into a program.
std::filesystem::path library_path() {
    static const char in_this_library = 0;
    Dl_info symbol{};
    void* library = nullptr;
    if (::dladdr1(&in_this_library, &symbol, &library, RTLD_DL_LINKMAP) == 0) return {};
    return static_cast<const link_map*>(library)->l_name;
}

} // namespace

std::filesystem::path share_folder() {
    const std::filesystem::path library = library_path();
    return library.empty() ? executable_path().parent_path().parent_path() / "share"
                           : library.parent_path() / DAMIER_PREFIX_FROM_LIBRARY / "share";
}

} // namespace damier
