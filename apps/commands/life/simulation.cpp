#include "commands/life/simulation.hpp"

#include "core/platform/disk.hpp"
#include "core/unicode.hpp"
#include "life/engines/engines.hpp"
#include "life/formats/checkpoint/checkpoint.hpp"
#include "life/formats/save.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_transforms.hpp"

#include <iostream>

namespace damier::cli {
namespace {

/// A name beside `path` that no file has.
std::string free_name(const std::string& path, std::string_view extension) {
    // There is nothing beside standard output or a device.
    const Storage::Status status = disk().status(path);
    const bool is_stream =
        path == "-" || path.starts_with("/dev/") || (status.exists && !status.is_file);
    const std::string stem = is_stream ? "damier-result" : path;
    std::string name = fmt::format("{}.{}", stem, extension);
    for (int copy = 2; disk().status(name).exists; ++copy)
        name = fmt::format("{}.{}.{}", stem, copy, extension);
    return name;
}

life::CellKinds kinds_of(const Pattern& pattern) {
    Pattern copy = pattern;
    return life::fit_to_world(copy, 0);
}

class LocalSimulation final : public Simulation {
public:
    explicit LocalSimulation(Start start)
        : description_(start.pattern.description), seed_(start.seed), memory_(start.options.memory),
          first_kinds_(kinds_of(start.pattern)), game_(std::move(start.pattern), start.options) {}

    [[nodiscard]] const World& world() const override { return game_.world(); }
    [[nodiscard]] const std::string& name() const override { return description_.name; }
    [[nodiscard]] BigInt generation() const override { return game_.generation(); }
    [[nodiscard]] std::optional<std::uint64_t> seed() const override { return seed_; }
    [[nodiscard]] std::string_view engine() const override { return to_string(game_.engine()); }

    [[nodiscard]] life::CellKinds first_kinds() const override { return first_kinds_; }

    void expect(const BigInt& generations) override { game_.expect(generations); }
    bool update(const BigInt& generations, const Monitor& monitor) override {
        return game_.update(generations, monitor);
    }
    BigInt population() override { return game_.population(); }
    std::optional<Bounds> bounds() override { return game_.bounds(); }

    void check_room_for_checkpoint(const std::string& path) const override {
        if (!world().topology.is_finite()) return;
        std::error_code error;
        const auto free = static_cast<double>(
            std::filesystem::space(std::filesystem::absolute(path, error).parent_path(), error)
                .available);
        const double needed =
            life::CheckpointLayout(heading(), read({0, 0, 1, 1}).view().depth).bytes();
        // Some file systems report no space at all, and a pipe needs none.
        const Storage::Status status = disk().status(path);
        if (needed <= free || free == 0 || (status.exists && !status.is_file)) return;
        throw Error(
            Error::Kind::storage, in_file(path),
            tr("a checkpoint of this world takes {:.0f} MB, and the disk has {:.0f} MB free; "
               "a .rle or .mc file takes only the room of its live cells",
               needed / (1 << 20), free / (1 << 20)));
    }

    void save(const std::string& path, const SaveOptions& options) override {
        try {
            write(path, options);
        } catch (const life::TooLargeForFormat& refusal) {
            throw Error(
                Error::Kind::invalid, in_file(path),
                tr("{}. The result is in {} instead", refusal.what(), printable(rescue(path))));
        }
    }

    void save_checkpoint(const std::string& path) override {
        if (!holds_rows()) return life::save_checkpoint(disk(), game_.pattern(), path);
        life::save_checkpoint(disk(), heading(), [this](Rect area) { return read(area); }, path);
    }

private:
    /// An engine that holds rows is saved a piece at a time, and the others as a tree, which skips
    /// empty space.
    [[nodiscard]] bool holds_rows() const {
        return game_.engine() == EngineKind::dense || game_.engine() == EngineKind::cuda;
    }

    [[nodiscard]] life::Planes read(Rect area) const {
        const Grid cells = game_.grid(area);
        life::Planes planes(area, life::Access::planes(cells).depth);
        paste(planes.span(), life::Access::planes(cells));
        return planes;
    }

    /// The game as a pattern without its cells.
    [[nodiscard]] Pattern heading() const {
        Pattern pattern;
        pattern.world = world();
        pattern.generation = generation();
        pattern.description = description_;
        return pattern;
    }

    void write(const std::string& path, SaveOptions options) const {
        options.memory = memory_;
        const auto tree = holds_rows() ? nullptr : life::Access::tree(game_.pattern());
        const life::CellBands cells =
            tree ? life::CellBands(*tree)
                 : life::CellBands(world().topology.area(),
                                   [this](Rect area) { return read(area); });
        path == "-" ? write_bands(heading(), cells, std::cout, options)
                    : save_bands(disk(), heading(), cells, path, options);
    }

    /// Saves the result in a format that holds all of it at any size, and returns the file's name.
    std::string rescue(const std::string& path) {
        // Only HashLife makes more cells than RLE can list, and only a checkpoint is a tree that
        // has ages and non-viable cells.
        const bool is_listable = !life::makes_jumps(game_.engine());
        const bool is_plain = read({0, 0, 1, 1}).view().depth == 1;
        std::string name = free_name(path, is_listable ? "rle" : is_plain ? "mc" : "checkpoint");
        is_listable || is_plain ? write(name, {}) : save_checkpoint(name);
        return name;
    }

    Description description_;
    std::optional<std::uint64_t> seed_;
    std::uint64_t memory_;
    life::CellKinds first_kinds_;
    Game game_;
};

} // namespace

std::unique_ptr<Simulation> simulate_here(const WorldFlags& flags) {
    return std::make_unique<LocalSimulation>(resolve(flags));
}

} // namespace damier::cli
