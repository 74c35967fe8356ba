#include "life/compiler/registers.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace damier::life::circuit {
namespace {

std::size_t values_read(const Instruction& instruction) {
    return instruction.opcode == Opcode::copy ? 0
                                              : sources_of(instruction.opcode, instruction.table);
}

/// Trades two sources of a gate, which still computes the same.
void swap_sources(Instruction& gate, std::size_t first, std::size_t second) {
    std::array tables = input_tables;
    std::swap(tables[first], tables[second]);
    std::swap(gate.sources[first], gate.sources[second]);
    gate.table = apply_gate(gate.table, tables);
}

/// When registers run out, this evicts the value whose next use is furthest, as in Belady's rule.
class Allocator {
public:
    Allocator(const Block& block, int registers)
        : block_(block), values_(block.size()), later_uses_(block.size()),
          holders_(static_cast<std::size_t>(registers), none) {
        for (std::size_t i = block.size(); i-- > 0;) {
            if (!is_needed(block[i])) continue;
            for (std::size_t k = 0; k < values_read(block[i]); ++k)
                later_uses_[i][k] = value(block[i].sources[k]).next_use;
            for (std::size_t k = 0; k < values_read(block[i]); ++k)
                value(block[i].sources[k]).next_use = static_cast<int>(i);
        }
    }

    Block run() {
        code_.reserve(2 * block_.size());
        for (const Instruction& instruction : block_) {
            if (is_needed(instruction)) translate(instruction);
        }
        return std::move(code_);
    }

    [[nodiscard]] int frame() const { return frame_; }

private:
    static constexpr int none = -1;

    struct Value {
        int next_use = none;
        int held_in = none;
        int slot = none; ///< Its place in the stack frame.
    };

    Value& value(int index) { return values_[static_cast<std::size_t>(index)]; }
    int& holder(int reg) { return holders_[static_cast<std::size_t>(reg)]; }
    Address home(int index) { return {Address::Base::stack, value(index).slot}; }

    bool is_needed(const Instruction& instruction) {
        return instruction.opcode == Opcode::store || value(instruction.result).next_use != none;
    }

    void translate(Instruction instruction) {
        const int made = instruction.result;
        for (std::size_t k = 0; k < values_read(instruction); ++k)
            value(instruction.sources[k]).next_use = later_uses_[static_cast<std::size_t>(made)][k];
        // This is counted first, since reordering may show that a gate ignores a source.
        const std::size_t listed = values_read(instruction);
        if (instruction.opcode == Opcode::gate) order_sources(instruction);
        const std::size_t count = values_read(instruction);
        const std::array all_sources = instruction.sources;
        const std::span sources(all_sources.data(), count);

        pinned_ = 0;
        for (const int source : sources) {
            if (value(source).held_in != none) pinned_ |= 1U << value(source).held_in;
        }
        for (std::size_t k = 0; k < count; ++k) {
            if (k + 1 == count && instruction.opcode == Opcode::gate &&
                value(sources[k]).held_in == none) {
                instruction.memory = home(sources[k]);
            } else {
                instruction.sources[k] = in_register(sources[k]);
            }
        }

        if (instruction.opcode != Opcode::store) choose_result(instruction, sources);
        code_.push_back(instruction);
        for (const int source : std::span(all_sources.data(), listed)) {
            if (value(source).next_use == none) release(source);
        }
        if (instruction.opcode != Opcode::store) hold(made, instruction.result);
    }

    /// Only the last source can be in memory. A dead value goes first, as vpternlog overwrites it.
    void order_sources(Instruction& gate) {
        const auto is_held = [&](std::size_t k) { return value(gate.sources[k]).held_in != none; };
        const auto is_done = [&](std::size_t k) { return value(gate.sources[k]).next_use == none; };
        if (has_two_inputs(gate.table)) {
            if (gate.table != b_without_a && !is_held(0)) swap_sources(gate, 0, 1);
            return;
        }
        for (const std::size_t k : {0U, 1U}) {
            if (!is_held(k) && is_held(2)) swap_sources(gate, k, 2);
        }
        for (const std::size_t k : {1U, 2U}) {
            if (!is_done(0) && is_done(k) && is_held(k)) swap_sources(gate, 0, k);
        }
    }

    void choose_result(Instruction& instruction, std::span<const int> sources) {
        const auto is_reusable = [&](int source) {
            return value(source).next_use == none && value(source).held_in != none;
        };
        const bool is_rotation =
            instruction.opcode == Opcode::lanes_up || instruction.opcode == Opcode::lanes_down;
        const bool overwrites_first = sources.size() == 3;
        const auto candidates = sources.first(is_rotation        ? 0
                                              : overwrites_first ? 1
                                                                 : sources.size());
        if (const auto done = std::ranges::find_if(candidates, is_reusable);
            done != candidates.end()) {
            instruction.result = value(*done).held_in;
            return;
        }
        instruction.result = free_register();
        if (overwrites_first) {
            const int first = std::exchange(instruction.sources[0], instruction.result);
            code_.push_back(
                {.opcode = Opcode::copy, .result = instruction.result, .sources = {first}});
        }
    }

    int in_register(int index) {
        if (value(index).held_in == none) {
            const int reg = free_register();
            code_.push_back({.opcode = Opcode::copy, .result = reg, .memory = home(index)});
            hold(index, reg);
        }
        return value(index).held_in;
    }

    int free_register() {
        int best = none;
        for (int reg = 0; reg < std::ssize(holders_); ++reg) {
            if (holder(reg) == none) return reg;
            if (((pinned_ >> reg) & 1) != 0) continue;
            if (best == none || value(holder(reg)).next_use > value(holder(best)).next_use)
                best = reg;
        }
        const int evicted = std::exchange(holder(best), none);
        value(evicted).held_in = none;
        if (value(evicted).slot == none) {
            if (free_slots_.empty()) free_slots_.push_back(frame_++);
            value(evicted).slot = free_slots_.back();
            free_slots_.pop_back();
            code_.push_back({.opcode = Opcode::store, .sources = {best}, .memory = home(evicted)});
        }
        return best;
    }

    void hold(int index, int reg) {
        value(index).held_in = reg;
        holder(reg) = index;
        pinned_ |= 1U << reg;
    }

    void release(int index) {
        const Value done = std::exchange(value(index), {});
        if (done.held_in != none) holder(done.held_in) = none;
        if (done.slot != none) free_slots_.push_back(done.slot);
    }

    const Block& block_;
    std::vector<Value> values_;
    std::vector<std::array<int, 3>> later_uses_; // The next use of each instruction's sources.
    std::vector<int> holders_;                   // The value in each register.
    std::uint32_t pinned_ = 0;                   // The registers that this instruction reads.
    std::vector<int> free_slots_;
    int frame_ = 0;
    Block code_;
};

} // namespace

int assign_registers(Block& block, int registers) {
    Allocator allocator(block, registers);
    block = allocator.run();
    return allocator.frame();
}

} // namespace damier::life::circuit
