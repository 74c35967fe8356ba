#include "life/rules/formula.hpp"

#include "core/text.hpp"
#include "life/rules/families.hpp"
#include "life/rules/names.hpp"

#include <damier/error.hpp>

#include <algorithm>

namespace damier::life {
namespace {

struct Suffix {
    std::string_view name;
    SharedBody (*make)(const RuleSpec& base);
};

constexpr auto suffixes = std::to_array<Suffix>(
    {{"history", history_rule}, {"super", super_rule}, {"investigator", investigator_rule}});

SharedBody three_by_three_rule(const RuleSpec& spec) {
    if (spec.states > 2) return generations_rule(spec);
    const bool is_conway = spec.table == conway_table() && spec.neighbours == moore;
    return is_conway ? conway_body() : two_state_rule(spec);
}

} // namespace

const SharedBody& conway_body() {
    static const auto body = two_state_rule({conway_table()});
    return body;
}

SharedBody read_formula(std::string_view text) {
    const std::string whole = to_lower(text);
    if (auto body = von_neumann_rule(whole)) return body;
    const auto suffix = std::ranges::find_if(suffixes, [&](const Suffix& known) {
        return whole.ends_with(known.name) && whole.size() > known.name.size();
    });
    const bool has_suffix = suffix != suffixes.end();
    std::string_view base =
        trim(text.substr(0, text.size() - (has_suffix ? suffix->name.size() : 0)));
    if (const auto spelling = spelling_of(to_lower(base)); !spelling.empty()) base = spelling;
    const std::string lower = to_lower(base);
    if (const auto family = unsupported_family(lower); !family.empty()) {
        throw Error(Error::Kind::unsupported,
                    tr("cannot run the rule {}: {} are not supported", quote(text), family));
    }
    try {
        const Notation notation = notation_of(lower);
        if (notation == Notation::name) return nullptr;
        if (has_suffix && notation != Notation::three_by_three)
            throw Error(tr("History, Super and Investigator go only with rules of the eight "
                           "nearest neighbours"));
        if (has_suffix) return suffix->make(read_rule(base));
        if (notation == Notation::larger_than_life) return larger_than_life_rule(lower);
        if (notation == Notation::margolus) return margolus_rule(lower);
        return three_by_three_rule(read_rule(base));
    } catch (const Error& cause) {
        throw Error(tr("{} is not a rule: {}", quote(text), cause.what()));
    }
}

} // namespace damier::life
