#include "life/compiler/compiled_laws.hpp"
#include "life/rules/body.hpp"
#include "support/life.hpp"

namespace damier::test {
namespace {

using Cases = std::vector<std::pair<std::string, std::string>>;

TEST(Rule, ReadsEveryCommonSpelling) {
    const std::string life_as_map =
        "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";
    for (const auto& [text, canonical] : Cases{{"b3s23", "B3/S23"},
                                               {"S23/B3", "B3/S23"},
                                               {"23/3", "B3/S23"},
                                               {" Life ", "B3/S23"},
                                               {"B3/23", "B3/S23"},
                                               {"B3_S32", "B3/S23"},
                                               {life_as_map, "B3/S23"},
                                               {life_as_map + "==", "B3/S23"},
                                               {"23/3/2", "B3/S23"},
                                               {"B2/S", "B2/S"},
                                               {"B2", "B2/S"},
                                               {"/2", "B2/S"},
                                               {"/0", "B0/S"},
                                               {"B/S", "B/S"},
                                               {"b2-a/s12", "B2-a/S12"},
                                               {"B2ceikn/S1ec2", "B2-a/S12"},
                                               {"B2/S34H", "B2/S34H"},
                                               {"b13s012v", "B13/S012V"},
                                               {"345/2/4", "345/2/4"},
                                               {"B2/S345/4", "345/2/4"},
                                               {"B2/S345/C4", "345/2/4"},
                                               {"g4b2s345", "345/2/4"},
                                               {"/2/3", "/2/3"},
                                               {"12/2c/5", "12/2c/5"},
                                               {"34/2/3H", "34/2/3H"},
                                               {"23b3", "B3/S23"},
                                               {"3s23", "B3/S23"},
                                               {"w110", "W110"},
                                               {"Brian's Brain", "/2/3"},
                                               {"BRIAN\u2019S_BRAIN", "/2/3"},
                                               {"Maze", "B3/S12345"},
                                               {"tlife", "B3/S2-i34q"},
                                               {"Day & Night", "B3678/S34678"},
                                               {"day-and-night", "B3678/S34678"},
                                               {"3-4 Life", "B34/S34"},
                                               {"2x2", "B36/S125"},
                                               {"Life without Death", "B3/S012345678"},
                                               {"B3/S23History", "LifeHistory"},
                                               {"23/36history", "B36/S23History"},
                                               {"HighLife History", "B36/S23History"},
                                               {"lifehistory", "LifeHistory"}}) {
        EXPECT_EQ(Rule::parse(text).to_string(), canonical) << text;
    }
}

TEST(Rule, RefusesTheRestAndSaysWhy) {
    for (const auto& [text, cause] : Cases{{"", "empty"},
                                           {"B9/S23", "from 0 to 8"},
                                           {"B5/S1V", "from 0 to 4"},
                                           {"B2x/S", "not an arrangement"},
                                           {"B3/B4", "twice"},
                                           {"3", "birth and survival"},
                                           {"B2-/S", "minus"},
                                           {"23/3/1", "from 2 to 256"},
                                           {"23/3/257", "from 2 to 256"},
                                           {"23/03/4", "B0"},
                                           {"1/2/3/4", "too many"},
                                           {"MAPabc", "base64"},
                                           {"B2a/S2V", "non-totalistic V"},
                                           {"B2a/SH", "not an arrangement"},
                                           {"R5,C0,S34..58", "a form such as"},
                                           {"5,34,45,34", "five numbers"},
                                           {"M0,1,2", "16 numbers"},
                                           {"B3/S23L", "triangular rules"},
                                           {"B456/S34LV", "triangular rules"},
                                           {"B2/S1HT", "tripod rules"},
                                           {"B3/S23|B36/S23", "alternating rules"},
                                           {"WireWorldHistory", "WireWorldHistory.rule"},
                                           {"History", "History.rule"},
                                           {"B03/S23History", "flicker"},
                                           {"/2/3History", "two-state"},
                                           {"W256", "from 0 to 254"},
                                           {"W23", "an even number"}}) {
        EXPECT_THAT(error_of([&, &rule = text] { Rule::parse(rule); }), HasSubstr(cause)) << text;
    }
}

TEST(Rule, ShortMapsListTheirOwnNeighbours) {
    // Only the second output is set: the last cell in the list, alone.
    const Rule von_neumann = Rule::parse("MAPQAAAAA");
    const Rule hexagonal = Rule::parse("MAPQAAAAAAAAAAAAAAAAAAAAA");
    for (unsigned cells = 0; cells < 512; ++cells) {
        EXPECT_EQ(lives(von_neumann, cells), (cells & 0b010'111'010) == 0b000'000'010);
        EXPECT_EQ(lives(hexagonal, cells), (cells & 0b110'111'011) == 0b000'000'001);
    }
}

TEST(Rule, AWolframRuleGrowsDownward) {
    EXPECT_EQ(to_text(advanced(parse_pattern("x=1,y=1,rule=W30\no!"), 3), Format::plaintext),
              "!Rule: W30\n...O\n..OOO\n.OO..O\nOO.OOOO\n");
}

TEST(Rule, HistoryFollowsItsOwnRuleOnEveryEngine) {
    const auto replicator = [](const std::string& rule) {
        return parse_pattern("x=5,y=5,rule=" + rule + "\n2b3o$bo2bo$o3bo$o2bo$3o!");
    };
    const std::vector<Point> plain = live_cells(advanced(replicator("B36/S23"), 40));
    for (const EngineKind engine : {EngineKind::dense, EngineKind::sparse, EngineKind::hash}) {
        Pattern start = replicator("B36/S23History");
        if (engine == EngineKind::dense) start.world.topology = Topology::torus(99, 99);
        EXPECT_EQ(live_cells(advanced(start, 40, {.engine = engine})), plain);
    }
}

TEST(Rule, ItsSpellingReadsBack) {
    Dice dice(1);
    for (int trial = 0; trial < 200; ++trial) {
        const Rule rule = random_rule(dice);
        EXPECT_EQ(Rule::parse(rule.to_string()), rule) << rule.to_string();
    }
}

TEST(Rule, KnowsItsPeriodSymmetriesAndStates) {
    using life::RuleBody;
    EXPECT_EQ(RuleBody::of(Rule::parse("B03/S23")).period, 2);
    EXPECT_EQ(RuleBody::of(Rule::parse("B03/S238")).period, 1);
    EXPECT_TRUE(RuleBody::of(Rule::parse("B2-a/S12")).symmetries.all());
    // Upright, a half turn, and a flip about either diagonal.
    EXPECT_EQ(RuleBody::of(Rule::parse("B2/S34H")).symmetries, 0b1001'1001);
    EXPECT_EQ(RuleBody::of(Rule::parse("MAPQAAAAA")).symmetries, 0b0000'0011);
    EXPECT_EQ(RuleBody::of(Rule::parse("LifeHistory")).states.at(6).name, "wall");
    EXPECT_EQ(RuleBody::of(Rule::parse("345/2/4")).states.at(3).fading, 1);
}

TEST(Rule, IsCompiledOnceForAllItsCopies) {
    const World world{Rule::parse("B2-a/S12")};
    const World ageing{world.rule, {}, true};
    EXPECT_EQ(life::CompiledLaws(world, false).rules.data(),
              life::CompiledLaws(ageing, true).rules.data());
}

TEST(Topology, ReadsGollysSuffixes) {
    for (const auto& [text, canonical] : Cases{{"t64", "T64,64"},
                                               {"P3,0", "P3,0"},
                                               {"T0,0", ""},
                                               {"T", ""},
                                               {"T64,", "T64,64"},
                                               {"P,5", "P0,5"},
                                               {"T30+,20", "T30,20"},
                                               {"T30-7,20", "T30-7,20"},
                                               {"K10,20", "K10,20*"},
                                               {"K10*+3,20", "K10*+1,20"},
                                               {"K11*+1,20", "K11*,20"},
                                               {"S5", "S5"},
                                               {"C4,6", "C4,6"}}) {
        EXPECT_EQ(Topology::parse(text).to_string(), canonical);
    }
    for (const char* text : {"X5", "Tx", "T-1,4", "T5,5,5", "T5*,5", "K5*,5*", "T5+1,5+1", "T0,5+1",
                             "S4,5", "C0,4", "P5+1,5"}) {
        EXPECT_THROW(Topology::parse(text), Error) << text;
    }
}

} // namespace
} // namespace damier::test
