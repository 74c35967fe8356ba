#include <damier/world.hpp>

#include "core/text.hpp"
#include "life/rules/families.hpp"
#include "life/rules/names.hpp"

#include <damier/error.hpp>

namespace damier {
namespace {

const std::shared_ptr<const life::RuleBody>& conway() {
    static const auto body = life::two_state_rule({life::conway_table()});
    return body;
}

} // namespace

Rule::Rule() : body_(conway()) {}

Rule::Rule(std::shared_ptr<const life::RuleBody> body) : body_(std::move(body)) {}

Rule Rule::parse(std::string_view text) {
    text = trim(text);
    if (text.empty()) throw Error(tr("the rule is empty; Conway's Life is B3/S23"));
    constexpr std::string_view history = "history";
    std::string_view base = text;
    const bool has_history = to_lower(text).ends_with(history) && text.size() > history.size();
    if (has_history) base = trim(base.substr(0, base.size() - history.size()));
    if (const auto spelling = life::spelling_of(to_lower(base)); !spelling.empty()) base = spelling;
    if (const auto family = life::unsupported_family(to_lower(base)); !family.empty()) {
        throw Error(Error::Kind::unsupported,
                    tr("cannot run the rule {}: {} are not supported", quote(text), family));
    }
    try {
        const life::RuleSpec spec = life::read_rule(base);
        if (has_history) return Rule(life::history_rule(spec));
        if (spec.states > 2) return Rule(life::generations_rule(spec));
        // Most files name Conway's rule, and they then share its compiled form.
        const bool is_conway = spec.table == conway()->table && spec.neighbours == life::moore;
        return is_conway ? Rule() : Rule(life::two_state_rule(spec));
    } catch (const Error& cause) {
        throw Error(tr("{} is not a rule: {}", quote(text), cause.what()));
    }
}

const std::string& Rule::to_string() const { return body_->name; }
Rule::Family Rule::family() const { return body_->family; }
int Rule::states() const { return static_cast<int>(body_->states.size()); }
bool Rule::lives(unsigned neighbourhood) const { return body_->table.test(neighbourhood); }

bool operator==(const Rule& a, const Rule& b) {
    return a.body_->table == b.body_->table && a.family() == b.family() && a.states() == b.states();
}

} // namespace damier
