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
    /// Indexed by a bomb's code, its place relative to a square, and that square's tile.
    static constexpr std::size_t bomb_weights = one_code * 64 * 16;
    static constexpr std::size_t weight_count = (tuple_count * tuple_weights) + bomb_weights;

    /// The weights that a position adds up.
    struct Features {
        std::array<std::uint32_t, (8 * tuple_count) + (16 * 16)> indices;
        std::size_t count = 0;

        /// @requires find_features() has filled it.
        /// @assigns Nothing.
        /// @ensures The indices in use, each below weight_count.
        [[nodiscard]] std::span<const std::uint32_t> span() const {
            return {indices.data(), count};
        }
    };

    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures Whether the board and the way of merging are those of FastBoard.
    static bool suits(const Settings& settings) {
        return settings.width == 4 && settings.height == 4 && settings.rules.merge == Merge::once;
    }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures A sentence on why there can be no network for such games; nothing if there can.
    static std::optional<std::string> cannot_learn(const Settings& settings);

    /// @requires cannot_learn() has nothing against such games.
    /// @assigns The new network.
    /// @ensures It is untrained: every weight is 0.
    Network(bool bombs, std::uint64_t target) : bombs_(bombs), target_(target) {}

    /// @requires cannot_learn() has nothing against twice the target.
    /// @assigns Nothing.
    /// @ensures A start for learning that. It judges the old target as this one judges half of it,
    /// and all else alike.
    [[nodiscard]] Network next_stage() const;

    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures Whether it is for games with bombs.
    [[nodiscard]] bool bombs() const { return bombs_; }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The number that ends its games: a power of two, which it never has to judge.
    [[nodiscard]] std::uint64_t target() const { return target_; }
    /// @requires The board is 4x4.
    /// @assigns Nothing.
    /// @ensures Whether its training could have led to those tiles.
    [[nodiscard]] bool knows(const Board& board) const;

    /// @requires Four bits can tell the board's tiles apart, as when a network knows() it.
    /// @assigns `features`.
    /// @ensures They are the same, but for their order, for each turn and mirror image of the
    /// board.
    static void find_features(const FastBoard& board, Features& features);
    /// @requires find_features() has filled them.
    /// @assigns Only the processor's cache.
    /// @ensures The tuples' weights are on their way from memory.
    void prefetch(const Features& features) const {
        for (std::size_t i = 0; i < 8 * tuple_count; ++i)
            __builtin_prefetch(&weights_[features.indices[i]]);
    }
    /// @requires find_features() has filled them.
    /// @assigns Nothing.
    /// @ensures The total of their weights: how much the numbers are expected to grow.
    [[nodiscard]] float sum(const Features& features) const;

    /// @requires It knows() the board, which is just after a move.
    /// @assigns Nothing.
    /// @ensures The sum of the numbers, and their expected growth.
    [[nodiscard]] double value(const FastBoard& board) const;
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures One and a half times the target, so that it is worth making.
    [[nodiscard]] double value_of_win() const { return 1.5 * static_cast<double>(target_); }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures 0: a search counts all the numbers as lost.
    [[nodiscard]] static double value_of_loss() { return 0; }

    /// Threads that train share the weights without locks, and may lose an update now and then.
    /// @requires `index` is below weight_count.
    /// @assigns Nothing.
    /// @ensures A value that some thread stored there, never a mixture of two.
    [[nodiscard]] float weight(std::size_t index) const { return load(weights_[index]); }
    /// @requires `index` is below weight_count.
    /// @assigns That weight.
    /// @ensures It is `value`, until another thread stores its own.
    void set_weight(std::size_t index, float value) { store(weights_[index], value); }

    /// @requires Other threads touch `place` only through load() and store().
    /// @assigns Nothing.
    /// @ensures Its value, read in one piece.
    static float load(const float& place) {
        float value = 0;
        __atomic_load(&place, &value, __ATOMIC_RELAXED);
        return value;
    }
    /// @requires Other threads touch `place` only through load() and store().
    /// @assigns `place`.
    /// @ensures It is `value`, written in one piece.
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
