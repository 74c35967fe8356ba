#include "play/life/document.hpp"

#include "core/text.hpp"
#include "life/formats/formats.hpp"
#include "life/formats/save.hpp"
#include "life/model/access.hpp"
#include "life/model/conversion.hpp"
#include "life/model/tree_algebra.hpp"
#include "life/model/tree_transforms.hpp"
#include "life/model/world.hpp"

#include <damier/error.hpp>
#include <utility>

namespace damier::play {
namespace {

bool has_dead_border(const World& world) {
    return world.topology.kind() == Topology::Kind::dead_border;
}

void set_cyclic(World& world, bool cyclic) {
    world.topology = (cyclic ? Topology::torus : Topology::dead_border)(world.topology.width(),
                                                                        world.topology.height());
}

/// Whether a file of that format is only cells, and perhaps a size.
bool says_nothing_of_laws(const life::FileFormat& format) {
    using namespace life;
    const std::array bare{&grid_format, &matrix_format, &coordinates_format,  &text_picture_format,
                          &bmp_format,  &tiff_format,   &plain_netpbm_format, &raw_netpbm_format};
    return std::ranges::count(bare, &format) > 0;
}

} // namespace

bool is_cyclic(const World& world) {
    const Topology& topology = world.topology;
    return topology.kind() == Topology::Kind::torus &&
           topology == Topology::torus(topology.width(), topology.height());
}

World under_rule(const World& world, std::string_view text, life::RuleSearch search,
                 const std::string& source) {
    // Changing only the grid must not lose a rule that came inside the pattern.
    search.carried = [present = world.rule](std::string_view name) {
        const auto& file = life::RuleBody::of(present).file;
        return file && file->is_carried && name == present.to_string()
                   ? std::optional(life::RuleFile(file->place, file->text))
                   : std::nullopt;
    };
    if (search.storage->status(source).is_file) search = search.beside(source);
    const auto [rule, topology] = life::parse_rule_and_grid(trim(text), search);
    World changed{rule, topology.value_or(world.topology), world.ageing};
    life::check_world(changed, {});
    return changed;
}

LifeDocument::LifeDocument(Storage& storage, const Pattern& start, GameOptions options,
                           WarningHandler warn)
    : storage_(storage), options_(options), warn_(std::move(warn)), game_(start, options),
      timeline_(start), state_{start, !has_dead_border(start.world), start.world.ageing} {}

const Pattern& LifeDocument::ground() const {
    if (!ground_) ground_ = game_.pattern();
    return *ground_;
}

const Pattern& LifeDocument::whole() const {
    if (!state_.lifted) return ground();
    if (!whole_) {
        Pattern both = ground();
        life::Access::set_tree(both, state_.lifted->piece.laid_on(both, state_.lifted->mode));
        life::fit_to_world(both, options_.memory);
        whole_ = std::move(both);
    }
    return *whole_;
}

BigInt LifeDocument::population() const {
    return state_.lifted ? whole().population() : game_.population();
}

void LifeDocument::forget_cells() {
    ground_.reset();
    whole_.reset();
}

void LifeDocument::set_game(const Pattern& pattern) {
    game_ = Game(pattern, options_);
    forget_cells();
}

void LifeDocument::restore(const Moment& moment) {
    set_game(moment.ground);
    if (moment.state.revision != state_.revision) timeline_ = Timeline(moment.origin);
    state_ = moment.state;
    is_in_run_ = false;
}

void LifeDocument::remember(Moment before) {
    // Each step of a run is remembered, so this must be far more than a held key makes.
    constexpr std::size_t most_steps = 10'000;
    undoable_.push_back(std::move(before));
    redoable_.clear();
    std::size_t kept = 1;
    for (std::uint64_t bytes = 0; kept < std::min(undoable_.size(), most_steps); ++kept) {
        bytes += 2 * bytes_of(undoable_[undoable_.size() - kept].ground);
        if (bytes > history_bytes) break;
    }
    undoable_.erase(undoable_.begin(), undoable_.end() - static_cast<std::ptrdiff_t>(kept));
}

void LifeDocument::travel(std::deque<Moment>& from, std::deque<Moment>& to) {
    Moment present = moment();
    restore(from.back());
    from.pop_back();
    to.push_back(std::move(present));
}

void LifeDocument::undo() {
    if (undoable_.empty()) throw Error(tr("there is nothing to undo"));
    travel(undoable_, redoable_);
}

void LifeDocument::redo() {
    if (redoable_.empty()) throw Error(tr("there is nothing to redo"));
    travel(redoable_, undoable_);
}

void LifeDocument::change(Change kind, bool continued, const std::function<void()>& action) {
    Moment before = moment();
    try {
        action();
        whole_.reset();
        timeline_ = Timeline(whole());
    } catch (...) {
        restore(before);
        throw;
    }
    state_.revision = ++revisions_made_;
    if (kind == Change::by_hand) state_.edit = state_.revision;
    if (game_.generation() == state_.start.generation) state_.start = timeline_.origin();
    if (!continued) {
        remember(std::move(before));
        is_in_run_ = false;
    } else if (!is_pasting()) {
        // A paste moves whenever the pointer does, which must not cost what can be redone.
        redoable_.clear();
    }
}

void LifeDocument::begin_run() {
    put_down();
    is_in_run_ = false;
}

void LifeDocument::run(const std::function<void()>& move) {
    put_down();
    std::optional<Moment> before;
    if (!is_in_run_) before = moment();
    const auto note_move = [&] {
        forget_cells();
        if (!before || game_.generation() == before->ground.generation) return;
        remember(std::move(*before));
        is_in_run_ = true;
        if (state_.is_selection_left_over) select(std::nullopt);
    };
    try {
        move();
    } catch (...) {
        // An engine that runs out of memory may have gone part of the way.
        note_move();
        throw;
    }
    note_move();
}

bool LifeDocument::step(const BigInt& generations, const Monitor& monitor) {
    bool finished = true;
    run([&] { finished = game_.update(generations, monitor); });
    return finished;
}

Pattern LifeDocument::snapshot() {
    timeline_.add(whole());
    return whole();
}

void LifeDocument::rewind(const BigInt& generation) {
    const BigInt& first = earliest();
    if (generation >= first) {
        run([&] { set_game(timeline_.before(generation)); });
    } else if (first == state_.start.generation) {
        throw Error(tr("the pattern starts at generation {}", with_commas(first)));
    } else {
        throw Error(tr("it was changed at generation {}; undo or reset to go further back",
                       with_commas(first)));
    }
}

void LifeDocument::toggle_cyclic() {
    World world = game_.world();
    if (world.topology.kind() == Topology::Kind::plane)
        throw Error(tr("cyclic mode needs edges, and the unbounded plane has none"));
    if (!is_cyclic(world) && !has_dead_border(world)) {
        throw Error(tr("cyclic mode is for plain edges, and those of {} are joined in another way",
                       world.topology.to_string()));
    }
    set_cyclic(world, !is_cyclic(world));
    put_down();
    change(Change::of_laws, false, [&] {
        set_game(in_world(ground(), world, Lossy::no));
        state_.wants_cyclic = is_cyclic(world);
    });
}

void LifeDocument::toggle_ageing() {
    World world = game_.world();
    world.ageing = !world.ageing;
    put_down();
    change(Change::of_laws, false, [&] {
        set_game(in_world(ground(), world, Lossy::no));
        state_.wants_ageing = world.ageing;
    });
}

void LifeDocument::set_rule(std::string_view text, const std::string& source, Lossy lossy) {
    const World world = under_rule(game_.world(), text, {&storage_, rule_folders_}, source);
    put_down();
    const Pattern changed = in_world(ground(), world, lossy);
    Game game(changed, options_);
    if (const BigInt lost = changed.population() - game.population(); lost > 0)
        lose(tr_n("the grid {1} leaves out {0} cell", "the grid {1} leaves out {0} cells", lost,
                  world.topology.to_string()),
             lossy);
    change(Change::of_laws, false, [&] {
        game_ = std::move(game);
        forget_cells();
    });
}

void LifeDocument::lose(const std::string& message, Lossy lossy) const {
    if (lossy == Lossy::no) throw Error(Error::Kind::lossy, message);
    warn_(message);
}

Pattern LifeDocument::in_world(Pattern pattern, const World& world, Lossy lossy) const {
    if (pattern.world.rule.states() > 2 && pattern.world.rule != world.rule) {
        if (auto conversion =
                converted(*life::Access::tree(pattern), pattern.world.rule, world.rule)) {
            life::Access::set_tree(pattern, std::move(conversion->cells));
            lose(conversion->losses, lossy);
        }
    }
    pattern.world = world;
    return pattern;
}

void LifeDocument::start_again(Change kind, const Pattern& pattern) {
    change(kind, false, [&] {
        set_game(pattern);
        state_.start = pattern;
    });
}

void LifeDocument::reset() {
    put_down();
    // The player has already agreed to what this world loses.
    start_again(Change::of_laws, in_world(state_.start, game_.world(), Lossy::yes));
}

void LifeDocument::clear() {
    Pattern empty;
    empty.world = game_.world();
    put_down();
    start_again(Change::by_hand, empty);
}

void LifeDocument::randomise(Rect area, std::uint64_t seed) {
    const Topology& topology = game_.world().topology;
    if (topology.is_finite()) area = topology.area();
    Pattern soup = Pattern::random(area.width, area.height, 0.5, seed);
    soup.world = game_.world();
    if (area != Rect::centred(area.width, area.height)) {
        life::Access::set_tree(soup, life::translated(*life::Access::tree(soup),
                                                      area.x + (area.width / 2),
                                                      area.y + (area.height / 2)));
    }
    put_down();
    start_again(Change::by_hand, soup);
}

void LifeDocument::edit(bool continued, const std::function<void(Game&)>& change_cells) {
    put_down();
    change(Change::by_hand, continued, [&] {
        change_cells(game_);
        forget_cells();
    });
}

void LifeDocument::replace_cells(const std::function<life::CellTree(const Pattern&)>& make) {
    edit(false, [&](Game&) {
        Pattern pattern = ground();
        life::Access::set_tree(pattern, make(pattern));
        set_game(pattern);
    });
}

void LifeDocument::describe(const Description& description) {
    edit(false, [&](Game&) {
        Pattern pattern = ground();
        pattern.description = state_.start.description = description;
        set_game(pattern);
    });
}

std::optional<Rect> LifeDocument::selection() const {
    return state_.lifted ? state_.lifted->piece.area() : state_.selection;
}

Rect LifeDocument::selected() const {
    if (!selection()) throw Error(tr("nothing is selected"));
    return *selection();
}

void LifeDocument::select(std::optional<Rect> area) {
    put_down();
    state_.selection = area;
    state_.is_selection_left_over = false;
}

void LifeDocument::lift(const Piece& piece, PasteMode mode, Rect cleared) {
    Pattern rest = ground();
    state_.lifted = {piece, mode, rest, state_.edit};
    life::Access::set_tree(rest, outside(*life::Access::tree(rest), cleared));
    set_game(rest);
}

void LifeDocument::edit_lifted(bool continued, PasteMode mode,
                               const std::function<void(Lifted&)>& change_them) {
    const Rect area = selected();
    change(Change::by_hand, continued, [&] {
        if (!state_.lifted) lift(Piece(ground(), area), mode, area);
        change_them(*state_.lifted);
    });
}

void LifeDocument::paste(const Piece& piece, PasteMode mode) {
    if (!is_pasting()) {
        put_down();
        redoable_before_paste_ = redoable_;
    }
    change(Change::by_hand, false, [&] { state_.lifted = {piece, mode}; });
}

void LifeDocument::float_in_place(const Piece& piece, Rect cleared) {
    put_down();
    change(Change::by_hand, false, [&] { lift(piece, PasteMode::add, cleared); });
}

void LifeDocument::forget_steps_of_paste() {
    // The oldest step stays, so that there is always a world from before the paste to go back to.
    while (undoable_.size() > 1 && undoable_.back().state.lifted &&
           undoable_.back().state.lifted->is_paste())
        undoable_.pop_back();
    redoable_.clear();
}

void LifeDocument::put_down() {
    if (!state_.lifted) return;
    const Piece piece = state_.lifted->piece;
    const Pattern landed = whole();
    if (const BigInt lost = piece.cells_outside(landed.world.topology); lost > 0)
        warn_(tr_n("{} cell fell outside the world.", "{} cells fell outside the world.", lost));
    set_game(landed);
    if (is_pasting()) forget_steps_of_paste();
    redoable_before_paste_.clear();
    state_.lifted.reset();
    state_.selection = piece.area();
    state_.is_selection_left_over = true;
}

void LifeDocument::cancel() {
    if (is_pasting()) {
        forget_steps_of_paste();
        const auto& before = undoable_.empty() ? state_.lifted : undoable_.back().state.lifted;
        if (!before) {
            restore(undoable_.back());
            undoable_.pop_back();
            redoable_ = std::exchange(redoable_before_paste_, {});
        } else {
            // The history no longer reaches back to before the paste.
            change(Change::by_hand, false, [&] { state_.lifted.reset(); });
        }
    } else if (const std::optional<Lifted> lifted = state_.lifted) {
        change(Change::by_hand, false, [&] {
            set_game(*lifted->home);
            state_.lifted.reset();
        });
        state_.edit = lifted->edit_at_home;
    }
    select(std::nullopt);
}

void LifeDocument::erase() {
    if (is_pasting()) return cancel();
    const Rect area = selected();
    if (state_.lifted) {
        change(Change::by_hand, false, [&] { state_.lifted.reset(); });
    } else {
        replace_cells(
            [&](const Pattern& world) { return outside(*life::Access::tree(world), area); });
    }
    select(std::nullopt);
}

ReadOptions LifeDocument::reading_options() const {
    return {.memory = options_.memory,
            .rule_folders = {rule_folders_.begin(), rule_folders_.end()}};
}

void LifeDocument::open_with(
    Lossy lossy, const std::function<Pattern(const ReadOptions&, const life::Placement&)>& read) {
    bool inherits = false;
    ReadOptions options = reading_options();
    options.on_warning = warn_;
    options.lossy = lossy == Lossy::yes;
    Pattern pattern = read(options, {.on_format = [&](const life::FileFormat& format) {
                               inherits = says_nothing_of_laws(format);
                           }});
    if (World& world = pattern.world; inherits) {
        if (is_cyclic(world)) set_cyclic(world, state_.wants_cyclic);
        world.ageing |= state_.wants_ageing && world.rule == Rule();
    }
    // An engine that was asked for may not run the new world.
    const GameOptions any_engine{.threads = options_.threads, .memory = options_.memory};
    game_ = Game(pattern, any_engine);
    forget_cells();
    options_ = any_engine;
    timeline_ = Timeline(pattern);
    saved_edit_ = opened_revision_ = ++revisions_made_;
    state_ = {.start = pattern,
              .wants_cyclic = state_.wants_cyclic,
              .wants_ageing = state_.wants_ageing,
              .revision = opened_revision_,
              .edit = saved_edit_};
    undoable_.clear();
    redoable_.clear();
    is_in_run_ = false;
}

void LifeDocument::open(const std::string& source, Lossy lossy) {
    if (source == "-") throw Error(tr("standard input is for commands here; name a file"));
    open_with(lossy, [&](const ReadOptions& options, const life::Placement& placement) {
        return life::open_stored(storage_, source, options, placement);
    });
}

void LifeDocument::open_text(std::string_view text, std::string_view name, Lossy lossy) {
    open_with(lossy, [&](const ReadOptions& options, const life::Placement& placement) {
        return life::parse_bytes(storage_, text, name, options, placement);
    });
}

void LifeDocument::count_as_edited() { state_.edit = state_.revision = ++revisions_made_; }

void LifeDocument::save(const std::string& path, Lossy lossy, const Monitor& monitor) {
    bool is_whole = true;
    const auto note_loss = [&](const std::string& warning) {
        is_whole = false;
        warn_(warning);
    };
    life::save_stored(storage_, whole(), path,
                      {.on_warning = note_loss, .lossy = lossy == Lossy::yes, .monitor = monitor});
    if (is_whole) saved_edit_ = state_.edit;
}

} // namespace damier::play
