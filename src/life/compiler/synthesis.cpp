#include "life/compiler/synthesis.hpp"

#include "life/compiler/conway.hpp"
#include "life/compiler/decomposition.hpp"
#include "life/compiler/rewiring.hpp"
#include "life/compiler/three_inputs.hpp"

namespace damier::life::circuit {
namespace {

Netlist netlist_of(std::span<const Gate> gates, std::size_t paired_gates = 0) {
    return {{gates.begin(), gates.end()}, gate_wire(gates.size() - 1), paired_gates};
}

/// The cells that can change the outcome.
unsigned cells_seen(const RuleTable& table) {
    unsigned seen = 0;
    for (unsigned bit = 1; bit < neighbourhoods; bit *= 2) {
        for (unsigned cells = 0; cells < neighbourhoods; ++cells)
            seen |= table[cells] != table[cells ^ bit] ? bit : 0;
    }
    return seen;
}

/// Adds gates that count the live ones among `cells` in binary, from row sums where they fit.
void add_counter(LogicGraph& graph, unsigned cells) {
    // The wires that remain to be added, for each binary digit.
    std::array<std::vector<Literal>, 5> digits;
    for (const RowPlace row : {middle, above, below}) {
        const unsigned columns = (cells >> (6 - (3 * row))) & 7;
        if (columns == 0b111 || columns == 0b101) {
            digits[0].push_back(LogicGraph::input(row, columns == 0b111 ? row_ones : sides_ones));
            digits[1].push_back(LogicGraph::input(row, columns == 0b111 ? row_twos : sides_twos));
            continue;
        }
        for (const Signal signal : {west, cell, east}) {
            if ((columns & (4U >> signal)) != 0)
                digits[0].push_back(LogicGraph::input(row, signal));
        }
    }
    for (std::size_t digit = 0; digit + 1 < digits.size(); ++digit) {
        std::vector<Literal>& terms = digits[digit];
        const auto take = [&] {
            if (terms.empty()) return never;
            const Literal term = terms.back();
            terms.pop_back();
            return term;
        };
        while (terms.size() > 1) {
            const Literal a = take();
            const Literal b = take();
            const Literal c = take();
            const Literal either = graph.add_xor(a, b);
            const Literal both = graph.add_and(a, b);
            digits[digit + 1].push_back(graph.add_or(both, graph.add_and(either, c)));
            terms.push_back(graph.add_xor(either, c));
        }
    }
}

/// Adds gates that describe four cells in a ring. Opposite cells are paired, so that most of the
/// wires stay the same when the neighbourhood is turned, as an isotropic rule does.
void add_ring(LogicGraph& graph, const std::array<Literal, 4>& ring) {
    const Literal one_of_first = graph.add_xor(ring[0], ring[2]);
    const Literal one_of_second = graph.add_xor(ring[1], ring[3]);
    const Literal both_of_first = graph.add_and(ring[0], ring[2]);
    const Literal both_of_second = graph.add_and(ring[1], ring[3]);
    graph.add_xor(one_of_first, one_of_second);
    graph.add_or(one_of_first, one_of_second);
    graph.add_and(both_of_first, both_of_second);
    const Literal adjacent_pair = graph.add_and(one_of_first, one_of_second);
    graph.add_xor(adjacent_pair, graph.add_xor(both_of_first, both_of_second));
}

void add_edges_and_corners(LogicGraph& graph) {
    const auto at = LogicGraph::input;
    add_ring(graph, {at(above, cell), at(middle, east), at(below, cell), at(middle, west)});
    add_ring(graph, {at(above, west), at(above, east), at(below, east), at(below, west)});
}

/// Gates for a first circuit to draw on. No one choice suits every rule.
std::vector<LogicGraph> starting_points(const RuleTable& table) {
    const unsigned seen = cells_seen(table);
    std::vector<LogicGraph> starts(2);
    add_counter(starts[0], seen & moore);
    if (is_totalistic(table)) {
        add_counter(starts[1], seen);
        return starts;
    }
    if ((seen & moore) == moore) {
        add_edges_and_corners(starts[0]);
        add_edges_and_corners(starts.emplace_back());
    }
    return starts;
}

/// A tournament: each round rewires the circuits that remain, and keeps the smaller half.
LogicGraph search_for(const RuleTable& table, Effort effort) {
    const Truth rule = Truth::of([&](unsigned cells) { return table[cells]; });
    const std::vector<LogicGraph> starts = starting_points(table);
    // A search takes about 2 ms or 12 ms on a Zen 3. Twenty times the work saves only a sixth of
    // the gates.
    std::int64_t round_work = is_totalistic(table) ? 50'000 : 230'000;
    // A block rule has eight such tables, which leave little to search.
    if (std::popcount(cells_seen(table)) <= 4) round_work = 5000;

    Exploration exploration;
    if (effort == Effort::draft) return decompose(starts.front(), rule, exploration);
    std::vector<LogicGraph> field;
    while (field.size() < starts.size() || exploration.work < round_work) {
        field.push_back(decompose(starts[field.size() % starts.size()], rule, exploration));
        if (field.back().gates() <= 1) return field.back();
    }
    for (const std::size_t places : {4U, 2U, 1U}) {
        std::ranges::sort(field, {}, &LogicGraph::gates);
        field.resize(std::min(field.size(), places));
        for (LogicGraph& graph : field) rewire(graph, exploration, round_work / std::ssize(field));
    }
    return field.front();
}

} // namespace

Netlist synthesise(const RuleTable& table, int gate_inputs, Effort effort) {
    if (table == conway_table())
        return gate_inputs == 3 ? netlist_of(conway_with_three_inputs)
                                : netlist_of(conway_with_two_inputs, conway_paired_gates);
    const Netlist netlist = search_for(table, effort).to_netlist();
    return gate_inputs == 3 ? merge_into_three_inputs(netlist) : netlist;
}

} // namespace damier::life::circuit
