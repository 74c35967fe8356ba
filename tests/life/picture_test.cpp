#include "life/picture/film.hpp"
#include "life/picture/palette.hpp"
#include "life/picture/plot.hpp"
#include "life/picture/render.hpp"
#include "support/life.hpp"
#include "support/pictures.hpp"
#include "support/test_host.hpp"

namespace damier::test {
namespace {

using life::PictureFormat;

const Rgb paper = rgb(0xFFFFFF);

std::string rendered(const Pattern& pattern, const life::RenderOptions& options) {
    MemoryStorage storage;
    EXPECT_TRUE(life::render(pattern, options, storage, "picture"));
    return storage.files["picture"];
}

/// Each kind of cell has a colour of its own, at the middle of its square.
void expect_shows(const Image& image, const Grid& cells, int scale) {
    ASSERT_EQ(image.width, cells.width() * scale);
    ASSERT_EQ(image.height, cells.height() * scale);
    std::map<std::uint32_t, Cell> meanings;
    for (const auto& [x, y, cell] : cells) {
        const auto middle = [&](std::int64_t offset) {
            return (static_cast<int>(offset) * scale) + ((scale - 1) / 2);
        };
        const Rgb colour = image.at(middle(x - cells.area().x), middle(y - cells.area().y));
        ASSERT_EQ(meanings.emplace(colour.packed(), cell).first->second, cell) << x << ' ' << y;
    }
    for (const auto& [colour, cell] : meanings)
        EXPECT_EQ(std::ranges::count(meanings, cell, [](auto& entry) { return entry.second; }), 1);
}

TEST(Picture, EveryFormatShowsEveryCell) {
    for (int seed = 0; seed < 30; ++seed) {
        Dice dice(seed);
        World world = random_world(dice, Topology::torus(dice.between(1, 90), dice.between(1, 70)));
        if (world.rule.states() > 64) world.rule = Rule();
        const Grid cells = random_cells(dice, world, world.topology.area(), true);
        const Pattern pattern(cells, world);
        const int scale = dice.between(1, 9);
        SCOPED_TRACE(seed);
        expect_shows(decode_png(rendered(pattern, {.cell = scale})), cells, scale);
        expect_shows(decode_svg(rendered(pattern, {.format = PictureFormat::svg, .cell = 2})),
                     cells, 1);
        const Animation film = decode_gif(rendered(
            pattern, {.format = PictureFormat::gif, .cell = scale, .frames = 2, .step = 3}));
        ASSERT_EQ(film.frames.size(), 2U);
        expect_shows(film.frames[1], advanced(pattern, 3).grid(cells.area()), scale);
    }
}

TEST(Picture, ALargeOneIsDrawnInBandsThatJoinUp) {
    Dice dice(1);
    const World world{Rule(), Topology::torus(701, 403), true};
    const Grid cells = random_cells(dice, world, world.topology.area(), true);
    const Pattern pattern(cells, world);
    expect_shows(decode_png(rendered(pattern, {.cell = 3})), cells, 3);
    expect_shows(decode_svg(rendered(pattern, {.format = PictureFormat::svg, .cell = 1})), cells,
                 1);
    expect_shows(
        decode_gif(rendered(pattern, {.format = PictureFormat::gif, .cell = 3, .frames = 1}))
            .frames.at(0),
        cells, 3);
}

TEST(Picture, CanBeStoppedHalfWayThroughOneFrame) {
    for (const auto format : {PictureFormat::png, PictureFormat::gif, PictureFormat::svg}) {
        MemoryStorage storage;
        EXPECT_FALSE(life::render(
            Pattern::random(900, 900, 0.1, 1),
            {.format = format, .frames = 1, .monitor = [](double done) { return done < 0.5; }},
            storage, "picture"));
        EXPECT_TRUE(storage.files.empty());
    }
}

TEST(Picture, AnOscillatorsGifIsOnePeriod) {
    const Pattern pattern = built_in("pentadecathlon");
    const Animation film = decode_gif(rendered(pattern, {.format = PictureFormat::gif}));
    EXPECT_TRUE(film.loops);
    ASSERT_EQ(film.frames.size(), 15U);
    const Animation longer =
        decode_gif(rendered(pattern, {.format = PictureFormat::gif, .frames = 16}));
    EXPECT_EQ(longer.frames[14], film.frames[14]);
    EXPECT_EQ(longer.frames[15], film.frames[0]);
}

TEST(Picture, TheCameraKeepsPaceWithASpaceship) {
    const Pattern glider = built_in("glider");
    const Animation film = decode_gif(rendered(glider, {.format = PictureFormat::gif, .cell = 4}));
    ASSERT_EQ(film.frames.size(), 4U);
    // A pixel a frame makes one cell a period, so a fifth frame would be the first.
    for (int frame = 0; frame < 4; ++frame) {
        const Image& image = film.frames[static_cast<std::size_t>(frame)];
        for (const auto& [x, y] : points_of(advanced(glider, frame))) {
            const auto corner = [&](std::int64_t cell) {
                return (4 * static_cast<int>(cell + 2)) - frame;
            };
            EXPECT_NE(image.at(corner(x), corner(y)), paper);
            EXPECT_NE(image.at(corner(x) + 3, corner(y) + 3), paper);
        }
        EXPECT_EQ(std::ssize(image.pixels) - std::ranges::count(image.pixels, paper), 5 * 16);
    }
}

TEST(Picture, AnEmittersGifLoopsOverItsTruePeriod) {
    const std::string bytes = rendered(built_in("gosper-gun"), {.format = PictureFormat::gif});
    EXPECT_EQ(decode_gif(bytes).frames.size(), 30U);
    // Whole frames would take four times as much.
    EXPECT_LT(bytes.size(), 100'000U);

    const life::RenderOptions options{.format = PictureFormat::gif};
    for (const auto& [pattern, period] : std::vector<std::pair<Pattern, int>>{
             {built_in("gosper-gun"), 30},
             {load_pattern("/usr/share/golly/Patterns/Life/Puffers/puffer-train.rle"), 140},
             {parse_pattern("x=3,y=3,rule=LifeHistory\n.A$2.A$3A!"), 4}}) {
        const life::Film film = life::plan_film(pattern, options);
        EXPECT_EQ(film.frames, period);
        Rect view = film.view.value();
        std::ostringstream first;
        std::ostringstream again;
        first << film.first.grid(view);
        again << advanced(film.first, period)
                     .grid(
                         {view.x + film.travel.x, view.y + film.travel.y, view.width, view.height});
        EXPECT_EQ(first.str(), again.str());
        EXPECT_THAT(first.str(), HasSubstr("O"));
    }
}

TEST(Picture, TakesARegionAndATheme) {
    const Image image = decode_png(rendered(
        built_in("glider"), {.theme = Theme::paper, .cell = 1, .region = Rect{1, 0, 4, 2}}));
    EXPECT_EQ(std::tuple(image.width, image.height, image.at(0, 0), image.at(1, 0)),
              std::tuple(4, 2, rgb(0), rgb(0xFFFFFF)));
}

double lightness(Rgb colour) {
    const auto linear = [](double value) { return std::pow(value / 255, 2.2); };
    return (116 * std::cbrt((0.2126 * linear(colour.red)) + (0.7152 * linear(colour.green)) +
                            (0.0722 * linear(colour.blue)))) -
           16;
}

TEST(Picture, ALargePatternIsShownByDensity) {
    Grid cells(Rect{0, 0, 1022, 500});
    for (const auto& [x, y, cell] : Grid::random(1022, 500, 0.4, 1)) {
        if (x < 0 || (x % 4 == 0 && y % 4 == 0)) cells.set_cell(x + 511, y + 250, cell);
    }
    const Image image = decode_png(rendered(Pattern(cells), {.pixels = 70}));
    EXPECT_EQ(image.width, 65);
    EXPECT_LT(lightness(image.at(10, 10)) + 20, lightness(image.at(50, 10)));
    EXPECT_NE(image.at(50, 10), paper);

    const Image stream =
        decode_png(rendered(advanced(built_in("gosper-gun"), BigInt(1) << 100), {}));
    EXPECT_NE(stream.at(300, 300), paper);
    EXPECT_EQ(stream.at(300, 100), paper);
}

TEST(Picture, AgesDifferInLightnessAlone) {
    for (const Theme theme : {Theme::light, Theme::dark}) {
        const life::Palette palette({.ageing = true}, 0, theme);
        for (life::Ink ink = life::first_shade; ink < life::first_shade + Cell::max_age; ++ink) {
            const bool oldest = life::level_of(ink) == Cell::max_age;
            const Rgb next = palette[oldest ? life::dead_ink : static_cast<life::Ink>(ink + 1)];
            EXPECT_GT(std::abs(lightness(palette[ink]) - lightness(next)), 7) << ink;
            EXPECT_GT(palette[ink].blue, palette[life::non_viable_ink].blue + 40);
        }
    }
}

TEST(Picture, ANameStaysTextInAnSvg) {
    Pattern pattern = built_in("glider");
    pattern.description.name = "</title><script>&amp;\x1B]]>";
    const std::string expected = "</title><script>&amp; ]]>";
    EXPECT_EQ(svg_title(rendered(pattern, {.format = PictureFormat::svg})), expected);
    life::PopulationSeries series;
    series.add(0, 5);
    EXPECT_EQ(svg_title(plot_svg(series, pattern.description.name)), expected);
    EXPECT_THAT(plot_svg(series, pattern.description.name), Not(HasSubstr("<script")));
}

TEST(PopulationSeries, StaysSmallAndKeepsItsExtremes) {
    life::PopulationSeries series;
    for (int generation = 0; generation <= 100'000; ++generation)
        series.add(generation, generation == 77'777 ? 900 : 10);
    EXPECT_LE(series.bands().size(), 2049U);
    EXPECT_EQ(series.highest(), 900);
    EXPECT_EQ(series.bands().front().generation, 0);
    EXPECT_EQ(series.bands().back().generation, 100'000);
    series.add(50'000, 20);
    EXPECT_EQ(series.highest(), 20);
}

} // namespace
} // namespace damier::test
