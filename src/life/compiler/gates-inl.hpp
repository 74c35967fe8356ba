// These templates run a netlist on words, one cell to a bit, for the portable back end.
//
// A Word is anything with &, | and ^. This file has no include guard and no includes, because it is
// compiled once in each SIMD target's namespace. It needs portable_rule.hpp.

template <class Word> struct RowSignals {
    std::array<Word, circuit::signals> words;

    static constexpr RowSignals of(Word west, Word cell, Word east) {
        const Word sides_ones = west ^ east;
        const Word sides_twos = west & east;
        return {{west, cell, east, sides_ones, sides_twos, sides_ones ^ cell,
                 sides_twos | (sides_ones & cell)}};
    }

    template <class Function> [[nodiscard]] constexpr RowSignals map(Function f) const {
        return {{f(words[0]), f(words[1]), f(words[2]), f(words[3]), f(words[4]), f(words[5]),
                 f(words[6])}};
    }
};

/// Every SIMD instruction set has these gates.
template <circuit::GateTable Table, class Word> constexpr Word two_input_gate(Word a, Word b) {
    static_assert(circuit::has_two_inputs(Table));
    if constexpr (Table == circuit::a_and_b) return a & b;
    if constexpr (Table == circuit::a_or_b) return a | b;
    if constexpr (Table == circuit::a_xor_b) return a ^ b;
    // Compilers turn this into one instruction.
    return (a & b) ^ b;
}

/// The value of a wire, in a netlist that is known when damier is compiled. Once this is inlined,
/// the compiler computes each gate once, and drops the signals that no gate reads.
template <const auto& Gates, circuit::Wire Wire = circuit::gate_wire(Gates.size() - 1), class Word>
[[gnu::always_inline]] constexpr Word unrolled(const RowSignals<Word>& above,
                                               const RowSignals<Word>& row,
                                               const RowSignals<Word>& below) {
    if constexpr (Wire < circuit::input_wires) {
        constexpr std::size_t place = Wire / circuit::signals;
        return (place == circuit::above    ? above
                : place == circuit::middle ? row
                                           : below)
            .words[Wire % circuit::signals];
    } else {
        constexpr circuit::Gate gate = Gates[Wire - circuit::input_wires];
        const Word a = unrolled<Gates, gate.inputs[0]>(above, row, below);
        const Word b = unrolled<Gates, gate.inputs[1]>(above, row, below);
        return two_input_gate<gate.table>(a, b);
    }
}

/// Runs any netlist on `Rows` consecutive rows at a time, to spread the cost of reading its gates.
template <class Word, std::size_t Rows> class Interpreter {
public:
    /// Row 0 lies above the first that is computed, and row `Rows` + 1 below the last.
    constexpr void set_row(std::size_t row, const RowSignals<Word>& signals) {
        for (std::size_t signal = 0; signal < circuit::signals; ++signal)
            words_[(signal * column) + row] = signals.words[signal];
    }

    /// The last two rows of one batch are the first two of the next.
    constexpr void carry_rows_over() {
        for (std::size_t at = 0; at < first_gate; at += column) {
            words_[at] = words_[at + Rows];
            words_[at + 1] = words_[at + Rows + 1];
        }
    }

    /// Returns the next generation of each row.
    constexpr const Word* run(const GateProgram& program) {
        Word* driven = &words_[first_gate];
        for (const circuit::Gate* gate = program.gates; gate != program.gates + program.count;
             ++gate, driven += column) {
            const Word* a = wire(gate->inputs[0]);
            const Word* b = wire(gate->inputs[1]);
            switch (gate->table) {
            case circuit::a_and_b: drive<circuit::a_and_b>(driven, a, b); break;
            case circuit::a_or_b: drive<circuit::a_or_b>(driven, a, b); break;
            case circuit::a_xor_b: drive<circuit::a_xor_b>(driven, a, b); break;
            default: drive<circuit::b_without_a>(driven, a, b);
            }
        }
        return wire(program.output);
    }

private:
    /// A signal is stored once for all the rows, and its three wires overlap in that column.
    static constexpr std::size_t column = Rows + 2;
    static constexpr std::size_t first_gate = circuit::signals * column;

    [[nodiscard]] constexpr const Word* wire(std::size_t wire) const {
        return &words_[(wire / 4 * column) + (wire % 4)];
    }

    template <circuit::GateTable Table>
    static constexpr void drive(Word* driven, const Word* a, const Word* b) {
        [&]<std::size_t... Row>(std::index_sequence<Row...>) {
            ((driven[Row] = two_input_gate<Table>(a[Row], b[Row])), ...);
        }(std::make_index_sequence<Rows>());
    }

    std::array<Word, first_gate + (GateProgram::max_gates * column)> words_;
};
