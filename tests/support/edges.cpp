#include "support/edges.hpp"

namespace damier::test {

Edges::Edges(const Topology& topology) : area_(topology.area()) {
    const std::string suffix = topology.to_string();
    if (suffix.empty()) return;
    kind_ = suffix.front();
    const auto read = [&](const std::string& text) {
        const std::size_t sign = text.find_first_of("+-");
        return Side{kind_ == 'C' || text.find('*') != std::string::npos,
                    sign == std::string::npos ? 0 : std::stoll(text.substr(sign))};
    };
    const std::size_t comma = suffix.find(',');
    width_ = read(suffix.substr(0, comma));
    height_ = read(suffix.substr(comma + 1));
}

std::optional<Point> Edges::seen_at(Point place) const {
    if (area_.contains(place)) return place;
    if (kind_ == 'P') return std::nullopt;
    const std::int64_t w = area_.width;
    const std::int64_t h = area_.height;
    const std::int64_t x = place.x - area_.x;
    const std::int64_t y = place.y - area_.y;
    const auto cell = [&](std::int64_t column, std::int64_t row) {
        return Point{area_.x + (column < 0 || column >= w ? ((column % w) + w) % w : column),
                     area_.y + (row < 0 || row >= h ? ((row % h) + h) % h : row)};
    };
    const bool left = x == -1;
    const bool right = x == w;
    const bool above = y == -1;
    const bool below = y == h;

    // On these two, a corner cell is its own diagonal neighbour.
    if ((kind_ == 'S' || kind_ == 'C') && (left || right) && (above || below))
        return cell(left ? 0 : w - 1, above ? 0 : h - 1);
    if (kind_ == 'S') {
        if (above) return cell(0, x);
        if (below) return cell(w - 1, x);
        return cell(y, left ? 0 : h - 1);
    }
    if ((above || below) && width_.twisted) return cell(w - 1 - width_.shift - x, y);
    if ((left || right) && height_.twisted) return cell(x, h - 1 - height_.shift - y);
    return cell(x + (below   ? width_.shift
                     : above ? -width_.shift
                             : 0),
                y + (right  ? height_.shift
                     : left ? -height_.shift
                            : 0));
}

} // namespace damier::test
