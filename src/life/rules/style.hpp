#pragma once

#include "core/colour.hpp"

#include <optional>
#include <string>
#include <vector>

namespace damier::life {

/// A square picture of a cell, in reading order.
struct Icon {
    int side = 0;
    /// Black is transparent.
    std::vector<Rgb> pixels{};
    /// In a grey icon, each shade says how much of the state's colour to use.
    bool is_grey = true;
};

/// What a rule says about one of its states.
struct StateStyle {
    std::string name;
    bool is_alive = false; ///< Whether a format with two states shows it.
    /// Its colour, as a place on the theme's ramp: from 0, the most prominent, to 1, the faintest.
    double fading = 0;
    /// A colour of the rule's own, which is meant for a dark ground unless state 0 has one too.
    std::optional<Rgb> colour{};
    Icon icon{};
};

/// Styles that say only each state's number.
std::vector<StateStyle> numbered_states(int count);
/// Dead, alive, and then the stages of dying.
std::vector<StateStyle> decaying_states(int count);

} // namespace damier::life
