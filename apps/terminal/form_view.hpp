#pragma once

#include "play/form.hpp"
#include "terminal/canvas.hpp"
#include "terminal/events.hpp"

namespace damier::terminal {

/// Draws any form, a line a field, and fills it in from the keys and the mouse.
class FormView {
public:
    enum class Place { foot, middle };

    explicit FormView(play::Form form) : form_(std::move(form)) {}

    /// Empties `view` once its form has been answered or dismissed.
    static void handle(std::optional<FormView>& view, const Event& event);
    /// Returns the first row that it covers.
    int draw(Canvas& canvas, Place place);

private:
    // These return whether the form is done with.
    bool type(const Key& key);
    bool click(const Mouse& mouse);
    bool submit(const std::string& button);

    void edit(const Key& key);
    void move_focus(std::size_t field);
    void draw_field(Canvas& canvas, std::size_t index, int y) const;
    void draw_buttons(Canvas& canvas, int y);

    play::Form form_;
    bool is_typing_ = false; // Until it is, a character replaces the value that was offered.
    // The last drawing put things here, and a click finds them by it.
    int first_field_row_ = 0;
    int value_column_ = 0;
    int button_row_ = 0;
    std::vector<int> button_ends_;
};

} // namespace damier::terminal
