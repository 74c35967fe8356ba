#pragma once

#include "core/once.hpp"
#include "life/rules/laws.hpp"
#include "life/rules/style.hpp"
#include "life/rules/symmetry.hpp"

#include <damier/world.hpp>

#include <variant>
#include <vector>

namespace damier::life {

struct CompiledRule;

using SharedBody = std::shared_ptr<const RuleBody>;

/// Where a rule that no formula spells was read from.
struct RuleOrigin {
    std::string place;
    std::string text;
    /// Whether it came inside a pattern's file, so that no search would find it again.
    bool is_carried = false;
};

/// All that is known of a rule. Copies of a Rule share one, which never changes.
struct RuleBody {
    std::string name;
    Rule::Family family = Rule::Family::two_state;
    /// Which cells are born or survive. The family says what becomes of the rest.
    RuleTable table;
    /// None if the table and the family say it all, so that circuits can run the rule.
    std::variant<std::monostate, Transition, Counting, Blocks> law{};
    /// Tells two such laws apart.
    std::uint64_t digest = 0;
    std::optional<RuleOrigin> file{};
    /// From state 0.
    std::vector<StateStyle> states;
    /// How far a cell sees, along either axis.
    int range = 1;
    /// Generations that differ by a multiple of this are stepped alike. It is 2 where B0 makes the
    /// background flicker.
    int period = 1;
    Symmetries symmetries = 1;
    /// Filled in by the first engine that runs the rule.
    Once<std::vector<CompiledRule>> compiled{};

    static const RuleBody& of(const Rule& rule) { return *rule.body_; }
    static Rule as_rule(SharedBody body) { return Rule(std::move(body)); }
    /// The rule for a world whose rows and columns have traded places. It keeps the name, so it is
    /// only for engines.
    static Rule transposed(const Rule& rule);
};

/// A body that has a table for its 3x3 neighbourhood, with the period and the symmetries that
/// follow from it.
SharedBody make_table_rule(std::string name, Rule::Family family, const RuleTable& table,
                           std::vector<StateStyle> states);

/// A body that is known by its name.
SharedBody make_transition_rule(std::string name, Rule::Family family, Transition transition,
                                std::vector<StateStyle> states);

std::uint64_t digest_of(std::string_view text);

/// Whether circuits run it on bit planes. Other rules are run on a byte a cell.
inline bool runs_on_bits(const Rule& rule) {
    return std::holds_alternative<std::monostate>(RuleBody::of(rule).law);
}

/// Whether its cells have six neighbours: all but the north-east and the south-west.
bool is_hexagonal(const Rule& rule);

/// Whether a pattern behaves as it did once it has been moved that far.
bool allows_shift(const Rule& rule, Point shift);

/// Whether empty space comes alive. Cells are then stored as differences from the background.
inline bool has_b0(const Rule& rule) { return rule.lives(0); }

/// Whether the background is alive in a generation of that parity.
bool is_background_alive(const Rule& rule, std::size_t parity);

/// The rule's table as it acts on differences from the background, in a generation of that parity.
RuleTable table_of_differences(const Rule& rule, std::size_t parity);

/// The place of `generation` in the rule's period.
int phase_of(const Rule& rule, const BigInt& generation);

} // namespace damier::life
