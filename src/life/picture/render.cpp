#include "life/picture/render.hpp"

#include "core/text.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"
#include "life/model/tree_transforms.hpp"
#include "life/picture/encoders.hpp"
#include "life/picture/film.hpp"

#include <damier/error.hpp>

#include <sstream>

namespace damier::life {
namespace {

constexpr int usual_side = 1024;
constexpr int largest_usual_cell = 24;

/// About how many pixels are drawn at a time, which takes a few megabytes and a few milliseconds.
constexpr int band_pixels = 1 << 18;

class Renderer {
public:
    explicit Renderer(const RenderOptions& options) : options_(options) {}

    void run(const Pattern& pattern, const ByteSink& out) {
        const Film film = plan_film(pattern, options_);
        const Topology& topology = pattern.world.topology;
        fit(film.view              ? *to_bounds(*film.view)
            : topology.is_finite() ? *to_bounds(topology.area())
                                   : extent(film));
        const std::string rle = rle_of_view(film.first);
        // Without a note, a pixel is read as a cell, which is right at this scale and on white.
        if (rle.empty() && view_.zoom == 0 && scale_ == 1 && options_.theme == Theme::light &&
            pattern.world.rule == Rule() && !pattern.world.ageing &&
            !cell_kinds(*Access::tree(pattern)).non_viable)
            return encode(film, out);
        NoteWriter noted(options_.format, out);
        encode(film, [&](std::string_view bytes) { noted.write(bytes); });
        noted.finish(rle);
    }

private:
    /// The cells in view as RLE. Empty if a pixel covers several cells, or they are too many.
    [[nodiscard]] std::string rle_of_view(const Pattern& pattern) const {
        constexpr int most_cells = 1 << 21;
        if (view_.zoom > 0) return {};
        const CellTree in_view = within(translated(*Access::tree(pattern), -view_.x, -view_.y),
                                        {0, 0, view_.width, view_.height});
        if (population(in_view, Cells::stored) > most_cells) return {};
        Pattern shown;
        shown.world = pattern.world;
        shown.generation = pattern.generation;
        Access::set_tree(shown, translated(in_view, view_.x, view_.y));
        std::ostringstream rle;
        write_pattern(shown, rle);
        return std::move(rle).str();
    }

    void encode(const Film& film, const ByteSink& out) const {
        const Palette palette(film.first.world, view_.zoom, options_.theme);
        if (options_.format == PictureFormat::svg) {
            const std::string& name = film.first.description.name;
            return write_svg(draw(film, film.first, 0, 1), scale_, palette,
                             name.empty() ? "Life" : name, captions_in_view(), out);
        }
        if (options_.format == PictureFormat::png)
            return write_png(draw(film, film.first, 0, scale_), palette, out);

        Game game(film.first, options_.game);
        game.expect(options_.step * (film.frames - 1));
        int frame = 0;
        const auto next_frame = [&] {
            if (frame > 0)
                advance_film(game, options_.step, options_,
                             static_cast<double>(frame) / film.frames);
            return draw(film, game.pattern(), frame++, scale_);
        };
        write_gif(film.frames, options_.frames_a_second, palette, next_frame, out);
    }

    [[nodiscard]] bool carry_on(double done) const {
        return !options_.monitor || options_.monitor(done);
    }

    void warn(const std::string& message) const {
        if (options_.on_warning) options_.on_warning(message);
    }

    /// What the camera must take in, with a margin.
    [[nodiscard]] Bounds extent(const Film& film) const {
        std::optional<Bounds> all = bounds(*Access::tree(film.first), Cells::stored);
        if (all && film.frames > 1) {
            Game game(film.first, options_.game);
            game.expect(options_.step * (film.frames - 1));
            for (int frame = 1; frame < film.frames; ++frame) {
                advance_film(game, options_.step, options_, 0);
                auto box = game.bounds();
                if (!box) break;
                const Point camera = film.camera(frame, 1);
                all = enclosing(*all,
                                {box->x - camera.x, box->y - camera.y, box->width, box->height});
            }
        }
        Bounds box = all.value_or(Bounds{0, 0, 1, 1});
        for (const Caption& caption : options_.captions)
            box = enclosing(box, to_bounds(caption.place).value_or(box));
        const int margin = film.travel == Point{} ? 1 : 2;
        return {box.x - margin, box.y - margin, box.width + (2 * margin),
                box.height + (2 * margin)};
    }

    [[nodiscard]] std::vector<Caption> captions_in_view() const {
        std::vector<Caption> captions = options_.captions;
        for (Caption& caption : captions) {
            caption.place.x -= view_.x.to_int64().value();
            caption.place.y -= view_.y.to_int64().value();
        }
        return captions;
    }

    void fit(const Bounds& box) {
        const BigInt cells = std::max(box.width, box.height);
        int side = options_.pixels.value_or(usual_side);
        if (options_.cell) {
            const int most = options_.pixels.value_or(longest_picture_side);
            if (cells * *options_.cell <= most) {
                view_ = viewport_over(box, 0);
                scale_ = *options_.cell;
                return;
            }
            warn(tr("at {} a cell the picture would be over {} pixels long, so it is fitted to {}",
                    counted(*options_.cell, Unit::pixel), with_commas(most), with_commas(side)));
        }
        view_ = viewport_over(box, zoom_to_fit(box, side, side));
        side /= std::max(view_.width, view_.height);
        scale_ = view_.zoom > 0 ? 1 : options_.pixels ? side : std::min(side, largest_usual_cell);
    }

    /// `pattern` is what the film has come to by that frame.
    [[nodiscard]] BandedPicture draw(const Film& film, const Pattern& pattern, int frame,
                                     int scale) const {
        const int width = view_.width * scale;
        const int height = view_.height * scale;
        const auto tree = Access::tree(pattern);
        const bool non_viable = view_.zoom > 0 && cell_kinds(*tree).non_viable;
        const Point camera = film.camera(frame, scale);
        // A camera that travels less than a pixel of a zoomed-out picture stays still.
        const Point corner{camera.x >> std::min(view_.zoom, 63),
                           camera.y >> std::min(view_.zoom, 63)};
        return {
            width, height, [=, this, frames = film.frames](const BandedPicture::Visitor& visit) {
                const int rows = band_pixels / width;
                for (int top = 0; top < height; top += rows) {
                    if (!carry_on((frame + (static_cast<double>(top) / height)) / frames))
                        throw FilmStopped();
                    visit(draw_pixels(
                        *tree, non_viable,
                        {corner.x, corner.y + top, width, std::min(rows, height - top)}, scale));
                }
            }};
    }

    /// `pixels` count from the view's corner.
    [[nodiscard]] Raster draw_pixels(const CellTree& tree, bool non_viable, Rect pixels,
                                     int scale) const {
        const Viewport view{view_.x + floor_div(pixels.x, scale),
                            view_.y + floor_div(pixels.y, scale), view_.width + 1,
                            static_cast<int>(pixels.height / scale) + 2, view_.zoom};
        return magnify(
            rasterise(tree, view, non_viable), scale,
            {floor_mod(pixels.x, scale), floor_mod(pixels.y, scale), pixels.width, pixels.height});
    }

    const RenderOptions& options_;
    Viewport view_;
    int scale_ = 1;
};

} // namespace

PictureFormat picture_format_for(const std::filesystem::path& path) {
    const std::string extension = to_lower(path.extension().native());
    if (extension == ".png") return PictureFormat::png;
    if (extension == ".gif") return PictureFormat::gif;
    if (extension == ".svg") return PictureFormat::svg;
    throw Error(tr("{} does not end in .png, .gif or .svg", quote(path.filename().native())));
}

bool render(const Pattern& pattern, const RenderOptions& options, Storage& storage,
            const std::string& path) {
    try {
        storage.write(path, [&](const ByteSink& out) { Renderer(options).run(pattern, out); });
        return true;
    } catch (const FilmStopped&) {
        return false;
    }
}

bool render(const Pattern& pattern, const RenderOptions& options, const ByteSink& out) {
    try {
        Renderer(options).run(pattern, out);
        return true;
    } catch (const FilmStopped&) {
        return false;
    }
}

} // namespace damier::life
