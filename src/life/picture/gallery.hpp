#pragma once

#include "life/picture/render.hpp"

namespace damier::life {

/// Several small patterns laid out as one, in rows, each above its caption.
class Gallery {
public:
    /// Leaves out a pattern that is empty, or would dwarf the others.
    void add(const Pattern& pattern, std::vector<std::string> caption);

    [[nodiscard]] Pattern pattern() const;
    [[nodiscard]] const std::vector<Caption>& captions() const { return captions_; }

private:
    std::vector<Point> cells_;
    std::vector<Caption> captions_;
    Point next_;
    std::int64_t row_height_ = 0;
};

} // namespace damier::life
