#include "commands/life/simulation.hpp"

#include "life/formats/checkpoint.hpp"

#include <iostream>

namespace damier::cli {
namespace {

class LocalSimulation final : public Simulation {
public:
    explicit LocalSimulation(Start start)
        : name_(start.pattern.description.name), seed_(start.seed),
          game_(std::move(start.pattern), start.options) {}

    [[nodiscard]] const World& world() const override { return game_.world(); }
    [[nodiscard]] const std::string& name() const override { return name_; }
    [[nodiscard]] BigInt generation() const override { return game_.generation(); }
    [[nodiscard]] std::optional<std::uint64_t> seed() const override { return seed_; }
    [[nodiscard]] std::string_view engine() const override { return to_string(game_.engine()); }

    void expect(const BigInt& generations) override { game_.expect(generations); }
    bool update(const BigInt& generations, const Monitor& monitor) override {
        return game_.update(generations, monitor);
    }
    BigInt population() override { return game_.population(); }
    std::optional<Bounds> bounds() override { return game_.bounds(); }

    void save(const std::string& path, const SaveOptions& options) override {
        path == "-" ? write_pattern(game_.pattern(), std::cout, options)
                    : save_pattern(game_.pattern(), path, options);
    }
    void save_checkpoint(const std::string& path) override {
        life::save_checkpoint(game_.pattern(), path);
    }

private:
    std::string name_;
    std::optional<std::uint64_t> seed_;
    Game game_;
};

} // namespace

std::unique_ptr<Simulation> simulate_here(const WorldFlags& flags) {
    return std::make_unique<LocalSimulation>(resolve(flags));
}

} // namespace damier::cli
