#include "life/census/soups.hpp"
#include "life/compiler/compiled_laws.hpp"
#include "life/compiler/simd.hpp"
#include "support/life.hpp"
#include "support/plain_separation.hpp"

namespace damier::test {
namespace {

Census taken(Census census, std::uint64_t soups, const CensusOptions& options = {}) {
    EXPECT_TRUE(take_census(census, soups, options));
    return census;
}

ObjectCounts counts_of(const Census& census) {
    ObjectCounts counts;
    for (const auto& [code, entry] : census.objects)
        counts[code] = static_cast<std::int64_t>(entry.count);
    return counts;
}

/// What that one soup leaves.
ObjectCounts counts_of_soup(Census census, std::uint64_t index) {
    census.soups = index;
    return counts_of(taken(census, index + 1));
}

ObjectCounts counted_plainly(const Census& census, std::uint64_t first, std::uint64_t end,
                             int period) {
    ObjectCounts total;
    for (std::uint64_t index = first; index < end; ++index) {
        Pattern soup = make_soup(census.root + std::to_string(index), census.symmetry);
        soup.world.rule = census.rule;
        for (const auto& [code, count] : separate_plainly(advanced(soup, 1 << 15), period))
            total[code] += count;
    }
    return total;
}

TEST(Soups, ComeFromTheSeedsDigest) {
    // It starts 2f c8.
    std::ostringstream top;
    top << make_soup("damier_b_0").grid({0, 0, 16, 1});
    EXPECT_EQ(top.str(), "..O.OOOOOO..O...\n");
    EXPECT_EQ(make_soup("a", "1x256").population(), make_soup("a").population());
    EXPECT_EQ(make_soup("a", "iic1").population(), make_soup("a").population() * 16);
    EXPECT_THAT(error_of([] { make_soup("a", "D3"); }), HasSubstr("D8_4"));
}

TEST(Soups, HaveTheirSymmetryAndNoMore) {
    for (const std::string& symmetry : life::symmetry_names()) {
        const Pattern soup = make_soup("seed", symmetry);
        const Bounds box = soup.bounds().value();
        const std::int64_t across = *(box.x + box.x + box.width - 1).to_int64();
        const std::int64_t down = *(box.y + box.y + box.height - 1).to_int64();
        int images = 0;
        for (int way = 0; way < 8; ++way) {
            Points image;
            for (auto [x, y] : points_of(soup)) {
                if ((way & 4) != 0) std::swap(x, y);
                image.emplace((way & 1) != 0 ? across - x : x, (way & 2) != 0 ? down - y : y);
            }
            images += image == points_of(soup) ? 1 : 0;
        }
        EXPECT_EQ(images, symmetry[0] >= 'C' ? symmetry[1] - '0'
                          : box.height == 1  ? 2
                                             : 1)
            << symmetry;
    }
}

TEST(Census, MatchesApgsearchsCounts) {
    if (corpus().empty()) GTEST_SKIP() << "DAMIER_CORPUS is not set";
    int files = 0;
    for (const auto& file : fs::directory_iterator(corpus() / "census")) {
        const std::string name = file.path().stem();
        const std::size_t first = name.find('_');
        const std::size_t last = name.rfind('_');
        ObjectCounts expected;
        for (const auto& row : read_table(file)) expected[row[0]] = std::stoll(row[1]);
        const Census kind{"damier_b_", Rule::parse(name.substr(0, first)),
                          name.substr(first + 1, last - first - 1)};
        EXPECT_EQ(counts_of(taken(kind, std::stoull(name.substr(last + 1)))), expected) << name;
        ++files;
    }
    EXPECT_GE(files, 5);
}

TEST(Census, AgreesWithAPlainSeparation) {
    for (const auto& [kind, soups] : std::vector<std::pair<Census, std::uint64_t>>{
             {{"plain"}, 60},
             {{"plain", {}, "D4_+1"}, 25},
             {{"plain", {}, "2x128"}, 8},
             {{"plain", Rule::parse("B38/S23")}, 20},
             {{"plain", Rule::parse("B2n3/S23-q")}, 40}}) {
        EXPECT_EQ(counts_of(taken(kind, soups)), counted_plainly(kind, 0, soups, 12))
            << kind.symmetry << kind.rule.to_string();
    }
}

TEST(Census, WaitsForAGliderThatIsHeadingForDebris) {
    for (const std::uint64_t index : {3277, 1663})
        EXPECT_EQ(counts_of_soup({"damier"}, index),
                  counted_plainly({"damier"}, index, index + 1, 12));
}

TEST(Census, IsTheSameOnEveryTarget) {
    const Census kind{"targets", Rule::parse("B3/S2-i34q"), "C2_2"};
    const Census expected = taken(kind, 40);
    for (const std::int64_t target : life::simd_targets()) {
        for (const bool machine_code : {false, true}) {
            life::chosen_simd_target() = target;
            life::CompiledRule::allows_machine_code = machine_code;
            EXPECT_EQ(haul_of(taken(kind, 40)), haul_of(expected)) << target;
        }
    }
    life::chosen_simd_target() = life::simd_targets().front();
}

TEST(Census, NamesWhatNeverSettles) {
    EXPECT_EQ(counts_of_soup({"damier_b_"}, 158'889)["yl144_1_16_afb5f3db909e60548f086e22ee3353ac"],
              1);
    const Census seeds = taken({"a", Rule::parse("B2/S")}, 2);
    EXPECT_EQ(seeds.objects.at("zz_EXPLOSIVE"), (Census::Entry{2, {0, 1}}));
}

TEST(Census, NamesASwitchEngineWhoseGliderBrushesPastItsDebris) {
    const ObjectCounts counts = counts_of_soup({"hob_2821"}, 8);
    EXPECT_EQ(counts.at("yl384_1_59_7aeb1999980c43b4945fb7fcdb023326"), 1);
    EXPECT_GT(counts.at("xs4_33"), 50);
}

TEST(Census, NamesARakeThatGainsACellEachGeneration) {
    const Census census = taken({"t", Rule::parse("/2/3")}, 2);
    EXPECT_TRUE(census.objects.contains("yl4_1_4_43532808c11bc996ee28e21027e33726"));
}

TEST(Census, TakesGenerationsAndLargerThanLife) {
    const TempDir folder;
    for (const auto& [rule, in_haul] :
         std::map<std::string, std::string>{{"23/3/6", "g6b3s23"},
                                            {"R2,C0,M0,S6..9,B7..9,NM", "r2b7t9s7t10"},
                                            {"R2,C3,M1,S7..12,B9..11,NM", "g3r2b9t11s7t12"},
                                            {"R2,C0,S6-9,B7-8,11", "R2,C0,S6-9,B7-8,11"}}) {
        const Census census = taken({"a", Rule::parse(rule)}, 12);
        ObjectCounts analysed;
        for (int index = 0; index < 12; ++index) {
            Pattern soup = make_soup('a' + std::to_string(index));
            soup.world.rule = census.rule;
            const ObjectCounts objects = analyze(soup).objects.value();
            for (const auto& [code, count] : objects) analysed[code] += count;
        }
        EXPECT_FALSE(analysed.empty()) << rule;
        EXPECT_EQ(counts_of(census), analysed) << rule;
        EXPECT_THAT(haul_of(census), HasSubstr("@RULE " + in_haul + '\n'));
        save_census(census, folder.path("c"));
        EXPECT_EQ(load_census(folder.path("c")), census);
    }
}

TEST(Census, RefusesWhatItCannotSearch) {
    const auto refusal = [](Census census) { return error_of([&] { take_census(census, 1); }); };
    EXPECT_THAT(refusal({"a\nb"}), HasSubstr("control character"));
    EXPECT_THAT(refusal({"a", Rule::parse("B03/S23")}), HasSubstr("without B0"));
    EXPECT_THAT(refusal({"a", Rule::parse("WireWorld")}), HasSubstr("two-state"));
    EXPECT_THAT(refusal({"a", {}, "C3"}), HasSubstr("C4_1"));
}

TEST(CensusThreads, ChangeNothing) {
    const auto with = [](int threads) {
        std::vector<std::pair<std::uint64_t, std::string>> samples;
        const CensusOptions options{.threads = threads,
                                    .on_sample = [&](const std::string& code, std::uint64_t soup) {
                                        samples.emplace_back(soup, code);
                                    }};
        return std::pair(haul_of(taken(taken({"threads"}, 77, options), 400, options)), samples);
    };
    EXPECT_EQ(with(1), with(5));
    EXPECT_EQ(with(2).first, haul_of(taken({"threads"}, 400)));
}

TEST(CensusThreads, StopAtAWholeSoup) {
    Census census{"stop"};
    EXPECT_FALSE(take_census(census, 1'000'000'000,
                             {.threads = 3, .monitor = [&](double) { return census.soups < 50; }}));
    EXPECT_GE(census.soups, 50U);
    EXPECT_EQ(haul_of(census), haul_of(taken({"stop"}, census.soups)));
}

TEST(CensusFiles, TheHaulIsApgsearchs) {
    EXPECT_THAT(haul_of(taken({"damier_b_"}, 1)),
                HasSubstr("\n@MD5 39da76db95b430ae8f00d13ea96f6561\n@ROOT damier_b_\n@RULE "
                          "b3s23\n@SYMMETRY C1\n@NUM_SOUPS 1\n"
                          "@NUM_OBJECTS 27\n\n@CENSUS TABLE\nxs4_33 12\nxp2_7 6\nxs6_696 4\n"));
}

TEST(CensusFiles, Version1GoesOn) {
    const Census saved = load_census(fixture("census-1.txt"));
    EXPECT_EQ(saved, taken({"frozen", Rule::parse("B36/S23"), "D2_x"}, 20));
    const TempDir folder;
    for (const std::string& text : untidy_forms(contents_of(fixture("census-1.txt"))))
        EXPECT_EQ(load_census(folder.write("c", text)), saved);
}

TEST(CensusFiles, KeepEveryKindOfRule) {
    const TempDir folder;
    for (int seed = 0; seed < 60; ++seed) {
        Dice dice(seed);
        const Census census{"é", random_rule(dice), "iD8_1"};
        if (census.rule.family() == Rule::Family::history || lives(census.rule, 0)) continue;
        save_census(census, folder.path("c"));
        EXPECT_EQ(load_census(folder.path("c")), census) << census.rule.to_string();
    }
}

TEST(CensusFiles, DamageIsLocated) {
    const TempDir folder;
    const std::string text = contents_of(fixture("census-1.txt"));
    const auto refusal = [&](const std::string& from, const std::string& to) {
        return error_of([&] {
            load_census(
                folder.write("c", std::string(text).replace(text.find(from), from.size(), to)));
        });
    };
    EXPECT_THAT(refusal("end\n", ""), HasSubstr("cut short"));
    EXPECT_THAT(refusal("census 1", "census 2"), HasSubstr("newer damier"));
    EXPECT_THAT(refusal("frozen", "frozer"), HasSubstr("c:3:6: this is not the MD5"));
    EXPECT_THAT(refusal("xs4_33 ", "xs4_33 1"), HasSubstr("do not add up"));
    EXPECT_THAT(refusal("b36s23", "b036s23"), HasSubstr("c:5:7: a census needs"));
}

} // namespace
} // namespace damier::test
