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

TEST(Images, OurOwnPicturesReadBackInEitherTheme) {
    const TempDir folder;
    const Outcome outcome = shell(folder, R"(
        damier life render gosper-gun --cell 1 -o light.png &&
        damier life render gosper-gun --cell 1 --dark -o dark.png &&
        damier life render gosper-gun --cell 1 --frames 30 -o film.gif)");
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    Pattern gun = built_in("gosper-gun");
    gun.description = {};
    for (const char* name : {"light.png", "dark.png", "film.gif"})
        EXPECT_EQ(to_text(load_pattern(folder.path(name)), Format::csv), to_text(gun, Format::csv));
    EXPECT_THAT(warnings_of(contents_of(folder.path("dark.png"))), HasSubstr("has no white"));
    EXPECT_THAT(warnings_of(contents_of(folder.path("film.gif"))), HasSubstr("first frame"));
}

TEST(Images, SayWhatIsDoubtfulOrWrong) {
    EXPECT_THAT(warnings_of("P5 5 4 255 "s + std::string(19, '\0') + '\xFF'), HasSubstr("invert"));
    EXPECT_THAT(warnings_of("P1 1 1 1 1"), HasSubstr("after the last pixel"));
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {"P1 3 3 0101", "f: the image is damaged or cut short"},
             {"P1 2 1 1 2", "f:1:10: expected 0 or 1"},
             {"P2 1 1 9 10", "f:1:10: expected a shade"},
             {"P1 0 1", "f:1:4: expected a width"},
             {"P5 999999999 999999999 255 ", "f: the image needs"},
             {"\xFF\xD8\xFF\xE0", "f: a JPEG"}})
        EXPECT_THAT(error_of([&bytes = text] { parse_pattern(bytes, {}, "f"); }),
                    StartsWith(message));
}

} // namespace
} // namespace damier::test
