#pragma once

#include "core/once.hpp"
#include "life/rules/neighbourhood.hpp"
#include "life/rules/symmetry.hpp"

#include <damier/world.hpp>

#include <vector>

namespace damier::life {

struct CompiledRule;

/// What a rule says about one of its states.
struct StateStyle {
    std::string name;
    bool is_alive = false; ///< Whether a format with two states shows it.
    /// Its colour, as a place on the theme's ramp: from 0, the most prominent, to 1, the faintest.
    double fading = 0;
};

/// All that is known of a rule. Copies of a Rule share one, which never changes.
struct RuleBody {
    std::string name;
    Rule::Family family = Rule::Family::two_state;
    /// Which cells are born or survive. The family says what becomes of the rest.
    RuleTable table;
    /// From state 0.
    std::vector<StateStyle> states;
    /// How far a cell sees, along either axis.
    int range = 1;
    /// Generations that differ by a multiple of this are stepped alike. It is 2 where B0 makes the
    /// background flicker.
    int period = 1;
    Symmetries symmetries{};
    /// Filled in by the first engine that runs the rule.
    Once<std::vector<CompiledRule>> compiled{};

    static const RuleBody& of(const Rule& rule) { return *rule.body_; }
    /// The rule for a world whose rows and columns have traded places. It keeps the name, so it is
    /// only for engines.
    static Rule transposed(const Rule& rule);
};

/// A body that has a table for its 3x3 neighbourhood, with the period and the symmetries that
/// follow from it.
std::shared_ptr<const RuleBody> make_table_rule(std::string name, Rule::Family family,
                                                const RuleTable& table,
                                                std::vector<StateStyle> states);

/// Whether empty space comes alive. Cells are then stored as differences from the background.
inline bool has_b0(const Rule& rule) { return rule.lives(0); }

/// The place of `generation` in the rule's period.
int phase_of(const Rule& rule, const BigInt& generation);

} // namespace damier::life
