#pragma once

#include "commands/json.hpp"
#include "commands/life/world.hpp"

namespace damier::cli {

/// What a command has to say of one source.
struct SourceReport {
    Json json;
    std::string text;
    std::string failure{}; ///< For standard error, with its line end.
};

/// Opens each source and calls `report` on it, on as many threads as `world` allows. The reports
/// are printed in order, as soon as they can be, and one source's fault does not stop the others.
ExitStatus for_each_source(const std::vector<std::string>& sources, const WorldFlags& world,
                           bool as_json, const std::function<SourceReport(const Start&)>& report);

} // namespace damier::cli
