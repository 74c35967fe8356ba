// Other people's real files, where DAMIER_CORPUS names a folder of them.

#include "support/life.hpp"

namespace damier::test {
namespace {

class Corpus : public testing::Test {
    void SetUp() override {
        if (corpus().empty()) GTEST_SKIP() << "DAMIER_CORPUS is not set";
    }
};

TEST_F(Corpus, GridPopulationsMatch) {
    const auto rows = read_table(corpus() / "grids/populations.tsv");
    EXPECT_EQ(rows.size(), 512U);
    for (const auto& row : rows) {
        Pattern pattern = load_pattern(corpus() / "grids" / row[0]);
        const Topology torus = pattern.world.topology;
        if (row[1] == "0")
            pattern.world.topology = Topology::dead_border(torus.width(), torus.height());
        pattern.world.ageing = row[2] == "1";
        EXPECT_EQ(advanced(pattern, std::stoi(row[3])).population().to_string(), row[4])
            << testing::PrintToString(row);
    }
}

TEST_F(Corpus, EveryGridReadsButTheTwoDamagedOnes) {
    for (const auto& row : read_table(corpus() / "grids/SOURCES.tsv")) {
        const std::string& name = row[0];
        const char* expected = name == "grille11.txt"    ? "outside the grid"
                               : name == "grille9-d.txt" ? "since the count above is 9"
                                                         : "(no error)";
        EXPECT_THAT(error_of([&] { load_pattern(corpus() / "grids" / name); }),
                    HasSubstr(expected));
    }
}

TEST_F(Corpus, LifeWikiPopulationsMatch) {
    const auto rows = read_table(corpus() / "lifewiki/populations.tsv");
    EXPECT_FALSE(rows.empty());
    for (const auto& row : rows) {
        EXPECT_EQ(load_pattern(corpus() / "lifewiki" / row[0]).population().to_string(), row[1])
            << row[0];
    }
}

} // namespace
} // namespace damier::test
