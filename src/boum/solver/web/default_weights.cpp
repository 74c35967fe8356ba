// The solver's weights are several times the size of the page, so each is fetched when first
// needed.

#include "boum/solver/weights_file.hpp"
#include "core/translate.hpp"
#include "core/platform/web/browser.hpp"

#include <damier/error.hpp>

#include <map>

namespace damier::boum {
namespace {

const Network& fetched(const std::string& name) {
    static std::map<std::string, Network> networks;
    if (networks.contains(name)) return networks.at(name);
    const auto file = web::ask<web::val>("fetchWeights", name);
    if (file.isUndefined())
        throw Error(Error::Kind::storage,
                    tr("the solver could not be downloaded; the first hint needs a connection"));
    std::string bytes;
    web::append_array(bytes, file);
    return networks.emplace(name, parse_weights(bytes, name)).first->second;
}

} // namespace

const Network& default_network(bool bombs) {
    return fetched(bombs ? "bombs.weights" : "no-bombs.weights");
}
const Network& default_later_network() { return fetched("bombs-4096.weights"); }

} // namespace damier::boum
