#include "life/engines/hash/hash_engine.hpp"

#include "core/platform/machine.hpp"
#include "core/ratio.hpp"
#include "core/text.hpp"
#include "life/engines/hash/conversion.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"

#include <damier/error.hpp>

namespace damier::life {
namespace {

/// Unwinds the recursion when the monitor says to stop.
struct Stopped : std::exception {};

} // namespace

HashEngine::HashEngine(const Setup& setup, const CellTree& cells, EngineKind kind)
    : kind_(kind), depth_(depth_for(setup.world, setup.non_viable)),
      form_(hash::make_leaf_form(setup.world, setup.non_viable || setup.world.topology.kind() ==
                                                                      Topology::Kind::dead_border)),
      generation_(setup.generation), memory_(setup.memory),
      universe_(*form_, setup.memory, setup.threads, kind == EngineKind::stream) {
    hash::import_tree(universe_, cells);
    check_memory(translatable("the pattern"), hash::room_to_work(universe_.contents().bytes()),
                 memory_);
    if (setup.world.topology != Topology()) edges_.emplace(setup.world, universe_, setup.memory);
}

std::optional<EngineKind> HashEngine::better_kind() const {
    if (!universe_.is_slowed_by_streams()) return std::nullopt;
    return EngineKind::stream;
}

// Short jumps come first, while the pattern is smallest. A jump that is stopped gains nothing, so
// jumps double from a modest size, and each risks only about as much as has been gained already.
int HashEngine::next_step(const BigInt& remaining) const {
    if (remaining == 1 || (form_->flickers && generation_.bit(0))) return 0;
    constexpr int shortest = 6;
    constexpr int most_doublings = 40;
    const int longest =
        std::max({shortest, remaining.bit_width() - most_doublings, advanced_.bit_width() - 1});
    // Where the background flickers, long jumps must start from even generations.
    int step = form_->flickers ? 1 : 0;
    while (step < longest && !remaining.bit(step)) ++step;
    return step;
}

bool HashEngine::advance(const BigInt& generations, const Monitor& monitor) {
    // The recursion goes one level deeper for each bit of the count.
    if (generations.bit_width() > max_count_bits)
        throw Error(tr("a run is shorter than 2^{} generations", max_count_bits));
    try {
        for (BigInt done; done < generations;) {
            const double before = ratio(done, generations);
            double share = 0;
            const hash::Poll poll = [&] {
                if (!monitor(std::min(1.0, before + (share * universe_.progress()))))
                    throw Stopped();
            };
            int step = next_step(generations - done);
            if (edges_) {
                // A jump that is all remembered does not poll, and edges may make for very many.
                if (done > 0) poll();
                step = edges_->surround(step, poll);
            }
            const BigInt length = BigInt(1) << step;
            share = ratio(length, generations);
            universe_.jump(step, form_->flickers && generation_.bit(0) ? 1 : 0, poll);
            snapshot_.reset();
            done += length;
            generation_ += length;
            advanced_ += length;
            if (const std::int64_t period = edges_ ? edges_->period(generation_) : 0; period > 0) {
                const BigInt rounds = generations - done - remainder_of(generations - done, period);
                done += rounds;
                generation_ += rounds;
            }
        }
    } catch (const Stopped&) {
        return false;
    }
    return true;
}

void HashEngine::restore() {
    if (edges_) edges_->restore();
}

void HashEngine::write(PlanesView cells) {
    if (edges_) edges_->forget_past();
    restore();
    hash::paste(universe_, cells);
    snapshot_.reset();
}

Planes HashEngine::read(Rect area) { return read_area(*snapshot(), area); }

BigInt HashEngine::population() {
    restore();
    // A counter takes up to two fifths as much memory as the tables, so it is only for a caller who
    // counts again, and while there is room.
    const bool has_room = memory_used() < memory_ / 2;
    if (counter_ && has_room) {
        if (const auto count = counter_->population(universe_.contents())) return *count;
    } else {
        counter_.emplace(*form_);
    }
    return life::population(*snapshot());
}

std::optional<Bounds> HashEngine::bounds() { return life::bounds(*snapshot()); }

std::shared_ptr<const CellTree> HashEngine::snapshot() {
    if (!snapshot_) {
        restore();
        snapshot_ = std::make_shared<const CellTree>(
            hash::export_tree(universe_, depth_, snapshot_memory(memory_)));
    }
    return snapshot_;
}

std::string hash_objection(const World& world) {
    if (counts_within_range(world.rule))
        return tr("the hash engine does not run Larger than Life rules");
    return {};
}

std::string stream_objection(const World& world) {
    if (!is_two_state_table(world.rule) || has_b0(world.rule) || world.ageing) {
        return tr("the stream engine runs only two-state rules of the nearest neighbours, without "
                  "B0 or ageing");
    }
    if (world.topology.kind() != Topology::Kind::dead_border) return {};
    return tr("the stream engine does not run within a dead border");
}

Cost hash_cost(const Setup& setup, const Survey& survey) {
    // Stepping bytes is slow, and machines and loops repeat at scales that no block shows.
    const bool is_promising = survey.blocks_recur || !is_table_rule(setup.world.rule);
    // A world that is full of different blocks is a soup, which a trial would only slow.
    const Topology& topology = setup.world.topology;
    const bool is_full = topology.is_finite() && survey.blocks > blocks_over(topology.area()) / 4;
    return {.start = cost_to_move_block * survey.blocks,
            .trial_share = is_promising ? 0.25
                           : is_full    ? 0.005
                                        : 0.08};
}

std::unique_ptr<Engine> make_hash_engine(const Setup& setup, const Pattern& cells) {
    return std::make_unique<HashEngine>(setup, *Access::tree(cells, setup.memory),
                                        EngineKind::hash);
}

std::unique_ptr<Engine> make_stream_engine(const Setup& setup, const Pattern& cells) {
    // Layers have no plane for non-viable cells, and plain HashLife gives the same results.
    return std::make_unique<HashEngine>(setup, *Access::tree(cells, setup.memory),
                                        setup.non_viable ? EngineKind::hash : EngineKind::stream);
}

} // namespace damier::life
