#include "terminal/widgets.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "play/key_names.hpp"

#include <algorithm>

namespace damier::terminal {

std::string binding_name(const Key& key) {
    return !key.is_character ? key.name : key.name == " " ? "Space" : to_lower(key.name);
}

std::vector<std::string> wrap(const Canvas& canvas, std::string_view text, int columns) {
    std::vector<std::string> lines;
    for (const std::string_view word : split_words(text)) {
        if (lines.empty() || canvas.columns_of(lines.back()) + canvas.columns_of(word) >= columns) {
            lines.emplace_back(word);
        } else {
            lines.back().append(" ").append(word);
        }
    }
    return lines;
}

void draw_key_hints(Canvas& canvas, int y,
                    const std::vector<std::pair<std::string_view, std::string>>& hints) {
    for (int x = 1; const auto& [name, meaning] : hints) {
        const std::string key = play::key_labels(name);
        if (x + canvas.columns_of(key) + canvas.columns_of(meaning) >= Canvas::width()) return;
        x = canvas.write(canvas.write(x, y, key, accent) + 1, y, meaning) + 2;
    }
}

std::vector<std::string> Page::aligned(const Pairs& pairs) {
    std::size_t width = 0;
    for (const auto& [left, right] : pairs) width = std::max(width, characters_in(left));
    std::vector<std::string> lines;
    for (const auto& [left, right] : pairs)
        lines.push_back(fmt::format("{:<{}}  {}", left, width, right));
    return lines;
}

void Page::type(std::optional<Page>& page, const Key& key) {
    if (key.name == "Up" || key.name == "Down") {
        page->scrolled_ += key.name == "Up" ? -1 : 1;
    } else {
        page.reset();
    }
}

void Page::draw(Canvas& canvas) {
    std::vector<std::string> lines;
    for (const std::string_view paragraph : split(paragraph_, '\n'))
        std::ranges::copy(wrap(canvas, paragraph, Canvas::width() - 2), std::back_inserter(lines));
    if (!lines.empty()) lines.emplace_back();
    std::size_t item_width = 0;
    for (const std::string& item : items_)
        item_width = std::max(item_width, static_cast<std::size_t>(canvas.columns_of(item)) + 2);
    const std::size_t columns = std::clamp<std::size_t>(
        static_cast<std::size_t>(Canvas::width() + 1) / (item_width + 1), 1, 3);
    const std::size_t rows = (items_.size() + columns - 1) / columns;
    const std::size_t first = lines.size();
    lines.resize(first + rows);
    for (std::size_t i = 0; i < items_.size(); ++i)
        lines[first + (i % rows)] += fmt::format("{:<{}}", items_[i], item_width);

    const int hidden = std::max(0, static_cast<int>(lines.size()) - (Canvas::height() - 2));
    scrolled_ = std::clamp(scrolled_, 0, hidden);
    for (int y = 1 - scrolled_; const std::string& line : lines) canvas.write(1, y++, line);
    for (const int y : {0, Canvas::height() - 1})
        canvas.fill(0, y, Canvas::width(), 1, {.reverse = y == 0});
    canvas.write(1, 0, title_, {.bold = true, .reverse = true});
    canvas.write(1, Canvas::height() - 1,
                 hidden > 0 ? tr("Up and Down scroll; any other key goes back.")
                            : tr("Any key goes back."),
                 accent);
}

} // namespace damier::terminal
