#include <damier/game.hpp>

#include "core/platform/machine.hpp"
#include "core/translate.hpp"
#include "life/engines/engines.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_builder.hpp"
#include "life/model/tree_transforms.hpp"

#include <damier/error.hpp>

namespace damier {

using life::Access;

namespace {

Pattern on_torus(const Grid& grid) {
    if (grid.area().empty()) throw Error(tr("a world is at least 1x1"));
    const Topology torus = Topology::torus(grid.width(), grid.height());
    life::PlanesView cells = Access::planes(grid);
    cells.area = torus.area();
    Pattern pattern;
    pattern.world.topology = torus;
    Access::set_tree(pattern, life::to_tree(cells, memory_limit(0)));
    return pattern;
}

} // namespace

struct Game::State {
    GameOptions options;
    Description description;
    Observer observer;
    life::Setup setup;
    std::unique_ptr<life::Engine> engine;

    /// Changes nothing if it throws.
    void start(Pattern pattern, bool expect_non_viable = false) {
        const std::uint64_t memory = memory_limit(options.memory);
        const bool non_viable = life::fit_to_world(pattern, memory).non_viable || expect_non_viable;
        life::Setup next{pattern.world, non_viable, pattern.generation,
                         thread_limit(options.threads), memory};
        engine = life::make_engine(options.engine, next, pattern);
        setup = std::move(next);
        description = std::move(pattern.description);
    }
};

Game::Game(Pattern pattern, GameOptions options) : state_(std::make_unique<State>()) {
    state_->options = options;
    state_->start(std::move(pattern));
}

Game::Game(const Grid& grid, GameOptions options) : Game(on_torus(grid), options) {}
Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

bool Game::update(const BigInt& generations, const Monitor& monitor) {
    if (generations < 0) throw Error(tr("Life cannot run backwards"));
    static const Monitor never_stop = [](double) { return true; };
    const bool finished =
        generations == 0 || state_->engine->advance(generations, monitor ? monitor : never_stop);
    if (state_->observer) state_->observer(*this);
    return finished;
}

void Game::expect(const BigInt& generations) { state_->engine->expect(generations); }

void Game::set_observer(Observer observer) { state_->observer = std::move(observer); }

const World& Game::world() const { return state_->setup.world; }

void Game::set_world(const World& world) {
    Pattern changed = pattern();
    changed.world = world;
    state_->start(std::move(changed));
}

BigInt Game::generation() const { return state_->engine->generation(); }
BigInt Game::population() const { return state_->engine->population(); }
std::optional<Bounds> Game::bounds() const { return state_->engine->bounds(); }
EngineKind Game::engine() const { return state_->engine->kind(); }

Grid Game::grid() const {
    if (!world().topology.is_finite())
        throw Error(tr("an infinite world has no whole grid; name an area"));
    return grid(world().topology.area());
}

Grid Game::grid(Rect area) const { return Access::to_grid(state_->engine->read(area)); }

Cell Game::cell(std::int64_t x, std::int64_t y) const { return grid({x, y, 1, 1}).cell(x, y); }

void Game::set_cell(std::int64_t x, std::int64_t y, Cell cell) {
    if (!world().topology.area().contains({x, y})) {
        throw Error(tr("({}, {}) is outside the world", x, y));
    }
    life::check_world(world(), {.non_viable = !cell.is_viable(), .highest_state = cell.state()});
    if (!cell.is_viable() && !state_->setup.non_viable) state_->start(pattern(), true);

    life::Planes planes({x, y, 1, 1}, 1);
    planes.set({x, y}, life::encode(cell.is_alive() && !world().ageing ? Cell::alive() : cell));
    state_->engine->write(planes.view());
}

void Game::set_cells(const Grid& cells) {
    Pattern fitted(cells, world());
    if (life::fit_to_world(fitted, state_->setup.memory).non_viable && !state_->setup.non_viable)
        state_->start(pattern(), true);
    const Rect area = intersection(cells.area(), world().topology.area());
    if (!area.empty()) state_->engine->write(life::read_area(*Access::tree(fitted), area).view());
}

Pattern Game::pattern() const {
    Pattern pattern;
    pattern.world = world();
    pattern.generation = generation();
    pattern.description = state_->description;
    Access::set_tree(pattern, state_->engine->snapshot());
    return pattern;
}

} // namespace damier
