#pragma once

#include "play/host.hpp"

#include <damier/pattern.hpp>

#include <map>

// docs/web.md describes the links.

namespace damier::web {

using LinkFields = std::vector<std::pair<std::string, std::string>>;

/// What a link asks for.
struct Link {
    static constexpr int longest_side = 8192; ///< A random grid is no larger than this.

    /// Reads the fields after the `#`, which the page has decoded. Throws Error for a bad one.
    Link(const play::Host& host, std::map<std::string, std::string> fields);

    /// It names a built-in pattern or an apgcode, and is empty if there is `text`.
    std::string source;
    std::string text;
    BigInt generations;
    /// These open the same start again, so a random one has its seed among them.
    LinkFields start;
};

/// Writes RLE that opens anywhere.
std::string as_link_text(const Storage& storage, const Pattern& pattern);

} // namespace damier::web
