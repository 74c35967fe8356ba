#pragma once

#include "life/objects/cell_list.hpp"
#include "life/picture/render.hpp"

namespace damier::life {

/// Several small patterns laid out as one, in rows, each above its caption.
class Gallery {
public:
    explicit Gallery(const Rule& rule) : rule_(rule) {}

    /// Leaves out a pattern that is empty, or would dwarf the others.
    void add(const Pattern& pattern, std::vector<std::string> caption);

    [[nodiscard]] Pattern pattern() const;
    [[nodiscard]] const std::vector<Caption>& captions() const { return captions_; }

private:
    Rule rule_;
    std::vector<Site> cells_;
    std::vector<Caption> captions_;
    Point next_;
    std::int64_t row_height_ = 0;
};

} // namespace damier::life
