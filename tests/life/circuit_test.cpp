// Each rule's own circuit, and the machine code made from it.

#include "life/compiler/compiled_laws.hpp"
#include "life/compiler/synthesis.hpp"
#include "life/compiler/x86.hpp"
#include "support/life.hpp"
#include "support/x86_emulator.hpp"

#include <hwy/targets.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

namespace damier::test {
namespace {

namespace circuit = life::circuit;
using circuit::Isa;
using circuit::Layout;
using life::RuleTable;

bool output_of(const circuit::Netlist& netlist, unsigned cells) {
    std::vector<unsigned> wires;
    for (const unsigned row : {cells >> 6, (cells >> 3) & 7, cells & 7}) {
        const unsigned sides = (row >> 2) + (row & 1);
        const unsigned all = sides + ((row >> 1) & 1);
        wires.insert(wires.end(),
                     {row >> 2, (row >> 1) & 1, row & 1, sides & 1, sides >> 1, all & 1, all >> 1});
    }
    for (const auto& [table, in] : netlist.gates)
        wires.push_back(
            (table >> ((4 * wires.at(in[0])) + (2 * wires.at(in[1])) + wires.at(in[2]))) & 1U);
    return wires.at(netlist.output) != 0;
}

RuleTable table_of(std::string_view rule) {
    const Rule parsed = Rule::parse(rule);
    return life::make_table([&](unsigned cells) { return lives(parsed, cells); });
}

/// Conway's rule, the simplest rules, and both phases of seeded rules of every family.
std::vector<RuleTable> sample_tables(int seed, int random_rules) {
    std::vector tables{life::conway_table(), RuleTable(), table_of("B/S012345678"),
                       life::make_table([](unsigned cells) { return (cells & 256) != 0; })};
    Dice dice(seed);
    tables.push_back(
        life::make_table([&](unsigned cells) { return cells != 0 && dice.one_in(2); }));
    for (const char* rule : {"B2-a/S12", "B2/S34H"}) tables.push_back(table_of(rule));
    for (int i = 0; i < random_rules; ++i) {
        const life::CompiledLaws laws({random_rule(dice)}, false);
        for (const life::CompiledRule& phase : laws.rules) {
            if (std::ranges::count(tables, phase.table) == 0) tables.push_back(phase.table);
        }
    }
    return tables;
}

void check_circuit(const RuleTable& table, int inputs, circuit::Effort effort) {
    const circuit::Netlist netlist = circuit::synthesise(table, inputs, effort);
    ASSERT_EQ(life::make_table([&](unsigned cells) { return output_of(netlist, cells); }), table);
    ASSERT_LT(netlist.gates.size(), life::GateProgram::max_gates / 2);
    for (const circuit::Gate& gate : netlist.gates)
        ASSERT_TRUE(inputs == 3 || circuit::has_two_inputs(gate.table)) << table;
}

TEST(Circuits, AgreeWithTheirRulesOnEveryNeighbourhood) {
    for (const RuleTable& table : sample_tables(1, 50)) {
        for (const int inputs : {2, 3}) {
            check_circuit(table, inputs, circuit::Effort::draft);
            check_circuit(table, inputs, circuit::Effort::search);
        }
        if (HasFailure()) return;
    }
}

// The limits leave room for the search's luck.
TEST(Circuits, AreSmall) {
    const auto gates = [](std::string_view rule, int inputs) {
        return circuit::synthesise(table_of(rule), inputs, circuit::Effort::search).gates.size();
    };
    EXPECT_EQ(gates("B3/S23", 3), 6);
    EXPECT_LE(gates("B36/S23", 2), 18);
    EXPECT_LE(gates("B36/S23", 3), 11);
    EXPECT_LE(gates("B2-a/S12", 2), 30);
    EXPECT_LE(gates("B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e", 2), 80);
}

/// Runs machine code for `table` on a soup in which every neighbourhood occurs.
class MachineCode : public testing::TestWithParam<Isa> {
protected:
    void SetUp() override {
        if (HWY_ARCH_X86_64 == 0) GTEST_SKIP() << "this build emits no machine code";
        if (GetParam() == Isa::avx2 && (hwy::SupportedTargets() & HWY_AVX2) == 0)
            GTEST_SKIP() << "this processor lacks AVX2";
    }

    using Bytes = std::vector<std::uint8_t>;

    static Bytes soup(std::size_t size) {
        Dice dice(5);
        Bytes bytes(size);
        for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(dice.between(0, 255));
        return bytes;
    }
    static unsigned bit(const Bytes& bytes, std::size_t index) {
        return (bytes.at(index / 8) >> (index % 8)) & 1U;
    }

    /// AVX2 runs on the processor, and AVX-512 in the emulator.
    template <class... Arguments>
    static void run(const circuit::Netlist& netlist, Layout layout, Arguments... arguments) {
        const Bytes code = circuit::emit_x86(netlist, GetParam(), layout);
        if (GetParam() == Isa::avx512)
            return emulate_x86(code, {std::bit_cast<std::uint64_t>(arguments)...});
        const Executable executable(code);
        auto* routine = executable.entry<void(Arguments...)>();
        if (routine == nullptr) GTEST_SKIP() << "this system refuses executable memory";
        routine(arguments...);
    }

    static void check_band(const circuit::Netlist& netlist, const RuleTable& table) {
        const auto vector = static_cast<std::size_t>(vector_bytes(GetParam(), Layout::band));
        const std::size_t row = circuit::band_stride * vector;
        const std::size_t last = (circuit::band_columns - 1) * vector;
        const Bytes from = soup((circuit::band_rows + 3) * row);
        Bytes to(from.size());
        run(netlist, Layout::band, &from[2 * row], &to[2 * row]);
        RuleTable met;
        for (std::size_t start = 2 * row; start + row < from.size(); start += row) {
            for (std::size_t x = 0; x < 8 * (last + vector); ++x) {
                const std::size_t at = (8 * start) + x;
                const std::array sides{x >= 8 * last ? at - (8 * last) - 8 : at + (8 * vector), at,
                                       x < 8 * vector ? at + (8 * last) + 8 : at - (8 * vector)};
                unsigned cells = 0;
                for (std::size_t i = 0; i < 9; ++i)
                    cells = (2 * cells) + bit(from, sides[i % 3] + (i / 3 * 8 * row) - (8 * row));
                ASSERT_EQ(bit(to, at) != 0, table[cells]) << "bit " << at << " of " << table;
                met[cells] = true;
            }
        }
        EXPECT_TRUE(met.all());
    }

    static void check_windows(const circuit::Netlist& netlist, const RuleTable& table,
                              Layout layout) {
        const std::size_t side = layout == Layout::window_32 ? 32 : 64;
        const std::size_t count = layout == Layout::window_32 ? 8 : 2;
        const std::size_t lanes =
            8 * static_cast<std::size_t>(vector_bytes(GetParam(), layout)) / side;
        const std::size_t vectors = side / lanes;
        const Bytes from = soup(count * side * side / 8);
        Bytes to = from;
        run(netlist, layout, to.data(), to.data(), count);
        RuleTable met;
        for (std::size_t window = 0; window < count; ++window) {
            const auto place = [&](std::size_t x, std::size_t y) {
                return (((window * side) + (y % vectors * lanes) + (y / vectors)) * side) + x;
            };
            for (std::size_t y = 1; y + 1 < side; ++y) {
                for (std::size_t x = 1; x + 1 < side; ++x) {
                    unsigned cells = 0;
                    for (std::size_t i = 0; i < 9; ++i)
                        cells = (2 * cells) + bit(from, place(x - 1 + (i % 3), y - 1 + (i / 3)));
                    ASSERT_EQ(bit(to, place(x, y)) != 0, table[cells])
                        << x << ", " << y << " of " << table;
                    met[cells] = true;
                }
            }
        }
        EXPECT_TRUE(met.all());
    }
};

TEST_P(MachineCode, AgreesWithItsRuleInEveryLayout) {
    const bool emulated = GetParam() == Isa::avx512;
    bool is_draft = false;
    for (const RuleTable& table : sample_tables(2, emulated ? 4 : 40)) {
        is_draft = !is_draft;
        const circuit::Netlist netlist = circuit::synthesise(
            table, emulated ? 3 : 2, is_draft ? circuit::Effort::draft : circuit::Effort::search);
        check_band(netlist, table);
        check_windows(netlist, table, Layout::window_32);
        check_windows(netlist, table, Layout::window_64);
        if (HasFailure()) return;
    }
}

INSTANTIATE_TEST_SUITE_P(All, MachineCode, testing::Values(Isa::avx2, Isa::avx512),
                         [](const auto& test) {
                             return test.param == Isa::avx2 ? "avx2" : "avx512";
                         });

/// As systemd's MemoryDenyWriteExecute does, for the rest of this process's life.
bool forbid_executable_memory() {
    std::array<sock_filter, 6> filter{{
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_mprotect, 0, 3),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args[2])),
        BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, PROT_EXEC, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    }};
    const sock_fprog program{filter.size(), filter.data()};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

TEST(CircuitsDeathTest, EnginesRunWhereExecutableMemoryIsRefused) {
    const auto outcome = [](EngineKind engine) {
        Pattern pattern = Pattern::random(60, 60, 0.3, 1);
        pattern.world.rule = Rule::parse("B2-a/S12");
        if (engine != EngineKind::dense) pattern.world.topology = {};
        return fingerprint(advanced(pattern, 20, {.engine = engine, .threads = 1}));
    };
    const auto outcomes = [&] {
        return std::array{outcome(EngineKind::dense), outcome(EngineKind::sparse),
                          outcome(EngineKind::hash)};
    };
    const std::array expected = outcomes();
    const auto is_the_same_when_refused = [&] {
        const std::array<std::uint8_t, 1> code{};
        return forbid_executable_memory() && Executable(code).entry<void()>() == nullptr &&
               outcomes() == expected;
    };
    EXPECT_EXIT(std::_Exit(is_the_same_when_refused() ? 0 : 1), testing::ExitedWithCode(0), "");
}

} // namespace
} // namespace damier::test
