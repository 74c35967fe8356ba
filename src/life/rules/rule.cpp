#include <damier/world.hpp>

#include "core/platform/disk.hpp"
#include "life/rules/formula.hpp"
#include "life/rules/search.hpp"

namespace damier {

Rule::Rule() : body_(life::conway_body()) {}

Rule::Rule(std::shared_ptr<const life::RuleBody> body) : body_(std::move(body)) {}

Rule Rule::parse(std::string_view text) { return find(text, {}); }

Rule Rule::find(std::string_view text, const std::vector<std::filesystem::path>& folders) {
    return life::find_rule(text, {&disk(), {folders.begin(), folders.end()}});
}

const std::string& Rule::to_string() const { return body_->name; }
Rule::Family Rule::family() const { return body_->family.name; }
int Rule::states() const { return static_cast<int>(body_->states.size()); }
int Rule::range() const { return body_->range; }

const std::string& Rule::state_name(int state) const {
    return body_->states.at(static_cast<std::size_t>(state)).name;
}

bool operator==(const Rule& a, const Rule& b) {
    return a.body_->table == b.body_->table && a.body_->digest == b.body_->digest &&
           a.family() == b.family() && a.states() == b.states();
}

} // namespace damier
