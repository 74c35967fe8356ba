#include "play/life/forms.hpp"

#include "core/unicode.hpp"
#include "life/formats/formats.hpp"
#include "life/formats/save.hpp"
#include "life/picture/render.hpp"

namespace damier::play {
namespace {

using FieldKind = FormField::Kind;

FormButton plain_button(std::string name, std::string label, std::string key, const Deed& deed) {
    return {std::move(name), std::move(label), [deed](Form&) { deed(); }, std::move(key)};
}

FormButton risky_yes(std::string label, const Deed& deed) {
    FormButton yes = plain_button("yes", std::move(label), "y", deed);
    yes.is_risky = true;
    return yes;
}

Form one_field_form(std::string title, const FormField& field, std::string verb,
                    const TakesText& take) {
    const auto act = [take, name = field.name](Form& form) { take(form.text_of(name)); };
    return {field.name, std::move(title), {}, {field}, {{"ok", std::move(verb), act}}};
}

} // namespace

Form discard_form(const Deed& save, const Deed& discard) {
    return {.name = "discard_edits",
            .title = tr("Discard your edits?"),
            .buttons = {plain_button("save", tr("Save"), "s", save),
                        risky_yes(tr("Discard them"), discard)}};
}

Form recovery_form(const std::vector<Orphan>& orphans, Storage& storage,
                   const std::function<void(const Orphan&)>& recover) {
    FormField list{FieldKind::choice, "orphan", tr("Edits"), orphans.front().place.path};
    for (const Orphan& orphan : orphans)
        list.options.push_back({orphan.place.path, orphan.to_string(), orphan.glimpse});
    // The latest is recovered last, so that it is the one left in view.
    const auto recover_all = [=] { std::for_each(orphans.rbegin(), orphans.rend(), recover); };
    const auto recover_one = [=](Form& form) {
        for (const Orphan& orphan : orphans) {
            if (orphan.place.path == form.text_of("orphan")) recover(orphan);
        }
    };
    const auto delete_all = [orphans, &storage] {
        for (const Orphan& orphan : orphans) orphan.place.empty(storage);
    };
    const bool are_several = orphans.size() > 1;
    Form form{
        "recover_edits",
        tr("Recover the edits that were left unsaved?"),
        {},
        {list},
        {plain_button("yes", are_several ? tr("Recover all") : tr("Recover"), "y", recover_all)}};
    if (are_several) form.buttons.push_back({"one", tr("Only this one"), recover_one, "1"});
    form.buttons.push_back(plain_button("delete", tr("Delete them"), "d", delete_all));
    form.buttons.back().is_risky = true;
    return form;
}

Form replace_form(const std::string& path, const Deed& replace) {
    return {.name = "replace_file",
            .title = tr("Replace {}?", printable(path)),
            .buttons = {risky_yes(tr("Replace"), replace)}};
}

Form loss_form(const std::string& reason, const Deed& go_on) {
    return {"accept_loss", tr("Go on all the same?"), reason, {}, {risky_yes(tr("Go on"), go_on)}};
}

Form open_form(const std::string& near, const TakesText& open_file, const TakesText& open_text) {
    FormField file{FieldKind::file_to_open, "file_to_open", tr("File"),
                   near.substr(0, near.rfind('/') + 1)};
    for (const life::FileFormat* format : life::file_formats()) {
        for (const std::string_view extension : split_words(format->extensions))
            file.options.push_back({std::string(extension), tr_marked(format->title)});
    }
    file.options.push_back({"gz", "gzip"});
    file.hint =
        open_text ? tr("You can also drop a file on the page. If it needs a rule file, take both.")
                  : tr("The name of a built-in pattern will do too.");
    Form form = one_field_form(tr("Open a pattern"), file, tr("Open"), open_file);
    if (!open_text) return form;
    form.fields.front().button = "ok";
    form.fields.push_back({.kind = FieldKind::lines,
                           .name = "pasted",
                           .label = tr("Or paste a pattern"),
                           .button = "open_text"});
    form.buttons.front().label = tr("Choose a file...");
    form.buttons.push_back({"open_text", tr("Open"),
                            [open_text](Form& filled) { open_text(filled.text_of("pasted")); }});
    return form;
}

Form save_form(const std::string& offered, const std::string& stem, const TakesText& save) {
    FormField file{FieldKind::file_to_save, "file_to_save", tr("Name"), offered};
    file.usual_stem = stem;
    for (const life::FileFormat* format : life::writable_formats())
        file.options.push_back(
            {std::string(format->extension()), capitalised(tr_marked(format->title))});
    return one_field_form(tr("Save"), file, tr("Save"), [save](const std::string& path) {
        life::format_for(path);
        save(path);
    });
}

Form picture_form(const std::string& stem, bool offers_animation, const TakesText& draw) {
    FormField file{.kind = FieldKind::file_to_save,
                   .name = "picture_to_save",
                   .label = tr("Name"),
                   .options = {{"png", "PNG"}, {"svg", "SVG"}},
                   .usual_stem = stem};
    if (offers_animation) file.options.push_back({"gif", tr("Animated GIF")});
    return one_field_form(tr("Export a picture"), file, tr("Save"),
                          [draw](const std::string& path) {
                              life::picture_format_for(path);
                              draw(path);
                          });
}

Form generation_form(const TakesText& go_to) {
    return one_field_form(
        tr("Go to a generation"),
        {.kind = FieldKind::text,
         .name = "generation",
         .label = tr("Generation"),
         .hint = tr("Such as 1000, 1e6 or 2^40. With + or -, it counts from here.")},
        tr("OK"), go_to);
}

Form rule_form(const std::string& present, const TakesText& set_rule) {
    return one_field_form(tr("Change the rule"),
                          {.kind = FieldKind::text,
                           .name = "rule",
                           .label = tr("Rule"),
                           .value = present,
                           .hint = tr("Such as B3/S23, B36/S23, B2/S/C3 or WireWorld. After it, "
                                      ":T64,48 makes a grid, and :T0,0 the plane.")},
                          tr("OK"), set_rule);
}

Form fill_form(const Fill& offered, const std::function<void(const Fill&)>& fill) {
    FormField symmetry{FieldKind::choice, "symmetry", tr("Symmetry"), offered.symmetry};
    for (const std::string& name : Fill::symmetries()) symmetry.options.push_back({name, name});
    const auto act = [fill](Form& form) {
        fill({static_cast<int>(form.number_of("density")), form.text_of("symmetry")});
    };
    return {.name = "fill",
            .title = tr("Fill at random"),
            .fields = {{.kind = FieldKind::number,
                        .name = "density",
                        .label = tr("Density, in percent"),
                        .value = std::to_string(offered.percent),
                        .most = 100},
                       symmetry},
            .buttons = {{"ok", tr("OK"), act}}};
}

} // namespace damier::play
