#include "terminal/life_drawing.hpp"

#include "life/picture/palette.hpp"
#include "life/rules/body.hpp"

#include <bit>

namespace damier::terminal {
namespace {

using life::dead_ink;
using life::Ink;
using life::non_viable_ink;

constexpr Rgb faint = rgb(0x4A5160);

class WorldDrawing {
public:
    WorldDrawing(Canvas& canvas, const play::LifeController& play)
        : canvas_(canvas), world_(play.frame().pattern.world), raster_(play.raster()),
          palette_(world_, play.camera().viewport().zoom, Theme::dark), rows_(row_layout(play)) {}

    void full(int x, int y) { lettered(x, y, at(x / 2, y), 2); }

    void stretched(int x, int y) { lettered(x, y, at(x, y + (rows_.top / half_block_scale)), 1); }

    void half_block(int x, int y) {
        const Ink top = at(x, 2 * y);
        const Ink bottom = at(x, (2 * y) + 1);
        const bool upper = top >= life::first_shade;
        const bool lower = bottom >= life::first_shade;
        if (!upper && !lower)
            return put(x, y, top == dead_ink && bottom == dead_ink ? L' ' : L'x', non_viable_ink);
        const wchar_t half = upper ? canvas_.glyph(L'▀', '"') : canvas_.glyph(L'▄', 'o');
        if (top != bottom && canvas_.has_shades() && half > 0x7F)
            return canvas_.put(x, y, half,
                               {palette_[upper ? top : bottom], palette_[upper ? bottom : top]});
        put(x, y, upper && lower ? canvas_.glyph(L'█', '8') : half, upper ? top : bottom);
    }

    void braille(int x, int y) {
        // Unicode numbers the dots down each column, except for the bottom pair.
        constexpr std::array<unsigned, 8> bits{0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80};
        unsigned dots = 0;
        int shades = 0;
        bool non_viable = false;
        bool is_lifted = false;
        for (int dot = 0; dot < 8; ++dot) {
            const Ink ink = at((dots_across * x) + (dot % 2), (dots_down * y) + (dot / 2));
            non_viable |= ink == non_viable_ink;
            if (ink < life::first_shade) continue;
            dots |= bits[to_size(dot)];
            shades += life::unmarked(ink);
            is_lifted |= ink >= life::marked_ink;
        }
        if (dots == 0) return put(x, y, non_viable ? L'x' : L' ', non_viable_ink);
        const int count = std::popcount(dots);
        put(x, y, canvas_.glyph(static_cast<wchar_t>(0x2800 + dots), " .:-=+*#@"[count]),
            static_cast<Ink>((shades / count) + (is_lifted ? life::marked_ink : 0)));
    }

private:
    /// A character of a cell that has `width` of them. Colour is never needed: what is alive has a
    /// glyph, and what is non-viable is a cross.
    void lettered(int x, int y, Ink ink, int width) {
        const bool first = x % width == 0;
        if (life::unmarked(ink) < life::first_shade) {
            if (ink != dead_ink) return put(x, y, first ? L'X' : L' ', non_viable_ink);
            return canvas_.put(x, y, first ? canvas_.glyph(L'·', '.') : L' ',
                               {faint, palette_[dead_ink]});
        }
        const int level = life::level_of(ink);
        const bool has_own_colour = !world_.ageing && canvas_.has_shades() &&
                                    life::RuleBody::of(world_.rule).states[to_size(level)].colour;
        if ((level == 1 && !world_.ageing) || has_own_colour)
            return put(x, y, canvas_.glyph(L'█', (width == 1 ? "O" : "[]")[x % width]), ink);
        std::string digits = std::to_string(level);
        if (std::ssize(digits) > width) digits = "++";
        digits += ' ';
        const bool pale = palette_[ink].green > 140;
        const Style tinted{palette_[pale ? dead_ink : life::first_shade], palette_[ink], true};
        const Style plain{palette_[life::first_shade], palette_[dead_ink], true};
        canvas_.put(x, y, digits[to_size(x % width)], canvas_.has_shades() ? tinted : plain);
    }

    [[nodiscard]] Ink at(int x, int y) const {
        return x < raster_.width && y < raster_.height ? raster_.at(x, y) : dead_ink;
    }

    void put(int x, int y, wchar_t glyph, Ink ink) {
        if (!canvas_.has_shades() && ink < life::marked_ink) ink = std::min(ink, life::first_shade);
        canvas_.put(x, y, glyph,
                    {palette_[glyph == L' ' ? life::first_shade : ink], palette_[dead_ink]});
    }

    Canvas& canvas_;
    const World& world_;
    life::Raster raster_;
    life::Palette palette_;
    RowLayout rows_;
};

Rect characters_over(Rect dots, RowLayout rows) {
    const Point corner{floor_div(dots.x, dots_across),
                       floor_div(dots.y - rows.top, rows.dots_each)};
    return {corner.x, corner.y, ceil_div(dots.right(), dots_across) - corner.x,
            ceil_div(dots.bottom() - rows.top, rows.dots_each) - corner.y};
}

} // namespace

RowLayout row_layout(const play::LifeController& play) {
    const int count = static_cast<int>(play.camera().window().height / dots_down);
    const int top = count / 2 * half_block_scale;
    const Rect world = play.world_dots();
    const bool fits = play.camera().scale() == half_block_scale && world.y >= top &&
                      world.bottom() <= top + (count * half_block_scale);
    return fits ? RowLayout{top, half_block_scale} : RowLayout{0, dots_down};
}

void draw_world(Canvas& canvas, const play::LifeController& play) {
    const RowLayout rows = row_layout(play);
    WorldDrawing drawing(canvas, play);
    const int scale = play.camera().scale();
    const auto draw = scale == full_scale         ? &WorldDrawing::full
                      : rows.are_stretched()      ? &WorldDrawing::stretched
                      : scale == half_block_scale ? &WorldDrawing::half_block
                                                  : &WorldDrawing::braille;
    const Rect world = characters_over(play.world_dots(), rows);
    for (int y = 0; y < play.camera().window().height / dots_down; ++y) {
        for (int x = 0; x < Canvas::width(); ++x) {
            if (world.contains({x, y})) {
                (drawing.*draw)(x, y);
            } else {
                canvas.put(x, y, canvas.glyph(L'░', '~'), {.ink = rgb(0x808898)});
            }
        }
    }
    const auto characters_of = [&](Rect cells) {
        const Rect screen{0, 0, Canvas::width(), play.camera().window().height / dots_down};
        return intersection(screen,
                            characters_over(play.camera().dots_of(*to_bounds(cells)), rows));
    };
    const auto& cursor = play.view().cursor();
    const Rect pointed = cursor ? characters_of({cursor->x, cursor->y, 1, 1}) : Rect{};
    // A paste has a colour of its own, which inverting it would hide.
    const auto selection =
        play.is_pasting() && canvas.has_colour() ? std::nullopt : play.selection();
    for (const Rect place : {selection ? characters_of(*selection) : Rect{}, pointed}) {
        for (std::int64_t y = place.y; y < place.bottom(); ++y) {
            for (std::int64_t x = place.x; x < place.right(); ++x)
                Canvas::invert(static_cast<int>(x), static_cast<int>(y));
        }
    }
}

} // namespace damier::terminal
