#include "cluster/strip.hpp"

#include "cluster/ranks.hpp"
#include "core/text.hpp"
#include "life/model/access.hpp"
#include "life/model/world.hpp"

#include <damier/error.hpp>

namespace damier::cluster {
namespace {

/// The height of a halo, which is also the most generations in a pass.
constexpr std::int64_t halo_rows = 64;
/// This width keeps a halo, or a band of rows, within what one MPI message can count.
constexpr std::int64_t widest = std::int64_t{1} << 27;

int neighbour(const Topology& topology, int step) {
    const int rank = my_rank() + step;
    if (topology.kind() == Topology::Kind::torus) return (rank + rank_count()) % rank_count();
    return rank >= 0 && rank < rank_count() ? rank : MPI_PROC_NULL;
}

Rect with_halos(Rect rows, int above, int below) {
    const std::int64_t top = above == MPI_PROC_NULL ? 0 : halo_rows;
    return {rows.x, rows.y - top, rows.width,
            rows.height + top + (below == MPI_PROC_NULL ? 0 : halo_rows)};
}

Topology resized(const Topology& topology, Rect rows) {
    return (topology.kind() == Topology::Kind::torus ? Topology::torus : Topology::dead_border)(
        rows.width, rows.height);
}

life::CompiledLaws laws_of(const life::Setup& setup) {
    if (!life::runs_on_bits(setup.world.rule)) {
        throw Error(Error::Kind::unsupported, tr("the cluster engine does not run the rule {}",
                                                 setup.world.rule.to_string()));
    }
    return {setup.world, setup.non_viable};
}

} // namespace

Rect rows_of(const Topology& topology, int rank) {
    if (!life::has_plain_edges(topology) || topology.width() > widest) {
        throw Error(tr("the cluster engine runs only tori and dead borders up to 2^27 wide, and "
                       "this world is {}",
                       life::name_of(topology)));
    }
    const Rect world = topology.area();
    if (world.height < rank_count())
        throw Error(tr("the world has {}, too few for {} ranks", counted(world.height, Unit::row),
                       rank_count()));
    const auto start = [&](int index) {
        return (world.height / rank_count() * index) +
               std::min<std::int64_t>(index, world.height % rank_count());
    };
    return {world.x, world.y + start(rank), world.width, start(rank + 1) - start(rank)};
}

Strip::Strip(const life::Setup& setup, const Pattern& cells)
    : laws_(laws_of(setup)), generation_(setup.generation),
      rows_(rows_of(setup.world.topology, my_rank())), above_(neighbour(setup.world.topology, -1)),
      below_(neighbour(setup.world.topology, 1)), area_(with_halos(rows_, above_, below_)),
      sweeper_(laws_, resized(setup.world.topology, rows_), setup.threads) {
    check_memory(tr("a strip of {}x{}", rows_.width, rows_.height),
                 2 * life::bytes_for(area_, laws_.depth), setup.memory);
    present_.append(planes(present_).size());
    future_.append(present_.size());
    life::Access::paste_cells(planes(present_), cells);
}

life::Planes Strip::read(Rect area) {
    life::Planes cells(area, laws_.depth);
    paste(cells.span(), planes(present_));
    return cells;
}

std::vector<MPI_Request> Strip::exchange_halos(std::int64_t depth) {
    const life::PlanesSpan cells = planes(present_);
    const auto count = static_cast<int>(cells.stride() * to_size(depth));
    std::vector<MPI_Request> requests;
    for (int plane = 0; plane < cells.depth; ++plane) {
        // The tag gives the direction, since with two ranks both neighbours are the same.
        const auto trade = [&](int rank, std::int64_t own, std::int64_t halo, int upward) {
            if (rank == MPI_PROC_NULL) return;
            MPI_Irecv(cells.row(plane, halo), count, MPI_UINT64_T, rank, (2 * plane) + 1 - upward,
                      MPI_COMM_WORLD, &requests.emplace_back());
            MPI_Isend(cells.row(plane, own), count, MPI_UINT64_T, rank, (2 * plane) + upward,
                      MPI_COMM_WORLD, &requests.emplace_back());
        };
        trade(above_, rows_.y, rows_.y - depth, 1);
        trade(below_, rows_.bottom() - depth, rows_.bottom(), 0);
    }
    return requests;
}

bool Strip::advance(const BigInt& generations, const Monitor& monitor) {
    const std::int64_t deepest =
        reduce(std::min({sweeper_.max_generations(), halo_rows, rows_.height}), MPI_MIN);
    const std::int64_t total = life::steppable(generations);
    for (std::int64_t done = 0; done < total;) {
        const std::int64_t depth = life::dense::next_depth(total - done, deepest);
        std::vector<MPI_Request> requests = exchange_halos(depth);
        const auto count = static_cast<int>(requests.size());
        const std::int64_t top = rows_.y - area_.y;
        const auto sees_a_halo = [&](Rect tile) {
            return tile.y - depth < top || tile.bottom() + depth > top + rows_.height;
        };

        // The halos travel while the tiles that do not need them are stepped.
        life::dense::Sweeper::Pass pass{
            planes(present_),        planes(future_), depth, generation_.bit(0) ? 1U : 0U, top,
            std::not_fn(sees_a_halo)};
        const auto carry_on = [&](double) {
            return monitor(static_cast<double>(done) / generations.to_double());
        };
        int arrived = 0;
        bool is_whole = sweeper_.sweep(pass, [&](double part) {
            // MPI moves a large message only from within its own calls.
            if (arrived == 0) MPI_Testall(count, requests.data(), &arrived, MPI_STATUSES_IGNORE);
            return carry_on(part);
        });
        MPI_Waitall(count, requests.data(), MPI_STATUSES_IGNORE);
        pass.includes = sees_a_halo;
        is_whole = is_whole && sweeper_.sweep(pass, carry_on);
        // A signal may reach any one rank, and all then give up the pass.
        if (reduce(is_whole && carry_on(1) ? 1 : 0, MPI_MIN) == 0) return false;

        std::swap(present_, future_);
        generation_ += depth;
        done += depth;
    }
    return true;
}

} // namespace damier::cluster
