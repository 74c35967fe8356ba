#include "core/geometry.hpp"
#include "life/compiler/simd.hpp"
#include "life/engines/bytes/counting_plan.hpp"
#include "life/engines/bytes/stepper.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "life/engines/bytes/square_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace damier::life::bytes::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// A small square's counts fit in bytes. Its columns are totalled, and then added side by side,
/// which is several times as quick as a summed-area table.
class SquareStepper final : public Stepper {
public:
    SquareStepper(const Rule& rule, CountingPlan plan, std::size_t side)
        : plan_(std::move(plan)), range_(to_size(rule.range())),
          last_state_(static_cast<State>(rule.states() - 1)),
          columns_((side + 1) * (side + Patch::slack)) {}

    void step(const Patch& patch) override {
        const CountingPlan::Phase phase = plan_.phases[to_size(patch.phase)];
        const State counted = phase.is_inverted ? 0 : 1;
        total_columns(patch, counted);
        const Bytes alive = hn::Set(d, counted);
        const Bytes dead = hn::Set(d, static_cast<State>(counted ^ 1));
        const Bytes one = hn::Set(d, 1);
        const Bytes flip = hn::Set(d, phase.inverts_result ? 0xFF : 0);
        const Bytes last_to_age = hn::Set(d, static_cast<State>(last_state_ - 1));
        const std::vector<std::array<State, 4>>& spans = spans_;
        const State* const columns = columns_.data();
        const std::size_t reach = (2 * range_) + 1;
        const Patch at = patch; // A copy cannot be changed by the stores below.
        for (std::size_t x = 0, end = at.extent(); x < end; x += hn::Lanes(d)) {
            Bytes count = hn::LoadU(d, columns + x);
            for (std::size_t i = 1; i < reach; i += 2)
                count = hn::Add(count, hn::Add(hn::LoadU(d, columns + x + i),
                                               hn::LoadU(d, columns + x + i + 1)));
            const Bytes cells = hn::LoadU(d, at.cells + x);
            const auto is_within = [&](State least, State width) {
                return hn::Lt(hn::Sub(count, hn::Set(d, least)), hn::Set(d, width));
            };
            Bytes lives = hn::Zero(d);
            for (const auto& [birth, births, survival, survivals] : spans) {
                lives =
                    lives |
                    hn::VecFromMask(
                        d, hn::Or(hn::And(hn::Eq(cells, dead), is_within(birth, births)),
                                  hn::And(hn::Eq(cells, alive), is_within(survival, survivals))));
            }
            const Bytes older =
                hn::IfThenElseZero(hn::Lt(hn::Sub(cells, one), last_to_age), hn::Add(cells, one));
            hn::StoreU(hn::IfThenElse(hn::MaskFromVec(lives ^ flip), one, older), d, at.next + x);
        }
    }

private:
    using Tag = hn::CappedTag<State, Patch::slack>;
    using Bytes = hn::Vec<Tag>;
    static constexpr Tag d{};

    /// A strip spills into the start of the next row, so the strips are taken from right to left.
    void total_columns(const Patch& patch, State counted) {
        const std::size_t stride = patch.stride;
        const std::size_t height = to_size(patch.area.height);
        const std::size_t tall = 2 * range_ * stride;
        // A mask is -1 where it is set.
        const auto minus_one_if_counted = [&](const State* cells) {
            return hn::VecFromMask(d, hn::Eq(hn::LoadU(d, cells), hn::Set(d, counted)));
        };
        for (std::size_t strip = ((stride - 1) / hn::Lanes(d)) + 1; strip-- > 0;) {
            const State* top = patch.cells - (range_ * (stride + 1)) + (strip * hn::Lanes(d));
            State* to = columns_.data() + (strip * hn::Lanes(d));
            Bytes total = hn::Zero(d);
            for (std::size_t at = 0; at < tall; at += stride)
                total = hn::Sub(total, minus_one_if_counted(top + at));
            for (std::size_t y = 0; y < height; ++y, top += stride, to += stride) {
                total = hn::Sub(total, minus_one_if_counted(top + tall));
                hn::StoreU(total, d, to);
                total = hn::Add(total, minus_one_if_counted(top));
            }
        }
    }

    /// Each span becomes its first count and its length.
    [[nodiscard]] std::vector<std::array<State, 4>> spans_in_bytes() const {
        std::vector<std::array<State, 4>> all;
        for (const auto& pair : plan_.spans) {
            std::array<State, 4>& bytes = all.emplace_back();
            for (std::size_t kind = 0; kind < 2; ++kind) {
                const auto [least, most] = pair[kind].value_or(Counting::Span{1, 0});
                bytes[2 * kind] = static_cast<State>(least);
                bytes[(2 * kind) + 1] = static_cast<State>(most - least + 1);
            }
        }
        return all;
    }

    CountingPlan plan_;
    std::vector<std::array<State, 4>> spans_ = spans_in_bytes();
    std::size_t range_;
    State last_state_;
    std::vector<State> columns_;
};

std::unique_ptr<Stepper> make_square(const Rule& rule, const CountingPlan& plan, std::size_t side) {
    return std::make_unique<SquareStepper>(rule, plan, side);
}

} // namespace
} // namespace damier::life::bytes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace damier::life::bytes {

std::unique_ptr<Stepper> make_square_stepper(const Rule& rule, const CountingPlan& plan,
                                             std::size_t side) {
    return DAMIER_FOR_CHOSEN_TARGET(make_square)(rule, plan, side);
}

} // namespace damier::life::bytes
#endif
