#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace damier::fuzz {

/// One parser, with what must hold of whatever it accepts.
struct Target {
    /// Says whether the input was accepted. Throws std::logic_error if a promise is broken.
    bool (*accepts)(std::string_view input);
    /// Good inputs to start from.
    std::vector<std::string> (*seeds)();
};

const std::map<std::string, Target>& targets();

} // namespace damier::fuzz
