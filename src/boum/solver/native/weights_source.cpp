// The weights are files of the installation, so that the programs and the library share one copy.

#include "boum/solver/weights_file.hpp"
#include "core/platform/installation.hpp"

namespace damier::boum {

Network read_supplied_weights(const std::string& name) {
    return load_weights(share_folder() / "damier/weights" / name);
}

} // namespace damier::boum
