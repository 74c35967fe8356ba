// Image files as patterns, with a pixel a cell.

#include "support/life.hpp"

namespace damier::test {
namespace {

using namespace std::string_literals;

/// Each is a glider that ImageMagick wrote, in a way that its name tells.
std::vector<fs::path> image_fixtures() {
    return {fs::directory_iterator(fixture("images")), fs::directory_iterator()};
}

TEST(Images, WhateverIsNeitherWhiteNorTransparentIsAlive) {
    ASSERT_GE(image_fixtures().size(), 4U);
    for (const fs::path& path : image_fixtures()) {
        EXPECT_EQ(points_of(load_pattern(path)), glider_points()) << path;
        EXPECT_EQ(warnings_of(contents_of(path)), "") << path;
    }
}

TEST(Images, OneThatIsCutShortIsRefusedOrWhole) {
    for (const fs::path& path : image_fixtures()) {
        const std::string whole = contents_of(path);
        for (std::size_t length = 12; length < whole.size(); ++length) {
            const std::string error = error_of([&] {
                EXPECT_EQ(points_of(parse_pattern(whole.substr(0, length))), glider_points())
                    << path << " " << length;
            });
            EXPECT_THAT(error, testing::AnyOf("(no error)", HasSubstr("the image")));
        }
    }
}

TEST(Images, ReadsEveryKindOfNetpbm) {
    for (const std::string text : {"P1\n# A glider\n3 3\n0 1 0\n0 0 1\n1 1 1\n", "P1 3 3 010001111",
                                   "P2\n3 3\n9\n9 0 9\n9 9 8\n1 1 1\n"}) {
        for (const std::string& untidy : untidy_forms(text))
            EXPECT_EQ(points_of(parse_pattern(untidy)), glider_points()) << untidy;
    }
    EXPECT_EQ(points_of(parse_pattern("P4\n3 3\n\x40\x20\xE0")), glider_points());
    for (const std::string& text :
         {"P3 2 1 255 255 255 255 255 0 255"s, "P4 9 1 \x40\0"s, "P5 2 1 255\n\xFF\n"s,
          "P5 2 1 65535\n\xFF\xFF\xFF\xFE"s, "P6 2 1 255\n\xFF\xFF\xFF\xFF\xFF\0"s})
        EXPECT_EQ(points_of(parse_pattern(text)), (Points{{1, 0}})) << text;
    EXPECT_EQ(parse_pattern("P3\nx = 3, y = 1\n3o!").population(), 3);
}

TEST(Images, OurOwnPicturesReadBackAsTheCellsThatTheyShow) {
    for (int seed = 0; seed < 40; ++seed) {
        Dice dice(seed);
        const Rect area = Rect::centred(dice.between(3, 20), dice.between(3, 20));
        const World world = random_world(dice, Topology::torus(area.width, area.height));
        Pattern pattern(random_cells(dice, world, area, true));
        pattern.world = world;
        for (const char* format : {"png", "gif", "svg"}) {
            const PictureOptions options{.theme = dice.one_in(2) ? "dark" : "light",
                                         .cell = dice.between(1, 12),
                                         .frames = 2};
            const Pattern read = parse_pattern(picture_of(pattern, format, options));
            EXPECT_EQ(read.world, world) << seed << format;
            EXPECT_EQ(read.grid(area), pattern.grid(area)) << seed << format;
        }
    }
}

TEST(Images, APictureCarriesNothingThatItDoesNotShow) {
    Pattern gun = built_in("gosper-gun");
    gun.description.comments = {"A secret"};
    const Rect region{0, 0, 12, 9};
    const std::string svg = picture_of(gun, "svg", {.region = region});
    EXPECT_EQ(points_of(parse_pattern(svg)), points_of(cropped(gun, region)));
    EXPECT_THAT(svg, testing::Not(HasSubstr("secret")));
}

TEST(Images, APictureThatCannotBeReadBackIsRefused) {
    const auto refusal = [](const std::string& bytes) {
        return error_of([&] { parse_pattern(bytes); });
    };
    const Pattern gun = built_in("gosper-gun");
    for (const char* format : {"png", "gif", "svg"})
        EXPECT_THAT(refusal(picture_of(gun, format, {.pixels = 16, .frames = 1})),
                    HasSubstr("zoomed out"));
    std::string edited = picture_of(gun, "svg", {});
    edited.insert(edited.find("<rect"), "<circle/>");
    EXPECT_THAT(refusal(edited), HasSubstr("edited"));
    for (const int cell : {2, 4, 9, 24}) {
        std::string bare = picture_of(gun, "png", {.cell = cell});
        const std::size_t note = bare.rfind("daMR") - 4;
        EXPECT_THAT(refusal(bare.erase(note, bare.size() - 12 - note)),
                    HasSubstr("several pixels a cell"))
            << cell;
    }
}

TEST(Images, ADarkPictureWithTooManyCellsToCarryIsNotReadInverted) {
    const Pattern soup = Pattern::random(1700, 1700, 0.8, 1);
    const std::string png = picture_of(soup, "png", {.theme = "dark", .cell = 1});
    EXPECT_THAT(error_of([&] { parse_pattern(png); }), HasSubstr("too many cells"));
}

TEST(Images, TheFirstVersionOfTheNoteStillOpens) {
    for (const std::string extension : {"png", "gif", "svg"}) {
        const Pattern glider = load_pattern(fixture("picture-v1." + extension));
        EXPECT_EQ(points_of(glider), glider_points());
        EXPECT_EQ(glider.world.rule, Rule::parse("HighLife"));
    }
}

TEST(Images, SayWhatIsDoubtfulOrWrong) {
    const std::string blinker = "P2 5 3 9  0 0 0 0 0  0 9 9 9 0  0 0 0 0 0";
    EXPECT_THAT(error_of([&] { parse_pattern(blinker); }),
                HasSubstr("white cells on a dark ground"));
    EXPECT_EQ(parse_pattern(blinker, {.format = "netpbm"}).population(), 12);
    EXPECT_EQ(parse_pattern("P2 5 3 9  0 0 0 0 0  0 8 8 8 0  0 0 0 0 0").population(), 3);
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {"P1 3 3 0101", "f: the image is damaged or cut short"},
             {"P1 2 1 1 2", "f:1:10: expected 0 or 1"},
             {"P2 1 1 9 10", "f:1:10: expected a shade"},
             {"P1 1 1 1 1", "f: the image has more pixels"},
             {"P1 0 1", "f:1:4: expected a width"},
             {"P5 999999999 999999999 255 ", "f: the image needs"},
             {"\xFF\xD8\xFF\xE0", "f: a JPEG"}})
        EXPECT_THAT(error_of([&bytes = text] { parse_pattern(bytes, {}, "f"); }),
                    StartsWith(message));
}

} // namespace
} // namespace damier::test
