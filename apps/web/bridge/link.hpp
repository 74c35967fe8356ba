#pragma once

#include "play/life/runner.hpp"

#include <map>

// docs/web.md describes the links.

namespace damier::web {

/// What a link asks for.
struct Link {
    static constexpr int longest_side = 8192; ///< A random grid is no larger than this.

    /// Reads the fields after the `#`, which the page has decoded. Throws Error for a bad one.
    Link(const play::Host& host, std::map<std::string, std::string> fields);

    /// It names a built-in pattern or an apgcode, and is empty if there is `text`.
    std::string source;
    std::string text;
    BigInt generations;
};

/// The fields that lead to the frame's world as it is now. Throws Error if it is too large.
std::vector<std::pair<std::string, std::string>> link_to(const Storage& storage,
                                                         const play::LifeFrame& frame);

} // namespace damier::web
