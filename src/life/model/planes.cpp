#include "life/model/planes.hpp"

#include "core/platform/machine.hpp"
#include "core/translate.hpp"

#include <span>

namespace damier::life {
namespace {

bool all_zero(const std::uint64_t* begin, const std::uint64_t* end) {
    return std::all_of(begin, end, [](std::uint64_t word) { return word == 0; });
}

} // namespace

double bytes_for(Rect area, int depth) {
    return 8.0 * static_cast<double>(words_for(to_unsigned(area.width))) *
           static_cast<double>(area.height) * depth;
}

Planes::Planes(Rect area, int depth) : area_(area), depth_(depth) {
    check_area(area);
    if (const double bytes = bytes_for(area, depth); bytes > 1e6) {
        check_memory(tr("a {}x{} grid", area.width, area.height), bytes, memory_limit(0));
    }
    words_.resize(view().size());
}

void Planes::set(Point point, Code code) {
    depth_ = std::max(depth_, depth_for(code));
    words_.resize(view().size());
    for (int plane = 0; plane < depth_; ++plane) {
        set_bit(span().row(plane, point.y), to_size(point.x - area_.x), ((code >> plane) & 1) != 0);
    }
}

Code code_at(PlanesView planes, Point point) {
    Code code = 0;
    for (int plane = 0; plane < planes.depth; ++plane) {
        if (get_bit(planes.row(plane, point.y), to_size(point.x - planes.area.x))) {
            code |= 1U << plane;
        }
    }
    return code;
}

void paste(PlanesSpan to, PlanesView from) {
    const Rect common = intersection(to.area, from.area);
    for (int plane = 0; plane < to.depth; ++plane) {
        for (std::int64_t y = common.y; y < common.bottom(); ++y) {
            copy_bits(to.row(plane, y), to_size(common.x - to.area.x),
                      plane < from.depth ? from.row(plane, y) : nullptr,
                      to_size(common.x - from.area.x), to_size(common.width));
        }
    }
}

std::uint64_t population(PlanesView planes, Cells which) {
    std::uint64_t count = 0;
    // One plane has a loop of its own, so that the usual case is simple enough to vectorise.
    if (planes.depth == 1) {
        for (const std::uint64_t word : std::span(planes.words, planes.size()))
            count += count_ones(word);
        return count;
    }
    for (std::size_t i = 0; i < planes.plane_size(); ++i) {
        count += count_ones(mask_at(planes, i, which));
    }
    return count;
}

Rect bounding_box(PlanesView planes, Cells which) {
    const std::size_t stride = planes.stride();
    std::vector<std::uint64_t> columns(stride);
    std::int64_t top = planes.area.height;
    std::int64_t bottom = 0;
    for (std::int64_t y = 0; y < planes.area.height; ++y) {
        std::uint64_t any = 0;
        for (std::size_t i = 0; i < stride; ++i) {
            const std::uint64_t mask = mask_at(planes, (to_size(y) * stride) + i, which);
            columns[i] |= mask;
            any |= mask;
        }
        if (any == 0) continue;
        top = std::min(top, y);
        bottom = y + 1;
    }
    if (bottom == 0) return {};

    std::int64_t first = 0;
    while (columns[to_size(first)] == 0) ++first;
    while (columns.back() == 0) columns.pop_back();
    const std::int64_t left = (64 * first) + std::countr_zero(columns[to_size(first)]);
    const std::int64_t right = (64 * std::ssize(columns)) - std::countl_zero(columns.back());
    return {planes.area.x + left, planes.area.y + top, right - left, bottom - top};
}

bool is_blank(PlanesView planes) { return all_zero(planes.words, planes.words + planes.size()); }

bool same_cells(PlanesView a, PlanesView b) {
    if (a.depth > b.depth) std::swap(a, b);
    return a.area == b.area && std::equal(a.words, a.words + a.size(), b.words) &&
           all_zero(b.words + a.size(), b.words + b.size());
}

} // namespace damier::life
