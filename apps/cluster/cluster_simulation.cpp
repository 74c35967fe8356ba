#include "cluster/cluster_simulation.hpp"

#include "cluster/ranks.hpp"
#include "cluster/saving.hpp"
#include "core/random.hpp"
#include "core/translate.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_transforms.hpp"

namespace damier::cluster {
namespace {

/// The first and the last ranks also take what is beyond the world, and so can warn of it.
Rect share_of(const Topology& topology) {
    const Rect rows = rows_of(topology, my_rank());
    const std::int64_t top = my_rank() == 0 ? everywhere.y : rows.y;
    const std::int64_t bottom = my_rank() == rank_count() - 1 ? everywhere.bottom() : rows.bottom();
    return {everywhere.x, top, everywhere.width, bottom - top};
}

/// Prints the first rank's warnings, and those of other ranks that differ from them.
void report_warnings(const std::string& own) {
    if (reduce(std::ssize(own), MPI_MAX) == 0) return;
    const std::string first = broadcast(own);
    for (int rank = 0; rank < rank_count(); ++rank) {
        const std::string lines = broadcast(own, rank);
        for (const std::string_view line : split(lines, '\n')) {
            if (line.empty() || (rank > 0 && first.find(line) != std::string::npos)) continue;
            cli::warn(rank == 0 ? std::string(line) : tr("on rank {}: {}", rank, line));
        }
    }
}

class ClusterSimulation final : public cli::Simulation {
public:
    explicit ClusterSimulation(const cli::WorldFlags& flags) {
        cli::Start start;
        std::string warnings;
        life::Setup setup;
        together([&] {
            if (flags.source == "-")
                throw cli::UsageError(
                    tr("the cluster engine cannot read standard input; name a file"));
            start = resolve(
                flags, {}, [&](const std::string& warning) { warnings += warning + '\n'; },
                share_of);
        });
        const GameOptions options = share_of_machine(start.options);
        setup = {start.pattern.world, false, start.pattern.generation, options.threads,
                 options.memory};
        together([&] { first_kinds_ = life::fit_to_world(start.pattern, setup.memory); });
        report_warnings(warnings);
        setup.non_viable = first_kinds_.non_viable =
            reduce(first_kinds_.non_viable ? 1 : 0, MPI_MAX) != 0;
        first_kinds_.highest_state = static_cast<int>(reduce(first_kinds_.highest_state, MPI_MAX));
        together([&] { strip_.emplace(setup, start.pattern); });
        heading_.world = start.pattern.world;
        heading_.description = start.pattern.description;
        seed_ = start.seed;
    }

    [[nodiscard]] const World& world() const override { return heading_.world; }
    [[nodiscard]] const std::string& name() const override { return heading_.description.name; }
    [[nodiscard]] BigInt generation() const override { return strip_->generation(); }
    [[nodiscard]] std::optional<std::uint64_t> seed() const override { return seed_; }
    [[nodiscard]] std::string_view engine() const override { return cli::cluster_engine; }
    [[nodiscard]] life::CellKinds first_kinds() const override { return first_kinds_; }
    [[nodiscard]] bool is_first() const override { return my_rank() == 0; }

    bool update(const BigInt& generations, const Monitor& monitor) override {
        return strip_->advance(generations, monitor);
    }

    BigInt population() override {
        std::uint64_t count = 0;
        for_each_band([&](life::PlanesView band) { count += life::population(band); });
        return reduce(static_cast<std::int64_t>(count), MPI_SUM);
    }

    std::optional<Bounds> bounds() override {
        Rect box;
        for_each_band([&](life::PlanesView band) {
            box = enclosing(box, bounding_box(band, life::Cells::populated));
        });
        const auto least = [&](std::int64_t edge) {
            return reduce(box.empty() ? coordinate_limit : edge, MPI_MIN);
        };
        const std::array edges{least(box.x), least(box.y), -least(-box.right()),
                               -least(-box.bottom())};
        return to_bounds({edges[0], edges[1], edges[2] - edges[0], edges[3] - edges[1]});
    }

    void save(const std::string& path, const SaveOptions& options) override {
        save_pattern(*strip_, heading(), path, options);
    }
    void save_checkpoint(const std::string& path) override {
        cluster::save_checkpoint(*strip_, heading(), path);
    }

private:
    const Pattern& heading() {
        heading_.generation = generation();
        return heading_;
    }

    void for_each_band(const std::function<void(life::PlanesView)>& visit) {
        const Rect rows = strip_->rows();
        for (std::int64_t y = rows.y; y < rows.bottom(); y += 64)
            visit(strip_->read(intersection(rows, {rows.x, y, rows.width, 64})).view());
    }

    Pattern heading_;
    life::CellKinds first_kinds_;
    std::optional<std::uint64_t> seed_;
    std::optional<Strip> strip_;
};

} // namespace

std::unique_ptr<cli::Simulation> simulate_on_ranks(cli::WorldFlags flags) {
    flags.engine.reset();
    if (flags.random && !flags.seed) flags.seed = broadcast(std::to_string(fresh_seed()));
    return std::make_unique<ClusterSimulation>(flags);
}

} // namespace damier::cluster
