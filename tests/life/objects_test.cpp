// Separating a pattern, and what analyze() makes of that.

#include "life/objects/local_law.hpp"
#include "life/objects/marks.hpp"
#include "life/objects/rarer_names.hpp"
#include "support/families.hpp"
#include "support/life.hpp"
#include "support/plain_separation.hpp"

namespace damier::test {
namespace {

Pattern drawn(const std::string& runs, const std::string& rule = "B3/S23") {
    return parse_pattern("x=0,y=0,rule=" + rule + '\n' + runs);
}

ObjectCounts counts_in(const Pattern& pattern) {
    ObjectCounts counts;
    Points all;
    for (const Object& object : separate(pattern)) {
        ++counts[object.apgcode];
        for (const auto& cell : points_of(object.pattern)) EXPECT_TRUE(all.insert(cell).second);
    }
    EXPECT_EQ(all, points_of(pattern));
    return counts;
}

Analysis of_golly(const std::string& path, std::int64_t limit = 100'000) {
    return analyze(load_pattern("/usr/share/golly/Patterns/Life/" + path),
                   {.max_generations = limit});
}

TEST(Objects, ThoseThatDoNotNeedEachOtherCountApart) {
    EXPECT_EQ(counts_in(drawn("2ob2o$2ob2o!")), (ObjectCounts{{"xs4_33", 2}}));
    EXPECT_EQ(counts_in(advanced(drawn("3o$bo!"), 20)), (ObjectCounts{{"xp2_7", 4}}));
    // Two gliders whose boxes touch.
    EXPECT_EQ(counts_in(drawn("bo4bo$2bo4bo$3o2b3o!")), (ObjectCounts{{"xq4_153", 2}}));
    // A table needs the block that it stands on.
    EXPECT_EQ(counts_in(drawn("2o$2o2$4o$o2bo!")), (ObjectCounts{{"xs10_32qr", 1}}));
}

TEST(Objects, OneInSeveralPiecesIsWholeInEveryPhase) {
    for (const auto& [name, period] :
         std::map<std::string, int>{{"pentadecathlon", 15}, {"pulsar", 3}, {"hwss", 4}}) {
        const std::string code = analyze(built_in(name)).apgcode;
        for (int phase = 0; phase < period; ++phase)
            EXPECT_EQ(counts_in(advanced(built_in(name), phase)), (ObjectCounts{{code, 1}}))
                << phase;
    }
}

TEST(Objects, AreTakenAsTheyStandAndTheRestIsUnnamed) {
    EXPECT_EQ(counts_in(drawn("bo$2bo$3o5$8b2o$8b2o!")),
              (ObjectCounts{{"xq4_153", 1}, {"xs4_33", 1}}));
    EXPECT_EQ(counts_in(drawn("b2o$2o$bo9$2o$2o!")), (ObjectCounts{{"", 1}, {"xs4_33", 1}}));
    const Object glider = separate(built_in("glider")).at(0);
    EXPECT_EQ(std::tuple(glider.period, glider.dx, glider.dy), std::tuple(4, 1, 1));
    EXPECT_TRUE(separate(Pattern()).empty());
    EXPECT_THAT(error_of([] { separate(drawn("3o!", "B3/S23:T9,9")); }),
                HasSubstr("only on the plane"));
}

TEST(Objects, AreSteppedAsTheEnginesDoUnderEveryRule) {
    const TempDir folder;
    for (int seed = 0; seed < 400; ++seed) {
        Dice dice(seed);
        const Rect area{dice.between(-9, 0), dice.between(-9, 0), 9, 8};
        Pattern start;
        if (seed % 4 == 0) {
            const World world = random_world(dice, {});
            start = life::without_marks(
                Pattern(random_cells(dice, world, area, dice.one_in(3)), world), 1 << 30);
        } else {
            const std::string text = seed % 4 == 1   ? random_larger_than_life(dice).text
                                     : seed % 4 == 2 ? random_margolus(dice).text
                                                     : random_table(dice).text;
            if (seed % 4 == 3) folder.write("Random.rule", text);
            const Rule rule = Rule::find(seed % 4 == 3 ? "Random" : text, {folder.path("")});
            start = Pattern(random_states(dice, rule.states(), area), {.rule = rule});
        }
        if (!life::has_objects(start.world)) continue;
        start.generation = dice.between(0, 1);
        const life::LocalLaw law(start);
        Game game(start);
        life::CellList cells = life::list_cells(game.pattern()).value();
        for (int time = 0; time < (start.world.ageing ? 10 : 3); ++time) {
            cells = law.next(cells, time);
            game.update();
            ASSERT_TRUE(cells == life::list_cells(game.pattern())) << to_text(start);
        }
    }
}

TEST(Objects, AreFoundInEveryFamily) {
    for (const auto& [rule, runs, expected] :
         std::vector<std::tuple<std::string, std::string, ObjectCounts>>{
             {"/2/3", "AB6.BA$AB6.BA!", {{"xq1_03_3", 2}}},
             {"B013j5j6a/S1", "bo$bo$o20$o$bo$bo!", {{"xq2_16", 2}}},
             {"LifeHistory", ".A$2.A$3A9$F!", {{"xq4_153", 1}, {"xs1_0_1_1", 1}}},
             {"LifeSuper", ".M$2.M$3M9$F!", {{"xq4_153", 1}, {"xs1_0_1_1", 1}}},
             {"R2,C2,S4-5,B5", "2b2o16b2o$2o20b2o$o22bo$2o20b2o$2b2o16b2o!", {{"xq1_eahh", 2}}},
             {"BBM", "9bo5$20bo!", {{"xq2_1", 2}}}}) {
        const Pattern pattern = drawn(runs, rule);
        const Analysis found = analyze(pattern);
        EXPECT_TRUE(found.exact) << rule;
        EXPECT_EQ(found.objects, expected) << rule;
        for (const Object& object : separate(pattern)) {
            const Analysis opened =
                analyze(parse_pattern(object.apgcode, {.rule = pattern.world.rule}));
            EXPECT_EQ(std::tuple(opened.apgcode, opened.delay, opened.period),
                      std::tuple(object.apgcode, 0, object.period));
        }
    }
}

TEST(Objects, AnApgcodeWithLayersNeedsARuleThatHasThem) {
    EXPECT_THAT(error_of([] { parse_pattern("xq1_3_03"); }), HasSubstr("needs its rule"));
    for (const char* code : {"xq1_3_3", "xq1_3_03_03"}) {
        EXPECT_THAT(error_of([&] { parse_pattern(code, {.rule = Rule::parse("/2/3")}); }),
                    HasSubstr("has states that the rule /2/3 lacks"));
    }
}

TEST(Objects, EachRarerNameIsOfOneObject) {
    for (const auto& [code, name] : life::rarer_names) {
        EXPECT_EQ(analyze(parse_pattern(code)).objects, (ObjectCounts{{std::string(code), 1}}));
        EXPECT_EQ(std::ranges::count(life::rarer_names, name, &life::RarerName::name), 1) << name;
    }
}

TEST(Objects, HaveCommonNames) {
    EXPECT_EQ(common_name("xs7_2596"), "loaf");
    EXPECT_EQ(common_name("xs10_32qr"), "block on table");
    EXPECT_EQ(common_name("xs8_rr"), "");
    EXPECT_EQ(
        describe(ObjectCounts{{"xs7_2596", 1200}, {"xs8_rr", 3}, {"xs10_32qr", 2}, {"xp2_7", 1}}),
        "1,200 loaves, 3 xs8_rr, 2 × block on table, 1 blinker");
}

TEST(Objects, TheLifespanIsWhenTheyAreAllThere) {
    int longer_than_the_delay = 0;
    for (int seed = 0; seed < 40; ++seed) {
        const Pattern soup = make_soup(std::to_string(seed));
        const Analysis found = analyze(soup);
        const std::int64_t lifespan = found.lifespan.value();
        const Pattern late = advanced(soup, lifespan + 6000);
        EXPECT_EQ(found.objects, separate_plainly(late, 12)) << seed;

        // Run backwards by whole periods, the late objects give the pattern then and not before.
        const auto is_made_of_them = [&](std::int64_t time) {
            Points expected;
            for (const Object& object : separate(late)) {
                const std::int64_t periods = 1 + ((lifespan + 6000 - time) / object.period);
                const std::int64_t ahead = time + (periods * object.period) - lifespan - 6000;
                for (const auto& [x, y] : points_of(advanced(object.pattern, ahead)))
                    expected.emplace(x - (periods * object.dx), y - (periods * object.dy));
            }
            return points_of(advanced(soup, time)) == expected;
        };
        if (lifespan > 700) continue;
        EXPECT_TRUE(is_made_of_them(lifespan)) << seed;
        EXPECT_FALSE(is_made_of_them(lifespan - 1)) << seed;
        longer_than_the_delay += lifespan > found.delay ? 1 : 0;
    }
    EXPECT_GT(longer_than_the_delay, 0);
}

TEST(Statistics, AreThoseOfTheInfoboxes) {
    const CycleStatistics pulsar = analyze(built_in("pulsar")).statistics.value();
    EXPECT_NEAR(pulsar.heat, 42.7, 0.05);
    EXPECT_NEAR(pulsar.volatility, 0.73, 0.005);
    EXPECT_EQ(std::tuple(pulsar.mod, pulsar.min_population, pulsar.max_population, pulsar.width,
                         pulsar.height),
              std::tuple(3, 48, 72, 15, 15));
    const CycleStatistics glider = analyze(built_in("glider")).statistics.value();
    EXPECT_EQ(std::tuple(glider.heat, glider.mod, glider.width, glider.min_totalistic_rule,
                         glider.max_totalistic_rule),
              std::tuple(4.0, 2, 3, "B3/S23", "B3678/S0235678"));
    // A blinker and a pulsar apart: no cell has their common period.
    Game both(built_in("pulsar"));
    for (int x = 20; x < 23; ++x) both.set_cell(x, 0, Cell::alive());
    const Analysis found = analyze(both.pattern());
    EXPECT_EQ(std::tuple(found.period, found.statistics->strict_volatility, found.objects->size()),
              std::tuple(6, 0.0, 2U));
    EXPECT_EQ(analyze(drawn("3o!", "B3/S23:T9,9")).statistics->min_rule, "");
}

TEST(Statistics, TheRangeOfRulesIsExact) {
    for (const char* name : {"glider", "pentadecathlon", "eater", "lwss"}) {
        const Analysis found = analyze(built_in(name));
        const Rule least = Rule::parse(found.statistics->min_rule);
        const Rule most = Rule::parse(found.statistics->max_rule);
        const auto keeps_its_phases = [&](const Rule& rule) {
            Pattern changed = built_in(name);
            changed.world.rule = rule;
            for (int time = 1; time <= found.period; ++time) {
                if (points_of(advanced(changed, time)) != points_of(advanced(built_in(name), time)))
                    return false;
            }
            return true;
        };
        EXPECT_TRUE(keeps_its_phases(least) && keeps_its_phases(most)) << name;
        for (const char* text : {"B3-j/S23", "B34w/S23", "B36/S23", "B3/S2-i3", "B3/S234q",
                                 "B2n3/S23", "B3-q/S23-k"}) {
            const Rule rule = Rule::parse(text);
            bool is_between = true;
            for (unsigned cells = 0; cells < 512; ++cells)
                is_between &= lives(least, cells) <= lives(rule, cells) &&
                              lives(rule, cells) <= lives(most, cells);
            EXPECT_EQ(keeps_its_phases(rule), is_between) << name << ' ' << text;
        }
    }
}

TEST(Emitters, AGunWhoseShipsVaryInPopulation) {
    const Analysis found = analyze(drawn("4b2o2$3o4b3o2$4b2o!", "B2-ak3ain/S1"));
    // Its ships have period 4, so their phases alternate.
    EXPECT_EQ(std::tuple(found.kind, found.period, found.emitter->kind, found.emitter->period,
                         found.emitter->output),
              std::tuple(Analysis::Kind::grows, 116, Emitter::Kind::gun, 58,
                         ObjectCounts{{"xq4_255", 2}}));
}

TEST(Emitters, HaveTheirTruePeriodAndOutput) {
    const Analysis train = of_golly("Puffers/puffer-train.rle");
    EXPECT_EQ(std::tuple(train.period, train.emitter->kind, train.emitter->period, speed_of(train)),
              std::tuple(210, Emitter::Kind::puffer, 140, "c/2 orthogonal"));
    EXPECT_EQ(train.emitter->output.at("xp2_7"), 44);
}

TEST(Emitters, AnOscillatorBesideTheStreamIsNoPartOfTheGun) {
    const Pattern figure_eight = shifted(parse_pattern("3o$3o$3o$3b3o$3b3o$3b3o!"), 35, 13);
    const Analysis found = analyze(built_in("gosper-gun") | figure_eight);
    EXPECT_EQ(std::tuple(found.exact, found.emitter->period, found.emitter->output,
                         found.statistics->width),
              std::tuple(true, 30, ObjectCounts{{"xq4_153", 1}}, 36));
}

TEST(Emitters, AGunHasTheFiguresOfItsOwnCellsInEveryPhase) {
    for (const int phase : {0, 7, 500}) {
        const Analysis found = analyze(advanced(built_in("gosper-gun"), phase));
        const CycleStatistics gun = found.statistics.value();
        EXPECT_EQ(std::tuple(found.exact, gun.width, gun.height, gun.min_population,
                             gun.max_population, gun.max_totalistic_rule),
                  std::tuple(true, 36, 9, 36, 61, "B38/S238"));
        EXPECT_NEAR(gun.heat, 36.8, 0.05);
    }
}

TEST(Emitters, AreProvedUnderOtherFamilies) {
    Pattern gun = built_in("gosper-gun");
    for (const char* rule : {"R1,C0,M0,S2..3,B3..3,NM", "LifeInvestigator", "LifeSuper"}) {
        gun.world.rule = Rule::parse(rule);
        const Analysis found = analyze(gun);
        EXPECT_TRUE(found.exact) << rule;
        EXPECT_EQ(describe(found), "Gun, period 30, firing 1 glider each period.") << rule;
    }
}

TEST(Emitters, AreToldApart) {
    EXPECT_EQ(describe(of_golly("Rakes/c3-forward-rake-p159.rle")),
              "Rake, period 159, speed c/3 orthogonal, firing 1 glider each period.");
    EXPECT_EQ(describe(of_golly("Guns/period-52-glider-gun.rle")),
              "Gun, period 52, firing 1 glider each period.");
    // Its trail is a fuse, which has no separate objects.
    const Emitter fuse = of_golly("Puffers/pi-fuse-puffer.rle", 4000).emitter.value();
    EXPECT_EQ(std::tuple(fuse.kind, fuse.period, fuse.output.size()),
              std::tuple(Emitter::Kind::puffer, 18, 0U));
}

TEST(Marks, AreLeftOutExceptForWalls) {
    for (const char* rule : {"LifeHistory", "LifeSuper"}) {
        const Analysis found = analyze(drawn(".C$2.A$3A3B!", rule));
        EXPECT_EQ(std::tuple(speed_of(found), found.population, found.apgcode),
                  std::tuple("c/4 diagonal", BigInt(5), "xq4_153"));
    }
    const Analysis walled = analyze(drawn("2AF$2A!", "LifeHistory"));
    EXPECT_EQ(std::tuple(walled.kind, walled.population),
              std::tuple(Analysis::Kind::still, BigInt(1)));
}

} // namespace
} // namespace damier::test
