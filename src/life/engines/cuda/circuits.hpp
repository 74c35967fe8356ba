#pragma once

#include "life/compiler/portable_rule.hpp"
#include "life/engines/cuda/layout.hpp"

#include <algorithm>
#include <array>

// This is the CUDA back end. A GPU computes any function of three words in one instruction, lop3,
// so the circuits for B/S rules are made of such functions. Any other rule's netlist is
// interpreted.

namespace damier::life::cuda {

#include "life/compiler/gates-inl.hpp"

using Signals = RowSignals<Word>;

/// Bit 2n + c is set if a cell in state c with n live neighbours lives on. Bit 0 (B0) is clear.
using Outcomes = std::uint32_t;

constexpr bool lives(Outcomes outcomes, unsigned neighbours, unsigned cell) {
    return ((outcomes >> ((2 * neighbours) + cell)) & 1) != 0;
}

/// Bit 4a + 2b + c of `Table`, for each bit of the words.
template <unsigned Table> constexpr Word logic(Word a, Word b, Word c) {
#ifdef __CUDA_ARCH__
    // Given plain operators, the compiler regroups them into more instructions.
    Word result = 0;
    asm("lop3.b32 %0, %1, %2, %3, %4;" : "=r"(result) : "r"(a), "r"(b), "r"(c), "n"(Table));
    return result;
#else
    const auto of_c = [&](unsigned pair) {
        return ((pair & 1) != 0 ? ~c : 0) | ((pair & 2) != 0 ? c : 0);
    };
    const auto of_b_c = [&](unsigned four) { return (~b & of_c(four)) | (b & of_c(four >> 2)); };
    return (~a & of_b_c(Table)) | (a & of_b_c(Table >> 4));
#endif
}

constexpr Word choose(Word condition, Word if_set, Word if_clear) {
    return logic<0xCA>(condition, if_set, if_clear);
}

/// How many of three bits are set, in binary.
struct Sum {
    Word low;
    Word high;
};

constexpr Sum add(Word a, Word b, Word c) { return {logic<0x96>(a, b, c), logic<0xE8>(a, b, c)}; }

/// A row's sums take two instructions here, where RowSignals::of() takes five.
constexpr Signals signals_of(Word west, Word cell, Word east) {
    const Sum sum = add(west, cell, east);
    return {{west, cell, east, west ^ east, west & east, sum.low, sum.high}};
}

struct ConwayCircuit {
    template <circuit::GateTable Table> static constexpr Word apply(Word a, Word b, Word c) {
        return logic<Table>(a, b, c);
    }

    [[nodiscard]] static constexpr Word next(const Signals& above, const Signals& row,
                                             const Signals& below) {
        return unrolled<circuit::conway_with_three_inputs, ConwayCircuit>(above, row, below);
    }
};

struct InterpretedCircuit {
    GateProgram program; ///< The gates are in the device's memory.

    /// This is not inlined, or each of a lane's up to 128 words would get its own interpreter.
    [[nodiscard, gnu::noinline]] constexpr Word next(const Signals& above, const Signals& row,
                                                     const Signals& below) const {
        Interpreter<Word, 1> interpreter;
        interpreter.set_row(0, above);
        interpreter.set_row(1, row);
        interpreter.set_row(2, below);
        return *interpreter.run(program);
    }
};

/// Any B/S rule without B0, in 13 logic operations and 13 multiply-adds in all. A GPU has separate
/// units for the two, which work at the same time.
///
/// Once half the block's count is known, the outcome depends only on `ones` and the cell. Any such
/// function is a polynomial in the two bits whose value is 0 or 1. Since no bit's value carries
/// into the next, integer arithmetic on whole words evaluates it for all 32 cells.
class TotalisticCircuit {
public:
    constexpr explicit TotalisticCircuit(Outcomes outcomes) {
        for (unsigned half = 0; half < by_half_.size(); ++half) {
            const auto outcome = [&](unsigned ones, unsigned cell) -> Word {
                const unsigned count = (2 * half) + ones;
                // Two cases cannot occur. These values for them spare next() three terms.
                if (count < cell) return 0;
                return lives(outcomes, std::min(count - cell, 8U), cell) ? 1 : 0;
            };
            // The constant is negated because a word of 32 ones is -1.
            by_half_[half] = {0 - outcome(0, 0), outcome(1, 0) - outcome(0, 0),
                              outcome(0, 1) - outcome(0, 0),
                              outcome(1, 1) - outcome(1, 0) - outcome(0, 1) + outcome(0, 0)};
        }
    }

    [[nodiscard]] constexpr Word next(const Signals& above, const Signals& row,
                                      const Signals& below) const {
        const auto down_the_rows = [&](circuit::Signal signal) {
            return add(above.words[signal], row.words[signal], below.words[signal]);
        };
        // The block has ones + 2 * (carry + twos) + 4 * fours live cells, its centre included.
        const Sum low = down_the_rows(circuit::row_ones);
        const Word ones = low.low;
        const Word carry = low.high;
        const auto [twos, fours] = down_the_rows(circuit::row_twos);
        const Word cell = row.words[circuit::cell];
        const Word both = ones & cell;
        const auto if_half = [&](std::size_t half) {
            const Polynomial& p = by_half_[half];
            if (half == 0) return (p.ones * ones) + (p.both * both);
            if (half == 4) return p.constant + (p.cell * cell) + (p.both * both);
            return p.constant + (p.ones * ones) + (p.cell * cell) + (p.both * both);
        };
        const Word half_is_two = logic<0x42>(carry, twos, fours);
        const Word if_even = choose(half_is_two, if_half(2), choose(fours, if_half(4), if_half(0)));
        const Word if_odd = choose(fours, if_half(3), if_half(1));
        return choose(carry ^ twos, if_odd, if_even);
    }

private:
    /// The coefficients of 1, `ones`, the cell, and their product.
    struct Polynomial {
        Word constant;
        Word ones;
        Word cell;
        Word both;
    };

    std::array<Polynomial, 5> by_half_{};
};

} // namespace damier::life::cuda
