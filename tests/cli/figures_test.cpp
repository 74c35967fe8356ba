#include "core/text.hpp"
#include "support/pictures.hpp"
#include "support/system.hpp"

#include <damier/damier.hpp>

#include <regex>
#include <set>

namespace damier::test {
namespace {

std::string figure_from(const TempDir& folder, const std::string& command,
                        const std::string& name = "figure.svg") {
    const Outcome outcome = shell(folder, "damier " + command + " -o " + name);
    EXPECT_EQ(outcome.status, 0) << command << '\n' << outcome.err;
    return contents_of(folder.path(name));
}

/// All the text of an SVG, in the order in which it is drawn.
std::string lettering_of(const std::string& svg) {
    static const std::regex text("([^>]*)</text>");
    std::string all;
    for (const std::string_view line : split(svg, '\n')) {
        const std::string element(line);
        if (std::smatch match; std::regex_search(element, match, text)) all += match.str(1) + ' ';
    }
    return all;
}

TEST(Figures, CountsAreThoseOfEachEdge) {
    const TempDir folder;
    const Grid grid = Grid::random(7, 4, 0.5, 3);
    for (const auto edges : {Grid::Edges::wrap, Grid::Edges::dead}) {
        std::string expected;
        for (int cell = 0; cell < 7 * 4; ++cell)
            expected += std::to_string(grid.live_neighbours_at(cell / 7, cell % 7, edges)) + ' ';
        const std::string command = "life render --random 7x4 --seed 3 --counts --ageing --edges ";
        EXPECT_EQ(lettering_of(figure_from(
                      folder, command + (edges == Grid::Edges::wrap ? "wrap" : "dead"))),
                  expected);
    }
}

TEST(Figures, AStripShowsAgesAxesAndGenerations) {
    const TempDir folder;
    EXPECT_EQ(lettering_of(figure_from(
                  folder, "life render block --ageing --ages --axes --gens 1 --strip 2 --step 3")),
              "2 2 2 2 0 1 2 3 0 1 2 3 t=1 5 5 5 5 0 1 2 3 0 1 2 3 t=4 ");
    folder.write("title.rle", "#N <b>&\n3o!");
    EXPECT_EQ(svg_title(figure_from(folder, "life render title.rle --strip 2")), "<b>&");
}

TEST(Figures, ABlankStripShowsOnlyItsStart) {
    const TempDir folder;
    const std::string strip = "life render blinker --strip 2 --cell 20";
    const auto cells_in = [](const Image& image) {
        std::string cells;
        // Each grid is 101 pixels wide, with a margin of 10.
        for (const int left : {10, 131}) {
            for (int cell = 0; cell < 25; ++cell) {
                const Rgb colour = image.at(left + (cell % 5 * 20) + 10, (cell / 5 * 20) + 20);
                if (colour != rgb(0xFFFFFF)) cells += std::to_string(cell) + ' ';
            }
        }
        return cells;
    };
    EXPECT_EQ(cells_in(decode_png(figure_from(folder, strip, "a.png"))), "11 12 13 7 12 17 ");
    EXPECT_EQ(cells_in(decode_png(figure_from(folder, strip + " --blank", "a.png"))), "11 12 13 ");
    EXPECT_THAT(shell(folder, "damier life info a.png").err, HasSubstr("is a figure"));
}

TEST(Figures, EachDigitHasItsOwnShapeInAPng) {
    const TempDir folder;
    const Image image = decode_png(
        figure_from(folder, "life render --blank --size 10x1 --axes --cell 20", "a.png"));
    std::set<std::vector<int>> shapes{std::vector<int>(std::size_t{20} * 19, 255)};
    for (int digit = 0; digit < 10; ++digit) {
        std::vector<int> shape(std::size_t{20} * 19);
        for (int at = 0; int& shade : shape) {
            shade = image.at(30 + (20 * digit) + (at % 20), 10 + (at / 20)).red;
            ++at;
        }
        shapes.insert(shape);
    }
    EXPECT_EQ(shapes.size(), 11U);
}

TEST(Figures, BoumShowsAPositionAndAMove) {
    const TempDir folder;
    const std::string move = "boum render --board '4 4 8 +3' --move left";
    EXPECT_EQ(lettering_of(figure_from(folder, move)), "4 4 8 3 0 1 2 3 0 8 8 2 0 1 2 3 0 ");
    EXPECT_EQ(lettering_of(figure_from(folder, move + " --merge cascade")),
              "4 4 8 3 0 1 2 3 0 16 2 0 1 2 3 0 ");
    EXPECT_EQ(lettering_of(figure_from(folder, move + " --blank")), "4 4 8 3 0 1 2 3 0 0 1 2 3 0 ");
    shell(folder, "damier boum play --target 64 --size 2x1 --seed 1 --save a.boum", "l y j y");
    EXPECT_EQ(lettering_of(figure_from(folder, "boum render a.boum --round 0")), "1 0 1 0 ");
    EXPECT_EQ(lettering_of(figure_from(folder, "boum render a.boum")), "2 1 0 1 0 ");
}

TEST(Figures, WhatCannotBeDrawnIsRefused) {
    const TempDir folder;
    for (const auto& [command, cause] : std::vector<std::pair<std::string, std::string>>{
             {"life render glider --strip 3 -o a.gif", "a .png or an .svg"},
             {"life render glider --ages -o a.png", "--ageing"},
             {"life render glider --counts --rule B2/S34H -o a.png", "eight nearest"},
             {"life render glider --strip 2 --step 1e6 -o a.png", "--region"},
             {"life render pulsar --counts --pixels 50 -o a.png", "--pixels"},
             {"life render pulsar --strip 64 --cell 1000 -o a.png", "--cell"},
             {"boum render -o a.png", "a saved game or --board"},
             {"boum render --board '1 2' --move left -o a.png", "not possible"},
         }) {
        EXPECT_THAT(shell(folder, "damier " + command).err, HasSubstr(cause)) << command;
    }
    EXPECT_FALSE(fs::exists(folder.path("a.png")));
}

} // namespace
} // namespace damier::test
