#include "figures/life_figure.hpp"

#include "core/translate.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"
#include "life/picture/film.hpp"
#include "life/picture/palette.hpp"
#include "life/rules/body.hpp"

#include <damier/error.hpp>

namespace damier::figures {
namespace {

constexpr int longest_side_in_cells = 256;
constexpr int most_panels_across = 8;

std::vector<Pattern> generations_of(const Pattern& first, int count,
                                    const life::RenderOptions& options) {
    std::vector<Pattern> generations{first};
    Game game(first, options.game);
    while (std::ssize(generations) < count) {
        life::advance_film(game, options.step, options);
        generations.push_back(game.pattern());
    }
    return generations;
}

/// A finite world whole, or else all that the generations reach and one cell around it.
Rect area_shown(const std::vector<Pattern>& generations, const std::optional<Rect>& region) {
    const Topology& topology = generations.front().world.topology;
    std::optional<Bounds> all;
    for (const Pattern& pattern : generations) {
        if (const auto box = bounds(*life::Access::tree(pattern), life::Cells::stored))
            all = enclosing(all.value_or(*box), *box);
    }
    const Bounds box = all.value_or(Bounds{0, 0, 1, 1});
    const auto area = region ? region
                      : topology.is_finite()
                          ? topology.area()
                          : to_rect({box.x - 1, box.y - 1, box.width + 2, box.height + 2});
    if (!area || std::max(area->width, area->height) > longest_side_in_cells)
        throw Error(tr("a figure shows at most {0}x{0} cells; choose them with --region",
                       longest_side_in_cells));
    return *area;
}

bool heeds_eight_neighbours(const Rule& rule) {
    if (!life::is_two_state_table(rule) || life::has_b0(rule)) return false;
    const auto& table = life::RuleBody::of(rule).table;
    constexpr std::size_t middle = 1 << 4;
    std::size_t heeded = middle;
    for (std::size_t cells = 0; cells < table.size(); ++cells) {
        for (std::size_t cell = 1; cell < table.size(); cell *= 2)
            heeded |= table[cells] != table[cells ^ cell] ? cell : 0;
    }
    return heeded == table.size() - 1;
}

/// The counts, row by row. Under the rule Bn/Sn the cells with n neighbours are those that live
/// next, so the engines do the counting, however the world's edges are joined.
std::vector<int> neighbour_counts(const Pattern& pattern, Rect area, const GameOptions& options) {
    std::vector<int> counts(to_size(area.width * area.height));
    for (int count = 1; count <= 8; ++count) {
        Game game(pattern, options);
        game.set_world({Rule::parse(fmt::format("B{0}/S{0}", count)), pattern.world.topology});
        game.update();
        auto place = counts.begin();
        for (const Grid::Entry entry : game.pattern().grid(area))
            *place++ += entry.cell.is_alive() ? count : 0;
    }
    return counts;
}

/// Where the grids stand, for cells of a given size.
struct StripLayout {
    StripLayout(const LifeLesson& lesson, Rect area, int cell_pixels)
        : cell(cell_pixels), gutter(lesson.axes ? cell : 0),
          lettering(lesson.strip ? std::max(8, cell / 2) : 0),
          margin(std::max(cell / 2, lettering)), columns(static_cast<int>(area.width)),
          rows(static_cast<int>(area.height)), panels(lesson.strip.value_or(1)),
          down(static_cast<int>(ceil_div(panels, most_panels_across))),
          across(static_cast<int>(ceil_div(panels, down))) {}

    [[nodiscard]] int panel_width() const { return gutter + (columns * cell) + 1 + (2 * margin); }
    [[nodiscard]] int panel_height() const {
        return gutter + (rows * cell) + 1 + (2 * lettering) + (2 * margin);
    }
    [[nodiscard]] int width() const { return across * panel_width(); }
    [[nodiscard]] int height() const { return down * panel_height(); }

    int cell;
    int gutter;    ///< The room for the numbers of rows and columns.
    int lettering; ///< The height of a generation's number.
    int margin;
    int columns;
    int rows;
    int panels;
    int down;
    int across;
};

/// The largest cells that keep the figure within its size, but never too small for their digits.
StripLayout lay_out(const LifeLesson& lesson, Rect area, const life::RenderOptions& options) {
    constexpr int usual_side = 2048;
    constexpr int usual_cell = 40;
    const int smallest = lesson.counts || lesson.ages || lesson.axes ? 14 : 3;
    const auto is_too_long = [&](int cell) {
        const StripLayout layout(lesson, area, cell);
        return std::max(layout.width(), layout.height()) > options.pixels.value_or(usual_side);
    };
    int cell = options.cell.value_or(usual_cell);
    while ((options.pixels || !options.cell) && cell > smallest && is_too_long(cell)) --cell;
    if (options.pixels && is_too_long(cell))
        throw Error(tr("this figure cannot be read in {}; raise --pixels, or choose a --region",
                       counted(*options.pixels, Unit::pixel)));
    return {lesson, area, cell};
}

class StripDrawer {
public:
    StripDrawer(const Pattern& first, const LifeLesson& lesson, Rect area,
                const life::RenderOptions& options)
        : lesson_(lesson), options_(options), area_(area), layout_(lay_out(lesson, area, options)),
          palette_(first.world, 0, options.theme), paper_(palette_[life::dead_ink]),
          pen_(palette_[life::first_shade]),
          figure_{first.description.name.empty() ? "Life" : first.description.name, layout_.width(),
                  layout_.height(), paper_} {}

    void draw_panel(int index, const Pattern& pattern) {
        left_ = (index % layout_.across * layout_.panel_width()) + layout_.margin + layout_.gutter;
        top_ = (index / layout_.across * layout_.panel_height()) + layout_.margin + layout_.gutter;
        draw_cells(pattern, lesson_.blank && (index > 0 || layout_.panels == 1));
        draw_rulings();
        if (lesson_.axes) draw_axes();
        if (!lesson_.strip) return;
        const Spot foot = spot_at(layout_.columns / 2.0, layout_.rows);
        figure_.shapes.emplace_back(fitted({foot.x, foot.y + (1.3 * layout_.lettering)},
                                           layout_.lettering, layout_.panel_width(), pen_,
                                           "t=" + pattern.generation.to_string()));
    }

    [[nodiscard]] Figure take() { return std::move(figure_); }

private:
    [[nodiscard]] Spot spot_at(double column, double row) const {
        return {left_ + 0.5 + (column * layout_.cell), top_ + 0.5 + (row * layout_.cell)};
    }

    void write(Spot centre, double height_in_cells, Rgb colour, int number) {
        figure_.shapes.emplace_back(fitted(centre, height_in_cells * layout_.cell,
                                           0.85 * layout_.cell, colour, std::to_string(number)));
    }

    /// A blank grid keeps its non-viable cells, which are part of the question.
    void draw_cells(const Pattern& pattern, bool is_blank) {
        const life::Raster inks = life::rasterise(*life::Access::tree(pattern),
                                                  life::viewport_over(*to_bounds(area_), 0));
        const auto counts = lesson_.counts && !is_blank
                                ? neighbour_counts(pattern, area_, options_.game)
                                : std::vector<int>();
        const Topology& topology = pattern.world.topology;
        for (int row = 0; row < layout_.rows; ++row) {
            for (int column = 0; column < layout_.columns; ++column) {
                const life::Ink ink = inks.at(column, row);
                if (ink == life::non_viable_ink) {
                    draw_cross(column, row);
                } else if (!is_blank &&
                           topology.area().contains({area_.x + column, area_.y + row})) {
                    draw_cell(column, row, ink,
                              counts.empty() ? 0 : counts[to_size((row * area_.width) + column)]);
                }
            }
        }
    }

    void draw_cell(int column, int row, life::Ink ink, int count) {
        const Rgb fill = palette_[ink];
        const bool is_alive = ink != life::dead_ink;
        if (is_alive)
            figure_.shapes.emplace_back(Patch{left_ + (column * layout_.cell),
                                              top_ + (row * layout_.cell), layout_.cell,
                                              layout_.cell, fill});
        const Rgb legible = fill.green > 127 ? rgb(0x000000) : rgb(0xFFFFFF);
        const Spot centre = spot_at(column + 0.5, row + 0.5);
        if (lesson_.ages && is_alive) write(centre, 0.45, legible, life::level_of(ink));
        if (!lesson_.counts) return;
        const Rgb colour = count == 0 && !is_alive ? blend(fill, legible, 0.35) : legible;
        if (lesson_.ages) return write(spot_at(column + 0.82, row + 0.8), 0.22, colour, count);
        write(centre, 0.45, colour, count);
    }

    void draw_cross(int column, int row) {
        for (const double start : {0.2, 0.8}) {
            figure_.shapes.emplace_back(PenStroke{
                {spot_at(column + start, row + 0.2), spot_at(column + 1 - start, row + 0.8)},
                layout_.cell / 8.0,
                palette_[life::non_viable_ink]});
        }
    }

    /// The lines are darker than a picture's, since they must survive a photocopier.
    void draw_rulings() {
        const Rgb colour = blend(paper_, pen_, 0.45);
        const int width = (layout_.columns * layout_.cell) + 1;
        const int height = (layout_.rows * layout_.cell) + 1;
        for (int x = 0; x < width; x += layout_.cell)
            figure_.shapes.emplace_back(Patch{left_ + x, top_, 1, height, colour});
        for (int y = 0; y < height; y += layout_.cell)
            figure_.shapes.emplace_back(Patch{left_, top_ + y, width, 1, colour});
    }

    void draw_axes() {
        const Rgb colour = blend(paper_, pen_, 0.7);
        for (int column = 0; column < layout_.columns; ++column)
            write(spot_at(column + 0.5, -0.45), 0.36, colour, column);
        for (int row = 0; row < layout_.rows; ++row)
            write(spot_at(-0.5, row + 0.5), 0.36, colour, row);
    }

    const LifeLesson& lesson_;
    const life::RenderOptions& options_;
    Rect area_;
    StripLayout layout_;
    life::Palette palette_;
    Rgb paper_;
    Rgb pen_;
    Figure figure_;
    int left_ = 0; // These two are the corner of the grid that is being drawn.
    int top_ = 0;
};

} // namespace

Figure life_figure(const Pattern& pattern, const LifeLesson& lesson,
                   const life::RenderOptions& options) {
    if (lesson.counts && !heeds_eight_neighbours(pattern.world.rule))
        throw Error(tr("--counts needs a two-state rule of the eight nearest neighbours, without "
                       "B0"));
    if (lesson.ages && !pattern.world.ageing) throw Error(tr("cells have ages only with --ageing"));
    const auto generations = generations_of(pattern, lesson.strip.value_or(1), options);
    StripDrawer drawer(pattern, lesson, area_shown(generations, options.region), options);
    for (int index = 0; const Pattern& generation : generations) {
        if (options.monitor && !options.monitor(0)) throw life::FilmStopped();
        drawer.draw_panel(index++, generation);
    }
    return drawer.take();
}

} // namespace damier::figures
