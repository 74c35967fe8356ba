#pragma once

#include "play/actions.hpp"
#include "play/preferences.hpp"

#include <damier/boum.hpp>

namespace damier::play {

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures boum_bindings(), with those letters added to the slides. An action that loses its
/// letter has another, so no key is bound twice.
std::span<const Binding<BoumAction>> boum_bindings(SlideKeys keys);
/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The action's first key, for a hint.
std::string_view key_for(BoumAction action, SlideKeys keys);
/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The letters for up, left, down and right, such as `wasd`.
std::string_view name_of(SlideKeys keys);
/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The next choice, and after the last the first.
SlideKeys next_after(SlideKeys keys);

/// A square's x and y, typed a key at a time. A number ends at a space or a comma, or as soon as
/// another digit would take it off the board, so `21` is enough on a small one.
class TypedSquare {
public:
    /// @requires Nothing.
    /// @assigns The new entry.
    /// @ensures It awaits the first digit of x.
    explicit TypedSquare(const boum::Board& board) : sides_{board.width(), board.height()} {}

    /// @requires square() is not known yet. `key` is named as in the bindings.
    /// @assigns The numbers.
    /// @ensures False, and no change, unless the key is a digit, a separator, a confirming key or
    /// Backspace.
    bool type(std::string_view key);
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The square once both numbers have ended. It may be off the board.
    [[nodiscard]] std::optional<boum::Square> square() const;
    /// @requires square() is not known yet.
    /// @assigns Nothing.
    /// @ensures A sentence that shows what has been typed, and asks for the rest.
    [[nodiscard]] std::string prompt() const;

private:
    std::array<int, 2> sides_;
    std::array<std::optional<int>, 2> numbers_{};
    std::size_t ended_ = 0; // How many of the numbers are whole.
};

} // namespace damier::play
