// Von Neumann's rule for a machine that builds itself, and two variants, in Golly's numbering.
//
// Arrows carry pulses: ordinary ones for signals, special ones to destroy. A confluent joins its
// inputs with AND and delays them a step. A pulse into empty space starts a sensitised cell, and
// the pulses that follow spell out what it becomes. Nobili lets signals cross at a confluent.
// Hutton's arrows also retract by themselves, and what they build is turned to suit their heading.

#include "life/rules/families.hpp"
#include "life/rules/icons.hpp"

#include <algorithm>

namespace damier::life {
namespace {

constexpr int last_sensitised = 8;
constexpr int first_arrow = 9;
/// A confluent's state is this, plus 1 if it will fire next, and 2 if it is firing.
constexpr int confluent = 25;
/// A crossing's state is this, plus 1 for a horizontal pulse, and 2 for a vertical one.
constexpr int crossing = 28;
constexpr unsigned both_axes = 3;

/// Headings go anticlockwise from the east.
constexpr std::array<Place, 4> places_by_heading{east, north, west, south};
constexpr unsigned axis_of(int heading) { return heading % 2 == 0 ? 1 : 2; }

struct Arrow {
    int heading;
    bool is_special = false;
    bool is_excited = false;

    static std::optional<Arrow> in(int state) {
        if (state < first_arrow || state >= confluent) return std::nullopt;
        const int bits = state - first_arrow;
        return Arrow{bits % 4, bits >= 8, bits % 8 >= 4};
    }
    [[nodiscard]] int state() const {
        return first_arrow + (heading % 4) + (is_special ? 8 : 0) + (is_excited ? 4 : 0);
    }
    [[nodiscard]] int with(bool excited) const {
        return Arrow{heading, is_special, excited}.state();
    }
};

bool fires_along(int state, unsigned axis) {
    if (state > crossing) return (static_cast<unsigned>(state - crossing) & axis) != 0;
    return state >= confluent + 2;
}

/// What a cell's four neighbours do to it. Each unsigned is a set of axes.
struct Inputs {
    unsigned ordinary_pulses = 0;
    unsigned idle_ordinary = 0;
    bool special_pulse = false;
    // These leave out the neighbour that the cell itself points at.
    bool ordinary_from_behind = false;
    bool special_from_behind = false;
    bool confluent_from_behind = false;

    int arrows_in = 0;
    int arrows_out = 0;
    unsigned outputs = 0;
    /// The excited arrow that points at the cell; of several, the one with the lowest heading.
    std::optional<Arrow> pulse{};

    explicit Inputs(const Surroundings& cells) {
        const auto self = Arrow::in(cells[middle]);
        for (int inward = 0; inward < 4; ++inward) {
            const int side = (inward + 2) % 4;
            add(cells[places_by_heading.at(static_cast<std::size_t>(side))], inward,
                !self || self->heading != side);
        }
    }

    [[nodiscard]] bool all_ordinary_fire() const {
        return ordinary_pulses != 0 && idle_ordinary == 0;
    }

private:
    void add(int neighbour, int inward, bool is_behind) {
        const unsigned axis = axis_of(inward);
        confluent_from_behind |= is_behind && fires_along(neighbour, axis);
        const auto arrow = Arrow::in(neighbour);
        if (!arrow) return;
        if (arrow->heading != inward) {
            ++arrows_out;
            outputs |= axis;
            return;
        }
        ++arrows_in;
        if (!arrow->is_special) (arrow->is_excited ? ordinary_pulses : idle_ordinary) |= axis;
        if (!arrow->is_excited) return;
        special_pulse |= arrow->is_special;
        (arrow->is_special ? special_from_behind : ordinary_from_behind) |= is_behind;
        if (!pulse) pulse = arrow;
    }
};

int crossed(const Inputs& in) {
    return in.ordinary_pulses == 0 ? confluent : crossing + static_cast<int>(in.ordinary_pulses);
}

int delayed(int state, const Inputs& in) {
    return confluent + (2 * ((state - confluent) % 2)) + (in.all_ordinary_fire() ? 1 : 0);
}

int next_classic(const Surroundings& cells, bool has_crossings) {
    int state = cells[middle];
    const Inputs in(cells);
    if (state <= last_sensitised) {
        constexpr std::array finished{11, 12, 17, 18, 19, 20, confluent, 9, 10};
        const int spelled = (2 * state) + (in.pulse ? 1 : 0);
        return spelled < first_arrow ? spelled
                                     : finished.at(static_cast<std::size_t>(spelled - first_arrow));
    }
    if (const auto arrow = Arrow::in(state)) {
        if (arrow->is_special ? in.ordinary_pulses != 0 : in.special_pulse) return 0;
        return arrow->with(in.ordinary_from_behind || in.special_from_behind ||
                           in.confluent_from_behind);
    }
    if (in.special_pulse) return 0;
    if (!has_crossings) return delayed(state, in);
    if ((in.ordinary_pulses | in.idle_ordinary) == both_axes && in.outputs == both_axes)
        return crossed(in);
    if (state > crossing) state = confluent;
    // With no output, a confluent is a memory.
    return in.outputs == 0 && !in.all_ordinary_fire() ? state : delayed(state, in);
}

int next_hutton_sensitised(int state, const Inputs& in) {
    const bool is_one = in.ordinary_pulses != 0;
    if (state == 0 && !is_one) return in.pulse ? Arrow{in.pulse->heading}.state() : 0;
    const int spelled = (2 * state) + (is_one ? 1 : 0);
    if (spelled <= last_sensitised) return spelled;
    if (state == 7 && is_one) return confluent;
    // No machine lets go of a cell that is half built, or builds one from two sides. Golly's
    // outcomes for those accidents are kept.
    if (!in.pulse) return std::array{7, 17, 15, 8}.at(static_cast<std::size_t>(state - 5));
    if (state == 5 && is_one && in.pulse->is_special) return confluent + in.pulse->heading;
    // These are the arrows that a pulse with heading 0 builds.
    constexpr auto built =
        std::to_array<Arrow>({{2}, {3}, {0, true}, {1, true}, {2, true}, {3, true}, {0}, {0}, {1}});
    Arrow arrow = built.at(static_cast<std::size_t>(spelled - first_arrow));
    arrow.heading += in.pulse->heading;
    return arrow.state();
}

int next_hutton_ordinary(Arrow arrow, int ahead, const Inputs& in) {
    if (in.special_pulse) return 0;
    const bool ends_confluent = ahead == 7 && arrow.is_excited;
    if (in.ordinary_from_behind || in.confluent_from_behind) {
        const auto target = Arrow::in(ahead);
        const bool ends_ordinary = ahead == 8 || ahead == (arrow.is_excited ? 4 : 5);
        if (ends_ordinary || (target && target->is_special && !target->is_excited)) return 0;
        return ends_confluent ? 1 : arrow.with(true);
    }
    if (ends_confluent) return 0;
    // The tip of a wire that is building stands for a 0 as an excited special arrow, so that the
    // new cell can still tell where its input is.
    if (arrow.is_excited && ahead <= 3) return Arrow{arrow.heading, true, true}.state();
    return arrow.with(false);
}

int next_hutton_special(Arrow arrow, int ahead, const Inputs& in) {
    const bool is_struck = in.ordinary_pulses != 0;
    if (arrow.is_excited && ahead == 0) return arrow.with(in.special_from_behind);
    const bool is_tip = arrow.is_excited && ahead <= last_sensitised &&
                        (in.ordinary_pulses | in.idle_ordinary) != 0;
    if (is_tip && ahead <= 4) return Arrow{arrow.heading, !is_struck, true}.state();
    if (is_struck) return 0;
    if (is_tip) return Arrow{arrow.heading}.state();
    return arrow.with(in.special_from_behind || in.confluent_from_behind);
}

int next_hutton(const Surroundings& cells) {
    const int state = cells[middle];
    const Inputs in(cells);
    if (state <= last_sensitised) return next_hutton_sensitised(state, in);
    if (const auto arrow = Arrow::in(state)) {
        const int ahead = cells[places_by_heading.at(static_cast<std::size_t>(arrow->heading))];
        return (arrow->is_special ? next_hutton_special : next_hutton_ordinary)(*arrow, ahead, in);
    }
    if (in.special_pulse) return 0;
    const bool is_crossing =
        state > crossing || (state == confluent && in.arrows_in == 2 && in.arrows_out == 2);
    return is_crossing ? crossed(in) : delayed(state, in);
}

std::vector<StateStyle> machine_states(int count) {
    std::vector<StateStyle> states = numbered_states(count);
    for (int state = 1; state < count; ++state) {
        StateStyle& style = states[static_cast<std::size_t>(state)];
        if (const auto arrow = Arrow::in(state)) {
            const Rgb colour = rgb(arrow->is_special ? 0xD03838 : 0x4868E8);
            style.colour =
                arrow->is_excited ? rgb(arrow->is_special ? 0xFF60FF : 0x30F060) : colour;
            style.icon = arrow_icon(arrow->heading);
        } else {
            style.colour = rgb(state <= last_sensitised ? 0xF0D030
                               : state == confluent     ? 0xD88830
                                                        : 0x40F0F0);
        }
    }
    return states;
}

} // namespace

SharedBody von_neumann_rule(std::string_view name) {
    const auto make = [](const char* title, int states, int (*next)(const Surroundings&)) {
        const auto as_state = [next](const Surroundings& cells) {
            return static_cast<State>(next(cells));
        };
        return make_transition_rule(title, {Rule::Family::von_neumann}, {von_neumann, as_state},
                                    machine_states(states));
    };
    if (name == "jvn29" || name == "jvn-29")
        return make("JvN29", 29, [](const auto& cells) { return next_classic(cells, false); });
    if (name == "nobili32" || name == "jvn-32")
        return make("Nobili32", 32, [](const auto& cells) { return next_classic(cells, true); });
    if (name == "hutton32" || name == "modjvn-32") return make("Hutton32", 32, next_hutton);
    return nullptr;
}

} // namespace damier::life
