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

/// What the states above 1 are for.
enum class HigherStates {
    dying, ///< A cell that fails to survive passes through them, if there are any.
    marks, ///< They are trails and labels on a two-state rule, whose live cells have the odd
           ///< states.
    other, ///< Only the rule's law says what they do.
};

/// What all the rules of a family have in common.
struct FamilyTraits {
    /// This names the family to users. Code outside this folder tests the other fields instead.
    Rule::Family name = Rule::Family::two_state;
    HigherStates higher_states = HigherStates::other;
};

/// All that is known of a rule. Copies of a Rule share one, which never changes.
struct RuleBody {
    std::string name;
    FamilyTraits family;
    /// Which cells are born or survive.
    RuleTable table;
    /// The law is empty if the table and the higher states say it all.
    std::variant<std::monostate, Transition, Counting, Blocks> law{};
    /// The digest tells two laws apart.
    std::uint64_t digest = 0;
    std::optional<RuleOrigin> file{};
    /// Each state has a style, from state 0 on.
    std::vector<StateStyle> states;
    /// How far a cell sees, along either axis.
    int range = 1;
    /// Generations that differ by a multiple of this are stepped alike. It is 2 where B0 makes the
    /// background flicker.
    int period = 1;
    Symmetries symmetries = 1;
    /// The first engine that runs the rule fills this in.
    Once<std::vector<CompiledRule>> compiled{};

    static const RuleBody& of(const Rule& rule) { return *rule.body_; }
    static Rule as_rule(SharedBody body) { return Rule(std::move(body)); }
    /// The rule for a world whose rows and columns have traded places. It keeps the name, so it is
    /// only for engines.
    static Rule transposed(const Rule& rule);
};

/// A body that has a table for its 3x3 neighbourhood, with the period and the symmetries that
/// follow from it.
SharedBody make_table_rule(std::string name, FamilyTraits family, const RuleTable& table,
                           std::vector<StateStyle> states);

/// Makes a body whose digest is that of its name, so the name must define the rule.
SharedBody make_transition_rule(std::string name, FamilyTraits family, Transition transition,
                                std::vector<StateStyle> states);

SharedBody make_block_rule(std::string name, const Blocks& blocks);

std::uint64_t digest_of(std::string_view text);

/// Whether its 3x3 table and its higher states say it all.
inline bool is_table_rule(const Rule& rule) {
    return std::holds_alternative<std::monostate>(RuleBody::of(rule).law);
}

/// Whether its 3x3 table is the whole rule, as with Conway's.
inline bool is_two_state_table(const Rule& rule) {
    return is_table_rule(rule) && rule.states() == 2;
}

/// Whether it counts cells within a range, as Larger than Life does.
inline bool counts_within_range(const Rule& rule) {
    return std::holds_alternative<Counting>(RuleBody::of(rule).law);
}

/// Whether it replaces 2x2 blocks, as a Margolus rule does.
inline bool steps_blocks(const Rule& rule) {
    return std::holds_alternative<Blocks>(RuleBody::of(rule).law);
}

/// Whether circuits run it on bit planes. Other rules are run on a byte a cell.
inline bool runs_on_bits(const Rule& rule) { return is_table_rule(rule) || steps_blocks(rule); }

inline HigherStates higher_states(const Rule& rule) {
    return RuleBody::of(rule).family.higher_states;
}
inline bool marks_cells(const Rule& rule) { return higher_states(rule) == HigherStates::marks; }

/// Whether its cells have six neighbours: all but the north-east and the south-west.
bool is_hexagonal(const Rule& rule);

/// Whether a pattern behaves as it did once it has been moved that far.
bool allows_shift(const Rule& rule, Point shift);

/// Whether empty space comes alive. Cells are then stored as differences from the background.
inline bool has_b0(const Rule& rule) { return RuleBody::of(rule).table[0]; }

/// Whether the background is alive in a generation of that parity.
bool is_background_alive(const Rule& rule, std::size_t parity);

/// The rule's table as it acts on differences from the background, in a generation of that parity.
RuleTable table_of_differences(const Rule& rule, std::size_t parity);

/// The place of `generation` in the rule's period.
int phase_of(const Rule& rule, const BigInt& generation);

} // namespace damier::life
