#include "play/life/scripting.hpp"

#include <stdexcept>

namespace damier::play {

Form script_form(const Host& /*host*/, const ScriptChoice& /*last*/, Point /*middle*/,
                 const std::function<void(const ScriptChoice&, LifeTask)>& /*take*/) {
    throw std::logic_error("the page offers no scripts");
}

} // namespace damier::play
