// The solver's weights are several times the size of the page, so each is fetched when first
// needed.

#include "boum/solver/weights_file.hpp"
#include "core/platform/web/browser.hpp"
#include "core/translate.hpp"

#include <damier/error.hpp>

namespace damier::boum {

Network read_supplied_weights(const std::string& name) {
    const auto file = web::ask<web::val>("fetchWeights", name);
    if (file.isUndefined())
        throw Error(Error::Kind::storage,
                    tr("the solver could not be downloaded; the first hint needs a connection"));
    std::string bytes;
    web::append_array(bytes, file);
    return parse_weights(bytes, name);
}

} // namespace damier::boum
