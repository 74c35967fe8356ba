#include "play/life/session.hpp"

#include "core/text.hpp"
#include "life/formats/save.hpp"
#include "life/model/access.hpp"
#include "life/model/conversion.hpp"
#include "life/model/tree_transforms.hpp"
#include "life/model/world.hpp"

#include <damier/error.hpp>

namespace damier::play {
namespace {

bool has_dead_border(const World& world) {
    return world.topology.kind() == Topology::Kind::dead_border;
}

void set_cyclic(World& world, bool cyclic) {
    world.topology = (cyclic ? Topology::torus : Topology::dead_border)(world.topology.width(),
                                                                        world.topology.height());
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

LifeSession::LifeSession(Storage& storage, const Pattern& start, GameOptions options,
                         WarningHandler warn)
    : storage_(storage), options_(options), warn_(std::move(warn)), game_(start, options),
      start_(start), timeline_(start), wants_cyclic_(!has_dead_border(start.world)),
      wants_ageing_(start.world.ageing) {}

bool LifeSession::step(const BigInt& generations, const Monitor& monitor) {
    return game_.update(generations, monitor);
}

Pattern LifeSession::snapshot() {
    Pattern now = game_.pattern();
    timeline_.add(now);
    return now;
}

void LifeSession::rewind(const BigInt& generation) {
    const BigInt& first = earliest();
    if (generation >= first) {
        game_ = Game(timeline_.before(generation), options_);
    } else if (first == start_.generation) {
        throw Error(tr("the pattern starts at generation {}", with_commas(first)));
    } else {
        throw Error(tr("it was changed at generation {}; undo or reset to go further back",
                       with_commas(first)));
    }
}

void LifeSession::change(bool continued, const std::function<void()>& action) {
    std::optional<Moment> before;
    if (!continued) before = moment();
    action();
    timeline_ = Timeline(game_.pattern());
    ++revision_;
    if (game_.generation() == start_.generation) start_ = timeline_.origin();
    redoable_.clear();
    if (!before) return;
    const std::size_t most =
        std::clamp<std::size_t>(history_bytes / (1 + (2 * bytes_of(before->now))), 1, 1000);
    undoable_.push_back(std::move(*before));
    while (undoable_.size() > most) undoable_.pop_front();
}

void LifeSession::toggle_cyclic() {
    World world = game_.world();
    if (world.topology.kind() == Topology::Kind::plane)
        throw Error(tr("cyclic mode needs edges, and the unbounded plane has none"));
    if (!is_cyclic(world) && !has_dead_border(world)) {
        throw Error(tr("cyclic mode is for plain edges, and those of {} are joined in another way",
                       world.topology.to_string()));
    }
    set_cyclic(world, !is_cyclic(world));
    change(false, [&] { game_.set_world(world); });
    wants_cyclic_ = is_cyclic(world);
}

void LifeSession::toggle_ageing() {
    World world = game_.world();
    world.ageing = !world.ageing;
    change(false, [&] { game_.set_world(world); });
    wants_ageing_ = world.ageing;
}

void LifeSession::set_rule(std::string_view text, const std::string& source, Lossy lossy) {
    const World world = under_rule(game_.world(), text, {&storage_, rule_folders_}, source);
    const Pattern changed = in_world(game_.pattern(), world, lossy);
    Game game(changed, options_);
    if (const BigInt lost = changed.population() - game.population(); lost > 0)
        lose(tr_n("the grid {1} leaves out {0} cell", "the grid {1} leaves out {0} cells", lost,
                  world.topology.to_string()),
             lossy);
    change(false, [&] { game_ = std::move(game); });
}

void LifeSession::lose(const std::string& message, Lossy lossy) const {
    if (lossy == Lossy::no) throw Error(Error::Kind::lossy, message);
    warn_(message);
}

void LifeSession::start_again(const Pattern& pattern) {
    change(false, [&] {
        game_ = Game(pattern, options_);
        start_ = pattern;
    });
}

Pattern LifeSession::in_world(Pattern pattern, const World& world, Lossy lossy) const {
    if (pattern.world.rule.states() > 2) {
        if (auto conversion =
                converted(*life::Access::tree(pattern), pattern.world.rule, world.rule)) {
            life::Access::set_tree(pattern, std::move(conversion->cells));
            lose(conversion->losses, lossy);
        }
    }
    pattern.world = world;
    return pattern;
}

// The player has already chosen this world.
void LifeSession::reset() { start_again(in_world(start_, game_.world(), Lossy::yes)); }

void LifeSession::clear() {
    Pattern empty;
    empty.world = game_.world();
    start_again(empty);
}

void LifeSession::randomise(Rect area, std::uint64_t seed) {
    const Topology& topology = game_.world().topology;
    if (topology.is_finite()) area = topology.area();
    Pattern soup = Pattern::random(area.width, area.height, 0.5, seed);
    soup.world = game_.world();
    if (area != Rect::centred(area.width, area.height)) {
        life::Access::set_tree(soup, life::translated(*life::Access::tree(soup),
                                                      area.x + (area.width / 2),
                                                      area.y + (area.height / 2)));
    }
    start_again(soup);
}

void LifeSession::edit(bool continued, const std::function<void(Game&)>& change_cells) {
    change(continued, [&] { change_cells(game_); });
    edit_ = ++edits_made_;
}

void LifeSession::replace_cells(bool continued,
                                const std::function<life::CellTree(const Pattern&)>& make) {
    edit(continued, [&](Game& game) {
        Pattern pattern = game.pattern();
        life::Access::set_tree(pattern, make(pattern));
        game = Game(pattern, options_);
    });
}

void LifeSession::describe(const Description& description) {
    edit(false, [&](Game& game) {
        Pattern pattern = game.pattern();
        pattern.description = start_.description = description;
        game = Game(pattern, options_);
    });
}

void LifeSession::restore(const Moment& moment) {
    game_ = Game(moment.now, options_);
    timeline_ = Timeline(moment.origin);
    ++revision_;
    start_ = moment.start;
    edit_ = moment.edit;
}

void LifeSession::travel(std::deque<Moment>& from, std::deque<Moment>& to) {
    Moment present = moment();
    restore(from.back());
    from.pop_back();
    to.push_back(std::move(present));
}

void LifeSession::undo() {
    if (undoable_.empty()) throw Error(tr("there is nothing to undo"));
    travel(undoable_, redoable_);
}

void LifeSession::redo() {
    if (redoable_.empty()) throw Error(tr("there is nothing to redo"));
    travel(redoable_, undoable_);
}

life::Placement LifeSession::keeping_modes() const {
    return {[this](World& world, Size) {
        if (is_cyclic(world)) set_cyclic(world, wants_cyclic_);
        world.ageing |=
            wants_ageing_ && life::is_two_state_table(world.rule) && !life::has_b0(world.rule);
    }};
}

void LifeSession::replace(const Pattern& pattern) {
    // An engine that was asked for may not run the new world.
    const GameOptions any_engine{.threads = options_.threads, .memory = options_.memory};
    game_ = Game(pattern, any_engine);
    options_ = any_engine;
    start_ = pattern;
    timeline_ = Timeline(pattern);
    undoable_.clear();
    redoable_.clear();
    saved_edit_ = edit_;
}

void LifeSession::open(const std::string& source, Lossy lossy) {
    if (source == "-") throw Error(tr("standard input is for commands here; name a file"));
    replace(life::open_stored(storage_, source, reading(lossy), keeping_modes()));
}

void LifeSession::open_text(std::string_view text, std::string_view name, Lossy lossy) {
    replace(life::parse_bytes(storage_, text, name, reading(lossy), keeping_modes()));
}

void LifeSession::recover(const std::string& path) {
    replace(life::open_stored(storage_, path, reading(Lossy::no)));
    edit_ = ++edits_made_;
    ++revision_;
}

void LifeSession::save(const std::string& path, Lossy lossy) {
    bool whole = true;
    const auto note_loss = [&](const std::string& warning) {
        whole = false;
        warn_(warning);
    };
    life::save_stored(storage_, game_.pattern(), path,
                      {.on_warning = note_loss, .lossy = lossy == Lossy::yes});
    if (whole) saved_edit_ = edit_;
}

} // namespace damier::play
