#include "support/life.hpp"

#include <sstream>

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

TEST(Cell, SettersKeepItConsistent) {
    Cell cell;
    cell.set_alive(true);
    EXPECT_EQ(cell, Cell::alive());
    cell.set_age(5);
    cell.set_alive(true);
    cell.set_viable(true);
    EXPECT_THROW(cell.set_age(9), Error);
    EXPECT_THROW(cell.set_age(-1), Error);
    EXPECT_EQ(cell, Cell::alive(5));
    cell.set_viable(false);
    cell.set_alive(true);
    cell.set_age(3);
    cell.set_alive(false);
    EXPECT_EQ(cell, Cell::non_viable());
    cell.set_viable(true);
    EXPECT_EQ(cell, Cell::dead());
    cell = Cell::in_state(2);
    cell.set_alive(false);
    EXPECT_EQ(cell, Cell::dead());
}

TEST(Grid, RowsAndColumnsCountFromTheTopLeftAsInAGridFile) {
    Grid grid(5, 3);
    grid.set_at(0, 1, Cell::alive());
    grid.set_at(2, 4, Cell::non_viable());
    EXPECT_EQ(grid, Game(parse_pattern("3 5\n1\n0 1\n1\n2 4\n")).grid());
    EXPECT_EQ(grid.at(0, 1), grid.cell(-1, -1));
    grid.set_at(1, 0, Cell::alive(8));
    grid.set_at(1, 2, Cell::in_state(2));
    std::ostringstream out;
    out << grid;
    EXPECT_EQ(out.str(), ".O...\n8.+..\n....X\n");
    EXPECT_THAT(error_of([&] { grid.set_at(3, 0, Cell()); }),
                HasSubstr("row 3, column 0 is outside the grid of 3 rows and 5 columns"));
    EXPECT_THROW(static_cast<void>(grid.live_neighbours_at(0, -1)), Error);
}

TEST(Grid, ItsNeighbourCountsGiveTheGamesNextGeneration) {
    for (const auto edges : {Grid::Edges::wrap, Grid::Edges::dead}) {
        for (const auto& [width, height] : {std::pair(1, 1), {5, 1}, {2, 2}, {2, 7}, {67, 9}}) {
            const Grid grid = Grid::random(width, height, 0.45, 3);
            Grid next = grid;
            for (int row = 0; row < height; ++row) {
                for (int column = 0; column < width; ++column) {
                    const int neighbours = grid.live_neighbours_at(row, column, edges);
                    Cell cell = grid.at(row, column);
                    cell.set_alive(neighbours == 3 || (neighbours == 2 && cell.is_alive()));
                    next.set_at(row, column, cell);
                }
            }
            Game game(grid);
            if (edges == Grid::Edges::dead)
                game.set_world({.topology = Topology::dead_border(width, height)});
            game.update();
            EXPECT_EQ(game.grid(), next) << width << 'x' << height;
        }
    }
}

TEST(Game, TheTerminalObserverPrintsEachUpdate) {
    Game finite(parse_pattern("3 5\n3\n1 1\n1 2\n1 3\n"));
    Game infinite(built_in("blinker"));
    testing::internal::CaptureStdout();
    for (Game* game : {&finite, &infinite}) {
        game->set_observer(draw_in_terminal());
        game->update();
    }
    const std::string printed = testing::internal::GetCapturedStdout();
    EXPECT_THAT(printed, StartsWith("Generation 1   Population 3\n..O..\n..O..\n..O..\n"
                                    "Generation 1   Population 3\n"));
    EXPECT_EQ(std::ranges::count(printed, 'O'), 6);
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
