#include "support/life.hpp"

namespace damier::test {
namespace {

TEST(Detection, FindsThePatternBelowAPostsWords) {
    for (const auto& [clean, pasted] : std::vector<std::pair<std::string, std::string>>{
             {"x = 3, y = 1\n3o!", "[code]x = 3, y = 1\n3o![/code]\n"},
             {"x = 3, y = 1\n3o!", "```\nx = 3, y = 1\n3o!\n```\n"},
             {"x = 3, y = 1\n3o!", "# A find\nHere it is\n\nx = 3, y = 1\n3o!"},
             {"#CXRLE Pos=4,5\nx=1,y=1,rule=B2/S\no!",
              "Look!\n1\n#CXRLE Pos=4,5\nx=1,y=1,rule=B2/S\no!\nNice?"},
             {"bo$2bo$3o!", "Here is a glider:\nbo$2bo$3o!"},
             {" O\nO", "My cells\n O\nO"},
             {"4 4 1 1 2", "Grille 1\n4 4\n1\n1 2\n"},
             {"#Life 1.06\n3 4", "From the wiki:\n#Life 1.06\n3 4"}}) {
        std::string warning;
        const Pattern pattern =
            parse_pattern(pasted, {.on_warning = [&](auto& text) { warning = text; }});
        EXPECT_EQ(points_of(pattern), points_of(parse_pattern(clean))) << pasted;
        EXPECT_EQ(pattern.world, parse_pattern(clean).world) << pasted;
        EXPECT_EQ(warning, "");
    }
}

TEST(Detection, AWrappedCommentKeepsTheLinesAboveIt) {
    const Pattern pattern =
        parse_pattern("#CXRLE Pos=4,5 Gen=7\n#N Dot\n#r B2/S\n#C A line that the\n"
                      "forum has wrapped.\n#O Ada\nx = 1, y = 1\no!");
    EXPECT_EQ(points_of(pattern), (Points{{4, 5}}));
    EXPECT_EQ(pattern.generation, 7);
    EXPECT_EQ(pattern.world.rule.to_string(), "B2/S");
    EXPECT_EQ(pattern.description.name, "Dot");
    EXPECT_EQ(pattern.description.author, "Ada");
    EXPECT_THAT(pattern.description.comments,
                testing::ElementsAre("A line that the", "forum has wrapped."));
}

TEST(Detection, SpellsOutAnInvisibleCharacter) {
    EXPECT_THAT(error_of([] { parse_pattern("!A row\n\x1B[32mO.O"); }),
                HasSubstr(R"(unexpected "\x1B")"));
}

TEST(Detection, NeverTakesDamageOrChatterForATitle) {
    for (const char* text :
         {"X : 3, rule = B36/S23\n3o!", "Hello there\n...", "Wow\n!!! nice", "<html>\n404"})
        EXPECT_THAT(error_of([&] { parse_pattern(text); }), HasSubstr("not a pattern")) << text;
}

TEST(Detection, ReadsNoBreakSpacesAndWarnsOfASecondPattern) {
    std::string warning;
    const Pattern pattern = parse_pattern("x\u00A0=\u00A03, y = 1\n3o!\nx = 1, y = 1\no!",
                                          {.on_warning = [&](auto& text) { warning = text; }});
    EXPECT_EQ(pattern.population(), 3);
    EXPECT_EQ(warning, "pattern:3:1: ignored a second pattern");
    EXPECT_EQ(parse_pattern("#N Voilà\n3o!").description.name, "Voilà");
}

} // namespace
} // namespace damier::test
