// The view, the findings, the tabs and the browser.

#include "play/life/tabs.hpp"
#include "play/life/thumbnail.hpp"
#include "play/life_control.hpp"
#include "support/pictures.hpp"

namespace damier::test {
namespace {

class LifeWatching : public LifeControl {
protected:
    [[nodiscard]] Rect dots_of_pattern() const {
        return life->camera().dots_of(life->frame().pattern.bounds().value());
    }
};

TEST_F(LifeWatching, KeepsFittingUntilThePlayerPans) {
    constexpr Rect screen{0, 0, 160, 160};
    start(built_in("gosper-gun"));
    press({LifeAction::auto_fit});
    for (const char* generation : {"300", "1e5", "0"}) {
        go_to(generation);
        EXPECT_EQ(enclosing(screen, dots_of_pattern()), screen) << generation;
        EXPECT_GT(dots_of_pattern().width, 40) << generation;
    }
    press({LifeAction::pan_left});
    EXPECT_FALSE(life->is_on(LifeAction::auto_fit));
}

TEST_F(LifeWatching, FollowsAShipAndNothingElse) {
    start(built_in("lwss"));
    const Rect before = dots_of_pattern();
    press({LifeAction::follow_ship});
    go_to("4000");
    EXPECT_EQ(dots_of_pattern(), before);
    life->open("blinker");
    settle();
    press({LifeAction::follow_ship});
    EXPECT_THAT(life->message(), HasSubstr("no one ship"));
    EXPECT_FALSE(life->is_on(LifeAction::follow_ship));
}

TEST_F(LifeWatching, EveryPowerOfTwoIsAStep) {
    start(built_in("block"));
    press({LifeAction::faster, LifeAction::faster, LifeAction::faster});
    for (int exponent = 1; exponent <= 64; ++exponent) {
        const BigInt before = generation();
        press({LifeAction::faster, LifeAction::step});
        ASSERT_EQ(generation() - before, BigInt(1) << exponent);
    }
}

TEST_F(LifeWatching, ThePeakIsMeasuredOrElseIsOnlyASample) {
    start(built_in("gosper-gun"));
    go_to("90");
    EXPECT_EQ(std::pair(life->populations().highest(), life->populations().is_complete()),
              std::pair(71.0, true));
    go_to("1e6");
    EXPECT_FALSE(life->populations().is_complete());
    EXPECT_FALSE(life->populations().bands().back().is_measured);
    press({LifeAction::reset});
    EXPECT_TRUE(life->populations().is_complete());
}

TEST_F(LifeWatching, AnalysesTheSelectionAndPicturesItsObjects) {
    start(parse_pattern("2o$2o8$3o3b3o!"));
    press({LifeAction::analyse});
    const auto objects = play::objects_to_picture(storage, life->frame().finding->analysis, Rule());
    ASSERT_EQ(objects.size(), 2U);
    EXPECT_EQ(objects[0].label, "2 blinkers");
    EXPECT_EQ(std::ranges::count(play::Thumbnail(objects[1].pattern, {10, 10}, 2).pixels.inks,
                                 life::first_shade),
              16);
    EXPECT_THAT(life->frame().finding->text, HasSubstr("\nHeat: 8.0\n"));
    press({LifeAction::mark, LifeAction::cursor_left, LifeAction::analyse});
    EXPECT_EQ(life->message(), "Empty.");
}

TEST_F(LifeWatching, TheModesShowInATeachingWorldAndALongRuleWhole) {
    const std::string rule = "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e";
    start(parse_pattern("x=0,y=0,rule=" + rule + "\n!"));
    EXPECT_THAT(life->status(),
                testing::ElementsAre("Generation 0", "Population 0", rule, "Paused 10/s"));
    life->open("walled-garden");
    settle();
    EXPECT_THAT(life->status(), testing::Contains("Ageing: on"));
}

TEST_F(LifeWatching, MajorLinesAndColoursAreRememberedAndExported) {
    start(built_in("block"));
    press({LifeAction::major_lines});
    life->change_preferences([](play::Preferences& all) { all.colours = Theme::blueprint; });
    start(built_in("block"));
    const Rect origin = life->camera().dots_of({0, 0, 1, 1});
    const life::Raster screen = life->magnified(life->raster());
    const auto line_at = [&](int cell) {
        return screen.at(static_cast<int>(origin.x) + (8 * cell) - 1, 2);
    };
    EXPECT_EQ(std::tuple(line_at(0), line_at(10), line_at(9)),
              std::tuple(life::grid_ink + life::marked_ink, life::grid_ink + life::marked_ink,
                         life::grid_ink));
    press({LifeAction::mark, LifeAction::cursor_right, LifeAction::export_picture});
    reply("picture_to_save", "a.png");
    const Image image = decode_png(storage.files.at("a.png"));
    EXPECT_EQ(std::tuple(image.width, image.height, image.at(30, 5)),
              std::tuple(48, 24, life->palette()[life::dead_ink]));
}

TEST_F(LifeWatching, AnObjectIsShownWhereItComesToBe) {
    constexpr Rect screen{0, 0, 160, 160};
    start(built_in("r-pentomino"));
    press({LifeAction::analyse});
    EXPECT_THAT(life->frame().finding->figures(),
                testing::Contains(testing::Pair("Final population", "116")));
    life->camera().pan({90'000, 0});
    life->show_objects("xq4_153");
    settle();
    EXPECT_EQ(life->message(), "Marked at generation 1,103: 6 gliders.");
    ASSERT_NE(life->frame().marks, nullptr);
    for (const Bounds& box : life->frame().marks->boxes) {
        EXPECT_EQ(life->frame().pattern.grid(to_rect(box).value()).population(), 5);
        EXPECT_FALSE(intersection(screen, life->camera().dots_of(box)).empty());
    }
    press({LifeAction::undo});
    EXPECT_EQ(generation(), 0);
    EXPECT_EQ(life->frame().marks, nullptr);

    life->open("gosper-gun");
    press({LifeAction::analyse});
    life->show_objects("xq4_153");
    settle();
    EXPECT_THAT(life->message(), StartsWith("Marked"));
}

TEST_F(LifeWatching, ATriangleSharesItsSidesWithTheCellsThatItsRuleSeesThere) {
    // With one live cell, this rule lights the twelve triangles that touch it.
    for (const char* grid : {"", ":T14,12", ":T12,12"}) {
        start(parse_pattern(fmt::format("x=0,y=0,rule=R1,C2,S,B1,NL{}\n!", grid)));
        ASSERT_TRUE(life->camera().has_triangles());
        press({LifeAction::toggle_cell});
        const auto [x, y] = *cells().begin();
        const Rect square = life->camera().dots_of({x, y, 1, 1});
        const auto width_at = [screen = life->magnified(life->raster())](std::int64_t row) {
            return std::count_if(screen.inks.begin() + (row * screen.width),
                                 screen.inks.begin() + ((row + 1) * screen.width),
                                 [](life::Ink ink) { return ink == life::first_shade; });
        };
        const bool points_down = width_at(square.y) > square.width;
        EXPECT_LT(width_at(points_down ? square.bottom() - 2 : square.y), 4) << grid;
        // The wide side reaches over the next square, and a click there still finds the triangle.
        const Point corner{square.right(), points_down ? square.y : square.bottom() - 1};
        EXPECT_EQ(life->camera().cell_at(corner), (Point{x, y})) << grid;
        press({LifeAction::step});
        EXPECT_TRUE(cells().contains({x + 2, points_down ? y - 1 : y + 1})) << grid;
        EXPECT_FALSE(cells().contains({x + 2, points_down ? y + 1 : y - 1})) << grid;
        life.reset();
        storage.files.clear();
    }
}

TEST_F(LifeWatching, ASearchIgnoresPunctuationPutsTheNameFirstAndListsNoTwins) {
    for (const char* name : {"akoksgalaxy.rle", "koksgalaxy.cells", "koksgalaxy.rle",
                             "koksgalaxy-synth.rle", "other.cells"})
        storage.files[std::string("p/") + name] = "";
    play::PatternBrowser browser(storage);
    browser.set_folder("p");
    const auto found = [&](const char* query) {
        browser.search(query);
        std::vector<std::string> names(browser.entries().size());
        std::ranges::transform(browser.entries(), names.begin(),
                               &play::PatternBrowser::Entry::name);
        return names;
    };
    EXPECT_THAT(found("Kok's galaxy"),
                testing::ElementsAre("koksgalaxy.rle", "koksgalaxy-synth.rle", "akoksgalaxy.rle"));
    EXPECT_THAT(found("other"), testing::ElementsAre("other.cells"));
}

class LifeTabbing : public LifeControl {
protected:
    void act(std::initializer_list<LifeAction> actions) {
        for (const LifeAction action : actions) {
            tabs.perform(action);
            tabs.current().finish([](double) { return true; });
        }
    }

    play::LifeTabs tabs{host(), launch(built_in("glider"), "glider"), display()};
};

TEST_F(LifeTabbing, QuittingAsksAboutEachTabWithEdits) {
    act({LifeAction::toggle_cell, LifeAction::new_tab, LifeAction::toggle_cell,
         LifeAction::new_tab});
    EXPECT_THAT(tabs.titles(), testing::ElementsAre("Glider *", "Untitled 2 *", "Untitled 3"));
    act({LifeAction::quit});
    for (const char* title : {"Glider", "Untitled 2"}) {
        play::Form form = tabs.take_request().value().form;
        EXPECT_EQ(std::pair(form.name, tabs.current().title()),
                  std::pair(std::string("discard_edits"), std::string(title)));
        form.submit("yes");
    }
    EXPECT_EQ(tabs.take_request().value().kind, Ask::quit);
}

TEST_F(LifeControl, EveryTabThatWasLeftUnsavedIsOffered) {
    std::optional<play::LifeTabs> tabs(std::in_place, host(), launch(built_in("glider"), "glider"),
                                       display());
    for (const LifeAction action :
         {LifeAction::toggle_cell, LifeAction::new_tab, LifeAction::toggle_cell})
        tabs->perform(action);
    tabs.emplace(host(), launch(built_in("block"), "block"), display());
    play::Form form = tabs->take_request().value().form;
    const auto& listed = form.fields.at(0).options;
    ASSERT_EQ(listed.size(), 2U);
    EXPECT_EQ(listed[0].label, "Untitled, 1 cell, 2026-01-31 12:34");
    EXPECT_EQ(listed[1].label, "Glider, 6 cells, 2026-01-31 12:34");
    EXPECT_EQ(listed[1].picture.value().population(), 6);
    form.submit("yes");
    for (std::size_t tab = 0; const int population : {4, 6, 1}) {
        tabs->show(tab++);
        tabs->current().finish([](double) { return true; });
        EXPECT_EQ(tabs->current().frame().population, population);
    }
    EXPECT_THAT(tabs->titles(), testing::ElementsAre("Block", "Glider *", "Untitled 3 *"));
    EXPECT_FALSE(tabs->take_request());
}

TEST_F(LifeControl, CopiesThatAreNotChosenAreKeptForAnotherTime) {
    storage.files = {{"recovery/life-1.state", "o!"},
                     {"recovery/life-2.state", "2o!"},
                     {"recovery/life-3.state", "damaged"}};
    play::LifeTabs tabs(host(), launch(built_in("block"), "block"), display());
    {
        play::Form form = tabs.take_request().value().form;
        form.fields.at(0).value = "recovery/life-2.state";
        form.submit("one");
    }
    tabs.current().finish([](double) { return true; });
    EXPECT_EQ(tabs.current().frame().population, 2);
    EXPECT_EQ(play::find_orphans(storage, 9).size(), 2U);
}

TEST_F(LifeTabbing, ClosingOneLeavesTheOthers) {
    act({LifeAction::step, LifeAction::new_tab, LifeAction::next_tab});
    EXPECT_EQ(tabs.current().frame().pattern.generation, 1);
    act({LifeAction::close_tab});
    EXPECT_FALSE(tabs.take_request());
    EXPECT_THAT(tabs.titles(), testing::ElementsAre("Untitled 2"));
}

TEST_F(LifeTabbing, BrowsesAFolderWithoutLosingEdits) {
    storage.files = {{"p/Guns/b.rle", "2o!"},
                     {"p/Guns/A.mc.gz", "damaged"},
                     {"p/z.cells", "OOO"},
                     {"p/notes.html", ""}};
    tabs.choose_folder("p");
    EXPECT_EQ(tabs.current().preferences().pattern_folder, "p");
    std::vector<std::string> names;
    for (const auto& entry : tabs.browser().entries())
        names.push_back(entry.place + ':' + entry.name);
    EXPECT_THAT(names, testing::ElementsAre(":z.cells", "Guns:A.mc.gz", "Guns:b.rle"));
    EXPECT_FALSE(tabs.browser().glance_at("p/Guns/A.mc.gz"));
    EXPECT_EQ(tabs.browser().glance_at("p/z.cells")->population(), 3);

    // A file that does not open is passed over.
    act({LifeAction::next_pattern, LifeAction::next_pattern, LifeAction::next_pattern});
    EXPECT_THAT(tabs.titles(), testing::ElementsAre("b.rle"));
    tabs.browser().search("CELLS z");
    act({LifeAction::toggle_cell, LifeAction::previous_pattern});
    EXPECT_THAT(tabs.titles(), testing::ElementsAre("b.rle *", "z.cells"));
    tabs.browser().search("none");
    act({LifeAction::next_pattern});
    EXPECT_EQ(tabs.current().message(), "There is no pattern to go to.");
}

} // namespace
} // namespace damier::test
