#include "boum/settings_text.hpp"

#include "boum/notation.hpp"
#include "core/entries.hpp"
#include "core/text.hpp"

#include <damier/error.hpp>

#include <fmt/format.h>

namespace damier::boum {

std::string to_text(const Settings& settings) {
    const auto& [rules, width, height] = settings;
    return fmt::format("target {} size {}x{} bombs {} merge {}", rules.target, width, height,
                       rules.bombs ? "on" : "off", to_text(rules.merge));
}

Settings take_settings(std::string_view& text) {
    const std::uint64_t target = parse_target(take_value(text, "target"));
    const auto [width, height] = parse_size(take_value(text, "size"), max_side);
    const std::string_view bombs = take_value(text, "bombs");
    if (bombs != "on" && bombs != "off")
        throw Error(tr("bombs are on or off, not {}", quote(bombs)));
    return {{target, bombs == "on", parse_merge(take_value(text, "merge"))},
            static_cast<int>(width),
            static_cast<int>(height)};
}

} // namespace damier::boum
