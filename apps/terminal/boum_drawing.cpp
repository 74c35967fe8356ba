#include "terminal/boum_drawing.hpp"

#include "boum/notation.hpp"
#include "core/geometry.hpp"
#include "core/translate.hpp"
#include "core/unicode.hpp"

namespace damier::terminal {
namespace {

using boum::Direction;
using boum::Square;

constexpr Rgb board_colour = rgb(0x262626);
constexpr Rgb empty_colour = rgb(0x444444);
constexpr Rgb bomb_colour = rgb(0x000000);

/// Draws within the frame's rim.
class Painter {
public:
    Painter(Canvas& canvas, Rect frame)
        : canvas_(canvas), inside_{frame.x + 1, frame.y + 1, frame.width - 2, frame.height - 2} {}

    void fill(Rect area, wchar_t glyph, Style style) {
        area = intersection(area, inside_);
        for (std::int64_t y = area.y; y < area.bottom(); ++y) {
            for (std::int64_t x = area.x; x < area.right(); ++x)
                canvas_.put(static_cast<int>(x), static_cast<int>(y), glyph, style);
        }
    }

    /// `line` counts from the middle one.
    void label(Rect tile, int line, std::string_view text, Style style) {
        // Ends with the text, of which each turn takes a character.
        for (std::int64_t x = tile.x + ((tile.width - canvas_.columns_of(text)) / 2);
             !text.empty();)
            fill({x++, tile.y + (tile.height / 2) + line, 1, 1},
                 static_cast<wchar_t>(take_character(text)), style);
    }

    void sides(Rect tile, char left, char right, Style style) {
        fill({tile.x, tile.y, 1, tile.height}, left, style);
        fill({tile.right() - 1, tile.y, 1, tile.height}, right, style);
    }

private:
    Canvas& canvas_;
    Rect inside_;
};

void draw_sprite(Painter& painter, const Canvas& canvas, Rect place, const play::Sprite& sprite) {
    if (sprite.size < 0.4) return;
    const boum::Tile& tile = sprite.tile;
    auto [fill, text] = play::colours_of(tile);
    if (tile.is_bomb() && tile.fuse > 2) fill = bomb_colour;
    const Style style{text, fill, true, !canvas.has_colour()};
    painter.fill(place, L' ', style);
    if (!tile.is_bomb()) return painter.label(place, 0, symbol(tile), style);
    if (place.height == 1)
        return painter.label(place, 0, symbol(tile) + std::to_string(tile.fuse), style);
    painter.label(place, 0, symbol(tile), style);
    painter.label(place, 1, place.width >= 8 ? tr("fuse {}", tile.fuse) : std::to_string(tile.fuse),
                  style);
}

void draw_arrows(Canvas& canvas, Rect frame, Direction way) {
    const bool sideways = way == Direction::left || way == Direction::right;
    const Rect edge{way == Direction::right ? frame.right() - 1 : frame.x,
                    way == Direction::down ? frame.bottom() - 1 : frame.y,
                    sideways ? 1 : frame.width, sideways ? frame.height : 1};
    const auto index = static_cast<std::size_t>(way);
    Painter(canvas, {edge.x - 1, edge.y - 1, edge.width + 2, edge.height + 2})
        .fill(edge, canvas.glyph(L"◀▶▲▼"[index], "<>^v"[index]),
              {board_colour, play::selection_colour, true});
}

/// Writes each row's y to the left of the frame, and each column's x on its bottom rim.
void draw_axes(Canvas& canvas, const BoardLayout& layout, const boum::Board& board) {
    const Rect frame = layout.frame();
    for (int y = 0; y < board.height(); ++y) {
        const Rect tile = layout.tile(0, y);
        if (const std::int64_t line = tile.y + (tile.height / 2);
            line > frame.y && line < frame.bottom() - 1)
            canvas.write(static_cast<int>(frame.x) - axis_columns, static_cast<int>(line),
                         fmt::format("{:>2}", y));
    }
    Painter rim(canvas, {frame.x, frame.bottom() - 2, frame.width, 3});
    for (int x = 0; x < board.width(); ++x) {
        const Rect tile = layout.tile(x, 0);
        rim.label({tile.x, frame.bottom() - 1, tile.width, 1}, 0, std::to_string(x),
                  {rgb(0xDDDDDD), board_colour});
    }
}

} // namespace

BoardLayout::BoardLayout(const boum::Position& position, Rect room, Square focus)
    : columns_(position.board.width()), rows_(position.board.height()) {
    const std::int64_t narrowest =
        2 + std::max<std::int64_t>(2, std::ssize(std::to_string(position.max)));
    // Each pair is a tile's size and the gap after it. The roomiest that fits is used.
    for (const auto& [size, gap] :
         std::initializer_list<std::pair<Point, Point>>{{{11, 5}, {2, 1}},
                                                        {{9, 3}, {2, 1}},
                                                        {{7, 3}, {1, 1}},
                                                        {{6, 1}, {1, 1}},
                                                        {{4, 1}, {0, 0}}}) {
        size_ = {std::max(size.x, narrowest), size.y};
        gap_ = gap;
        const Point rim{std::max<std::int64_t>(1, gap.x), 1};
        frame_ = {0, 0, (columns_ * (size_.x + gap.x)) - gap.x + (2 * rim.x),
                  (rows_ * (size_.y + gap.y)) - gap.y + (2 * rim.y)};
        origin_ = rim;
        scrolled_ = frame_.width > room.width || frame_.height > room.height;
        if (!scrolled_) break;
    }
    const Rect wanted = tile(focus.x, focus.y);
    const auto place = [](std::int64_t start, std::int64_t space, std::int64_t length,
                          std::int64_t middle) {
        return start + (length <= space
                            ? (space - length) / 2
                            : std::clamp<std::int64_t>((space / 2) - middle, space - length, 0));
    };
    frame_.x = place(room.x, room.width, frame_.width, wanted.x + (wanted.width / 2));
    frame_.y = place(room.y, room.height, frame_.height, wanted.y);
    origin_ = {origin_.x + frame_.x, origin_.y + frame_.y};
    frame_ = intersection(frame_, room);
}

Rect BoardLayout::tile(double x, double y) const {
    return {origin_.x + std::lround(x * static_cast<double>(size_.x + gap_.x)),
            origin_.y + std::lround((rows_ - 1 - y) * static_cast<double>(size_.y + gap_.y)),
            size_.x, size_.y};
}

std::optional<Square> BoardLayout::square_at(Point place) const {
    const Square square{static_cast<int>(floor_div(place.x - origin_.x, size_.x + gap_.x)),
                        rows_ - 1 -
                            static_cast<int>(floor_div(place.y - origin_.y, size_.y + gap_.y))};
    const bool on_board = square.x >= 0 && square.x < columns_ && square.y >= 0 && square.y < rows_;
    return on_board && frame_.contains(place) ? std::optional(square) : std::nullopt;
}

void draw_board(Canvas& canvas, const BoardLayout& layout, const play::BoumController& controller) {
    const Rect frame = layout.frame();
    canvas.fill(static_cast<int>(frame.x), static_cast<int>(frame.y), static_cast<int>(frame.width),
                static_cast<int>(frame.height), {.paper = board_colour});
    Painter painter(canvas, frame);
    const auto place_of = [&](Square square) { return layout.tile(square.x, square.y); };
    for (const Square square : controller.session()->game().position().board.squares()) {
        painter.fill(place_of(square), L' ', {.paper = empty_colour});
        if (!canvas.has_shades() || place_of(square).height == 1)
            painter.label(place_of(square), 0, ".", {rgb(0xBBBBBB), empty_colour});
    }
    const play::BoumScene scene = controller.scene();
    for (const play::Sprite& sprite : scene.sprites)
        draw_sprite(painter, canvas, layout.tile(sprite.x, sprite.y), sprite);
    for (const Square square : scene.blast) {
        const auto stage = static_cast<std::size_t>(scene.heat * 2.99);
        painter.fill(place_of(square), canvas.glyph(L"░▒▓"[stage], ".*#"[stage]),
                     {play::blast_colour, empty_colour});
    }

    for (const Square square : controller.threatened())
        painter.sides(place_of(square), '!', '!', {board_colour, play::blast_colour, true});
    if (const auto& selection = controller.session()->selection()) {
        if (const auto* way = std::get_if<Direction>(&*selection)) {
            draw_arrows(canvas, frame, *way);
        } else {
            painter.sides(place_of(std::get<Square>(*selection)), '{', '}',
                          {board_colour, play::selection_colour, true});
        }
    }
    draw_axes(canvas, layout, controller.session()->game().position().board);
}

} // namespace damier::terminal
