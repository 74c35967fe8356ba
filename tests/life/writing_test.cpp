#include "core/platform/disk.hpp"
#include "core/text.hpp"
#include "life/formats/checkpoint/checkpoint.hpp"
#include "life/formats/formats.hpp"
#include "life/formats/save.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_transforms.hpp"
#include "support/life.hpp"

#include <sstream>

namespace damier::test {
namespace {

const Description description{"A name", "Someone, 1970", {"First é", "", "  indented"}};

std::string warnings_of(const Pattern& pattern, Format format) {
    std::string warnings;
    std::ostringstream out;
    write_pattern(pattern, out,
                  {.format = format,
                   .on_warning = [&](const std::string& warning) { warnings += warning; },
                   .lossy = true});
    return warnings;
}

/// Uses everything that `format` can hold, and nothing else.
Pattern random_pattern(Dice& dice, Format format) {
    const bool holds_laws = format == Format::rle || format == Format::macrocell;
    const int width = dice.between(1, 90);
    const int height = dice.between(1, 90);
    World world;
    if (holds_laws)
        world = random_world(dice, dice.one_in(2) ? Topology()
                                                  : random_finite_topology(dice, width, height));
    if (format == Format::grid) world.topology = Topology::torus(width, height);
    world.ageing &= format == Format::rle;

    Rect area{dice.between(-200, 200), dice.between(-200, 200), width, height};
    if (format == Format::plaintext || format == Format::csv) area = {0, 0, width, height};
    if (world.topology.is_finite()) area = world.topology.area();
    Grid grid = random_cells(dice, world, area, format == Format::rle || format == Format::grid);
    grid.set_cell(area.x, area.y, Cell::alive());

    Pattern pattern(grid, world);
    if (holds_laws) pattern.generation = BigInt(dice.between(0, 9)) << dice.between(0, 80);
    if (format != Format::grid && format != Format::csv) pattern.description = description;
    return pattern;
}

TEST(Writing, EachFormatGivesBackAllThatItCanHold) {
    Dice dice(4);
    for (const Format format : {Format::rle, Format::plaintext, Format::life106, Format::grid,
                                Format::macrocell, Format::csv}) {
        for (int trial = 0; trial < 40; ++trial) {
            const Pattern pattern = random_pattern(dice, format);
            const std::string text = to_text(pattern, format);
            const Pattern again = parse_pattern(text);
            const Rect area{-200, -200, 500, 500};
            ASSERT_EQ(again.grid(area), pattern.grid(area)) << text;
            EXPECT_EQ(again.population(), pattern.population());
            EXPECT_EQ(again.world, pattern.world);
            EXPECT_EQ(again.generation, pattern.generation);
            EXPECT_EQ(again.description, pattern.description);
            EXPECT_THAT(warnings_of(pattern, format), Not(HasSubstr("cannot hold")));
        }
    }
}

TEST(Writing, EmptyPatternsReadBack) {
    for (const Format format : {Format::rle, Format::plaintext, Format::life106, Format::grid,
                                Format::macrocell, Format::csv}) {
        EXPECT_EQ(parse_pattern(to_text(Pattern(), format)).population(), 0);
    }
}

TEST(Writing, WarnsOfWhatAFormatCannotHold) {
    Pattern pattern = advanced(built_in("walled-garden"), 3);
    pattern.world.rule = Rule::parse("B36/S23");
    EXPECT_EQ(warnings_of(pattern, Format::plaintext),
              "output: plaintext cannot hold ageing mode, non-viable cells, which RLE does"
              "output: plaintext cannot hold the generation, the position, which RLE does");
    std::ostringstream out;
    EXPECT_THROW(write_pattern(pattern, out, {.format = Format::plaintext}), Error);
    EXPECT_EQ(out.str(), "");
    EXPECT_THAT(warnings_of(pattern, Format::macrocell),
                HasSubstr("hold ageing mode, non-viable cells,"));
    EXPECT_THAT(warnings_of(built_in("glider"), Format::grid), HasSubstr("the unbounded plane"));
    EXPECT_THAT(warnings_of(parse_pattern("x=2,y=1,rule=/2/3\nAB!"), Format::life106),
                HasSubstr("states above 1"));
}

TEST(Writing, WarnsOfAFileThatGollyWouldNotRead) {
    const auto under = [](const std::string& rule, const std::string& position = "0,0") {
        return parse_pattern("#CXRLE Pos=" + position + "\nx=3,y=1,rule=" + rule + "\n3o!");
    };
    EXPECT_THAT(warnings_of(under("B03/S23"), Format::macrocell), HasSubstr("save it as .rle"));
    EXPECT_EQ(warnings_of(under("B03/S238"), Format::macrocell), "");
    EXPECT_EQ(warnings_of(under("B03/S23"), Format::rle), "");
    EXPECT_EQ(warnings_of(under("Life", "2147483644,-2147483647"), Format::rle), "");
    for (const Format format : {Format::rle, Format::life106})
        EXPECT_THAT(warnings_of(under("Life", "0,4294967296"), format),
                    HasSubstr("save it as .mc"));
    EXPECT_THAT(warnings_of(parse_pattern("o3000000000bo!"), Format::rle),
                HasSubstr("save it as .mc"));
    EXPECT_THAT(warnings_of(parse_pattern("o20000bo!"), Format::plaintext),
                HasSubstr("save it as .rle"));
    EXPECT_THAT(warnings_of(under("B03/S23", "4294967296,0"), Format::rle),
                HasSubstr("has no format"));
    EXPECT_THAT(warnings_of(under("Life:T3000000000,9"), Format::rle), HasSubstr("shrink"));
}

TEST(Writing, AMacrocellsRootHoldsTheRowsAtItsEdges) {
    for (const std::int64_t x : {-129, -128, -64, 0, 63, 64, 127}) {
        for (const std::int64_t y : {-257, -256, -128, -127, -64, -63, 0, 63, 64, 65, 128, 129}) {
            Grid cell({x, y, 1, 1});
            cell.set_cell(x, y, Cell::alive());
            EXPECT_EQ(points_of(parse_pattern(to_text(Pattern(cell), Format::macrocell))),
                      (Points{{x, y}}));
        }
    }
}

TEST(Writing, CellsReadByAreaGiveTheSameFilesAsATree) {
    Dice dice(9);
    for (const auto& [width, height] :
         {std::pair(1, 1), {150, 70}, {1100, 3}, {2'100'000, 2}, {2, 33'000}}) {
        const World world = random_world(dice, Topology::torus(width, height));
        const Rect area = world.topology.area();
        // The cells are at the far end, where the last piece is.
        const Rect corner =
            intersection(area, {area.right() - 3000, area.bottom() - 300, 3000, 300});
        Pattern pattern(random_cells(dice, world, corner, true), world);
        life::fit_to_world(pattern, 0);
        const auto tree = life::Access::tree(pattern);
        const life::CellBands cells(area, [&](Rect part) { return life::read_area(*tree, part); });
        for (const life::FileFormat* format : life::writable_formats()) {
            std::ostringstream out;
            life::write_bands(pattern, cells, out, {.format = format->format, .lossy = true});
            EXPECT_TRUE(out.str() == to_text(pattern, *format->format))
                << format->name << " " << width;
        }
        const TempDir folder;
        life::save_checkpoint(disk(), pattern, folder.path("a"));
        EXPECT_EQ(load_pattern(folder.path("a")).grid(corner), pattern.grid(corner)) << width;
    }
}

TEST(Writing, ListsARowOfMoreLeavesThanItKeepsAtOnce) {
    const Pattern rows = parse_pattern("#CXRLE Pos=-9,-70\n1200000o70$o1199998bo$bo!");
    EXPECT_THAT(to_text(rows), testing::EndsWith("\n1200000o70$o1199998bo$bo!\n"));
}

TEST(Writing, RleLinesAreAtMost70Columns) {
    const std::string text = to_text(Pattern::random(500, 20, 0.5, 1));
    for (const std::string_view line : split(text, '\n')) EXPECT_LE(line.size(), 70U);
}

TEST(Writing, FarPatternsKeepTheirPlace) {
    Pattern pattern = built_in("gosper-gun");
    const BigInt far = (BigInt(1) << 90) + 12345;
    life::Access::set_tree(pattern, life::translated(*life::Access::tree(pattern), far, -far));
    for (const Format format : {Format::rle, Format::macrocell}) {
        const Pattern again = parse_pattern(to_text(pattern, format));
        EXPECT_EQ(again.bounds(), (Bounds{far, -far, 36, 9}));
        EXPECT_EQ(to_text(again, Format::plaintext),
                  to_text(built_in("gosper-gun"), Format::plaintext));
    }
    EXPECT_THAT(error_of([&] { to_text(pattern, Format::life106); }), HasSubstr("save it as .mc"));
}

TEST(Writing, HugeMacrocellsStayTrees) {
    std::string text = "[M2]\n**$**$\n";
    for (int level = 4; level <= 200; ++level) {
        text += std::to_string(level);
        for (int child = 0; child < 4; ++child) text.append(" ").append(std::to_string(level - 3));
        text += '\n';
    }
    const Pattern pattern = parse_pattern(text);
    EXPECT_EQ(pattern.population(), BigInt(4) << (2 * 197));
    EXPECT_EQ(to_text(pattern, Format::macrocell), "[M2] (damier)\n#R B3/S23" + text.substr(4));
    EXPECT_THAT(error_of([&] { to_text(pattern); }), HasSubstr("save it as .mc"));
}

TEST(Writing, CompressesByExtension) {
    const TempDir folder;
    save_pattern(built_in("acorn"), folder.path("acorn.MC.gz"));
    EXPECT_THAT(shell(folder, "gzip -dc acorn.MC.gz").out, StartsWith("[M2]"));
    EXPECT_EQ(points_of(load_pattern(folder.path("acorn.MC.gz"))), points_of(built_in("acorn")));
}

TEST(Writing, VersionOneOfTheRleExtrasStaysReadable) {
    const Game game(load_pattern(fixture("extras-v1.rle")));
    EXPECT_EQ(game.world(), (World{Rule(), Topology::dead_border(6, 5), true}));
    EXPECT_EQ(game.generation(), 12);
    EXPECT_EQ(testing::PrintToString(game.grid()),
              "6x5 from (-3, -2)\n......\n.18...\n.23..X\n......\nXX....");
}

} // namespace
} // namespace damier::test
