#include "play/boum/keys.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <map>

namespace damier::play {
namespace {

using BoumBindings = std::vector<Binding<BoumAction>>;

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The usual table, with other keys for the actions in `changes`.
BoumBindings rebound(const std::map<BoumAction, std::string_view>& changes) {
    BoumBindings table(boum_bindings().begin(), boum_bindings().end());
    for (auto& binding : table) {
        if (changes.contains(binding.action)) binding.keys = changes.at(binding.action);
    }
    return table;
}

} // namespace

std::span<const Binding<BoumAction>> boum_bindings(SlideKeys keys) {
    using enum BoumAction;
    static const std::array tables{rebound({}),
                                   rebound({{up, "w i Up"},
                                            {left, "a j Left"},
                                            {down, "s k Down"},
                                            {right, "d l Right"},
                                            {scores, "r"},
                                            {autoplay, "p"}}),
                                   rebound({{up, "z i Up"},
                                            {left, "q j Left"},
                                            {down, "s k Down"},
                                            {right, "d l Right"},
                                            {scores, "r"},
                                            {autoplay, "p"},
                                            {quit, "x Ctrl+Q"}})};
    return tables.at(static_cast<std::size_t>(keys));
}

std::string_view key_for(BoumAction action, SlideKeys keys) {
    std::string_view all =
        std::ranges::find(boum_bindings(keys), action, &Binding<BoumAction>::action)->keys;
    return take_word(all);
}

std::string_view name_of(SlideKeys keys) {
    return slide_keys_names.at(static_cast<std::size_t>(keys));
}

SlideKeys next_after(SlideKeys keys) {
    return static_cast<SlideKeys>((static_cast<std::size_t>(keys) + 1) % slide_keys_names.size());
}

bool TypedSquare::type(std::string_view key) {
    std::optional<int>& number = numbers_.at(ended_);
    if (key.size() == 1 && is_digit(key[0])) {
        number = (10 * number.value_or(0)) + (key[0] - '0');
        if (*number == 0 || 10 * *number >= sides_.at(ended_)) ++ended_;
    } else if (key == "," || action_for(boum_bindings(), key) == BoumAction::confirm) {
        if (number) ++ended_;
    } else if (key == "Backspace") {
        if (!number) ended_ = 0;
        numbers_.at(ended_).reset();
    } else {
        return false;
    }
    return true;
}

std::optional<boum::Square> TypedSquare::square() const {
    if (ended_ < numbers_.size()) return std::nullopt;
    return boum::Square{numbers_[0].value(), numbers_[1].value()};
}

std::string TypedSquare::prompt() const {
    const auto& [x, y] = numbers_;
    if (!x) return tr("Type the bomb's x, and then its y.");
    if (ended_ == 0) return tr("Bomb at {}_: type another digit, or Space and then its y.", *x);
    return y ? tr("Bomb at {} {}_: type another digit, or Space.", *x, *y)
             : tr("Bomb at {} _: now type its y.", *x);
}

} // namespace damier::play
