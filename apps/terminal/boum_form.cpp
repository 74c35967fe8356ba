#include "terminal/boum_form.hpp"

#include "core/geometry.hpp"
#include "core/text.hpp"
#include "terminal/widgets.hpp"

#include <damier/error.hpp>

namespace damier::terminal {
namespace {

constexpr std::array labels{translatable("Target"), translatable("Width"),   translatable("Height"),
                            translatable("Bombs"),  translatable("Merging"), translatable("Slides"),
                            translatable("Keys")};

constexpr std::int64_t most_in(int row) { return row == 0 ? boum::max_target : boum::max_side; }

} // namespace

BoumForm::BoumForm(const play::BoumController& controller)
    : settings_(controller.settings()),
      controls_{controller.preferences().instant_slides, controller.preferences().slide_keys},
      saved_(controller.resumable()),
      numbers_{std::to_string(settings_.rules.target), std::to_string(settings_.width),
               std::to_string(settings_.height)} {}

const std::string& BoumForm::chosen_game() const {
    return saved_.at(to_size(row_ - resume_row)).path;
}

int BoumForm::line_of(int row) const {
    const auto offset = [](int of) { return 2 + of + (of >= start_row ? 1 : 0); };
    // Centred above the two lines at the bottom, or else scrolled to keep the chosen row in view.
    const int room = Canvas::height() - 2;
    const int top = std::max(0, (room - offset(row_count())) / 2);
    return std::min(top, room - 1 - offset(row_)) + offset(row);
}

std::string BoumForm::text_of(int row) const {
    if (row < bombs_row) return numbers_[to_size(row)];
    switch (row) {
    case bombs_row: return settings_.rules.bombs ? tr("yes") : tr("no");
    case merge_row: return settings_.rules.merge == boum::Merge::once ? tr("once") : tr("cascade");
    case moves_row: return controls_.instant_slides ? tr("one key a move") : tr("confirm each");
    case keys_row: return std::string(name_of(controls_.slide_keys));
    case start_row: return tr("[ Start ]");
    default: return tr("[ Resume {} ]", describe(saved_[to_size(row - resume_row)]));
    }
}

void BoumForm::go_to(int row) {
    row_ = (row + row_count()) % row_count();
    typing_ = false;
}

void BoumForm::adjust(bool up) {
    if (row_ == bombs_row) settings_.rules.bombs = !settings_.rules.bombs;
    if (boum::Merge& merge = settings_.rules.merge; row_ == merge_row)
        merge = merge == boum::Merge::once ? boum::Merge::cascade : boum::Merge::once;
    if (row_ == moves_row) controls_.instant_slides = !controls_.instant_slides;
    // Of three choices, the one after the next is the one before.
    if (play::SlideKeys& keys = controls_.slide_keys; row_ == keys_row)
        keys = next_after(up ? keys : next_after(keys));
    if (row_ >= bombs_row) return;
    std::string& text = numbers_[to_size(row_)];
    const std::int64_t most = most_in(row_);
    const std::int64_t now = std::clamp<std::int64_t>(parse_integer(text).value_or(1), 1, most);
    const std::int64_t step = row_ != target_row ? 1 : up ? now : now / 2;
    text = std::to_string(up ? now + std::min(step, most - now)
                             : std::max<std::int64_t>(1, now - step));
    typing_ = false;
}

BoumForm::Answer BoumForm::submit() {
    if (row_ >= resume_row) return Answer::resume;
    std::array<std::int64_t, bombs_row> values{};
    for (int row = 0; row < bombs_row; ++row) {
        try {
            values[to_size(row)] = parse_between(numbers_[to_size(row)], 1, most_in(row));
        } catch (const Error& error) {
            complaint_ = fmt::format("{}: {}", tr_marked(labels[to_size(row)]), error.what());
            go_to(row);
            return Answer::none;
        }
    }
    settings_.rules.target = to_unsigned(values[target_row]);
    settings_.width = static_cast<int>(values[width_row]);
    settings_.height = static_cast<int>(values[height_row]);
    return Answer::start;
}

BoumForm::Answer BoumForm::type(const Key& key) {
    const std::string name = binding_name(key);
    complaint_.clear();
    if (name == "Return") return submit();
    if (name == "Esc" || name == key_for(play::BoumAction::quit, controls_.slide_keys))
        return Answer::leave;
    if (name == "r" && !saved_.empty()) {
        go_to(std::max<int>(row_, resume_row));
        return Answer::resume;
    }
    if (name == "Up" || name == "i") go_to(row_ - 1);
    if (name == "Down" || name == "k" || name == "Tab") go_to(row_ + 1);
    if (name == "Left" || name == "j") adjust(false);
    if (name == "Right" || name == "l" || name == "Space") adjust(true);
    if (row_ >= bombs_row) return Answer::none;
    std::string& text = numbers_[to_size(row_)];
    if (name == "Backspace" && !text.empty()) {
        text.pop_back();
        typing_ = true;
    } else if (is_digit(name[0])) {
        if (!std::exchange(typing_, true)) text.clear();
        if (text.size() < 20) text += name;
    }
    return Answer::none;
}

BoumForm::Answer BoumForm::handle(const Event& event) {
    if (const auto* key = std::get_if<Key>(&event)) return type(*key);
    const auto& mouse = std::get<Mouse>(event);
    for (int row = 0; row < row_count() && mouse.kind == Mouse::Kind::press; ++row) {
        if (mouse.y != line_of(row)) continue;
        go_to(row);
        if (row >= start_row) return submit();
        adjust(mouse.x > (Canvas::width() / 2) + 6);
    }
    return Answer::none;
}

void BoumForm::draw(Canvas& canvas) const {
    const int middle = Canvas::width() / 2;
    canvas.write_centred(middle, line_of(0) - 2, tr("New game of Boum"), accent);
    for (int row = 0; row < row_count(); ++row) {
        const Style style{.bold = row == row_, .reverse = row == row_};
        if (line_of(row) >= Canvas::height() - 2) break;
        if (row >= start_row) {
            canvas.write_centred(middle, line_of(row), text_of(row), style);
            continue;
        }
        const std::string label = tr_marked(labels[to_size(row)]);
        canvas.write(middle - 6 - canvas.columns_of(label), line_of(row), label);
        canvas.write(middle - 4, line_of(row), fmt::format("< {:^18} >", text_of(row)), style);
    }
    canvas.write_centred(middle, Canvas::height() - 2, complaint_, {.bold = true});
    draw_key_hints(canvas, Canvas::height() - 1,
                   {{"Enter", tr("play")},
                    {"Up Down", tr("choose")},
                    {"Left Right", tr("change")},
                    {"0-9", tr("type")},
                    {"Esc", tr("leave")}});
}

} // namespace damier::terminal
