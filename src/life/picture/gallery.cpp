#include "life/picture/gallery.hpp"

namespace damier::life {

void Gallery::add(const Pattern& pattern, std::vector<std::string> caption) {
    constexpr std::int64_t page_width = 160;
    constexpr std::int64_t narrowest_place = 16;
    constexpr std::int64_t gap = 4;
    CellList cells = list_cells(pattern).value_or(CellList());
    normalise(cells);
    const Rect box = box_of(cells);
    if (box.empty() || std::max(box.width, box.height) > page_width) return;
    const std::int64_t width = std::max(narrowest_place, box.width + gap);
    if (next_.x + width > page_width && next_.x > 0)
        next_ = {0, next_.y + std::exchange(row_height_, 0)};
    std::ranges::copy(shifted(cells, {next_.x + ((width - box.width) / 2), next_.y}),
                      std::back_inserter(cells_));
    const Rect place{next_.x, next_.y + box.height, width,
                     Caption::line_height * std::ssize(caption)};
    row_height_ = std::max(row_height_, place.bottom() + gap - next_.y);
    captions_.push_back({place, std::move(caption)});
    next_.x += width;
}

Pattern Gallery::pattern() const { return pattern_of(listed(cells_), {.rule = rule_}); }

} // namespace damier::life
