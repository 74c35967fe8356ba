// What the engines' contract does not reach in the cuda engine: the text of its gates, every height
// of tile, and areas that are not aligned with the device's words.

#include "life/compiler/ptx.hpp"
#include "life/compiler/synthesis.hpp"
#include "support/host_device.hpp"
#include "support/life.hpp"

#include <fmt/format.h>

namespace damier::test {
namespace {

namespace cuda = life::cuda;

TEST(Ptx, KeepsOneKernelAndFillsItsGaps) {
    namespace circuit = life::circuit;
    std::string gap = DAMIER_PTX_GAP " out odd";
    for (int wire = 0; wire < circuit::input_wires; ++wire) gap += fmt::format(" r{}", wire);
    const std::string module =
        fmt::format("head\n.visible .entry step_16(\nother\n.visible .entry step_1(\n{}\nret;\n"
                    ".visible .entry last(\n",
                    gap);
    std::array<circuit::Netlist, 2> phases;
    phases[0].add(7, phases[0].add(150, 5, 12, 19), 8, 0);
    phases[1].output = 20;
    const std::string start = "head\n.visible .entry step_1(\n{\n.reg .b32 gate<3>;\n"
                              "lop3.b32 gate0, r5, r12, r19, 150;\n"
                              "lop3.b32 gate1, gate0, r8, r0, 7;\n";
    EXPECT_EQ(circuit::ptx_kernel(module, "step_1", std::span(phases).first(1)),
              start + "mov.b32 out, gate1;\n}\nret;\n");
    EXPECT_EQ(circuit::ptx_kernel(module, "step_1", phases),
              start + "lop3.b32 out, odd, r20, gate1, 202;\n}\nret;\n");
}

std::array<life::circuit::Netlist, 1> conways_netlist() {
    return {life::circuit::synthesise(life::conway_table(), 3, life::circuit::Effort::draft)};
}

#ifdef DAMIER_PTXAS
// The toolkit's assembler stands in for the driver's, which a machine without a GPU lacks.
TEST(Ptx, TheKernelsAssemble) {
    const TempDir folder;
    const std::string module = shell(folder, "cat '" DAMIER_STEP_PTX "'").out;
    const auto conway = conways_netlist();
    const std::array two_phases{conway[0], conway[0]};
    for (const auto& [name, rule] : {std::pair("step_1_16", cuda::Phases(conway)),
                                     std::pair("step_5_4", cuda::Phases(two_phases))}) {
        folder.write("kernel.ptx", life::circuit::ptx_kernel(module, name, rule));
        const Outcome assembled = shell(folder, "'" DAMIER_PTXAS "' -v -arch sm_90 kernel.ptx");
        EXPECT_EQ(assembled.status, 0) << assembled.err;
        EXPECT_THAT(assembled.err, HasSubstr(name));
    }
}
#endif

TEST(CudaLayout, HasTallerTilesForLargerWorlds) {
    EXPECT_EQ(cuda::fastest_layout(1024, 1024, 1, true).lane_rows, 4);
    EXPECT_EQ(cuda::fastest_layout(4096, 4096, 1, true).lane_rows, 8);
    EXPECT_EQ(cuda::fastest_layout(65536, 65536, 1, true).lane_rows, 16);
    EXPECT_EQ(cuda::fastest_layout(65536, 65536, 2, true).lane_rows, 8);
    EXPECT_EQ(cuda::fastest_layout(65536, 65536, 5, true).lane_rows, 4);
}

TEST(CudaDriver, AGpuIsPresentExactlyIfOneRuns) {
    bool runs = true;
    try {
        cuda::open_gpu({1, 1, 1, true}, conways_netlist())->summarise();
    } catch (const Error&) {
        runs = false;
    }
    EXPECT_EQ(cuda::gpu_is_present(), runs);
}

/// The parameter is whether the GPU's code runs on the processor.
class CudaEngine : public testing::TestWithParam<bool> {
protected:
    void SetUp() override {
        if (!GetParam() && !cuda::gpu_is_present()) GTEST_SKIP() << "no GPU";
        cuda::open_device = open;
    }
    void TearDown() override { cuda::open_device = cuda::open_gpu; }

    static std::unique_ptr<cuda::Device> open(const cuda::Layout& layout, cuda::Phases rule) {
        return GetParam() ? open_host_device(layout, rule) : cuda::open_gpu(layout, rule);
    }

    /// Only a world too large for a test would get the taller tiles by itself.
    template <int Rows>
    static std::unique_ptr<cuda::Device> open_with(const cuda::Layout& layout, cuda::Phases rule) {
        cuda::Layout taller = layout;
        taller.lane_rows = std::min(Rows, cuda::most_rows(layout.depth));
        return open(taller, rule);
    }

    static constexpr GameOptions options{.engine = EngineKind::cuda};
};

TEST_P(CudaEngine, AgreesWithDenseOnTallTiles) {
    int seed = 0;
    for (const auto opener : {open_with<8>, open_with<16>}) {
        cuda::open_device = opener;
        for (const char* rule : {"B3/S23", "B0136/S1258", "B2-a/S12"}) {
            for (const auto topology : {Topology::torus, Topology::dead_border}) {
                for (const bool non_viable : {false, true}) {
                    Dice dice(++seed);
                    const World world{Rule::parse(rule),
                                      topology(dice.between(449, 480), dice.between(961, 1000))};
                    const Pattern start(
                        random_cells(dice, world, world.topology.area(), non_viable), world);
                    EXPECT_EQ(fingerprint(advanced(start, 19, options)),
                              fingerprint(advanced(start, 19)))
                        << "seed " << seed;
                }
            }
        }
    }
}

TEST_P(CudaEngine, WritesAndReadsAnyArea) {
    for (int seed = 0; seed < 6; ++seed) {
        Dice dice(seed);
        const World world{Rule(), Topology::torus(dice.between(150, 260), 30), seed % 2 == 1};
        const Rect whole = world.topology.area();
        const auto some_area = [&] {
            return Rect{whole.x + dice.between(-9, 149), whole.y + dice.between(-9, 29),
                        dice.between(1, 140), dice.between(1, 30)};
        };
        const Pattern blank(Grid(whole), world);
        Game game(blank, options);
        Game dense(blank, {.engine = EngineKind::dense});
        EXPECT_EQ(game.bounds(), std::nullopt);
        for (int edit = 0; edit < 12; ++edit) {
            SCOPED_TRACE(fmt::format("seed {}, edit {}", seed, edit));
            const Grid cells = random_cells(dice, world, some_area(), seed >= 4);
            for (Game* each : {&game, &dense}) {
                each->set_cells(cells);
                each->update(edit % 2);
            }
            const Rect area = some_area();
            ASSERT_EQ(game.grid(area), dense.grid(area));
            ASSERT_EQ(game.grid(), dense.grid());
            ASSERT_EQ(game.population(), dense.population());
            ASSERT_EQ(game.bounds(), dense.bounds());
        }
    }
}

TEST_P(CudaEngine, APassInPartsChangesTheWorldOnlyWithItsLastPart) {
    const life::Soup soup(500, 300, 0.4, 1);
    const auto cells_after = [&](std::int64_t parts, std::int64_t parts_done) {
        const auto device = open({500, 300, 1, true}, conways_netlist());
        device->fill(soup);
        const cuda::Pass pass{0, 9, parts};
        for (std::int64_t part = 0; part < parts_done; ++part) device->step(pass, part);
        life::Planes cells({0, 0, 500, 300}, 1);
        device->download(cells.span());
        return std::vector(cells.view().words, cells.view().words + cells.view().size());
    };
    EXPECT_NE(cells_after(1, 1), cells_after(1, 0));
    EXPECT_EQ(cells_after(5, 4), cells_after(1, 0));
    EXPECT_EQ(cells_after(5, 5), cells_after(1, 1));
}

INSTANTIATE_TEST_SUITE_P(All, CudaEngine, testing::Bool(), [](const auto& on_host) {
    return on_host.param ? "cuda_on_host" : "cuda_on_gpu";
});

} // namespace
} // namespace damier::test
