#include "play/form.hpp"

#include "core/text.hpp"
#include "play/wording.hpp"

#include <damier/error.hpp>

#include <algorithm>

namespace damier::play {

bool Form::submit(const std::string& button) {
    complaint.clear();
    const auto pressed = std::ranges::find(buttons, button, &FormButton::name);
    try {
        if (pressed != buttons.end()) pressed->act(*this);
    } catch (const Error& error) {
        complaint = as_sentence(error.what());
    }
    return complaint.empty();
}

std::string Form::default_button() const {
    if (focus < fields.size() && !fields[focus].button.empty()) return fields[focus].button;
    return buttons.empty() || buttons.front().is_risky ? "" : buttons.front().name;
}

std::string Form::text_of(std::string_view field) {
    focus = static_cast<std::size_t>(std::ranges::find(fields, field, &FormField::name) -
                                     fields.begin());
    const FormField& found = fields.at(focus);
    if (trim(found.value).empty()) throw Error(labelled(found.label, tr("it cannot be empty")));
    return found.value;
}

std::int64_t Form::number_of(std::string_view field) {
    const std::string digits = text_of(field);
    try {
        return parse_between(trim(digits), 1, fields[focus].most);
    } catch (const Error& error) {
        throw Error(labelled(fields[focus].label, error.what()));
    }
}

} // namespace damier::play
