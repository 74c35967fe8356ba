#include <damier/world.hpp>

#include "core/text.hpp"
#include "life/rules/notation.hpp"

#include <damier/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace damier {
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

/// The family of a rule that damier knows it cannot run, or nothing. `name` is in lower case.
std::string_view unsupported_family(std::string_view name) {
    const auto numbered = [&](char letter) {
        return name.size() > 1 && name[0] == letter && is_digit(name[1]);
    };
    if (name.find(',') != std::string_view::npos && (numbered('r') || is_digit(name[0]))) {
        return "Larger than Life rules";
    }
    if (numbered('w')) return "Wolfram's one-dimensional rules";
    if (numbered('m') || name.starts_with("ms,")) return "Margolus rules";
    const bool listed = name.find('/') != std::string_view::npos || is_digit(name[0]) ||
                        numbered('b') || numbered('s') || numbered('g') || name.starts_with("map");
    return listed || name.find_first_not_of("bs_012345678hv") == std::string_view::npos
               ? ""
               : "rule tables and other named rules";
}

} // namespace

Rule::Rule()
    : Rule("B3/S23", life::make_table([](unsigned cells) {
               const int count = life::neighbour_count(cells);
               return count == 3 || (count == 2 && (cells & life::centre) != 0);
           }),
           Family::two_state, 2) {}

Rule::Rule(std::string name, const std::bitset<512>& table, Family family, int states)
    : name_(std::move(name)), table_(table), family_(family), states_(states) {}

Rule Rule::parse(std::string_view text) {
    text = trim(text);
    if (text.empty()) throw Error("the rule is empty; Conway's Life is B3/S23");
    const std::string name = to_lower(text);
    if (name == "lifehistory") return {"LifeHistory", Rule().table_, Family::history, 7};
    if (const auto* alias = std::ranges::find(aliases, name, &Alias::name);
        alias != aliases.end()) {
        return parse(alias->rule);
    }
    if (const auto family = unsupported_family(name); !family.empty()) {
        throw Error(
            fmt::format("cannot run the rule {}: {} are not supported", quote(text), family));
    }
    try {
        const life::RuleSpec spec = life::read_rule(text);
        if (spec.states > 2 && spec.table[0]) throw Error("a Generations rule cannot have B0");
        const Family family = spec.states == 2 ? Family::two_state : Family::generations;
        return {life::spell_rule(spec), spec.table, family, spec.states};
    } catch (const Error& cause) {
        throw Error(fmt::format("{} is not a rule: {}", quote(text), cause.what()));
    }
}

} // namespace damier
