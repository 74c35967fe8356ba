#pragma once

#include "commands/life/world.hpp"
#include "life/model/world.hpp"

namespace damier::cli {

/// What `life run` steps: a Game, or a world that is spread over several processes. There, every
/// process runs the same command, and must make the same calls in the same order.
class Simulation {
public:
    Simulation() = default;
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;
    virtual ~Simulation() = default;

    [[nodiscard]] virtual const World& world() const = 0;
    [[nodiscard]] virtual const std::string& name() const = 0;
    [[nodiscard]] virtual BigInt generation() const = 0;
    [[nodiscard]] virtual std::optional<std::uint64_t> seed() const = 0;
    [[nodiscard]] virtual std::string_view engine() const = 0;
    /// What the cells were at the start.
    [[nodiscard]] virtual life::CellKinds first_kinds() const = 0;
    /// Whether this is the process that writes files, other than by the calls below.
    [[nodiscard]] virtual bool is_first() const { return true; }

    /// As Game::expect().
    virtual void expect(const BigInt& /*generations*/) {}
    virtual bool update(const BigInt& generations, const Monitor& monitor) = 0;
    virtual BigInt population() = 0;
    virtual std::optional<Bounds> bounds() = 0;
    /// Throws Error, before any stepping, if such a checkpoint could not be saved at the end.
    virtual void check_room_for_checkpoint(const std::string& /*path*/) const {}
    /// Saves to a file, or for `-` to standard output.
    virtual void save(const std::string& path, const SaveOptions& options) = 0;
    virtual void save_checkpoint(const std::string& path) = 0;
};

std::unique_ptr<Simulation> simulate_here(const WorldFlags& flags);

} // namespace damier::cli
