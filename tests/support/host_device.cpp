#include "support/host_device.hpp"

#include "life/engines/cuda/lane.hpp"
#include "life/engines/cuda/word_tasks.hpp"

#include <functional>

namespace damier::test {
namespace {

using namespace life::cuda;

/// Stands for the gates that the driver compiles.
class HostCircuit {
public:
    explicit HostCircuit(const life::circuit::Netlist& netlist)
        : netlist_(netlist), wires_(life::circuit::input_wires + netlist.gates.size()) {}

    [[gnu::noinline]] Word operator()(const Signals& above, const Signals& row,
                                      const Signals& below) {
        Word* driven = wires_.data();
        for (const Signals* signals : {&above, &row, &below})
            driven = std::ranges::copy(*signals, driven).out;
        for (const auto& [table, inputs] : netlist_.gates) {
            *driven++ = life::circuit::apply_gate<Word>(
                table, {wires_[inputs[0]], wires_[inputs[1]], wires_[inputs[2]]});
        }
        return wires_[netlist_.output];
    }

private:
    life::circuit::Netlist netlist_;
    std::vector<Word> wires_;
};

class HostDevice final : public Device {
public:
    HostDevice(const Layout& layout, Phases rule)
        : layout_(layout), phases_(rule.begin(), rule.end()),
          present_(to_size(layout.depth * layout.plane_size())), future_(present_) {}

    void upload(life::PlanesView cells) override {
        for (std::int64_t index = 0; index < words_over(layout_, cells.area); ++index)
            import_word(layout_, present_.data(), cells.area, cells.words, index);
        spoil_future();
    }

    void download(life::PlanesSpan cells) override {
        for (std::int64_t index = 0; index < block_words(layout_, cells.area); ++index)
            export_word(layout_, present_.data(), cells.area, cells.words, index);
        spoil_future();
    }

    void fill(const life::Soup& soup) override {
        for (std::int64_t index = 0; index < world_words(layout_); ++index)
            fill_word(layout_, soup, present_.data(), index);
    }

    void step(const Pass& pass, std::int64_t part) override {
        if (part == 0 && layout_.wraps) {
            for (std::int64_t index = 0; index < layout_.depth * margin_words(layout_); ++index)
                wrap_margin(layout_, present_.data(), index);
        }
#define DAMIER_STEP_IF(depth_, rows)                                                               \
    if (layout_.depth == (depth_) && layout_.lane_rows == (rows))                                  \
        step_tile<Lane<(depth_), (rows)>>(tile, pass);
        const std::int64_t end = pass.first_tile(layout_, part + 1);
        for (std::int64_t tile = pass.first_tile(layout_, part); tile < end; ++tile) {
            DAMIER_FOR_EACH_LANE(DAMIER_STEP_IF)
        }
        if (part + 1 == pass.parts) std::swap(present_, future_);
    }

    void wait() override {}

    Summary summarise() override {
        Summary summary;
        for (std::int64_t index = 0; index < world_words(layout_); ++index)
            summary.add(summarise_word(layout_, present_.data(), index));
        return summary;
    }

private:
    /// On a GPU, cells in transit overwrite the future and its padding.
    void spoil_future() { std::ranges::fill(future_, ~Word{0}); }

    template <class LaneType> void step_tile(std::int64_t tile, const Pass& pass) {
        std::vector<LaneType> warp;
        warp.reserve(lanes);
        for (int lane = 0; lane < lanes; ++lane)
            warp.emplace_back(layout_, tile, lane, present_.data());
        for (int generation = 0; generation < pass.generations; ++generation) {
            HostCircuit& circuit = phases_[to_size(pass.parity + generation) % phases_.size()];
            for (auto& lane : warp) lane.clear_outside();
            // A shuffle from beyond the warp gives a lane its own value.
            const std::vector before = warp;
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                warp[lane].step(std::ref(circuit), before[lane == 0 ? 0 : lane - 1].last_row(),
                                before[lane + 1 == lanes ? lane : lane + 1].first_row());
            }
        }
        for (auto& lane : warp) lane.store(layout_, future_.data());
    }

    Layout layout_;
    std::vector<HostCircuit> phases_;
    std::vector<Word> present_;
    std::vector<Word> future_;
};

} // namespace

std::unique_ptr<Device> open_host_device(const Layout& layout, Phases rule) {
    return std::make_unique<HostDevice>(layout, rule);
}

} // namespace damier::test
