// The solver's weights are several times the size of the page, so each is fetched when first
// needed.

#include "boum/solver/web/weights_awaited.hpp"
#include "boum/solver/weights_file.hpp"
#include "core/platform/web/browser.hpp"

namespace damier::boum {

Network read_supplied_weights(const std::string& name) {
    const auto file = web::ask<web::val>("takeWeights", name);
    if (file.isUndefined()) throw WeightsAwaited(name);
    std::string bytes;
    web::append_array(bytes, file);
    return parse_weights(bytes, name);
}

} // namespace damier::boum
