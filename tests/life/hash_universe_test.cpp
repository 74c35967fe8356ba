// HashLife below the engine, where a test can see who worked and what a stop interrupted.

#include "life/engines/hash/conversion.hpp"
#include "life/engines/hash/kernel.hpp"
#include "life/model/access.hpp"
#include "life/model/world.hpp"
#include "support/life.hpp"

namespace damier::test::hash_universe {
namespace {

using life::hash::Id;
using life::hash::Store;
using life::hash::Tables;

constexpr std::uint64_t ample_memory = 1U << 30;
/// The tests' jumps fill this many times, yet a compaction is long enough to poll.
constexpr std::uint64_t tight_memory = 500'000;

struct StopJump : std::exception {};

/// A pattern in a Universe, which jumps by even counts of generations.
class Jumper {
public:
    Jumper(const Pattern& start, std::uint64_t memory, int threads)
        : world_(start.world), form_(life::hash::make_leaf_form(start.world, false)),
          universe_(*form_, memory, threads) {
        life::hash::import_tree(universe_, *life::Access::tree(start));
    }

    /// The first polls are slow, so that on a machine of any speed the jump is shared, and the
    /// helpers have time to start.
    void jump(int step, const life::hash::Poll& poll = [] {}) {
        int polls = 0;
        universe_.jump(step, 0, [&, caller = std::this_thread::get_id()] {
            EXPECT_EQ(std::this_thread::get_id(), caller);
            if (++polls <= 3) std::this_thread::sleep_for(std::chrono::milliseconds(2));
            std::this_thread::yield();
            poll();
        });
        helped_ += universe_.squares_by_helpers();
    }

    [[nodiscard]] std::size_t squares_by_helpers() const { return helped_; }
    [[nodiscard]] const Store& store() const { return universe_.contents(); }
    void paste(const Grid& grid) { life::hash::paste(universe_, life::Access::planes(grid)); }

    [[nodiscard]] Grid grid(Rect area) const {
        Pattern pattern = life::Access::to_pattern(std::make_shared<const life::CellTree>(
            life::hash::export_tree(universe_, universe_.form().depth, ample_memory)));
        pattern.world = world_;
        return pattern.grid(area);
    }

private:
    World world_;
    std::unique_ptr<life::hash::LeafForm> form_;
    life::hash::Universe universe_;
    std::size_t helped_ = 0;
};

/// Runs `trial`, which returns how many squares the helpers computed. On a busy machine the leader
/// may finish before any of them gets a core, so a trial without help is repeated.
bool is_ever_helped(const std::function<std::size_t()>& trial) {
    for (int attempt = 0; attempt < 30; ++attempt) {
        if (trial() > 0) return true;
    }
    return false;
}

Grid stepped_grid(const Pattern& start, int generations, Rect area) {
    return advanced(start, generations, {.engine = EngineKind::sparse, .threads = 1}).grid(area);
}

/// Gliders in all directions, which make far more branches than leaves, and soup for the leaves.
Pattern gliders_and_soup() {
    Dice dice(1);
    Grid grid(Rect::centred(1500, 1500));
    for (int glider = 0; glider < 400; ++glider) {
        const Point at{dice.between(-740, 740), dice.between(-740, 740)};
        const Point flip{dice.pick<int>({-1, 1}), dice.pick<int>({-1, 1})};
        for (const auto [x, y] : {Point{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}})
            grid.set_cell(at.x + (flip.x * x), at.y + (flip.y * y), Cell::alive());
    }
    for (const auto [x, y, cell] : random_cells(dice, {}, Rect::centred(100, 100), false))
        grid.set_cell(x, y, cell);
    return Pattern(grid);
}

/// A tree whose leaves all differ, with garbage between its squares.
Id add_numbered_tree(Tables& tables, int height, std::uint32_t& number) {
    if (height == 0) {
        std::array<life::hash::LeafRow, life::hash::leaf_side> rows{++number, 1};
        tables.branches.intern({tables.leaves.intern(rows.data()), 0, 0, 0});
        rows[1] = 0;
        return tables.leaves.intern(rows.data());
    }
    life::hash::Quad quad{};
    for (Id& child : quad) child = add_numbered_tree(tables, height - 1, number);
    return tables.branches.intern(quad);
}

bool is_numbered_tree(const Store& store, Id id, int height, std::uint32_t& number) {
    if (height == 0)
        return store.leaves().cells(id)[0] == ++number && store.leaves().cells(id)[1] == 0;
    return std::ranges::all_of(store.children(id), [&](Id child) {
        return is_numbered_tree(store, child, height - 1, number);
    });
}

TEST(HashCompaction, LeavesTheRootReadableWhereverItIsStopped) {
    constexpr int height = 7; // Enough for a stop in the middle of every stage.
    Store store(32, ample_memory, 16);
    Tables& tables = store.tables();
    std::uint32_t number = 0;
    store.set_root(add_numbered_tree(tables, height, number));
    constexpr Id steps = 5000;
    for (Id step = 0; step < steps; ++step) {
        const Id entry = tables.short_steps.intern({store.root(), step, 0, 0});
        tables.short_steps[entry].memo = store.children(store.root())[step % 4];
    }

    const life::hash::Rounds impatient{[&] {
        if (store.is_compacting()) throw StopJump();
    }};
    int stops = 0;
    do {
        try {
            stops == 0 ? store.collect({}, impatient) : store.catch_up(impatient);
        } catch (const StopJump&) {
            ++stops;
        }
        number = 0;
        ASSERT_TRUE(is_numbered_tree(store, store.root(), height, number)) << stops;
    } while (store.is_compacting());

    EXPECT_GT(stops, 10);
    EXPECT_EQ(tables.leaves.end(), 1 + number);
    for (Id step = 0; step < steps; ++step) {
        const Id entry = tables.short_steps.intern({store.root(), step, 0, 0});
        ASSERT_EQ(tables.short_steps[entry].memo, store.children(store.root())[step % 4]);
    }
    number = 0;
    EXPECT_EQ(add_numbered_tree(tables, height, number), store.root());
}

TEST(HashCompaction, IsFinishedBeforeCellsAreWritten) {
    const Pattern start = gliders_and_soup();
    Jumper jumper(start, tight_memory, 1);
    const auto stop_in_compaction = [&] {
        if (jumper.store().is_compacting()) throw StopJump();
    };
    ASSERT_THROW(jumper.jump(10, stop_in_compaction), StopJump);

    const Rect area = Rect::centred(1600, 1600);
    Grid expected = start.grid(area);
    Dice dice(2);
    const Grid patch = random_cells(dice, {}, {30, -70, 90, 90}, false);
    for (const auto [x, y, cell] : patch) expected.set_cell(x, y, cell);
    jumper.paste(patch);
    EXPECT_EQ(jumper.grid(area), expected);
    jumper.jump(4);
    EXPECT_EQ(jumper.grid(area), stepped_grid(Pattern(expected), 16, area));
}

TEST(HashThreads, StoppingInACompactionKeepsTheCells) {
    const Pattern start = gliders_and_soup();
    const Rect area = Rect::centred(2100, 2100);
    const Grid before = start.grid(area);
    const Grid after = stepped_grid(start, 1024, area);
    for (const int threads : {1, 2, 5}) {
        Jumper jumper(start, tight_memory, threads);
        for (int patience : {0, 1, 3}) {
            const auto stop_in_compaction = [&] {
                if (jumper.store().is_compacting() && patience-- == 0) throw StopJump();
            };
            ASSERT_THROW(jumper.jump(10, stop_in_compaction), StopJump) << threads;
            EXPECT_TRUE(jumper.store().is_compacting());
            EXPECT_EQ(jumper.grid(area), before) << threads;
        }
        jumper.jump(10);
        EXPECT_EQ(jumper.grid(area), after) << threads;
    }
}

TEST(HashThreads, AnyNumberGivesTheSameCellsUnderAnyRule) {
    const Rect area = Rect::centred(400, 400);
    const auto run_random_rules = [&] {
        std::size_t helped = 0;
        for (int seed = 0; seed < 12; ++seed) {
            Dice dice(seed);
            const World world = random_world(dice, {});
            const Pattern start(random_cells(dice, world, Rect::centred(200, 200), false), world);
            const Grid expected = stepped_grid(start, 2 + 8 + 64, area);
            for (const int threads : {1, 2, 5}) {
                Jumper jumper(start, ample_memory, threads);
                for (const int step : {1, 3, 6}) jumper.jump(step);
                EXPECT_EQ(jumper.grid(area), expected)
                    << threads << " threads, " << life::rule_string(world);
                helped += jumper.squares_by_helpers();
            }
        }
        return helped;
    };
    EXPECT_TRUE(is_ever_helped(run_random_rules));
}

TEST(HashThreads, AnyNumberGivesTheSameCellsInAnyMemory) {
    const Pattern start = gliders_and_soup();
    const Rect area = Rect::centred(2100, 2100);
    const Grid expected = stepped_grid(start, 4 + 512, area);
    const auto run = [&](std::uint64_t memory, int threads) {
        Jumper jumper(start, memory, threads);
        std::size_t peak = 0;
        for (const int step : {2, 9})
            jumper.jump(step, [&] { peak = std::max(peak, jumper.store().bytes()); });
        EXPECT_EQ(jumper.grid(area), expected) << threads << " threads, " << memory;
        EXPECT_LE(peak, memory);
        if (memory == ample_memory) {
            EXPECT_GT(peak, 3 * tight_memory);
        }
        return jumper.squares_by_helpers();
    };
    for (const std::uint64_t memory : {ample_memory, tight_memory}) {
        EXPECT_EQ(run(memory, 1), 0);
        for (const int threads : {2, 5})
            EXPECT_TRUE(is_ever_helped([&] { return run(memory, threads); })) << threads;
    }
}

TEST(HashThreads, AJumpCanBeStoppedAnywhereAndReportsProgress) {
    const Pattern start = gliders_and_soup();
    Game game(start, {.engine = EngineKind::hash, .threads = 5, .memory = tight_memory});
    int stops = 0;
    for (int patience = 1; game.generation() < 1024; patience *= 2) {
        double last = 0;
        int calls = 0;
        const bool finished = game.update(1024 - game.generation(), [&](double done) {
            EXPECT_GE(done, last);
            last = done;
            return ++calls < patience;
        });
        stops += finished ? 0 : 1;
    }
    EXPECT_GT(stops, 3);
    const Rect area = Rect::centred(2100, 2100);
    EXPECT_EQ(game.pattern().grid(area), stepped_grid(start, 1024, area));
}

TEST(HashThreads, APatternThatDoesNotFitLeavesAWholeGeneration) {
    const Pattern seeds = parse_pattern("x=2,y=3,rule=B2/S\n2o$o$bo!");
    Game game(seeds, {.engine = EngineKind::hash, .threads = 5, .memory = 1'000'000});
    EXPECT_THROW(game.update(1'000'000), MemoryError);
    EXPECT_GT(game.generation(), 100);
    EXPECT_EQ(fingerprint(game.pattern()),
              fingerprint(advanced(seeds, game.generation(), {.engine = EngineKind::sparse})));
}

} // namespace
} // namespace damier::test::hash_universe
