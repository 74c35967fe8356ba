// Steps any function of a cell and its neighbours. Where the states in sight are few, the
// surroundings are the digits of a number, which vectors compute and which indexes a table.
// Elsewhere each cell goes to a TransitionMemo.

#include "core/geometry.hpp"
#include "core/page_array.hpp"
#include "life/compiler/simd.hpp"
#include "life/engines/bytes/memo.hpp"
#include "life/engines/bytes/stepper.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "life/engines/bytes/transition_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace damier::life::bytes::HWY_NAMESPACE {
namespace {

/// Cells whose indexes are computed together.
constexpr std::size_t chunk = 512;
/// Below this many cells, setting up the vectors costs more than they gain.
constexpr std::size_t shortest_for_table = 128;

// Each base is the highest whose table stays within 256 kB, and so in the second-level cache.

struct NineDigits {
    static constexpr unsigned base = 4;
    static constexpr std::size_t count = 1 << 18;

    static std::uint32_t index_at(const State* cell, std::size_t stride) {
        const auto row = [](const State* middle_cell) -> std::uint32_t {
            return static_cast<State>(middle_cell[-1] + (base * middle_cell[0]) +
                                      (base * base * middle_cell[1]));
        };
        return row(cell - stride) | (row(cell) << 6) | (row(cell + stride) << 12);
    }
};

/// For a rule that ignores the corners.
struct FiveDigits {
    static constexpr unsigned base = 12;
    static constexpr std::size_t count = std::size_t{base} * base * base * base * base;

    static std::uint32_t index_at(const State* cell, std::size_t stride) {
        const auto pair = [](State low, State high) {
            return static_cast<State>(low + (base * high));
        };
        const auto around = static_cast<std::uint16_t>(
            pair(cell[-1], cell[1]) + (base * base * pair(*(cell - stride), cell[stride])));
        return *cell + (base * around);
    }
};

template <class Digits> class TransitionStepper final : public Stepper {
public:
    explicit TransitionStepper(const Rule& rule)
        : rule_(rule), memo_(std::get<Transition>(RuleBody::of(rule).law)) {}

    void step(const Patch& patch) override {
        const std::size_t count = patch.extent();
        if (count < shortest_for_table || !has_few_states(patch)) {
            for (std::size_t at = 0; at < count; at += patch.stride)
                memo_.step(patch.cells + at, patch.stride, to_size(patch.area.width),
                           patch.next + at);
            return;
        }
        for (std::size_t at = 0; at < count; at += chunk)
            look_up(patch.cells + at, patch.stride, std::min(chunk, count - at), patch.next + at);
    }

private:
    [[nodiscard]] bool has_few_states(const Patch& patch) const {
        if (std::cmp_less_equal(rule_.states(), Digits::base)) return true;
        const State* const first = patch.cells - patch.stride - 1;
        const std::size_t count = patch.extent() + (2 * patch.stride) + 2;
        State highest = 0;
        for (std::size_t at = 0; at < count; ++at) highest = std::max(highest, first[at]);
        return highest < Digits::base;
    }

    void look_up(const State* cells, std::size_t stride, std::size_t count,
                 State* HWY_RESTRICT next) {
        HWY_ALIGN std::array<std::uint32_t, chunk> indexes;
        for (std::size_t x = 0; x < count; ++x) indexes[x] = Digits::index_at(cells + x, stride);
        State* const table = table_.data();
        std::size_t done = 0;
        for (; done + 8 <= count; done += 8) {
            for (std::size_t i = 0; i < 8; ++i) next[done + i] = table[indexes[done + i]];
        }
        for (; done < count; ++done) next[done] = table[indexes[done]];

        State lowest = 1;
        for (std::size_t x = 0; x < count; ++x) lowest = std::min(lowest, next[x]);
        for (std::size_t x = 0; lowest == 0 && x < count; ++x) {
            if (next[x] != 0) continue;
            memo_.step(cells + x, stride, 1, next + x);
            table[indexes[x]] = ++next[x];
        }
        for (std::size_t x = 0; x < count; ++x) --next[x];
    }

    Rule rule_;
    TransitionMemo memo_;
    PageArray<State> table_{Digits::count}; // One more than each answer, so that 0 is unknown.
};

std::unique_ptr<Stepper> make(const Rule& rule) {
    if ((std::get<Transition>(RuleBody::of(rule).law).neighbours & ~von_neumann) == 0)
        return std::make_unique<TransitionStepper<FiveDigits>>(rule);
    return std::make_unique<TransitionStepper<NineDigits>>(rule);
}

} // namespace
} // namespace damier::life::bytes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace damier::life::bytes {

std::unique_ptr<Stepper> make_transition_stepper(const Rule& rule) {
    return DAMIER_FOR_CHOSEN_TARGET(make)(rule);
}

} // namespace damier::life::bytes
#endif
