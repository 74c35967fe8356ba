#include "play/boum/forms.hpp"

#include "core/translate.hpp"

namespace damier::play {
namespace {

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures A choice whose value is `on` or `off`, under those labels.
FormField switch_field(std::string name, std::string label, bool is_on, std::string off,
                       std::string on) {
    return {FormField::Kind::choice,
            std::move(name),
            std::move(label),
            is_on ? "on" : "off",
            {{"off", std::move(off)}, {"on", std::move(on)}}};
}

/// @requires Nothing.
/// @assigns Nothing.
/// @ensures The fields of a new game, filled in from the present one and from the preferences.
std::vector<FormField> settings_fields(const BoumController& controller) {
    using enum FormField::Kind;
    const auto& [rules, width, height] = controller.settings();
    const Preferences preferences = controller.preferences();
    FormField target{number, "target", tr("Target"),    std::to_string(rules.target),
                     {},     {},       boum::max_target};
    for (int usual = 8; usual <= 16384; usual *= 2)
        target.options.push_back({std::to_string(usual), std::to_string(usual)});
    FormField keys{choice, "keys", tr("Keys"), std::string(name_of(preferences.slide_keys))};
    for (const std::string_view name : slide_keys_names)
        keys.options.push_back({std::string(name), std::string(name)});
    return {target,
            {number, "width", tr("Width"), std::to_string(width), {}, {}, boum::max_side},
            {number, "height", tr("Height"), std::to_string(height), {}, {}, boum::max_side},
            switch_field("bombs", tr("Bombs"), rules.bombs, tr("no"), tr("yes")),
            switch_field("merge", tr("Merging"), rules.merge == boum::Merge::cascade, tr("once"),
                         tr("cascade")),
            switch_field("slides", tr("Slides"), preferences.instant_slides, tr("confirm each"),
                         tr("one key a move")),
            keys};
}

} // namespace

Form new_game_form(BoumController& controller) {
    const auto set_controls = [&controller](Form& form) {
        controller.set_controls(
            {form.text_of("slides") == "on", slide_keys_named(form.text_of("keys")).value()});
    };
    const auto start = [&controller, set_controls](Form& form) {
        controller.start(
            {{static_cast<std::uint64_t>(form.number_of("target")), form.text_of("bombs") == "on",
              form.text_of("merge") == "on" ? boum::Merge::cascade : boum::Merge::once},
             static_cast<int>(form.number_of("width")),
             static_cast<int>(form.number_of("height"))});
        set_controls(form);
    };
    const auto resume = [&controller, set_controls](Form& form) {
        controller.resume(form.text_of("unfinished"));
        set_controls(form);
    };
    Form form{"new_game",
              tr("New game of Boum"),
              controller.session() == nullptr ? controller.message() : "",
              settings_fields(controller),
              {{"start", tr("Start"), start}}};
    FormField unfinished{.kind = FormField::Kind::choice,
                         .name = "unfinished",
                         .label = tr("Resume"),
                         .button = "resume"};
    for (const SavedGame& saved : controller.resumable()) {
        if (saved.game.rounds() > 0) unfinished.options.push_back({saved.path, describe(saved)});
    }
    if (unfinished.options.empty()) return form;
    unfinished.value = unfinished.options.front().value;
    form.fields.push_back(unfinished);
    form.buttons.push_back({"resume", tr("Resume"), resume, "r"});
    return form;
}

Form consent_form(BoumController& controller) {
    const auto doing = [&controller](BoumAction action) {
        return [&controller, action](Form&) { controller.perform(action); };
    };
    return {.name = "consent",
            .title = controller.question(),
            .buttons = {{"yes", tr("Yes"), doing(BoumAction::confirm), "y"},
                        {"no", tr("No"), doing(BoumAction::cancel), "n"}}};
}

} // namespace damier::play
