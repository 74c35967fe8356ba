#include "web/bridge/forms.hpp"

namespace damier::web {
namespace {

std::string name_of(play::FormField::Kind kind) {
    using enum play::FormField::Kind;
    switch (kind) {
    case text: return "text";
    case lines: return "lines";
    case number: return "number";
    case choice: return "choice";
    case file_to_open: return "file_to_open";
    case file_to_save: break;
    }
    return "file_to_save";
}

val describe_field(const play::FormField& field) {
    const auto describe_option = [](const play::FormField::Option& option) {
        return object({{"value", option.value}, {"label", option.label}});
    };
    return object({{"kind", name_of(field.kind)},
                   {"label", field.label},
                   {"value", field.value},
                   {"options", array_of(field.options, describe_option)},
                   {"hint", field.hint},
                   {"button", field.button},
                   {"usualStem", field.usual_stem}});
}

} // namespace

val OpenForms::ask(play::Form form) {
    val described = object({{"name", form.name},
                            {"title", form.title},
                            {"text", form.text},
                            {"fields", array_of(form.fields, describe_field)},
                            {"buttons", array_of(form.buttons, [](const play::FormButton& button) {
                                 return object({{"name", button.name}, {"label", button.label}});
                             })}});
    play::Form& kept = forms_[form.name];
    kept = std::move(form);
    return described;
}

val OpenForms::submit(const std::string& name, const std::string& button, const val& values) {
    // A second click may arrive before the page has closed the form.
    const auto found = forms_.find(name);
    if (found == forms_.end()) return {};
    play::Form& form = found->second;
    for (int index = 0; play::FormField & field : form.fields)
        field.value = values[index++].as<std::string>();
    if (!form.submit(button)) return object({{"complaint", form.complaint}, {"focus", form.focus}});
    forms_.erase(found);
    return {};
}

} // namespace damier::web
