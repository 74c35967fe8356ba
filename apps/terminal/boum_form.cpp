#include "terminal/boum_form.hpp"

#include "core/geometry.hpp"
#include "core/text.hpp"
#include "terminal/widgets.hpp"

#include <damier/error.hpp>

namespace damier::terminal {
namespace {

constexpr std::array labels{translatable("Target"), translatable("Width"), translatable("Height"),
                            translatable("Bombs")};

constexpr std::int64_t most_in(int row) { return row == 0 ? boum::max_target : boum::max_side; }

} // namespace

BoumForm::BoumForm(const boum::Settings& offered, std::optional<std::string> resumable)
    : settings_(offered), resumable_(std::move(resumable)),
      numbers_{std::to_string(offered.rules.target), std::to_string(offered.width),
               std::to_string(offered.height)} {}

int BoumForm::line_of(int row) {
    return std::max(0, (Canvas::height() / 2) - 6) + 2 + row + (row >= start_row ? 1 : 0);
}

void BoumForm::go_to(int row) {
    row_ = (row + row_count()) % row_count();
    typing_ = false;
}

void BoumForm::adjust(bool up) {
    if (row_ == bombs_row) settings_.rules.bombs = !settings_.rules.bombs;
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
    if (row_ == resume_row) return Answer::resume;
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
    if (name == "Esc" || name == "q") return Answer::leave;
    if (name == "r" && resumable_) return Answer::resume;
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
        adjust(mouse.x > (Canvas::width() / 2) + 4);
    }
    return Answer::none;
}

void BoumForm::draw(Canvas& canvas) const {
    const int middle = Canvas::width() / 2;
    canvas.write_centred(middle, line_of(0) - 2, tr("New game of Boum"), accent);
    for (int row = 0; row < row_count(); ++row) {
        const Style style{.bold = row == row_, .reverse = row == row_};
        if (row >= start_row) {
            canvas.write_centred(
                middle, line_of(row),
                row == start_row ? tr("[ Start ]") : tr("[ Resume {} ]", *resumable_), style);
            continue;
        }
        canvas.write(std::max(0, middle - 10), line_of(row), tr_marked(labels[to_size(row)]));
        const std::string value = row == bombs_row ? (settings_.rules.bombs ? tr("yes") : tr("no"))
                                                   : numbers_[to_size(row)];
        canvas.write(std::max(7, middle - 1), line_of(row), fmt::format("< {:^7} >", value), style);
    }
    canvas.write_centred(middle, line_of(resume_row) + 2, complaint_, {.bold = true});
    if (Canvas::height() > line_of(resume_row) + 3)
        draw_key_hints(canvas, Canvas::height() - 1,
                       {{"Enter", tr("play")},
                        {"Up Down", tr("choose")},
                        {"Left Right", tr("change")},
                        {"0-9", tr("type")},
                        {"Esc", tr("leave")}});
}

} // namespace damier::terminal
