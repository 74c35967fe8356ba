#include "core/geometry.hpp"
#include "core/page_array.hpp"
#include "life/compiler/simd.hpp"
#include "life/engines/bytes/counting_plan.hpp"
#include "life/engines/bytes/stepper.hpp"

#include <span>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "life/engines/bytes/counting_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace damier::life::bytes::HWY_NAMESPACE {
namespace {

/// Past this many corners, a patch may take long enough to be worth stopping.
constexpr std::size_t many_corners = 256;
/// Rows are worked on in whole vectors, since the last few cells would cost as much as the rest.
constexpr std::size_t widest_vector = Patch::slack;

constexpr std::size_t in_whole_vectors(std::size_t count) {
    return (count + widest_vector - 1) / widest_vector * widest_vector;
}

template <class Sum> class CountingStepper final : public Stepper {
public:
    CountingStepper(const Rule& rule, CountingPlan plan, std::size_t side)
        : plan_(std::move(plan)),
          state_weights_(std::get<Counting>(RuleBody::of(rule).law).state_weights),
          range_(to_size(rule.range())), last_state_(static_cast<State>(rule.states() - 1)),
          table_((side + 3) * (side + (2 * widest_vector))), columns_(side + widest_vector),
          counts_(columns_.size()), flipped_counts_(columns_.size()), lives_(columns_.size()) {
        // The bytes past a patch may hold anything.
        if (!state_weights_.empty()) state_weights_.resize(256);
    }

    void step(const Patch& patch) override {
        if (plan_.is_square) return step_square(patch);
        const CountingPlan::Phase phase = plan_.phases[to_size(patch.phase)];
        const std::size_t reach = (2 * range_) + 1;
        const std::size_t width = in_whole_vectors(to_size(patch.area.width));
        const std::size_t whole_width = in_whole_vectors(to_size(patch.area.width) + reach - 1);
        const std::size_t pitch = whole_width + widest_vector;
        const State* row = patch.cells - (range_ * patch.stride) - range_;
        std::fill_n(table_.data(), pitch, 0);
        std::fill_n(columns_.begin(), whole_width, 0);
        for (std::size_t y = 1; y <= to_size(patch.area.height) + reach - 1;
             ++y, row += patch.stride) {
            add_to_columns(row, whole_width, phase.is_inverted);
            total_along(&table_[y * pitch], whole_width);
            if (y < reach) continue;
            const std::size_t done = y - reach;
            if (plan_.outlines[0].size() > many_corners && patch.carry_on != nullptr &&
                !(*patch.carry_on)())
                return;
            count_row(&table_[done * pitch], pitch, width,
                      patch.area.x + patch.area.y + static_cast<std::int64_t>(done));
            decide_row(patch.cells + (done * patch.stride), width, phase,
                       patch.next + (done * patch.stride));
        }
    }

private:
    /// A square needs no table: its columns' totals slide down, and two sums along them give a
    /// count.
    void step_square(const Patch& patch) {
        const CountingPlan::Phase phase = plan_.phases[to_size(patch.phase)];
        const std::size_t reach = (2 * range_) + 1;
        const std::size_t width = in_whole_vectors(to_size(patch.area.width));
        const std::size_t whole_width = in_whole_vectors(to_size(patch.area.width) + reach - 1);
        const State* top = patch.cells - (range_ * patch.stride) - range_;
        std::fill_n(columns_.begin(), whole_width, 0);
        for (std::size_t y = 0; y < reach; ++y)
            add_to_columns(top + (y * patch.stride), whole_width, phase.is_inverted);
        for (std::size_t y = 0; y < to_size(patch.area.height); ++y) {
            if (y > 0) {
                const State* leaving = top + ((y - 1) * patch.stride);
                slide_columns(leaving, leaving + (reach * patch.stride), whole_width,
                              phase.is_inverted ? 0 : 1);
            }
            // A row is decided one turn later, since reading totals just after storing them stalls.
            total_along(&table_[y % 2 * (whole_width + (2 * widest_vector))], whole_width);
            if (y > 0) decide_square_row(patch, y - 1, width, whole_width, phase);
        }
        decide_square_row(patch, to_size(patch.area.height) - 1, width, whole_width, phase);
    }

    void slide_columns(const State* HWY_RESTRICT leaving, const State* HWY_RESTRICT entering,
                       std::size_t count, State counted) {
        Sum* HWY_RESTRICT const columns = columns_.data();
        for (std::size_t x = 0; x < count; ++x) {
            const auto change =
                static_cast<std::int8_t>(int{entering[x] == counted} - int{leaving[x] == counted});
            columns[x] = static_cast<Sum>(columns[x] + static_cast<Sum>(change));
        }
    }

    void decide_square_row(const Patch& patch, std::size_t y, std::size_t width,
                           std::size_t whole_width, CountingPlan::Phase phase) {
        const Sum* HWY_RESTRICT const west = &table_[y % 2 * (whole_width + (2 * widest_vector))];
        const Sum* HWY_RESTRICT const east = west + (2 * range_) + 1;
        Sum* HWY_RESTRICT const counts = counts_.data();
        for (std::size_t x = 0; x < width; ++x) counts[x] = static_cast<Sum>(east[x] - west[x]);
        decide_row(patch.cells + (y * patch.stride), width, phase, patch.next + (y * patch.stride));
    }

    void add_to_columns(const State* HWY_RESTRICT row, std::size_t count, bool is_inverted) {
        Sum* HWY_RESTRICT const columns = columns_.data();
        const State flip = is_inverted ? 1 : 0;
        if (state_weights_.empty()) {
            const State counted = flip ^ 1;
            for (std::size_t x = 0; x < count; ++x)
                columns[x] = static_cast<Sum>(columns[x] + (row[x] == counted ? 1 : 0));
            return;
        }
        for (std::size_t x = 0; x < count; ++x)
            columns[x] =
                static_cast<Sum>(columns[x] + static_cast<Sum>(state_weights_[row[x] ^ flip]));
    }

    /// Sets each total to the sum of the columns before it.
    void total_along(Sum* HWY_RESTRICT totals, std::size_t count) const {
        totals[0] = 0;
#if HWY_TARGET == HWY_SCALAR
        for (std::size_t x = 0; x < count; ++x)
            totals[x + 1] = static_cast<Sum>(totals[x] + columns_[x]);
#else
        namespace hn = hwy::HWY_NAMESPACE;
        // Vectors shift cheaply only within blocks of 16 bytes, so the blocks are totalled first.
        const hn::ScalableTag<Sum> tag;
        const hn::Repartition<std::int32_t, decltype(tag)> words;
        constexpr int in_block = 16 / sizeof(Sum);
        constexpr auto word_count = static_cast<std::int32_t>(hn::MaxLanes(words));
        const auto pick = [&](auto sums, auto places) {
            return hn::BitCast(tag, hn::TableLookupLanes(hn::BitCast(words, sums),
                                                         hn::IndicesFromVec(words, places)));
        };
        const Sum* const columns = columns_.data();
        auto before = hn::Zero(tag);
        for (std::size_t x = 0; x < count; x += hn::Lanes(tag)) {
            auto sums = hn::LoadU(tag, columns + x);
            sums = hn::Add(sums, hn::ShiftLeftLanes<1>(tag, sums));
            sums = hn::Add(sums, hn::ShiftLeftLanes<2>(tag, sums));
            if constexpr (in_block == 8)
                sums = hn::Add(sums, hn::ShiftLeftLanes<in_block / 2>(tag, sums));
            const auto of_block = hn::Broadcast<in_block - 1>(sums);
            auto so_far = of_block;
            for (std::int32_t shift = 4; shift < word_count; shift *= 2) {
                const auto earlier =
                    pick(so_far, hn::Max(hn::Iota(words, -shift), hn::Zero(words)));
                so_far = hn::Add(
                    so_far,
                    hn::IfThenZeroElse(hn::FirstN(tag, to_size(shift) * 4 / sizeof(Sum)), earlier));
            }
            hn::StoreU(hn::Add(hn::Add(sums, hn::Sub(so_far, of_block)), before), tag,
                       totals + x + 1);
            before = hn::Add(before, pick(so_far, hn::Set(words, word_count - 1)));
        }
#endif
    }

    static void add_corners(const Sum* table, std::size_t pitch, std::size_t width,
                            std::span<const CountingPlan::Corner> corners,
                            Sum* HWY_RESTRICT counts) {
        for (Sum kept = 0; !corners.empty();
             corners = corners.subspan(4), kept = std::numeric_limits<Sum>::max()) {
            std::array<const Sum*, 4> rows{};
            std::array<Sum, 4> factors{};
            for (std::size_t i = 0; i < 4; ++i) {
                rows[i] = table + (corners[i].y * pitch) + corners[i].x;
                factors[i] = static_cast<Sum>(corners[i].factor);
            }
            const auto term = [&](std::size_t i, std::size_t x) {
                return std::uint32_t{factors[i]} * rows[i][x];
            };
            for (std::size_t x = 0; x < width; ++x) {
                counts[x] = static_cast<Sum>((counts[x] & kept) + term(0, x) + term(1, x) +
                                             term(2, x) + term(3, x));
            }
        }
    }

    void count_row(const Sum* table, std::size_t pitch, std::size_t width, std::int64_t diagonal) {
        add_corners(table, pitch, width, plan_.outlines[0], counts_.data());
        if (plan_.outlines.size() == 1) return;
        add_corners(table, pitch, width, plan_.outlines[1], flipped_counts_.data());
        for (std::size_t x = to_size(1 - (diagonal & 1)); x < width; x += 2)
            counts_[x] = flipped_counts_[x];
    }

    void decide_row(const State* HWY_RESTRICT cells, std::size_t width, CountingPlan::Phase phase,
                    State* HWY_RESTRICT next) {
        const Sum* HWY_RESTRICT const counts = counts_.data();
        State* HWY_RESTRICT const lives = lives_.data();
        const State dead = phase.is_inverted ? 1 : 0;
        const State alive = dead ^ 1;
        const State flip = phase.inverts_result ? 1 : 0;
        const State last_to_age = static_cast<State>(last_state_ - 1);
        // Most rules have one span of each, and so need one pass.
        for (State kept = 0; const auto& [birth, survival] : plan_.spans) {
            const auto test_of = [](std::optional<Counting::Span> span, State state) {
                const auto least = static_cast<Sum>(span ? span->least : 0);
                const auto more = static_cast<Sum>(span ? span->most - span->least : 0);
                return [=, is_used = State{span.has_value()}](Sum count, State cell) {
                    return is_used & State{static_cast<Sum>(count - least) <= more} &
                           State{cell == state};
                };
            };
            const auto is_born = test_of(birth, dead);
            const auto survives = test_of(survival, alive);
            for (std::size_t x = 0; x < width; ++x) {
                const State cell = cells[x];
                lives[x] = static_cast<State>((lives[x] & kept) | is_born(counts[x], cell) |
                                              survives(counts[x], cell));
                const State older = static_cast<State>(cell - 1) < last_to_age
                                        ? static_cast<State>(cell + 1)
                                        : State{0};
                next[x] = lives[x] != flip ? State{1} : older;
            }
            kept = 1;
        }
    }

    CountingPlan plan_;
    std::vector<int> state_weights_;
    std::size_t range_;
    State last_state_;
    PageArray<Sum> table_;
    std::vector<Sum> columns_; // Each column's total, down to the current row.
    std::vector<Sum> counts_;
    std::vector<Sum> flipped_counts_;
    std::vector<State> lives_;
};

std::unique_ptr<Stepper> make_counter(const Rule& rule, std::size_t side) {
    CountingPlan plan(rule);
    if (plan.is_small_square) return make_square_stepper(rule, plan, side);
    if (plan.fits_16_bits)
        return std::make_unique<CountingStepper<std::uint16_t>>(rule, std::move(plan), side);
    return std::make_unique<CountingStepper<std::uint32_t>>(rule, std::move(plan), side);
}

} // namespace
} // namespace damier::life::bytes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace damier::life::bytes {

std::unique_ptr<Stepper> make_counting_stepper(const Rule& rule, std::size_t side) {
    return DAMIER_FOR_CHOSEN_TARGET(make_counter)(rule, side);
}

} // namespace damier::life::bytes
#endif
