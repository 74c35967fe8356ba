#include "life/compiler/x86.hpp"

#ifdef DAMIER_EMITS_X86

#include "life/compiler/registers.hpp"

#define XBYAK_NO_OP_NAMES
#include <xbyak/xbyak.h>

namespace damier::life::circuit {
namespace {

class Assembler : Xbyak::CodeGenerator {
public:
    /// Writes into `buffer`, which spares Xbyak from mapping memory of its own.
    Assembler(std::vector<std::uint8_t>& buffer, Isa isa, Layout layout)
        : CodeGenerator(buffer.size(), buffer.data()), is_avx512_(isa == Isa::avx512),
          layout_(layout), bytes_(vector_bytes(isa, layout)) {}

    using CodeGenerator::getSize;

    /// The arguments stay in rdi and rsi. The code for one column is a subroutine, whose bases are
    /// in r8 to r11.
    void band(const Block& code, int frame) {
        enter(frame);
        Xbyak::Label one_column;
        const auto place = [&](const Xbyak::Reg64& rows, int column, int byte = 0) {
            return ptr[rows +
                       static_cast<std::size_t>(((column + middle_of_band) * bytes_) + byte)];
        };
        // The outer columns come last, since they read the padding that has only just been written.
        for (const int column : {1, 2, 3, 4, 5, 6, 7, 0}) {
            lea(r8, column == band_columns - 1 ? place(rdi, 0, -1) : place(rdi, column + 1));
            lea(r9, place(rdi, column));
            lea(r10, column == 0 ? place(rdi, band_columns - 1, 1) : place(rdi, column - 1));
            lea(r11, place(rsi, column));
            call(one_column);
        }
        finish();
        L(one_column);
        emit(code);
        ret();
    }

    /// The arguments stay in rdi, rsi and rdx.
    void windows(const Block& code, int frame, int vectors) {
        enter(frame);
        Xbyak::Label again;
        L(again);
        emit(code);
        add(rdi, static_cast<unsigned>(vectors * bytes_));
        add(rsi, static_cast<unsigned>(vectors * bytes_));
        dec(rdx);
        jnz(again, T_NEAR);
        finish();
    }

private:
    /// A band's bases point at its middle row, from which AVX-512 reaches every row with one byte.
    static constexpr int middle_of_band = band_rows / 2 * band_stride;

    void enter(int frame) {
        endbr64();
        push(rbp);
        mov(rbp, rsp);
        sub(rsp, static_cast<unsigned>(frame * bytes_));
        and_(rsp, static_cast<unsigned>(-bytes_));
        mov(rax, rsp); // A call moves the stack pointer, so the frame has a base of its own.
    }

    void finish() {
        vzeroupper();
        leave();
        ret();
    }

    [[nodiscard]] Xbyak::Ymm vector(int index) const {
        return bytes_ == 64 ? Xbyak::Ymm(Xbyak::Zmm(index)) : Xbyak::Ymm(index);
    }

    [[nodiscard]] Xbyak::Address memory(Address address) const {
        using Base = Address::Base;
        const auto from = [&](const Xbyak::Reg64& base, int vectors) {
            return ptr[base + static_cast<std::size_t>(std::ptrdiff_t{vectors} * bytes_)];
        };
        if (address.base == Base::stack) return from(rax, address.index);
        if (layout_ != Layout::band)
            return from(address.base == Base::to ? rsi : rdi, address.index);
        const std::array bases{r8, r9, r10, r11};
        return from(bases[static_cast<std::size_t>(address.base)], address.index - middle_of_band);
    }

    void emit(const Block& block) {
        for (const Instruction& instruction : block) {
            if (instruction.memory) {
                emit(instruction, memory(*instruction.memory));
            } else {
                const std::size_t count = sources_of(instruction.opcode, instruction.table);
                emit(instruction, vector(instruction.sources[count > 0 ? count - 1 : 0]));
            }
        }
    }

    /// `last` is the last source, or where a store goes.
    void emit(const Instruction& instruction, const Xbyak::Operand& last) {
        const Xbyak::Ymm result = vector(instruction.result);
        const Xbyak::Ymm first = vector(instruction.sources[0]);
        const bool has_small_lanes = layout_ == Layout::window_32;
        switch (instruction.opcode) {
        case Opcode::copy: return vmovups(result, last);
        case Opcode::store: return vmovups(last.getAddress(), first);
        case Opcode::gate:
            if (has_two_inputs(instruction.table))
                return two_inputs(instruction.table, result, first, last);
            return vpternlogq(result, vector(instruction.sources[1]), last, instruction.table);
        case Opcode::shift_left:
            return has_small_lanes ? vpaddd(result, first, first) : vpaddq(result, first, first);
        case Opcode::shift_right:
            return has_small_lanes ? vpsrld(result, first, 1) : vpsrlq(result, first, 1);
        case Opcode::lanes_up: return rotate(result, first, true);
        case Opcode::lanes_down: return rotate(result, first, false);
        }
    }

    void two_inputs(GateTable table, const Xbyak::Ymm& result, const Xbyak::Ymm& a,
                    const Xbyak::Operand& b) {
        switch (table) {
        case a_and_b: return is_avx512_ ? vpandq(result, a, b) : vpand(result, a, b);
        case a_or_b: return is_avx512_ ? vporq(result, a, b) : vpor(result, a, b);
        case a_xor_b: return is_avx512_ ? vpxorq(result, a, b) : vpxor(result, a, b);
        default: return is_avx512_ ? vpandnq(result, a, b) : vpandn(result, a, b);
        }
    }

    void rotate(const Xbyak::Ymm& result, const Xbyak::Ymm& source, bool up) {
        const bool has_small_lanes = layout_ == Layout::window_32;
        if (is_avx512_) {
            // Both windows have eight lanes.
            const std::uint8_t lanes = up ? 7 : 1;
            return has_small_lanes ? valignd(result, source, source, lanes)
                                   : valignq(result, source, source, lanes);
        }
        // AVX2 moves bytes only within each half, so the halves are first exchanged.
        const std::uint8_t lane_bytes = has_small_lanes ? 4 : 8;
        vperm2i128(result, source, source, 1);
        if (up) return vpalignr(result, source, result, static_cast<std::uint8_t>(16 - lane_bytes));
        vpalignr(result, result, source, lane_bytes);
    }

    bool is_avx512_;
    Layout layout_;
    int bytes_; // The size of a vector.
};

} // namespace

std::vector<std::uint8_t> emit_x86(const Netlist& netlist, Isa isa, Layout layout) {
    const int registers = isa == Isa::avx512 ? 32 : 16;
    const int side = layout == Layout::window_32 ? 32 : 64;
    const int vectors = side * side / 8 / vector_bytes(isa, layout);
    Block code =
        layout == Layout::band ? column_code(netlist, isa) : window_code(netlist, isa, vectors);
    const int frame = assign_registers(code, registers);
    // No instruction takes more than 12 bytes, and the code around the block is under 512.
    std::vector<std::uint8_t> bytes((12 * code.size()) + 512);
    Assembler assembler(bytes, isa, layout);
    layout == Layout::band ? assembler.band(code, frame) : assembler.windows(code, frame, vectors);
    bytes.resize(assembler.getSize());
    return bytes;
}

} // namespace damier::life::circuit

#else

namespace damier::life::circuit {

std::vector<std::uint8_t> emit_x86(const Netlist&, Isa, Layout) { return {}; }

} // namespace damier::life::circuit

#endif
