#include "support/host_device.hpp"

#include "life/engines/cuda/lane.hpp"
#include "life/engines/cuda/word_tasks.hpp"

namespace damier::test {
namespace {

using namespace life::cuda;

class HostDevice final : public Device {
public:
    explicit HostDevice(const Layout& layout)
        : layout_(layout), present_(to_size(layout.depth * layout.plane_size())),
          future_(present_) {}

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
        const auto as_it_is = [](life::GateProgram program, std::size_t) { return program; };
        with_lane_and_circuits(layout_, pass.rules, as_it_is, [&](auto lane, const auto& circuits) {
            const std::int64_t end = pass.first_tile(layout_, part + 1);
            for (std::int64_t tile = pass.first_tile(layout_, part); tile < end; ++tile)
                step_tile<typename decltype(lane)::type>(tile, circuits, pass.generations);
        });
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

    template <class LaneType>
    void step_tile(std::int64_t tile, const auto& circuits, int generations) {
        std::vector<LaneType> warp;
        warp.reserve(lanes);
        for (int lane = 0; lane < lanes; ++lane)
            warp.emplace_back(layout_, tile, lane, present_.data());
        for (std::size_t generation = 0; generation < to_size(generations); ++generation) {
            for (auto& lane : warp) lane.clear_outside();
            // A shuffle from beyond the warp gives a lane its own value.
            const std::vector before = warp;
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                warp[lane].step(circuits[generation % 2],
                                before[lane == 0 ? 0 : lane - 1].last_row(),
                                before[lane + 1 == lanes ? lane : lane + 1].first_row());
            }
        }
        for (auto& lane : warp) lane.store(layout_, future_.data());
    }

    Layout layout_;
    std::vector<Word> present_;
    std::vector<Word> future_;
};

} // namespace

std::unique_ptr<Device> open_host_device(const Layout& layout) {
    return std::make_unique<HostDevice>(layout);
}

} // namespace damier::test
