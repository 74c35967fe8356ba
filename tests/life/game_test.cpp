#include "support/life.hpp"

namespace damier::test {
namespace {

TEST(Grid, ReadsBackEveryKindOfCell) {
    Grid grid(5, 3);
    EXPECT_EQ(grid.area(), (Rect{-2, -1, 5, 3}));
    for (const Cell cell :
         {Cell::alive(), Cell::non_viable(), Cell::alive(8), Cell::in_state(255), Cell::dead()}) {
        grid.set_cell(2, 1, cell);
        EXPECT_EQ(grid.cell(2, 1), cell);
        EXPECT_EQ(grid.population(), cell.state() != 0 ? 1U : 0U);
    }
    EXPECT_EQ(grid, Grid(5, 3));
    EXPECT_EQ(std::distance(grid.begin(), grid.end()), 15);
    EXPECT_THAT(error_of([&] { grid.set_cell(3, 0, Cell()); }), HasSubstr("outside the 5x3 grid"));
    EXPECT_THROW(Grid(-1, 4), Error);
    EXPECT_THROW(Grid(1LL << 40, 1LL << 40), MemoryError);
    EXPECT_THROW(Cell::alive(9), Error);
}

TEST(Grid, SeedsAreFrozen) {
    EXPECT_EQ(to_text(Pattern(Grid::random(8, 2, 0.5, 1)), Format::plaintext),
              "O.OOO..O\nOO.OO.OO\n");
    EXPECT_EQ(Grid::random(300, 200, 0.37, 42).population(), 22117U);
}

TEST(Grid, RandomCellsHaveTheDensityAskedFor) {
    for (const double density : {0.0, 0.03, 0.37, 0.5, 1.0}) {
        EXPECT_NEAR(static_cast<double>(Grid::random(1000, 1000, density, 5).population()) / 1e6,
                    density, 0.002);
    }
    EXPECT_THROW(Grid::random(4, 4, 1.5, 0), Error);
}

TEST(Game, ARandomPatternIsTheRandomGridOnAnyEngine) {
    const Grid grid = Grid::random(131, 77, 0.3, 9);
    Pattern pattern = Pattern::random(131, 77, 0.3, 9);
    EXPECT_EQ(Game(pattern).grid(), grid);
    pattern.world.topology = {};
    EXPECT_EQ(Game(pattern).grid(grid.area()), grid);
}

TEST(Game, TellsItsObserverAfterEachUpdate) {
    Game game(Grid(4, 4));
    std::vector<BigInt> seen;
    game.set_observer([&](const Game& updated) { seen.push_back(updated.generation()); });
    game.update();
    game.update(10);
    EXPECT_THAT(seen, testing::ElementsAre(1, 11));
    EXPECT_THROW(game.update(-1), Error);
}

TEST(Game, ATinyTorusCountsNeighboursTwice) {
    Game game(Grid(5, 1));
    game.set_cell(0, 0, Cell::alive());
    game.update();
    EXPECT_EQ(game.population(), 3);
    game.update();
    EXPECT_EQ(game.population(), 2);
}

TEST(Game, CellsDieAfterAgeEightAndSwitchingResetsAges) {
    Game game(built_in("block"));
    game.set_world({.ageing = true});
    game.update(7);
    EXPECT_EQ(game.cell(0, 0).age(), 8);
    EXPECT_EQ(advanced(game.pattern(), 1).population(), 0);
    game.set_world({});
    game.set_world({.ageing = true});
    EXPECT_EQ(game.cell(0, 0).age(), 1);
    EXPECT_EQ(game.generation(), 7);
}

TEST(Game, RefusesContradictionsAndStaysAsItWas) {
    Game game(built_in("caged-blinker"));
    const Grid before = game.grid();
    const Topology torus = game.world().topology;
    EXPECT_THAT(error_of([&] { game.set_world({Rule::parse("B03/S23"), torus}); }),
                HasSubstr("non-viable cells cannot be combined with B0"));
    EXPECT_THAT(error_of([&] { game.set_world({Rule::parse("/2/3"), torus, true}); }),
                HasSubstr("ageing needs a two-state rule"));
    EXPECT_THAT(error_of([&] { game.set_cell(0, 0, Cell::in_state(2)); }), HasSubstr("state 2"));
    EXPECT_THAT(error_of([&] { game.set_cell(9, 0, Cell()); }), HasSubstr("outside the world"));
    EXPECT_EQ(game.grid(), before);
    EXPECT_EQ(game.world(), (World{.topology = torus}));
}

TEST(Game, RefusesAWorldTooLargeForItsMemory) {
    EXPECT_THROW(Game(Pattern::random(1'000'000'000, 1'000'000'000, 0.5, 1)), MemoryError);
    EXPECT_THAT(
        error_of([] { Game game(Pattern::random(8192, 8192, 0.5, 1), {.memory = 10 << 20}); }),
        HasSubstr("needs 16 MB"));
}

TEST(SparseEngine, RunningOutOfMemoryLeavesAWholeGeneration) {
    const Pattern seeds = parse_pattern("x=2,y=3,rule=B2/S\n2o$o$bo!");
    Game game(seeds, {.engine = EngineKind::sparse, .memory = 100'000});
    EXPECT_THROW(game.update(100'000), MemoryError);
    EXPECT_GT(game.generation(), 100);
    EXPECT_EQ(fingerprint(game.pattern()), fingerprint(advanced(seeds, game.generation())));
}

TEST(SparseEngine, SettledCellsCostNothing) {
    const Pattern later =
        advanced(built_in("blinker"), (BigInt(1) << 100) + 1, {.engine = EngineKind::sparse});
    EXPECT_EQ(points_of(later), (Points{{1, -1}, {1, 0}, {1, 1}}));
}

TEST(SparseEngine, ForgetsTheTilesThatAGliderLeaves) {
    const Pattern later =
        advanced(built_in("glider"), 2'000'000, {.engine = EngineKind::sparse, .memory = 1 << 20});
    EXPECT_EQ(later.bounds(), (Bounds{500'000, 500'000, 3, 3}));
}

} // namespace
} // namespace damier::test
