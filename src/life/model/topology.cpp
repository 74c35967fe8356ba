#include <damier/world.hpp>

#include "core/geometry.hpp"
#include "core/text.hpp"
#include "life/model/access.hpp"
#include "life/rules/symmetry.hpp"

#include <damier/error.hpp>

#include <fmt/format.h>

#include <tuple>

namespace damier {
namespace {

constexpr std::int64_t longest_side = std::int64_t{1} << 40;

/// In the order of Topology::Kind.
constexpr std::string_view kind_letters = " PTKCS";

/// One side in a suffix: `30`, `30*`, `30+5` or `30*+1`. As in Golly, a missing number is 0.
struct Side {
    std::int64_t length = 0;
    bool twisted = false;
    std::int64_t shift = 0;
};

std::optional<Side> parse_side(std::string_view text) {
    const std::size_t end = std::min(text.find_first_of("*+-"), text.size());
    const auto length = end == 0 ? 0 : parse_integer(trim(text.substr(0, end)));
    text.remove_prefix(end);
    const bool twisted = text.starts_with('*');
    if (twisted) text.remove_prefix(1);
    const auto shift = text.empty() || text == "+" || text == "-" ? 0 : parse_integer(text);
    if (!length || !shift || (!text.empty() && is_digit(text.front()))) return std::nullopt;
    return Side{*length, twisted, *length > 0 ? *shift % *length : *shift};
}

/// Why Golly has no such grid, or nothing.
std::string objection(Topology::Kind kind, Side across, Side down) {
    using enum Topology::Kind;
    const bool infinite = across.length == 0 || down.length == 0;
    const bool shifted = across.shift != 0 || down.shift != 0;
    if ((across.twisted || down.twisted) && kind != klein_bottle) return tr("only K takes a *");
    if (across.twisted && down.twisted) return tr("only one pair of edges can be twisted");
    if (shifted && kind != torus && kind != klein_bottle) return tr("only T and K take a shift");
    if (across.shift != 0 && down.shift != 0) return tr("only one pair of edges can be shifted");
    if (infinite && kind != torus && kind != dead_border) return tr("only T and P can be infinite");
    if (infinite && shifted) return tr("an infinite grid cannot be shifted");
    if (kind == sphere && across.length != down.length) return tr("a sphere is square");
    if (kind == klein_bottle && (across.twisted ? down.shift : across.shift) != 0) {
        return tr("only the twisted edges can be shifted");
    }
    return {};
}

} // namespace

Topology::Topology(Kind kind, std::int64_t width, std::int64_t height)
    : kind_(width == 0 && height == 0 ? Kind::plane : kind), width_(width), height_(height) {
    if (std::min(width, height) < 0 || std::max(width, height) > longest_side) {
        throw Error(
            tr("a world cannot be {}x{}: a side is at most 2^40, and not negative", width, height));
    }
}

Topology Topology::torus(std::int64_t width, std::int64_t height) {
    return {Kind::torus, width, height};
}

Topology Topology::dead_border(std::int64_t width, std::int64_t height) {
    return {Kind::dead_border, width, height};
}

Topology Topology::parse(std::string_view text) {
    text = trim(text);
    if (text.empty()) return {};
    const auto refusal = [&](std::string_view why) {
        return Error(tr("{} is not a grid: {}", quote(text), why));
    };
    const std::size_t letter = to_lower(kind_letters).find(to_lower(text.front()));
    if (letter == std::string::npos) throw refusal(tr("it starts with T, P, K, C or S"));
    const auto kind = static_cast<Kind>(letter);

    // Golly reads a suffix that stops early: as the plane, or after a comma as a square.
    if (text.size() == 1) return {};
    const auto parts = split(text.substr(1), ',');
    const auto across = parse_side(trim(parts.front()));
    auto down = parse_side(trim(parts.back()));
    if (parts.size() > 2 || !across || !down) throw refusal(tr("expected a size, as in T64,48"));
    if (parts.size() == 1 || parts.back().empty()) down = Side{.length = across->length};
    if (const auto why = objection(kind, *across, *down); !why.empty()) throw refusal(why);

    Topology topology(kind, across->length, down->length);
    if (kind == Kind::klein_bottle) {
        const Side twisted = across->twisted ? *across : *down;
        // On a reversed edge, any other shift only moves the origin.
        const bool shifted = twisted.shift != 0 && twisted.length % 2 == 0;
        (across->twisted ? topology.top_and_bottom_ : topology.sides_) = {true, shifted ? 1 : 0};
    } else {
        topology.top_and_bottom_ = {kind == Kind::cross_surface, across->shift};
        topology.sides_ = {kind == Kind::cross_surface, down->shift};
    }
    return topology;
}

std::string Topology::to_string() const {
    if (kind_ == Kind::plane) return {};
    if (kind_ == Kind::sphere) return fmt::format("S{}", width_);
    const auto side = [&](std::int64_t length, Join join) {
        return fmt::format("{}{}{}", length,
                           join.reversed && kind_ == Kind::klein_bottle ? "*" : "",
                           join.shift != 0 ? fmt::format("{:+}", join.shift) : "");
    };
    return fmt::format("{}{},{}", kind_letters[static_cast<std::size_t>(kind_)],
                       side(width_, top_and_bottom_), side(height_, sides_));
}

Rect Topology::area() const {
    return Rect::centred(width_ > 0 ? width_ : everywhere.width,
                         height_ > 0 ? height_ : everywhere.height);
}

life::Sight life::Access::sight(const Topology& topology, Point point) {
    const Rect box = topology.area();
    std::int64_t x = point.x - box.x;
    std::int64_t y = point.y - box.y;
    if (topology.kind() == Topology::Kind::sphere) {
        // Each edge is a quarter turn from the one that it meets, about their common corner.
        constexpr std::array by_turns{0U, quarter_turn_right, flips_columns | flips_rows,
                                      quarter_turn_left};
        const std::int64_t last = (2 * box.width) - 1;
        std::size_t turns = 0;
        while (!box.contains({box.x + x, box.y + y})) {
            const bool across_rows = y < 0 || y >= box.height;
            std::tie(x, y) = across_rows ? std::pair((y < 0 ? -1 : last) - y, x)
                                         : std::pair(y, (x < 0 ? -1 : last) - x);
            turns += across_rows ? 1 : 3;
        }
        return {{box.x + x, box.y + y}, by_turns[turns % 4]};
    }

    const std::int64_t across = floor_div(x, box.width); // -1 to the left, 1 to the right.
    const std::int64_t down = floor_div(y, box.height);
    const auto cross = [](Topology::Join join, std::int64_t direction, std::int64_t along,
                          std::int64_t size) {
        if (direction == 0) return along;
        return join.reversed ? size - 1 - along - join.shift : along + (direction * join.shift);
    };
    x = cross(topology.top_and_bottom_, down, x, box.width);
    y = cross(topology.sides_, across, y, box.height);
    return {{box.x + floor_mod(x, box.width), box.y + floor_mod(y, box.height)},
            (down != 0 && topology.top_and_bottom_.reversed ? flips_columns : 0) |
                (across != 0 && topology.sides_.reversed ? flips_rows : 0)};
}

} // namespace damier
