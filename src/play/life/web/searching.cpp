#include "play/life/searching.hpp"

#include <stdexcept>

namespace damier::play {

void search_selection(RunState& /*state*/, SelectionSearch /*kind*/) {
    throw std::logic_error("the page offers no search");
}

} // namespace damier::play
