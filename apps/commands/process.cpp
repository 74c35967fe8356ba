#include "commands/process.hpp"

#include "core/platform/process.hpp"

#include <fmt/format.h>

namespace damier::cli {

void Process::hand_over(const char* name, std::string_view remedy) const {
    try {
        replace_process(executable_path().replace_filename(name), arguments);
    } catch (const Error& error) {
        throw Error(fmt::format("{}. {}", error.what(), remedy));
    }
}

void Process::need_cluster() const {
    if (on_cluster) return;
    hand_over(
        "damier-cluster",
        tr("This damier was built without MPI: install it (libopenmpi-dev), and build again."));
}

} // namespace damier::cli
