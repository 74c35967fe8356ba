#pragma once

#include <damier/pattern.hpp>

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

// A question is data, so that it is written once and each front end can draw it in its own way.

namespace damier::play {

struct FormField {
    enum class Kind { text, lines, number, choice, file_to_open, file_to_save };
    struct Option {
        std::string value;
        std::string label;
        std::optional<Pattern> picture{}; ///< A front end that has room shows it beside the label.
    };

    Kind kind;
    std::string name;
    std::string label;
    /// The front end replaces what is offered here with what the player gave.
    std::string value{};
    /// A choice lists every value, a number its usual ones, and a file its extensions.
    std::vector<Option> options{};
    std::string hint{};
    std::int64_t most = 0;    ///< A number runs from 1 to this.
    std::string button{};     ///< Enter in this field presses that button, if one is named.
    std::string usual_stem{}; ///< A file that has no name yet may be given this one.
};

struct Form;

struct FormButton {
    std::string name;
    std::string label;
    /// It checks the fields and acts on them. To refuse the answer, it throws Error.
    std::function<void(Form&)> act;
    std::string key{};     ///< This letter presses it, wherever letters are not being typed.
    bool is_risky = false; ///< Enter never presses a button that loses something.
};

/// A front end shows it until submit() succeeds, or until the player dismisses it, which does
/// nothing.
struct Form {
    std::string name;
    std::string title;
    std::string text{};
    std::vector<FormField> fields{};
    std::vector<FormButton> buttons{};
    std::string complaint{}; ///< It says why the last answer was refused.
    std::size_t focus = 0;   ///< The player is in this field, or is sent to it by a refusal.

    /// Presses a button. If the answer is refused, it sets the complaint and returns false.
    bool submit(const std::string& button);
    /// The name of the button that Enter presses. It is empty if Enter dismisses the form.
    [[nodiscard]] std::string default_button() const;

    // Buttons read their fields with these, which refuse an empty text or a number out of range.
    [[nodiscard]] std::string text_of(std::string_view field);
    [[nodiscard]] std::int64_t number_of(std::string_view field);
};

} // namespace damier::play
