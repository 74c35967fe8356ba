#include "terminal/form_view.hpp"

#include "core/geometry.hpp"
#include "core/platform/user_folders.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "play/key_names.hpp"
#include "terminal/widgets.hpp"

namespace damier::terminal {
namespace {

using play::FormField;
using FieldKind = FormField::Kind;

bool is_file(const FormField& field) {
    return field.kind == FieldKind::file_to_open || field.kind == FieldKind::file_to_save;
}

bool is_adjustable(const FormField& field) {
    return field.kind == FieldKind::number || field.kind == FieldKind::choice;
}

/// Adds what all the files that start so have in common.
void complete_path(std::string& text) {
    const std::filesystem::path typed = typed_path(text);
    const std::string start = typed.filename();
    std::optional<std::string> common;
    std::error_code error;
    for (std::filesystem::directory_iterator
             entry(typed.has_parent_path() ? typed.parent_path() : ".", error),
         end;
         entry != end; entry.increment(error)) {
        const std::string name =
            entry->path().filename().native() + (entry->is_directory(error) ? "/" : "");
        if (!name.starts_with(start)) continue;
        common =
            common ? std::string(name.begin(), std::ranges::mismatch(name, *common).in1) : name;
    }
    if (common) text += common->substr(start.size());
}

/// A choice goes round its options. A number goes to its next usual value, or else by one.
void adjust(FormField& field, int way) {
    const auto& options = field.options;
    if (field.kind == FieldKind::choice) {
        const auto chosen = std::ranges::find(options, field.value, &FormField::Option::value);
        field.value =
            options[to_size(floor_mod(chosen - options.begin() + way, std::ssize(options)))].value;
        return;
    }
    const std::int64_t now =
        std::clamp<std::int64_t>(parse_integer(field.value).value_or(1), 1, field.most);
    std::optional<std::int64_t> next;
    for (const FormField::Option& option : options) {
        const std::int64_t usual = parse_integer(option.value).value();
        if (way > 0 ? usual > now && !next : usual < now) next = usual;
    }
    const std::int64_t neighbour =
        way > 0 ? now + (now < field.most ? 1 : 0) : now - (now > 1 ? 1 : 0);
    field.value = std::to_string(next.value_or(neighbour));
}

std::string advice_on(const FormField& field) {
    if (is_adjustable(field)) return tr("Up and Down choose a line, and Left and Right change it.");
    if (field.kind != FieldKind::file_to_save) return field.hint;
    std::vector<std::string> endings(field.options.size());
    std::ranges::transform(field.options, endings.begin(),
                           [](const FormField::Option& option) { return '.' + option.value; });
    return tr("End the name with {}.", list_of_choices(endings));
}

} // namespace

void FormView::handle(std::optional<FormView>& view, const Event& event) {
    const auto* key = std::get_if<Key>(&event);
    if (key != nullptr ? view->type(*key) : view->click(std::get<Mouse>(event))) view.reset();
}

bool FormView::submit(const std::string& button) {
    for (FormField& field : form_.fields) {
        if (is_file(field)) field.value = typed_path(trim(field.value));
    }
    is_typing_ = false;
    return form_.submit(button);
}

void FormView::move_focus(std::size_t field) {
    form_.focus = field % form_.fields.size();
    is_typing_ = false;
}

bool FormView::type(const Key& key) {
    const std::string name = binding_name(key);
    if (name == "Return") return submit(form_.default_button());
    const bool takes_letters = !form_.fields.empty() && !is_adjustable(form_.fields[form_.focus]);
    const auto is_one_of = [&](const char* named, const char* letter) {
        return name == named || (!takes_letters && name == letter);
    };
    const auto button =
        std::ranges::find(form_.buttons, play::is_yes(name) ? "y" : name, &play::FormButton::key);
    if (!takes_letters && button != form_.buttons.end()) return submit(button->name);
    if (form_.fields.empty() || is_one_of("Esc", "q") || is_one_of("Esc", "n")) return true;
    FormField& field = form_.fields[form_.focus];
    form_.complaint.clear();
    if (is_one_of("Up", "i")) {
        move_focus(form_.focus + form_.fields.size() - 1);
    } else if (is_one_of("Down", "k") || (name == "Tab" && !is_file(field))) {
        move_focus(form_.focus + 1);
    } else if (!takes_letters &&
               (is_one_of("Left", "j") || is_one_of("Right", "l") || name == "Space")) {
        adjust(field, is_one_of("Left", "j") ? -1 : 1);
        is_typing_ = false;
    } else if (takes_letters ||
               (field.kind == FieldKind::number && (!key.is_character || is_digit(name[0])))) {
        edit(key);
    }
    return false;
}

void FormView::edit(const Key& key) {
    FormField& field = form_.fields[form_.focus];
    std::string& value = field.value;
    const bool adds_text = key.is_character || key.name == "Paste";
    if ((!std::exchange(is_typing_, true) && adds_text) || key.name == "Ctrl+U") value.clear();
    if (key.is_character) value += key.name;
    if (key.name == "Paste")
        value += field.kind == FieldKind::lines ? key.pasted : printable(first_line(key.pasted));
    if (key.name == "Tab") complete_path(value);
    if (key.name != "Backspace") return;
    while (!value.empty() && (value.back() & 0xC0) == 0x80) value.pop_back();
    if (!value.empty()) value.pop_back();
}

bool FormView::click(const Mouse& mouse) {
    if (mouse.kind != Mouse::Kind::press) return false;
    if (const int row = mouse.y - first_field_row_; row >= 0 && row < std::ssize(form_.fields)) {
        move_focus(to_size(row));
        FormField& field = form_.fields[form_.focus];
        if (is_adjustable(field)) adjust(field, mouse.x < value_column_ ? -1 : 1);
    }
    const auto index =
        to_size(std::ranges::upper_bound(button_ends_, mouse.x) - button_ends_.begin());
    if (mouse.y != button_row_ || index == button_ends_.size()) return false;
    return index == form_.buttons.size() || submit(form_.buttons[index].name);
}

void FormView::draw_field(Canvas& canvas, std::size_t index, int y) const {
    const FormField& field = form_.fields[index];
    const bool has_focus = index == form_.focus;
    const auto chosen = std::ranges::find(field.options, field.value, &FormField::Option::value);
    const std::string& shown = field.kind == FieldKind::choice && chosen != field.options.end()
                                   ? chosen->label
                                   : field.value;
    // The end of the value stays in view, since that is where the typing is.
    const int x = std::min(value_column_, Canvas::width() - 1 - canvas.columns_of(shown));
    canvas.write(x - 1 - canvas.columns_of(field.label), y, field.label, {.bold = has_focus});
    const int end = canvas.write(x, y, shown, {.reverse = has_focus && !is_typing_});
    if (has_focus && (is_typing_ || shown.empty())) canvas.put(end, y, L' ', {.reverse = true});
    if (has_focus && is_adjustable(field)) canvas.write(end + 2, y, "< >", accent);
}

void FormView::draw_buttons(Canvas& canvas, int y) {
    button_row_ = y;
    button_ends_.clear();
    int x = 1;
    const auto add = [&](std::string_view key, const std::string& label) {
        x = canvas.write(canvas.write(x, y, play::key_labels(key), accent) + 1, y, label) + 2;
        button_ends_.push_back(x);
    };
    for (const play::FormButton& button : form_.buttons) {
        const bool is_default = button.name == form_.default_button();
        add(button.key.empty() && is_default ? "Enter" : button.key, button.label);
    }
    if (std::ranges::count(form_.buttons, "n", &play::FormButton::key) == 0)
        add("Esc", form_.buttons.empty() ? tr("Close") : tr("Cancel"));
}

int FormView::draw(Canvas& canvas, Place place) {
    const int count = static_cast<int>(form_.fields.size());
    const int width = Canvas::width();
    std::vector<std::string> above;
    for (const std::string_view paragraph : split(form_.text, '\n'))
        std::ranges::copy(wrap(canvas, paragraph, width - 1), std::back_inserter(above));
    const auto below =
        wrap(canvas,
             !form_.complaint.empty() || count == 0 ? form_.complaint
                                                    : advice_on(form_.fields[form_.focus]),
             width - 1);
    const int gap = place == Place::middle && Canvas::height() > count + 8 ? 1 : 0;
    const int heading = static_cast<int>(above.size()) + 1 + gap;
    const int rows = heading + count + gap + static_cast<int>(below.size()) + 1;
    int top = (Canvas::height() - rows) / (place == Place::middle ? 2 : 1);
    // A screen that is too short for the form still shows the field that has the focus.
    if (count > 0) top = std::max(top, -heading - static_cast<int>(form_.focus));
    canvas.fill(0, top, width, rows);
    int y = top;
    for (const std::string& line : above) canvas.write(1, y++, line);
    const bool is_yes_or_no = std::ranges::count(form_.buttons, "y", &play::FormButton::key) > 0;
    const std::string title =
        is_yes_or_no && count == 0 ? tr("{} (y/n)", form_.title) : form_.title;
    const auto write_line = [&](const std::string& line, Style style) {
        canvas.write(place == Place::middle ? std::max(1, (width - canvas.columns_of(line)) / 2)
                                            : 1,
                     y++, line, style);
    };
    write_line(title, accent);
    first_field_row_ = y += gap;
    value_column_ = place == Place::middle ? (width / 2) - 4 : 0;
    for (const FormField& field : form_.fields)
        value_column_ = std::max(value_column_, canvas.columns_of(field.label) + 2);
    for (std::size_t index = 0; index < form_.fields.size(); ++index)
        draw_field(canvas, index, y++);
    y += gap;
    for (const std::string& line : below) write_line(line, {.bold = !form_.complaint.empty()});
    draw_buttons(canvas, gap > 0 ? Canvas::height() - 1 : y);
    return top;
}

} // namespace damier::terminal
