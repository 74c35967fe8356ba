#include "core/platform/disk.hpp"
#include "core/text.hpp"
#include "life/model/access.hpp"
#include "life/rules/symmetry.hpp"
#include "play/actions.hpp"
#include "play/life/camera.hpp"
#include "play/life/document.hpp"
#include "play/life/piece.hpp"
#include "play/preferences.hpp"
#include "support/life.hpp"

#include <fmt/format.h>

#include <thread>

namespace damier::test {
namespace {

using play::LifeDocument;

TEST(LifeDocument, GoesBackToAnyGeneration) {
    const Pattern acorn = built_in("acorn");
    LifeDocument document(disk(), acorn, {}, {});
    for (int frame = 0; frame < 300; ++frame) {
        document.step(3);
        document.snapshot();
    }
    for (const int generation : {899, 850, 123, 0}) {
        document.rewind(generation);
        // Nearer the present, less has to be computed again.
        EXPECT_LE(generation - document.game().generation(), 3 + ((900 - generation) / 4));
        document.step(generation - document.game().generation());
        EXPECT_EQ(fingerprint(document.game().pattern()), fingerprint(advanced(acorn, generation)));
    }
    EXPECT_EQ(error_of([&] { document.rewind(-1); }), "the pattern starts at generation 0");
}

TEST(LifeDocument, KnowsWhetherThereAreEditsToLose) {
    const TempDir folder;
    LifeDocument document(disk(), built_in("block"), {}, {});
    const auto draw = [&](int x) {
        document.edit(false, [x](Game& game) { game.set_cell(x, 9, Cell::alive()); });
    };
    draw(1);
    document.save(folder.path("a.rle"));
    EXPECT_FALSE(document.has_edits());
    document.step(5);
    draw(2);
    EXPECT_TRUE(document.has_edits());
    EXPECT_THAT(error_of([&] { document.rewind(4); }), HasSubstr("changed at generation 5"));
    EXPECT_THAT(error_of([&] { document.save(folder.path("missing/a.rle")); }),
                HasSubstr("cannot write"));
    EXPECT_TRUE(document.has_edits());
    document.reset();
    EXPECT_EQ(document.game().population(), 5);
    document.undo();
    document.undo();
    EXPECT_FALSE(document.has_edits());
    EXPECT_EQ(std::pair(document.game().generation(), document.game().population()),
              std::pair(BigInt(5), BigInt(4)));
}

TEST(LifeDocument, AKeyThatDoesNotApplyChangesNothing) {
    const Pattern start = parse_pattern("x=2,y=1,rule=345/2/4:K8*,8\nAB!");
    LifeDocument document(disk(), start, {}, {});
    EXPECT_THAT(error_of([&] { document.toggle_cyclic(); }), HasSubstr("K8*,8"));
    EXPECT_THAT(error_of([&] { document.toggle_ageing(); }), HasSubstr("two-state"));
    EXPECT_THAT(error_of([&] { document.set_rule("B9"); }), HasSubstr("not a rule"));
    EXPECT_THAT(error_of([&] { document.open_text("junk", "a"); }), HasSubstr("not a pattern"));
    EXPECT_EQ(to_text(document.game().pattern()), to_text(start));
    EXPECT_EQ(error_of([&] { document.undo(); }), "there is nothing to undo");
}

TEST(Piece, TurnsAndIsPutDownInEveryWorld) {
    for (int seed = 0; seed < 40; ++seed) {
        Dice dice(seed);
        const World world =
            random_world(dice, dice.one_in(2) ? Topology() : Topology::torus(200, 200));
        const Rect area{dice.between(-30, 0), dice.between(-30, 0), dice.between(1, 70),
                        dice.between(1, 70)};
        const Grid cells = random_cells(dice, world, area, true);
        play::Piece piece(Pattern(cells, world), area);
        piece.turn(life::quarter_turn_right);
        piece.turn(life::flips_columns);
        piece.move_to({5, 7});

        const Grid under = random_cells(dice, world, piece.area(), false);
        for (const play::PasteMode mode :
             {play::PasteMode::add, play::PasteMode::toggle, play::PasteMode::replace}) {
            Grid expected = under;
            for (const auto& [x, y, cell] : cells) {
                const Point to{5 + y - area.y, 7 + x - area.x};
                const bool cancels =
                    mode == play::PasteMode::toggle && under.cell(to.x, to.y) != Cell::dead();
                if (cell != Cell::dead() || mode == play::PasteMode::replace)
                    expected.set_cell(to.x, to.y, cancels ? Cell::dead() : cell);
            }
            Pattern result;
            life::Access::set_tree(result, piece.laid_on(Pattern(under, world), mode));
            EXPECT_EQ(result.grid(piece.area()), expected) << seed;
            EXPECT_EQ(result.population(), expected.population()) << seed;
        }
    }
}

TEST(Piece, ItsAreaIsNoLimit) {
    const Pattern stream = advanced(built_in("gosper-gun"), BigInt(1) << 40);
    const Rect area = to_rect(stream.bounds().value()).value();
    play::Piece piece(stream, area);
    piece.turn(life::quarter_turn_right);
    EXPECT_EQ(piece.pattern().bounds(), to_bounds(piece.area()));
    EXPECT_EQ(piece.area().width, area.height);
    EXPECT_NE(fingerprint(piece.pattern()), fingerprint(stream));
    piece.turn(life::quarter_turn_left);
    piece.move_to({area.x, area.y});
    EXPECT_TRUE(piece.laid_on(stream, play::PasteMode::toggle).empty());
}

TEST(Camera, FitsAnySizeAndZoomsBackToSingleCells) {
    play::Camera camera({1, 2, 4, 8}, false);
    camera.resize(200, 100);
    const std::int64_t wide = std::int64_t{1} << 60;
    camera.fit({-5, -5, wide, wide}, 8);
    const Rect dots = camera.dots_of({-5, -5, wide, wide});
    EXPECT_EQ(intersection(dots, {0, 0, 200, 100}), dots);
    EXPECT_GE(dots.height, 50);

    const Point anchor{90, 40};
    const Point cell = camera.cell_at(anchor).value();
    camera.zoom(100, anchor);
    EXPECT_EQ(camera.scale(), 8);
    EXPECT_EQ(camera.cell_at(anchor), cell);
    camera.pan({-16, 8});
    EXPECT_EQ(camera.cell_at(anchor), (Point{cell.x - 2, cell.y + 1}));
}

TEST(Preferences, TheFirstVersionStillOpensAndADamagedFileIsKept) {
    EXPECT_EQ(play::load_preferences(disk(), fixture("preferences-v1.txt")),
              (play::Preferences{true, false, {"/patterns/a gun.rle", "/patterns/été.mc"}}));
    const TempDir folder;
    const std::string path = folder.write("p", "damier-preferences 1\ndark-theme maybe\n");
    EXPECT_THAT(error_of([&] { play::change_preferences(disk(), path, [](auto&) {}); }),
                HasSubstr("p:2:12: "));
    EXPECT_THAT(contents_of(path), HasSubstr("maybe"));
}

TEST(Preferences, ChangesMadeAtTheSameTimeAreAllKept) {
    const TempDir folder;
    const std::string path = folder.path("p");
    {
        std::vector<std::jthread> programs;
        programs.reserve(10);
        for (int i = 0; i < 10; ++i) {
            programs.emplace_back([&, i] {
                play::change_preferences(disk(), path,
                                         [&](auto& all) { all.add_recent(std::to_string(i)); });
            });
        }
    }
    EXPECT_EQ(play::load_preferences(disk(), path).recent_files.size(), 10U);
}

TEST(Preferences, TheSecondVersionStillOpens) {
    EXPECT_EQ(play::load_preferences(disk(), fixture("preferences-v2.txt")),
              (play::Preferences{false, true, {"/patterns/a gun.rle"}, play::SlideKeys::zqsd}));
    EXPECT_THAT(
        error_of([] { play::parse_preferences("damier-preferences 2\nslide-keys hjkl\n", "p"); }),
        HasSubstr("p:2:12: "));
}

template <class Action> void expect_documented(std::span<const play::Binding<Action>> bindings) {
    const std::string manual = contents_of(fs::path(DAMIER_SOURCE_DIR) / "docs/playing.md");
    std::set<std::string_view> keys;
    std::set<std::string_view> names;
    std::set<const play::ActionGroup*> groups;
    for (const play::ActionGroup* last = nullptr; const auto& binding : bindings) {
        EXPECT_TRUE(names.insert(binding.name).second) << binding.name;
        EXPECT_EQ(groups.insert(binding.group).second,
                  std::exchange(last, binding.group) != binding.group)
            << binding.name;
        for (const std::string_view key : split_words(binding.keys))
            EXPECT_TRUE(keys.insert(key).second) << key;
        const std::string list = binding.key_list(false);
        std::string row = "|";
        for (const std::string_view key : split_words(list)) row += fmt::format(" `{}`", key);
        EXPECT_TRUE(manual.find(fmt::format("{} | {}", row, binding.label)) != std::string::npos)
            << row << " | " << binding.label << " |";
    }
}

TEST(Actions, EveryKeyIsBoundOnceAndIsInTheManual) {
    expect_documented(play::life_bindings());
    expect_documented(play::boum_bindings());
}

} // namespace
} // namespace damier::test
