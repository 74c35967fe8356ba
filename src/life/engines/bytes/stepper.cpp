#include "life/engines/bytes/stepper.hpp"

#include "core/geometry.hpp"

namespace damier::life::bytes {
namespace {

class BlockStepper final : public Stepper {
public:
    explicit BlockStepper(const Blocks& blocks) : blocks_(blocks) {}

    void step(const Patch& patch) override {
        const auto& results = blocks_.next[to_size(patch.phase)];
        const auto stride = static_cast<std::ptrdiff_t>(patch.stride);
        for (std::int64_t y = 0; y < patch.area.height; ++y) {
            const std::int64_t lower = (patch.area.y + y + patch.phase) & 1;
            State* const next = patch.next + (y * stride);
            // A block that the area's edge cuts spills into the margin.
            for (std::int64_t x = -((patch.area.x + patch.phase) & 1); x < patch.area.width;
                 x += 2) {
                const State* const top = patch.cells + ((y - lower) * stride) + x;
                const int block =
                    top[0] | (top[1] << 1) | (top[stride] << 2) | (top[stride + 1] << 3);
                const int row = results[to_size(block)] >> (2 * lower);
                if (x >= 0) next[x] = static_cast<State>(row & 1);
                if (x + 1 < patch.area.width) next[x + 1] = static_cast<State>((row >> 1) & 1);
            }
        }
    }

private:
    Blocks blocks_;
};

} // namespace

std::unique_ptr<Stepper> make_stepper(const Rule& rule, std::size_t side) {
    const auto& law = RuleBody::of(rule).law;
    if (const auto* blocks = std::get_if<Blocks>(&law))
        return std::make_unique<BlockStepper>(*blocks);
    return std::holds_alternative<Counting>(law) ? make_counting_stepper(rule, side)
                                                 : make_transition_stepper(rule);
}

std::uint64_t stepper_bytes(const Rule& rule, std::size_t side) {
    return std::holds_alternative<Counting>(RuleBody::of(rule).law) ? 4 * side * side : 0;
}

} // namespace damier::life::bytes
