// The limits of docs/limits.md, from both sides. bench/limits.py times them.

#include "core/gzip.hpp"
#include "support/life.hpp"

#include <fmt/format.h>

namespace damier::test {
namespace {

std::string repeated(const std::string& piece, std::size_t times) {
    std::string text;
    while (times-- > 0) text += piece;
    return text;
}

std::string refusal(const std::string& text, std::uint64_t memory = 0) {
    return error_of([&] { parse_pattern(text, {.memory = memory}); });
}

/// Every cell of a square of that level.
std::string full_macrocell(int level, const std::string& rule) {
    std::string text = "[M2]\n#R " + rule + '\n' + repeated("********$", 8) + '\n';
    for (int node = 1; node + 3 <= level; ++node)
        text += fmt::format("{0} {1} {1} {1} {1}\n", node + 3, node);
    return text;
}

TEST(Limits, OnComments) {
    const std::string longest(1 << 20, 'a');
    EXPECT_EQ(parse_pattern("#C " + longest + "\no!").description.comments.at(0), longest);
    for (const std::string marker : {"#C ", "#N ", "!", "#Life 1.06\n#D ", "[M2]\n#C "})
        EXPECT_THAT(refusal(marker + longest + "a\n"), HasSubstr("at most 1 MB")) << marker;
    // In UTF-8, as it would be saved, this is twice as long.
    EXPECT_THAT(refusal("#C " + std::string(600'000, '\xE9') + "\no!"), HasSubstr("at most 1 MB"));

    EXPECT_EQ(parse_pattern(repeated("#C\n", 100'000) + "o!").population(), 1);
    EXPECT_THAT(refusal(repeated("#C\n", 100'001) + "o!"),
                HasSubstr(":100001:3: a file has at most"));
}

TEST(Limits, OnRulesAndNumbers) {
    EXPECT_THAT(refusal("x=1,y=1,rule=B" + std::string(2000, '3') + "/S\no!"),
                HasSubstr("at most 2,000"));
    const BigInt largest = (BigInt(1) << 10'064) - 1;
    EXPECT_EQ(parse_pattern("#CXRLE Gen=" + largest.to_string() + "\no!").generation, largest);
    EXPECT_THAT(refusal("#CXRLE Gen=" + (largest + 1).to_string() + "\no!"),
                HasSubstr("too large"));
    EXPECT_THAT(refusal("#CXRLE Gen=" + std::string(4000, '0') + "1\no!"), HasSubstr("too large"));
}

TEST(Limits, OnRuns) {
    EXPECT_EQ(parse_pattern("o1000000000000000000bo!").bounds()->width, 1'000'000'000'000'000'002);
    EXPECT_THAT(refusal("o2000000000000000000bo!"), HasSubstr("this count is too large"));
    // It names what the whole file needs, so it did not first fill the memory.
    const std::string rows = repeated("65536o$", 131'072);
    for (const std::string& text :
         {rows, repeated("o63b", 1 << 21), "x=1,y=1\n" + repeated("A64$", 1 << 21)})
        EXPECT_THAT(refusal(text + '!', 99 << 20), testing::ContainsRegex("needs 10[012]. MB"));
    EXPECT_EQ(
        parse_pattern(rows.substr(0, 7 * 2048) + "999999999999b!99999999999o", {.memory = 99 << 20})
            .population(),
        65'536 * 2048);
}

TEST(Limits, OnNesting) {
    EXPECT_THAT(refusal(full_macrocell(10'101, "B3/S23")), HasSubstr("from 1 to 10100"));
    EXPECT_THAT(refusal("[M2]\n" + repeated("$\n", 99'999), 1 << 20), HasSubstr("list of nodes"));
}

TEST(Limits, AHugeTreeIsCutToItsWorldAsATree) {
    const Pattern cut =
        parse_pattern(full_macrocell(200, "B3/S23:T999999999999,777777"), {.memory = 1 << 20});
    EXPECT_EQ(cut.population(), BigInt(999'999'999'999) * 777'777);
    const Rect world = cut.world.topology.area();
    EXPECT_EQ(cut.bounds(), (Bounds{world.x, world.y, world.width, world.height}));
}

TEST(Limits, OnUnpacking) {
    const std::string archive = gzip("o!") + repeated(gzip(std::string(1 << 20, ' ')), 150);
    EXPECT_THAT(refusal(archive),
                StartsWith("pattern: the file unpacks to more than the limit of 14"));
    EXPECT_EQ(parse_pattern(archive, {.memory = 200 << 20}).population(), 1);
}

TEST(Limits, OnLinesOfInput) {
    const TempDir folder;
    const std::string line(2 << 20, 'a');
    EXPECT_THAT(shell(folder, "damier life play glider </dev/zero").err,
                HasSubstr("longer than 1 MB"));
    EXPECT_THAT(shell(folder, "damier boum replay /dev/stdin", "damier-boum 1\n" + line).err,
                HasSubstr(":2:1: a line is at most 8,192"));
}

} // namespace
} // namespace damier::test
