#pragma once

#include "boum/game.hpp"
#include "terminal/canvas.hpp"
#include "terminal/events.hpp"

#include <array>

namespace damier::terminal {

/// Asks for a new game's settings.
class BoumForm {
public:
    enum class Answer { none, start, resume, leave };

    /// `resumable` describes a game to offer instead.
    BoumForm(const boum::Settings& offered, std::optional<std::string> resumable);

    Answer handle(const Event& event);
    /// After `start`.
    [[nodiscard]] const boum::Settings& settings() const { return settings_; }
    void complain(std::string complaint) { complaint_ = std::move(complaint); }
    void draw(Canvas& canvas) const;

private:
    enum Row : int { target_row, width_row, height_row, bombs_row, start_row, resume_row };

    [[nodiscard]] int row_count() const { return resumable_ ? resume_row + 1 : resume_row; }
    [[nodiscard]] static int line_of(int row);
    Answer type(const Key& key);
    void go_to(int row);
    void adjust(bool up);
    Answer submit();

    boum::Settings settings_;
    std::optional<std::string> resumable_;
    std::array<std::string, bombs_row> numbers_;
    int row_ = target_row;
    bool typing_ = false; // Until then, a digit replaces the number.
    std::string complaint_;
};

} // namespace damier::terminal
