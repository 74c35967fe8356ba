#include "life/picture/render.hpp"
#include "commands/life/commands.hpp"
#include "core/platform/atomic_file.hpp"
#include "core/platform/disk.hpp"
#include "core/platform/interrupt.hpp"
#include "core/text.hpp"
#include "figures/life_figure.hpp"
#include "life/picture/film.hpp"
#include "plain/progress_bar.hpp"

#include <iostream>

namespace damier::cli {
namespace {

Rect parse_region(std::string_view text) {
    const auto parts = split(text, ',');
    const auto x = parse_integer(trim(parts.front()));
    const auto y = parts.size() == 3 ? parse_integer(trim(parts[1])) : std::nullopt;
    if (!x || !y) throw Error(tr("{} is not a region such as -10,-10,40x20", quote(text)));
    const auto [width, height] = parse_size(trim(parts[2]), coordinate_limit);
    const Rect region{*x, *y, width, height};
    check_area(region);
    return region;
}

life::RenderOptions resolve_picture(const RenderFlags& flags) {
    if (flags.dark && flags.theme) throw UsageError(tr("give --dark or --theme, not both"));
    life::RenderOptions options{
        .format = parse_flag("-o", flags.output, life::picture_format_for),
        .theme =
            parse_flag("--theme", flags.theme.value_or(flags.dark ? "dark" : "light"), theme_named),
        .cell = parse_optional<int>("--cell", flags.cell, 1, 1024),
        .pixels = parse_optional<int>("--pixels", flags.pixels, 2, life::longest_picture_side),
        .frames = parse_optional<int>("--frames", flags.frames, 1, 100'000),
        // Browsers slow down a GIF of over 50 frames a second.
        .frames_a_second = parse_optional<int>("--fps", flags.frames_a_second, 1, 50).value_or(10),
        .on_warning = warn};
    if (flags.region) options.region = parse_flag("--region", *flags.region, parse_region);
    if (flags.step) options.step = parse_flag("--step", *flags.step, parse_count);
    if (options.step == 0) throw UsageError(tr("--step is at least 1"));
    if (options.format != life::PictureFormat::gif &&
        (options.frames > 1 || (flags.step && !flags.strip) || flags.frames_a_second))
        throw UsageError(tr("--frames, --step and --fps are for a .gif"));
    return options;
}

figures::LifeLesson resolve_lesson(const RenderFlags& flags, life::PictureFormat format) {
    const figures::LifeLesson lesson{
        parse_optional<int>("--strip", flags.strip, 1, figures::longest_strip), flags.counts,
        flags.axes, flags.ages, flags.blank};
    if (lesson.is_figure() && format == life::PictureFormat::gif)
        throw UsageError(tr("a figure is a .png or an .svg"));
    return lesson;
}

/// A blank grid needs only a size.
Start start_to_draw(const RenderFlags& flags) {
    WorldFlags world = flags.world;
    if (flags.blank && world.size && !world.source && !world.random && !world.soup) {
        world.random = world.size;
        world.density = "0";
        world.seed = "0";
    }
    Start start = resolve(world);
    report_seed(start, world);
    return start;
}

/// Returns false if it was stopped.
bool draw_figure(const Pattern& pattern, const figures::LifeLesson& lesson,
                 const life::RenderOptions& options, const std::string& path) {
    try {
        save(life_figure(pattern, lesson, options), options.format, disk(), path);
        return true;
    } catch (const life::FilmStopped&) {
        return false;
    }
}

/// Returns nothing if the run was stopped. The engine's memory is freed before the drawing starts.
std::optional<Pattern> stepped(const Start& start, const BigInt& generations,
                               const Monitor& monitor) {
    Game game(start.pattern, start.options);
    if (!game.update(generations, monitor)) return std::nullopt;
    return game.pattern();
}

} // namespace

ExitStatus life_render(const RenderFlags& flags) {
    life::RenderOptions options = resolve_picture(flags);
    const figures::LifeLesson lesson = resolve_lesson(flags, options.format);
    const BigInt generations = parse_flag("--gens", flags.generations.value_or("0"), parse_count);
    check_spares_source(flags.world, "-o", flags.output);
    check_writable(flags.output);
    const Start start = start_to_draw(flags);

    const InterruptCatcher catcher;
    const bool is_drawn = [&] {
        plain::ProgressBar bar;
        options.game = start.options;
        options.monitor = bar.monitor();
        const auto pattern = stepped(start, generations, options.monitor);
        if (!pattern) return false;
        return lesson.is_figure() ? draw_figure(*pattern, lesson, options, flags.output)
                                  : life::render(*pattern, options, disk(), flags.output);
    }();
    if (is_drawn) return done;
    std::cerr << tr("interrupted; nothing was written\n");
    return interrupted;
}

} // namespace damier::cli
