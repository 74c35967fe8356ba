#include "life/search/search_state.hpp"
#include "support/every_pattern.hpp"

#include <fmt/format.h>

namespace damier::test {
namespace {

using search::Answer;
using Verdict = Answer::Verdict;
using testing::ElementsAre;

const search::SearchOptions every_find{.count = 100'000, .threads = 1};
const search::SearchOptions first_find{.threads = 1};

Rule seeded_search_rule(Dice& dice, int seed) {
    return lively_rule(dice, static_cast<RuleKind>(seed % 4));
}

bool flickers(const Rule& rule) { return lives(rule, 0) && !lives(rule, 511); }

std::vector<std::string> codes_found(const Answer& answer) {
    std::vector<std::string> codes;
    codes.reserve(answer.found.size());
    for (const search::Find& find : answer.found) codes.push_back(find.apgcode);
    std::ranges::sort(codes);
    return codes;
}

Points mirrored_points(const Points& cells, std::int64_t width) {
    Points image;
    for (const auto& [x, y] : cells) image.emplace(width - 1 - x, y);
    return image;
}

/// The cycles that trying every pattern gives, each once.
std::set<Points> cycles_in(const TinyLife& life, Rect box, int period, Point shift,
                           const std::function<bool(const Points&)>& is_allowed) {
    std::set<Points> shapes;
    for (const Points& cells : every_pattern(box)) {
        if (!is_allowed(cells)) continue;
        const std::vector phases = life.cycle(cells, period);
        if (std::ssize(phases) == period + 1 && phases.back() == moved_points(cells, shift) &&
            std::all_of(phases.begin(), phases.end() - 1,
                        [&](const Points& phase) { return lies_within(phase, box); }))
            shapes.insert(life.shape_of_cycle(phases));
    }
    return shapes;
}

void expect_cycles(const Answer& answer, const std::set<Points>& expected, const TinyLife& life,
                   int period) {
    std::set<Points> shapes;
    for (const search::Find& find : answer.found)
        shapes.insert(life.shape_of_cycle(life.cycle(points_of(find.pattern), period)));
    EXPECT_EQ(shapes, expected);
    EXPECT_EQ(answer.found.size(), expected.size());
    EXPECT_EQ(answer.result, expected.empty() ? Verdict::none : Verdict::found);
    EXPECT_TRUE(answer.complete);
}

TEST(SearchInBox, FindsTheCyclesThatTryingEveryPatternDoes) {
    std::array<int, 2> with_finds{};
    for (int seed = 0; seed < 48; ++seed) {
        Dice dice(seed);
        Rule rule = seeded_search_rule(dice, seed);
        const int period = flickers(rule) ? dice.pick<int>({2, 4}) : dice.between(1, 4);
        const auto shift =
            dice.pick<Point>({{}, {}, {0, -1}, {0, -1}, {1, 0}, {-1, -1}, {0, period}});
        const auto [width, height] =
            dice.pick<std::pair<int, int>>({{3, 3}, {5, 2}, {2, 5}, {3, 3}});
        rule = with_planted_cycle(dice, rule, {0, 0, width, height}, period, shift);
        // Only CaDiCaL can count cells, so this tries both solvers.
        const bool fewest = seed % 8 >= 4;
        const std::string speed = fmt::format("({},{})c/{}", shift.x, shift.y, period);
        SCOPED_TRACE(fmt::format("seed {}: {} in {}", seed, speed, rule.to_string()));
        const TinyLife life(rule);
        const auto expected =
            cycles_in(life, {0, 0, width, height}, period, shift, [](auto&) { return true; });
        expect_cycles(
            shift == Point{}
                ? search::oscillator({period, width, height, "none", rule, fewest}, every_find)
                : search::ship({speed, width, height, false, "none", rule, fewest}, every_find),
            expected, life, period);
        with_finds.at(shift == Point{} ? 0 : 1) += expected.empty() ? 0 : 1;
    }
    EXPECT_THAT(with_finds, testing::Each(testing::Ge(5)));
}

TEST(SearchInBox, KeepsToASymmetry) {
    int with_finds = 0;
    for (int seed = 0; seed < 36; ++seed) {
        Dice dice(seed);
        const Rule rule = lively_rule(dice, RuleKind::totalistic);
        const int period = dice.between(1, 2);
        const std::string symmetry = std::array{"odd", "even", "gutter", "D2_x", "C2_2", "C4_1"}.at(
            static_cast<std::size_t>(seed % 6));
        const int width = symmetry == "even" || symmetry == "C2_2" ? 4 : 3;
        const auto has_symmetry = [&](const Points& cells) {
            return std::ranges::all_of(cells, [&](const auto& cell) {
                const auto [x, y] = cell;
                if (symmetry == "gutter" && x == 1) return false;
                return cells.contains(symmetry == "D2_x"   ? std::pair(y, x)
                                      : symmetry == "C2_2" ? std::pair(3 - x, 2 - y)
                                      : symmetry == "C4_1" ? std::pair(2 - y, x)
                                                           : std::pair(width - 1 - x, y));
            });
        };
        SCOPED_TRACE(fmt::format("seed {}: {} in {}", seed, symmetry, rule.to_string()));
        const TinyLife life(rule);
        std::set expected = cycles_in(life, {0, 0, width, 3}, period, {}, [&](const Points& cells) {
            return has_symmetry(cells) && has_symmetry(life.next(cells, 0));
        });
        // A box that is too wide for the symmetry comes to the same.
        expect_cycles(search::oscillator({period, 4, 3, symmetry, rule}, every_find), expected,
                      life, period);
        with_finds += expected.empty() ? 0 : 1;
    }
    EXPECT_GE(with_finds, 8);
}

TEST(SearchInBox, GivesTheKnownAnswers) {
    EXPECT_EQ(search::ship({"c/3", 16, 5}, first_find).found.at(0).pattern.population(), 25);
    EXPECT_EQ(
        search::ship({"c/3", 12, 13, false, "even"}, first_find).found.at(0).pattern.population(),
        44);
    EXPECT_EQ(search::oscillator({3, 5, 5}, first_find).result, Verdict::none);
    EXPECT_THAT(codes_found(search::ship({"2c/4", 6, 6}, first_find)), ElementsAre("xq4_6frc"));
    EXPECT_THAT(codes_found(search::ship({"c/4", 4, 4, true}, every_find)), ElementsAre("xq4_153"));
    EXPECT_THAT(codes_found(search::oscillator({2, 4, 4}, every_find)),
                ElementsAre("xp2_2a54", "xp2_318c", "xp2_7", "xp2_7e"));
}

TEST(SearchInBox, TriesSymmetricAnswersFirstInALargeBox) {
    const Answer answer = search::oscillator({3, 14, 14}, first_find);
    EXPECT_THAT(answer.found.at(0).apgcode, StartsWith("xp3_"));
    EXPECT_THAT(answer.bounds, HasSubstr("14x14, with symmetry none"));
}

TEST(SearchInBox, AnOscillatorMatchesItsDrawingAndMayOutgrowIt) {
    const Answer answer =
        search::oscillator({.period = 2, .drawing = search::parse_sketch("O??")}, every_find);
    ASSERT_THAT(codes_found(answer), ElementsAre("xp2_7"));
    EXPECT_EQ(points_of(answer.found[0].pattern), (Points{{0, 0}, {1, 0}, {2, 0}}));
    EXPECT_EQ(search::oscillator(
                  {.period = 2, .width = 3, .height = 2, .drawing = search::parse_sketch("O??")})
                  .result,
              Verdict::none);
}

TEST(SearchForParents, FindsThoseThatTryingEveryPatternDoes) {
    int with_finds = 0;
    for (int seed = 0; seed < 16; ++seed) {
        Dice dice(seed);
        const Rule rule = seeded_search_rule(dice, seed);
        const int generations = dice.between(1, 2);
        Pattern target = pattern_from_cells(seed % 5 == 0 ? std::vector<Point>{{0, 0}, {1, 0}}
                                                          : std::vector<Point>{{0, 0}});
        target.world.rule = rule;
        SCOPED_TRACE(fmt::format("seed {}: {}", seed, rule.to_string()));
        const TinyLife life(rule);
        std::set<Points> expected;
        for (const Points& cells : every_pattern({-1, -1, seed % 5 == 0 ? 4 : 3, 3})) {
            Points later = cells;
            for (int generation = -generations; generation < 0; ++generation)
                later = life.next(later, generation);
            if (later == points_of(target)) expected.insert(life.shape(cells));
        }
        const bool fewest = seed % 8 >= 4;
        const Answer answer = search::parent(target, {generations, fewest, 1}, every_find);
        std::set<Points> shapes;
        std::vector<BigInt> populations;
        for (const search::Find& find : answer.found) {
            shapes.insert(life.shape(points_of(find.pattern)));
            populations.push_back(find.pattern.population());
        }
        EXPECT_EQ(shapes, expected);
        EXPECT_EQ(answer.found.size(), expected.size());
        EXPECT_TRUE(!fewest || std::ranges::is_sorted(populations));
        with_finds += expected.empty() ? 0 : 1;
    }
    EXPECT_GE(with_finds, 8);
}

TEST(SearchForParents, TellsAGardenOfEdenFromAPatternWhoseSurroundingsCannotDie) {
    const auto parents = [](const char* drawing, const char* rule) {
        return search::parent(search::parse_sketch(drawing, {.rule = Rule::parse(rule)}), {},
                              first_find);
    };
    // Only a cell with no neighbour lives on, so no two live cells can touch.
    EXPECT_TRUE(parents("OO", "B/S0").garden_of_eden);
    EXPECT_EQ(parents("O.O", "B/S0").result, Verdict::found);
    // The middle of a 3x3 square is the only cell that can live, so the gap would be filled.
    EXPECT_TRUE(parents("O.O", "B/S8").garden_of_eden);
    const Answer corner = parents("O..\n..O", "B/S8");
    EXPECT_EQ(corner.result, Verdict::found);
    // Here any pattern outgrows its box on every side, so none becomes a single cell.
    const Answer lone = parents("O", "B12345678/S012345678");
    EXPECT_EQ(lone.result, Verdict::none);
    EXPECT_FALSE(lone.garden_of_eden);
    EXPECT_THAT(lone.bounds, HasSubstr("of any size"));
}

TEST(SearchForParents, WidensItsMarginAsNeededAndGoesBackSeveralGenerations) {
    for (const char* name : {"pulsar", "gosper-gun"}) {
        const Answer answer = search::parent(built_in(name), {}, first_find);
        EXPECT_TRUE(same_cells(advanced(answer.found.at(0).pattern, 1), built_in(name)));
    }
    EXPECT_TRUE(same_cells(
        advanced(search::parent(built_in("glider"), {.generations = 3}).found.at(0).pattern, 3),
        built_in("glider")));
    const Pattern row = parse_pattern("10o!");
    EXPECT_EQ(search::parent(row, {.margin = 0}).result, Verdict::none);
    EXPECT_THAT(search::parent(row, {.margin = 0}).bounds, HasSubstr("within 0 cells"));
    EXPECT_EQ(
        search::parent(parse_pattern("2o$2o!"), {.fewest = true}).found.at(0).pattern.population(),
        3);
}

TEST(SearchForStillLifes, FindsThoseThatTryingEveryPatternDoes) {
    for (int seed = 0; seed < 12; ++seed) {
        Dice dice(seed);
        const Rule rule = lively_rule(dice, static_cast<RuleKind>(seed % 3));
        const TinyLife life(rule);
        const auto expected = cycles_in(life, {0, 0, 4, 3}, 1, {}, [](const Points& cells) {
            return cells.contains({1, 0}) && !cells.contains({1, 1});
        });
        expect_cycles(
            search::still(search::parse_sketch("?O??\n?.??\n????", {.rule = rule}), {}, every_find),
            expected, life, 1);
    }
}

TEST(SearchForStillLifes, AddsAnyCellsToAPatternWithNoUnknownOnes) {
    const Pattern hook = parse_pattern("2o$obo$2bo$2bo!");
    const Answer answer = search::still(hook, {.fewest = true});
    EXPECT_THAT(codes_found(answer), ElementsAre("xs7_178c"));
    EXPECT_EQ((hook - answer.found.at(0).pattern).population(), 0);
    EXPECT_THAT(search::still(parse_pattern("6o!"), {}, first_find).bounds,
                Not(HasSubstr("within 1 cell")));
    const Answer crowded = search::still(parse_pattern("3o$3o!"));
    EXPECT_EQ(crowded.result, Verdict::none);
    EXPECT_THAT(crowded.bounds, HasSubstr("of any size"));
}

TEST(SearchByWidth, GivesTheKnownAnswers) {
    // Each speed has no ship at the narrower width. A population of 0 stands for none.
    for (const auto& [speed, symmetry, width, population] :
         std::vector<std::tuple<const char*, const char*, int, int>>{{"c/3", "even", 10, 0},
                                                                     {"c/3", "even", 12, 44},
                                                                     {"c/3", "none", 8, 0},
                                                                     {"c/4", "odd", 11, 0},
                                                                     {"c/4", "odd", 13, 66},
                                                                     {"c/4", "even", 14, 0},
                                                                     {"2c/5", "odd", 13, 0},
                                                                     {"2c/5", "odd", 15, 44},
                                                                     {"2c/4", "none", 4, 0},
                                                                     {"2c/4", "none", 5, 9}}) {
        const Answer answer = search::ship({speed, width, 0, false, symmetry}, first_find);
        EXPECT_EQ(answer.result, population == 0 ? Verdict::none : Verdict::found) << speed;
        EXPECT_EQ(answer.found.empty() ? 0 : answer.found[0].pattern.population(), population)
            << speed;
    }
}

/// The rows and the box share no code, and the box is held to trying every pattern.
TEST(SearchByWidth, FindsAShipWheneverABoxHasOne) {
    std::array<int, 2> results{};
    for (int seed = 0; seed < 160; ++seed) {
        Dice dice(seed);
        Rule rule = seeded_search_rule(dice, seed);
        const int period = flickers(rule) ? dice.pick<int>({2, 2, 4}) : dice.between(1, 4);
        const int shift = dice.between(1, period) * (dice.one_in(4) ? 1 : -1);
        const std::string symmetry =
            seed % 4 == 2 ? "none" : dice.pick<const char*>({"none", "odd", "even", "gutter"});
        const int width = symmetry == "none" ? dice.between(2, 3) : dice.between(3, 6);
        const bool is_sideways = seed % 4 == 2 && dice.one_in(2);
        rule = is_sideways ? with_planted_cycle(dice, rule, {0, 0, 4, width}, period, {shift, 0})
                           : with_planted_cycle(dice, rule, {0, 0, width, 4}, period, {0, shift},
                                                symmetry != "none");
        const std::string speed = is_sideways ? fmt::format("({},0)c/{}", shift, period)
                                              : fmt::format("(0,{})c/{}", shift, period);
        SCOPED_TRACE(
            fmt::format("seed {}: {} {} {} in {}", seed, speed, width, symmetry, rule.to_string()));
        const Answer answer = search::ship({speed, width, 0, false, symmetry, rule}, first_find);
        ++results.at(static_cast<std::size_t>(answer.result));
        if (answer.found.empty()) {
            const search::ShipQuery box{
                speed, is_sideways ? 7 : width, is_sideways ? width : 7, false, symmetry, rule};
            EXPECT_EQ(search::ship(box, first_find).result, Verdict::none);
            continue;
        }
        const Pattern& ship = answer.found[0].pattern;
        Pattern phases = ship;
        for (int generation = 1; generation < period; ++generation)
            phases = phases | advanced(ship, generation);
        EXPECT_LE(is_sideways ? phases.bounds()->height : phases.bounds()->width, width);
        const Points cells = points_of(ship);
        EXPECT_TRUE(symmetry == "none" ||
                    cells == mirrored_points(cells, *ship.bounds()->width.to_int64()));
    }
    EXPECT_THAT(results, testing::Each(testing::Ge(20)));
}

TEST(SearchByWidth, PassesOverAShipOfAShorterPeriod) {
    const Rule seeds = Rule::parse("B2/S");
    EXPECT_EQ(search::ship({"c", 4, 0, false, "even", seeds}).result, Verdict::found);
    EXPECT_EQ(search::ship({"2c/2", 4, 0, false, "even", seeds}).result, Verdict::none);
    EXPECT_EQ(search::ship({"4c/8", 5}).result, Verdict::none);
}

TEST(SearchRules, WorkHoweverTheyAreSpelled) {
    const Rule conway = Rule::parse("R1,C0,M0,S2..3,B3..3,NM");
    EXPECT_THAT(codes_found(search::ship({"2c/4", 5, 0, false, "none", conway})),
                ElementsAre("xq4_6frc"));
    // Each cell takes the state of the one to its left.
    const TempDir folder;
    folder.write("Drift.rule", "@RULE "
                               "Drift\n@TABLE\nn_states:2\nneighborhood:oneDimensional\nsymmetries:"
                               "none\n0,1,0,1\n0,1,1,1\n1,0,0,0\n1,0,1,0\n");
    const Rule drift = Rule::find("Drift", {folder.path()});
    EXPECT_EQ(search::ship({"(1,0)c", 1, 1, false, "none", drift}).result, Verdict::found);
    EXPECT_EQ(search::ship({"(-1,0)c", 2, 0, false, "none", drift}).result, Verdict::none);
    EXPECT_THAT(error_of([] {
                    search::oscillator(
                        {2, 4, 4, "none", Rule::parse("M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15")});
                }),
                HasSubstr("only two-state"));
}

TEST(SearchThreads, GiveTheAnswersOfOne) {
    const search::SearchOptions three{.count = 1000, .threads = 3};
    EXPECT_EQ(search::ship({"2c/5", 13, 0, false, "odd"}, three).result, Verdict::none);
    EXPECT_EQ(search::ship({"c/4", 13, 0, false, "odd"}, {.threads = 3}).result, Verdict::found);
    EXPECT_EQ(codes_found(search::oscillator({2, 5, 5}, three)),
              codes_found(search::oscillator({2, 5, 5}, every_find)));
    EXPECT_EQ(search::parent(built_in("lwss"), {.fewest = true}, {.threads = 3})
                  .found.at(0)
                  .pattern.population(),
              search::parent(built_in("lwss"), {.fewest = true}, first_find)
                  .found.at(0)
                  .pattern.population());
}

/// Stops the search again and again, and takes it up from its checkpoint.
Answer in_instalments(const std::function<Answer(const search::SearchOptions&)>& ask,
                      std::int64_t count) {
    const TempDir folder;
    for (int stops = 0;; ++stops) {
        const Answer answer =
            ask({.count = count,
                 .threads = 2,
                 .checkpoint = folder.path("search"),
                 .monitor = [calls = 0, stops](double) mutable { return ++calls <= 1 + stops; }});
        if (answer.stopped_by == Answer::Cutoff::monitor) {
            EXPECT_NE(answer.result, Verdict::none);
            EXPECT_FALSE(answer.complete);
            continue;
        }
        EXPECT_GT(stops, 0);
        return answer;
    }
}

TEST(SearchCheckpoint, LosesNothingOverManyStops) {
    const auto ships = [](int width) {
        return [=](const auto& options) {
            return search::ship({"c/4", width, 0, false, "odd"}, options);
        };
    };
    EXPECT_EQ(in_instalments(ships(13), 1).found.size(), 1U);
    const auto oscillators = [](const auto& options) {
        return search::oscillator({2, 5, 5}, options);
    };
    EXPECT_EQ(codes_found(in_instalments(oscillators, 1000)), codes_found(oscillators(every_find)));
}

TEST(SearchCheckpoint, GoesOnToMoreFindsAndRemembersItsEnd) {
    const TempDir folder;
    const search::Sketch block = parse_pattern("2o$2o!");
    search::SearchOptions options{.count = 2, .checkpoint = folder.path("search")};
    EXPECT_FALSE(search::parent(block, {.margin = 0}, {.checkpoint = options.checkpoint}).complete);
    options.count = 3;
    EXPECT_EQ(search::parent(block, {.margin = 0}, options).found.size(), 2U);
    options.seconds = 0;
    EXPECT_TRUE(search::parent(block, {.margin = 0}, options).complete);
}

TEST(SearchCheckpoint, OfVersion1StillResumes) {
    const TempDir folder;
    const auto from = [&](const char* name) {
        return search::SearchOptions{.threads = 1,
                                     .checkpoint = folder.write(name, contents_of(fixture(name)))};
    };
    EXPECT_EQ(search::ship({"c/3", 12, 0, false, "even"}, from("search-rows-v1.txt"))
                  .found.at(0)
                  .pattern.population(),
              44);
    EXPECT_EQ(
        search::ship({"c/3", 16, 5}, from("search-cases-v1.txt")).found.at(0).pattern.population(),
        25);
}

TEST(SearchCheckpoint, IsRefusedAndKeptUnlessItIsOfThisSearch) {
    const TempDir folder;
    const std::string good = contents_of(fixture("search-rows-v1.txt"));
    const auto complaint = [&](const std::string& text, int width = 12) {
        const std::string path = folder.write("search", text);
        const std::string error =
            error_of([&] { search::ship({"c/3", width, 0, false, "even"}, {.checkpoint = path}); });
        EXPECT_EQ(contents_of(path), text);
        return error;
    };
    EXPECT_THAT(complaint(good, 14), HasSubstr("another search (speed c/3 width 12"));
    EXPECT_THAT(complaint("3o!"), HasSubstr("not the checkpoint of a search"));
    EXPECT_THAT(complaint("damier-search 2\n"), HasSubstr("newer damier"));
    EXPECT_THAT(complaint(good.substr(0, good.rfind("end"))), HasSubstr("cut short"));
    EXPECT_THAT(complaint(good.substr(0, good.rfind("open")) + good.substr(good.rfind("end"))),
                HasSubstr("damaged"));
    auto state = life::searching::parse_search_state(good, "good");
    state.open = {{0, 4000, 1}};
    EXPECT_THAT(complaint(text_of(state)), HasSubstr("damaged"));
}

TEST(SearchLimits, StopItWithoutAClaim) {
    const Answer late = search::ship({"c/3", 10, 0, false, "even"}, {.seconds = 0});
    EXPECT_EQ(late.result, Verdict::stopped);
    EXPECT_EQ(late.stopped_by, Answer::Cutoff::seconds);
    const Answer unproved = search::parent(
        search::parse_sketch("OO", {.rule = Rule::parse("B/S0")}), {}, {.seconds = 0});
    EXPECT_EQ(unproved.result, Verdict::stopped);
    EXPECT_FALSE(unproved.garden_of_eden);
    const Answer front =
        search::ship({"c/7", 16, 0, false, "even"},
                     {.monitor = [calls = 0](double) mutable { return ++calls < 5; }});
    EXPECT_GT(front.partial.value().population(), 0);
    EXPECT_THROW(search::ship({"c/3", 12}, {.memory = 8 << 20}), MemoryError);
    EXPECT_THROW(search::oscillator({4, 100, 100}, {.memory = 8 << 20}), MemoryError);
    EXPECT_EQ(search::ship({"c/4", 13, 0, false, "odd"}, {.memory = 4 << 20}).result,
              Verdict::found);
}

TEST(SearchLimits, RefuseWhatIsImpossible) {
    const auto ship = [](const search::ShipQuery& query) {
        return error_of([&] { search::ship(query); });
    };
    EXPECT_THAT(ship({"3c/2", 5}), HasSubstr("faster than light"));
    EXPECT_THAT(ship({"0c/2", 5}), HasSubstr("does not move"));
    for (const char* speed : {"", "fast", "c/0", "c/", "-c/2", "(1)c/2", "c/2c", "99999999999c/3"})
        EXPECT_THAT(ship({speed, 5}), HasSubstr("is not a speed")) << speed;
    EXPECT_THAT(ship({"c/99", 5}), HasSubstr("periods from 1 to 64"));
    EXPECT_THAT(ship({"c/3", 13}), HasSubstr("limit on the width is 12"));
    EXPECT_THAT(ship({"c/3", 1, 0, false, "even"}), HasSubstr("too narrow"));
    EXPECT_THAT(ship({"c/3", 2'000'000'000, 2'000'000'000}), HasSubstr("65,536 cells"));
    EXPECT_THAT(ship({"c/4", 5, 0, true}), HasSubstr("only orthogonal"));
    EXPECT_THAT(ship({"c/4", 6, 6, true, "even"}), HasSubstr("no ship with that heading"));
    EXPECT_THAT(ship({"c/4", 6, 6, false, "D8_1"}), HasSubstr("none, odd, even or gutter"));
    EXPECT_THAT(ship({"c/4", 5, 0, false, "odd", Rule::parse("B2/S34H")}),
                HasSubstr("lacks the symmetry"));
    EXPECT_THAT(ship({"c/3", 5, 0, false, "none", Rule::parse("B0/S")}),
                HasSubstr("every period is even"));
    EXPECT_THAT(ship({"c/3", 5, 0, false, "none", Rule::parse("B2/S/3")}),
                HasSubstr("only two-state"));
    EXPECT_THAT(error_of([] { search::parent(Pattern()); }), HasSubstr("no cells"));
    EXPECT_THAT(error_of([] { search::still(Pattern::random(8, 8, 0.5, 1)); }),
                HasSubstr("on the plane"));
    EXPECT_THAT(error_of([] { search::parent(parse_pattern("o999999999bo!")); }),
                HasSubstr("65,536 cells"));
}

TEST(SearchSketch, ReadsAZeroAsAPictureWithoutUnknownCellsDoes) {
    for (const char* text : {".0?\n0..", "01?\n100"})
        EXPECT_EQ(points_of(search::parse_sketch(text).pattern), (Points{{1, 0}, {0, 1}})) << text;
    EXPECT_THAT(error_of([] { search::parse_sketch("O0?", {}, "f"); }), StartsWith("f:1:2: "));
}

TEST(SearchSketch, ReadsUntidyDrawingsLikeCleanOnes) {
    const std::string clean = "!Name: what?\n.O?\n??.\n";
    std::vector forms = untidy_forms(clean);
    forms.insert(forms.end(), {clean, ". * ?\n? ? .", "#C a hook\n\n-#?\n??\n", " O?\n??"});
    for (const std::string& text : forms) {
        const search::Sketch sketch = search::parse_sketch(text);
        EXPECT_EQ(points_of(sketch.pattern), (Points{{1, 0}})) << text;
        EXPECT_EQ(sketch.unknown, (std::vector<Point>{{2, 0}, {0, 1}, {1, 1}})) << text;
    }
    EXPECT_THAT(search::parse_sketch("#C why?\nx = 3, y = 1\n3o! really?").unknown,
                testing::IsEmpty());
    EXPECT_THAT(error_of([] { search::parse_sketch("O?\n.Z", {}, "f"); }),
                StartsWith("f:2:2: a drawing has"));
}

} // namespace
} // namespace damier::test
