// The portable back end steps a column of words.
//
// This file has no include guard, because it is compiled once in each SIMD target's namespace. It
// needs portable_rule.hpp. Local structs of words are not const, because GCC then keeps them out of
// registers.

#include "life/compiler/gates-inl.hpp"

struct ConwayCircuit {
    /// The second row of a pair runs the circuit upside down, and so shares its paired gates.
    template <class Row>
    static constexpr auto next_pair(const Row& above, const Row& first, const Row& second,
                                    const Row& below) {
        return std::array{unrolled<circuit::conway_with_two_inputs>(above, first, second),
                          unrolled<circuit::conway_with_two_inputs>(below, second, first)};
    }
};

/// Any B/S rule without B0, as the polynomial of PortableRule::products in Horner's form.
template <class Word> class TotalisticCircuit {
public:
    using Row = RowSignals<Word>;

    constexpr TotalisticCircuit(const PortableRule& rule, Word zeros, Word ones) {
        for (std::size_t i = 0; i < k_.size(); ++i) k_[i] = rule.products[i] ? ones : zeros;
    }

    [[nodiscard]] constexpr auto next_pair(const Row& above, const Row& first, const Row& second,
                                           const Row& below) const {
        return std::array{next(above.words, first.words, second.words),
                          next(first.words, second.words, below.words)};
    }

private:
    using Signals = std::array<Word, circuit::signals>;

    [[nodiscard]] constexpr Word next(const Signals& over, const Signals& row,
                                      const Signals& under) const {
        // The count of neighbours is `ones`, plus two for each of a, b, c and d.
        const Word outer = over[circuit::row_ones] ^ under[circuit::row_ones];
        const Word ones = outer ^ row[circuit::sides_ones];
        const Word a = over[circuit::row_twos];
        const Word b = under[circuit::row_twos];
        const Word c = row[circuit::sides_twos];
        const Word d = (over[circuit::row_ones] & under[circuit::row_ones]) |
                       (outer & row[circuit::sides_ones]);
        const Word two = (a ^ b) ^ (c ^ d);
        const Word four = ((a & b) ^ (c & d)) | ((a ^ b) & (c ^ d));
        const Word eight = (a & b) & (c & d);

        const Word cell = row[circuit::cell];
        const auto pair = [&](std::size_t i) { return k_[i] ^ (cell & k_[i + 1]); };
        const auto quad = [&](std::size_t i) { return pair(i) ^ (ones & pair(i + 2)); };
        const Word below_four = (cell & k_[1]) ^ (ones & pair(2)) ^ (two & quad(4));
        return below_four ^ (four & (quad(8) ^ (two & quad(12)))) ^ (eight & pair(16));
    }

    std::array<Word, 18> k_{};
};

/// Calls `use` with the circuit for `rule`.
template <class Word, class Use>
constexpr void with_circuit(const PortableRule& rule, Word zeros, Word ones, Use use) {
    switch (rule.kind) {
    case PortableRule::Kind::conway: return use(ConwayCircuit());
    case PortableRule::Kind::totalistic: return use(TotalisticCircuit<Word>(rule, zeros, ones));
    case PortableRule::Kind::interpreted: return use(rule.program());
    }
}

/// Advances a column of `count` words, a multiple of four, which lies between `above` and `beyond`.
/// `digest(i)` gives the RowSignals of row i, and `store(i, word)` may overwrite that row.
template <class Circuit, class Row, class Digest, class Store>
constexpr void sweep(const Circuit& circuit, std::size_t count, Row above, Row beyond,
                     Digest digest, Store store) {
    auto row = digest(0);
    if constexpr (std::is_same_v<Circuit, GateProgram>) {
        using Word = decltype(row.words)::value_type;
        constexpr std::size_t batch = sizeof(Word) > 16 ? 4 : 8;
        Interpreter<Word, batch> interpreter;
        interpreter.set_row(batch, above);
        interpreter.set_row(batch + 1, row);
        for (std::size_t first = 0; first < count; first += batch) {
            interpreter.carry_rows_over();
            for (std::size_t i = 1; i <= batch; ++i)
                interpreter.set_row(i + 1, first + i < count ? digest(first + i) : beyond);
            const Word* next = interpreter.run(circuit);
            for (std::size_t i = 0; i < std::min(batch, count - first); ++i)
                store(first + i, next[i]);
        }
    } else {
        const auto step_pair = [&](std::size_t i, auto second, auto below) {
            auto next = circuit.next_pair(above, row, second, below);
            store(i, next[0]);
            store(i + 1, next[1]);
            above = second;
            row = below;
        };
#pragma GCC unroll 2
        for (std::size_t i = 0; i + 2 < count; i += 2) step_pair(i, digest(i + 1), digest(i + 2));
        step_pair(count - 2, digest(count - 1), beyond);
    }
}
