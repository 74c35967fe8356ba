#include "life/rules/names.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <array>

namespace damier::life {
namespace {

struct Alias {
    std::string_view name;
    std::string_view rule;
};

constexpr std::array aliases{
    Alias{"life", "B3/S23"},      Alias{"conway", "B3/S23"},         Alias{"highlife", "B36/S23"},
    Alias{"seeds", "B2/S"},       Alias{"daynight", "B3678/S34678"}, Alias{"briansbrain", "/2/3"},
    Alias{"starwars", "345/2/4"},
};

} // namespace

std::string_view spelling_of(std::string_view name) {
    const auto* alias = std::ranges::find(aliases, name, &Alias::name);
    return alias != aliases.end() ? alias->rule : "";
}

std::string unsupported_family(std::string_view name) {
    const auto numbered = [&](char letter) {
        return name.size() > 1 && name[0] == letter && is_digit(name[1]);
    };
    if (name.find(',') != std::string_view::npos && (numbered('r') || is_digit(name[0]))) {
        return tr("Larger than Life rules");
    }
    if (numbered('w')) return tr("Wolfram's one-dimensional rules");
    if (numbered('m') || name.starts_with("ms,")) return tr("Margolus rules");
    const bool listed = name.find('/') != std::string_view::npos || is_digit(name[0]) ||
                        numbered('b') || numbered('s') || numbered('g') || name.starts_with("map");
    return listed || name.find_first_not_of("bs_012345678hv") == std::string_view::npos
               ? ""
               : tr("rule tables and other named rules");
}

} // namespace damier::life
