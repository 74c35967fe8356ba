// Agreement with Golly, through Debian's bgolly and its pattern collection.

#include "life/model/world.hpp"
#include "support/families.hpp"

#include <fmt/format.h>

namespace damier::test {
namespace {

const fs::path golly_folder = "/usr/share/golly";

std::string golly_algorithm(const Rule& rule) {
    switch (rule.family()) {
    case Rule::Family::two_state: return lives(rule, 0) ? "QuickLife" : "HashLife";
    case Rule::Family::generations: return "Generations";
    case Rule::Family::larger_than_life: return "Larger than Life";
    case Rule::Family::von_neumann: return "JvN";
    default: return "RuleLoader";
    }
}

class Golly : public testing::Test {
protected:
    void SetUp() override {
        if (!fs::exists(golly_folder) || shell(folder, "command -v bgolly").status != 0)
            GTEST_SKIP() << "Golly is not installed";
    }

    /// Golly takes `file`, which damier read as `pattern`, to the same cells.
    void expect_agreement(const fs::path& file, const Pattern& pattern, int generations) {
        const Rule& rule = pattern.world.rule;
        // The engines for B0 and Larger than Life save only RLE, without a position.
        const bool is_wide = rule.family() == Rule::Family::larger_than_life;
        const bool placed = !lives(rule, 0) && !is_wide;
        const std::string result = folder.path(placed ? "result.mc" : "result.rle");
        fs::remove(result);
        const Outcome outcome = shell(
            folder,
            fmt::format("bgolly -q -q -a '{}' -s {} -m {} -o {} '{}'", golly_algorithm(rule), rules,
                        (pattern.generation + generations).to_string(), result, file.native()));
        ASSERT_TRUE(fs::exists(result)) << outcome.out << outcome.err;
        Pattern theirs = load_pattern(result);
        Pattern ours = advanced(pattern, generations);
        EXPECT_EQ(ours.world, theirs.world);
        if (pattern.world.topology == Topology() && !is_wide) {
            EXPECT_TRUE(
                same_cells(advanced(pattern, generations, {.engine = EngineKind::hash}), ours));
        }
        if (placed) {
            EXPECT_EQ(ours.generation, theirs.generation);
            EXPECT_TRUE(same_cells(ours, theirs)) << "after " << generations;
        } else {
            ours.description = theirs.description = {};
            const auto runs = [](const Pattern& cells) {
                const std::string text = to_text(cells);
                return text.substr(text.find("x = "));
            };
            EXPECT_EQ(runs(ours), runs(theirs)) << "after " << generations;
        }
    }

    TempDir folder;
    std::string rules = golly_folder / "Rules/";
};

TEST_F(Golly, ContinuesOurFilesToTheSameResult) {
    for (int seed = 0; seed < 250 && !HasFailure(); ++seed) {
        Dice dice(seed);
        const int width = dice.between(2, 30);
        const int height = dice.between(2, 30);
        const auto topology = dice.pick<Topology>(
            {Topology(), random_finite_topology(dice, width, height),
             random_finite_topology(dice, width, height),
             dice.pick<Topology>({Topology::torus(0, height), Topology::torus(width, 0),
                                  Topology::dead_border(0, height),
                                  Topology::dead_border(width, 0)})});
        const World world{random_rule(dice), topology};
        SCOPED_TRACE(fmt::format("seed {}, {}", seed, life::rule_string(world)));
        const Pattern pattern =
            advanced(Pattern(random_cells(dice, world, Rect::centred(width, height), false), world),
                     dice.between(0, 3));
        // Golly 3.3 runs a two-state MAP wrongly from any macrocell file, even its own.
        const bool as_rle =
            lives(world.rule, 0) ||
            (world.rule.to_string().starts_with("MAP") && world.rule.states() == 2) ||
            dice.one_in(2);
        const std::string file = folder.path(as_rle ? "ours.rle" : "ours.mc");
        save_pattern(pattern, file);
        expect_agreement(file, pattern, dice.between(1, 30));
    }
}

TEST_F(Golly, AgreesOnRandomTablesAndLargerThanLife) {
    rules = folder.path();
    for (int seed = 0; seed < 120 && !HasFailure(); ++seed) {
        Dice dice(seed);
        const bool is_table = seed % 2 == 0;
        const std::string text =
            (is_table ? random_table(dice) : random_larger_than_life(dice, true)).text;
        SCOPED_TRACE(text);
        if (is_table) folder.write("Random.rule", text);
        const World world{Rule::find(is_table ? "Random" : text, {folder.path()}),
                          dice.pick<Topology>({Topology(), Topology::torus(40, 30),
                                               Topology::dead_border(40, 30)})};
        const Pattern pattern(random_states(dice, world.rule.states(), Rect::centred(40, 30)),
                              world);
        save_pattern(pattern, folder.path("ours.rle"));
        expect_agreement(folder.path("ours.rle"), pattern, dice.between(1, 8));
    }
}

TEST_F(Golly, AgreesOnSoupsOfEveryStateUnderTheBuiltInRules) {
    for (const char* name :
         {"JvN29", "Nobili32", "Hutton32", "WireWorld", "Langtons-Ant", "Banks-I"}) {
        SCOPED_TRACE(name);
        Dice dice(1);
        const Rule rule = Rule::parse(name);
        const Pattern pattern(random_states(dice, rule.states(), Rect::centred(300, 300)), {rule});
        save_pattern(pattern, folder.path("ours.rle"));
        expect_agreement(folder.path("ours.rle"), pattern, 3);
    }
}

TEST_F(Golly, OpensAFileWithAgesAndNonViableCells) {
    const Pattern pattern = advanced(built_in("walled-garden"), 3);
    save_pattern(pattern, folder.path("ours.rle"));
    EXPECT_THAT(shell(folder, "bgolly -m 3 ours.rle").out,
                HasSubstr("\n3: " + pattern.population().to_string()));
}

/// The collection is run in parts, so that every core has one.
class GollyCollection : public Golly, public testing::WithParamInterface<int> {};
constexpr int collection_parts = 4;
INSTANTIATE_TEST_SUITE_P(Part, GollyCollection, testing::Range(0, collection_parts));

TEST_P(GollyCollection, RunsToTheSameResult) {
    int supported = 0;
    for (const auto& entry : fs::recursive_directory_iterator(golly_folder / "Patterns")) {
        const fs::path& file = entry.path();
        if (!entry.is_regular_file() || file.extension() == ".zip" || file.extension() == ".lua")
            continue;
        if (supported++ % collection_parts != GetParam()) continue;
        SCOPED_TRACE(file.native());
        const Pattern pattern = load_pattern(file);
        for (const int generations : {7, 30}) expect_agreement(file, pattern, generations);
    }
    EXPECT_EQ(supported, 341);
}

} // namespace
} // namespace damier::test
