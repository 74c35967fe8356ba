#pragma once

#include "boum/game.hpp"
#include "boum/solver/fast_board.hpp"
#include "core/page_array.hpp"

#include <string>

// An n-tuple network: a position is worth the sum of a few dozen weights, each looked up by what
// is on a handful of squares. The tuples ignore fuses, which would spread the training too thin.
// Instead each bomb, with its fuse, has a weight for what is on every square around it.

namespace damier::boum {

/// Judges a 4x4 position just after the player's move. The unit is the sum of the numbers on the
/// board: the weights estimate how much more that will grow.
class Network {
public:
    static constexpr std::size_t tuple_count = 6;
    static constexpr std::size_t tuple_weights = std::size_t{1} << 20;
    /// By a bomb's code, its place relative to a square, and that square's tile.
    static constexpr std::size_t bomb_weights = one_code * 64 * 16;
    static constexpr std::size_t weight_count = (tuple_count * tuple_weights) + bomb_weights;

    /// The weights that a position adds up.
    struct Features {
        std::array<std::uint32_t, (8 * tuple_count) + (16 * 16)> indices;
        std::size_t count = 0;

        [[nodiscard]] std::span<const std::uint32_t> span() const {
            return {indices.data(), count};
        }
    };

    /// Whether the board and the way of merging are those of FastBoard.
    static bool suits(const Settings& settings) {
        return settings.width == 4 && settings.height == 4 && settings.rules.merge == Merge::once;
    }
    /// Why there can be no network for such games, if so.
    static std::optional<std::string> cannot_learn(const Settings& settings);

    /// Untrained, for settings that it can learn.
    Network(bool bombs, std::uint64_t target) : bombs_(bombs), target_(target) {}

    [[nodiscard]] bool bombs() const { return bombs_; }
    [[nodiscard]] std::uint64_t target() const { return target_; }
    /// Whether its training could have led to `position`.
    [[nodiscard]] bool knows(const Position& position) const;

    static void find_features(const FastBoard& board, Features& features);
    void prefetch(const Features& features) const {
        for (std::size_t i = 0; i < 8 * tuple_count; ++i)
            __builtin_prefetch(&weights_[features.indices[i]]);
    }
    [[nodiscard]] float sum(const Features& features) const;

    [[nodiscard]] double value(const FastBoard& board) const;
    [[nodiscard]] double value_of_win() const { return 1.5 * static_cast<double>(target_); }
    [[nodiscard]] static double value_of_loss() { return 0; }

    /// Threads that train share the weights without locks, and may lose an update now and then.
    [[nodiscard]] float weight(std::size_t index) const { return load(weights_[index]); }
    void set_weight(std::size_t index, float value) { store(weights_[index], value); }

    static float load(const float& place) {
        float value = 0;
        __atomic_load(&place, &value, __ATOMIC_RELAXED);
        return value;
    }
    static void store(float& place, float value) {
        __atomic_store(&place, &value, __ATOMIC_RELAXED);
    }

    std::uint64_t rounds_trained = 0;

private:
    bool bombs_;
    std::uint64_t target_;
    PageArray<float> weights_{weight_count};
};

} // namespace damier::boum
