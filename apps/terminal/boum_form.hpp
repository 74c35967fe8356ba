#pragma once

#include "play/boum/controller.hpp"
#include "terminal/canvas.hpp"
#include "terminal/events.hpp"

#include <array>

namespace damier::terminal {

/// Asks for a new game's settings and for the controls, and offers the saved games.
class BoumForm {
public:
    enum class Answer { none, start, resume, leave };

    explicit BoumForm(const play::BoumController& controller);

    Answer handle(const Event& event);
    /// After `start`.
    [[nodiscard]] const boum::Settings& settings() const { return settings_; }
    /// After `resume`.
    [[nodiscard]] const std::string& chosen_game() const;
    [[nodiscard]] play::BoumControls controls() const { return controls_; }
    void complain(std::string complaint) { complaint_ = std::move(complaint); }
    void draw(Canvas& canvas) const;

private:
    /// The saved games follow, from resume_row on.
    enum Row : int {
        target_row,
        width_row,
        height_row,
        bombs_row,
        merge_row,
        moves_row,
        keys_row,
        start_row,
        resume_row
    };

    [[nodiscard]] int row_count() const { return resume_row + static_cast<int>(saved_.size()); }
    [[nodiscard]] int line_of(int row) const;
    [[nodiscard]] std::string text_of(int row) const;
    Answer type(const Key& key);
    void go_to(int row);
    void adjust(bool up);
    Answer submit();

    boum::Settings settings_;
    play::BoumControls controls_;
    std::vector<play::SavedGame> saved_;
    std::array<std::string, bombs_row> numbers_;
    int row_ = target_row;
    bool typing_ = false; // Until then, a digit replaces the number.
    std::string complaint_;
};

} // namespace damier::terminal
