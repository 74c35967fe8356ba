#include "life/compiler/ptx.hpp"

#include <fmt/format.h>

#include <iterator>
#include <sstream>

namespace damier::life::circuit {
namespace {

std::string gates_for_gap(std::string_view gap, std::span<const Netlist> phases) {
    std::istringstream words{std::string(gap)};
    std::string result;
    std::string is_odd;
    words >> result >> is_odd;
    std::vector<std::string> wires(std::istream_iterator<std::string>(words), {});

    std::string code;
    const auto lop3 = [&](std::string_view to, GateTable table, std::string_view a,
                          std::string_view b, std::string_view c) {
        code += fmt::format("lop3.b32 {}, {}, {}, {}, {};\n", to, a, b, c, table);
    };
    std::size_t registers = 0;
    std::vector<std::string> outputs;
    for (const Netlist& netlist : phases) {
        wires.resize(input_wires);
        for (const auto& [table, inputs] : netlist.gates) {
            wires.push_back(fmt::format("gate{}", registers++));
            lop3(wires.back(), table, wires[inputs[0]], wires[inputs[1]], wires[inputs[2]]);
        }
        outputs.push_back(wires[netlist.output]);
    }
    if (phases.size() == 1) {
        code += fmt::format("mov.b32 {}, {};\n", result, outputs[0]);
    } else {
        lop3(result, b_if_a_else_c, is_odd, outputs[1], outputs[0]);
    }
    return fmt::format("{{\n.reg .b32 gate<{}>;\n{}}}", registers + 1, code);
}

} // namespace

std::string ptx_kernel(std::string_view module, std::string_view name,
                       std::span<const Netlist> phases) {
    constexpr std::string_view entry = ".visible .entry ";
    constexpr std::string_view gap = DAMIER_PTX_GAP;
    std::string_view rest = module.substr(module.find(fmt::format("{}{}(", entry, name)));
    rest = rest.substr(0, rest.find(entry, 1));

    std::string code(module.substr(0, module.find(entry)));
    for (std::size_t at = rest.find(gap); at != std::string_view::npos; at = rest.find(gap)) {
        const std::size_t operands = at + gap.size();
        const std::size_t end = rest.find('\n', at);
        code += rest.substr(0, at);
        code += gates_for_gap(rest.substr(operands, end - operands), phases);
        rest.remove_prefix(end);
    }
    return code += rest;
}

} // namespace damier::life::circuit
