#pragma once

#include "life/compiler/netlist.hpp"
#include "life/engines/cuda/layout.hpp"

namespace damier::life::cuda {

/// Applies a gate to each bit of the words, which takes a GPU one instruction.
template <circuit::GateTable Table> constexpr Word logic(Word a, Word b, Word c) {
#ifdef __CUDA_ARCH__
    // Given plain operators, the compiler regroups them into more instructions.
    Word result = 0;
    asm("lop3.b32 %0, %1, %2, %3, %4;" : "=r"(result) : "r"(a), "r"(b), "r"(c), "n"(+Table));
    return result;
#else
    return circuit::apply_gate<Word>(Table, {a, b, c});
#endif
}

constexpr Word choose(Word condition, Word if_set, Word if_clear) {
    return logic<circuit::b_if_a_else_c>(condition, if_set, if_clear);
}

/// A word for each circuit::Signal. The driver drops those that a rule does not read.
using Signals = std::array<Word, circuit::signals>;

constexpr Signals signals_of(Word west, Word cell, Word east) {
    const Word ones = logic<circuit::parity_of_three>(west, cell, east);
    const Word twos = logic<circuit::majority_of_three>(west, cell, east);
    return {west, cell, east, west ^ east, west & east, ones, twos};
}

} // namespace damier::life::cuda
