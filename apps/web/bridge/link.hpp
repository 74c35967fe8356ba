#pragma once

#include "play/life/runner.hpp"

#include <map>

// docs/web.md describes the links.

namespace damier::web {

/// What a link asks for.
struct Link {
    /// From the fields after the `#`, which the page has decoded. Throws Error for a bad one.
    explicit Link(std::map<std::string, std::string> fields);

    std::string source; ///< A built-in pattern or an apgcode; empty if there is `text`.
    std::string text;
    BigInt generations;
};

/// The fields that lead to the frame's world as it is now. Throws Error if it is too large.
std::vector<std::pair<std::string, std::string>> link_to(const play::LifeFrame& frame);

} // namespace damier::web
