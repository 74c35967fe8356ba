#include "support/x86_emulator.hpp"

#include "core/text.hpp"
#include "support/system.hpp"

#include <array>
#include <cstring>
#include <map>
#include <utility>

namespace damier::test {
namespace {

struct Disassembled {
    std::string name;
    std::vector<std::string> operands;
};

std::map<std::uint64_t, Disassembled> disassemble(std::span<const std::uint8_t> code) {
    const TempDir folder;
    folder.write("code", std::string(code.begin(), code.end()));
    const Outcome listing =
        shell(folder, "objdump -D -b binary -m i386:x86-64 -M intel --no-show-raw-insn code");
    if (listing.status != 0) throw std::runtime_error(listing.err);
    std::map<std::uint64_t, Disassembled> program;
    for (const std::string_view line : split(listing.out, '\n')) {
        const std::size_t tab = line.find(":\t");
        if (tab == std::string_view::npos) continue;
        const std::string_view text = line.substr(tab + 2);
        Disassembled& instruction = program[std::stoull(std::string(line), nullptr, 16)];
        instruction.name = text.substr(0, text.find(' '));
        for (const std::string_view operand : split(text.substr(instruction.name.size()), ','))
            instruction.operands.emplace_back(trim(operand));
    }
    return program;
}

class Emulator {
public:
    explicit Emulator(const std::vector<std::uint64_t>& arguments) {
        const std::array names{"rdi", "rsi", "rdx", "rcx", "r8", "r9"};
        for (std::size_t i = 0; i < arguments.size(); ++i) scalars_[names.at(i)] = arguments[i];
        scalars_["rsp"] = reinterpret_cast<std::uint64_t>(stack_.data() + stack_.size());
    }

    void run(const std::map<std::uint64_t, Disassembled>& program) {
        // Returning from the routine itself ends the run.
        std::vector returns{program.end()};
        for (auto at = program.begin(); at != program.end();) {
            const auto& [name, operands] = (at++)->second;
            if (name == "jne") {
                if (!zero_) at = program.find(scalar(operands[0]));
            } else if (name == "call") {
                returns.push_back(std::exchange(at, program.find(scalar(operands[0]))));
            } else if (name == "ret") {
                at = returns.back();
                returns.pop_back();
            } else if (name == "endbr64" || name == "push" || name == "leave" ||
                       name == "vzeroupper") {
                continue; // They matter only to the caller.
            } else if (name[0] == 'v') {
                write(operands[0], vector_result(name, operands));
            } else {
                const std::uint64_t result = scalar_result(name, operands);
                scalars_[operands[0]] = result;
                zero_ = result == 0;
            }
        }
    }

private:
    using Vector = std::vector<std::uint32_t>;

    /// A register, a number, or the address in a memory operand.
    std::uint64_t scalar(const std::string& operand) {
        const std::size_t bracket = operand.find('[');
        if (bracket == std::string::npos)
            return is_digit(operand[0]) ? std::stoull(operand, nullptr, 0) : scalars_.at(operand);
        std::uint64_t sum = 0;
        for (std::size_t at = bracket; operand[at] != ']';) {
            const std::size_t end = operand.find_first_of("+-]", at + 1);
            std::string term = operand.substr(at + 1, end - at - 1);
            if (term.ends_with("*1")) term.resize(term.size() - 2);
            sum += operand[at] == '-' ? -scalar(term) : scalar(term);
            at = end;
        }
        return sum;
    }

    std::uint64_t scalar_result(const std::string& name, const std::vector<std::string>& operands) {
        if (name == "mov" || name == "lea") return scalar(operands[1]);
        const std::uint64_t a = scalar(operands[0]);
        if (name == "dec") return a - 1;
        const std::uint64_t b = scalar(operands.at(1));
        if (name == "add") return a + b;
        if (name == "sub") return a - b;
        if (name == "and") return a & b;
        throw std::runtime_error("unknown instruction " + name);
    }

    std::span<std::byte> bytes_of(const std::string& operand) {
        const std::size_t size = operand[0] == 'z' || operand[0] == 'Z' ? 64 : 32;
        if (operand.ends_with(']')) return {std::bit_cast<std::byte*>(scalar(operand)), size};
        return {vectors_.at(std::stoul(operand.substr(3))).data(), size};
    }

    Vector read(const std::string& operand) {
        const std::span bytes = bytes_of(operand);
        Vector vector(bytes.size() / 4);
        std::memcpy(vector.data(), bytes.data(), bytes.size());
        return vector;
    }

    void write(const std::string& operand, const Vector& vector) {
        const std::span bytes = bytes_of(operand);
        if (bytes.size() != 4 * vector.size())
            throw std::runtime_error("mixed sizes at " + operand);
        std::memcpy(bytes.data(), vector.data(), bytes.size());
    }

    /// The AVX-512 instructions, as Intel's manual defines them.
    Vector vector_result(const std::string& name, const std::vector<std::string>& operands) {
        Vector a = read(operands[1]);
        if (name == "vmovups") return a;
        const bool is_shift = name.starts_with("vpsrl");
        const Vector b = is_shift ? a : read(operands[2]);
        const Vector old = read(operands[0]);
        const std::uint64_t number = is_digit(operands.back()[0]) ? scalar(operands.back()) : 0;
        const bool is_wide = name.back() == 'q';
        const std::string stem = name.substr(0, name.size() - 1);
        const auto lane = [&](const Vector& vector, std::size_t i) -> std::uint64_t {
            return is_wide ? vector.at(2 * i) | (std::uint64_t{vector.at((2 * i) + 1)} << 32)
                           : vector.at(i);
        };
        const std::size_t lanes = is_wide ? a.size() / 2 : a.size();
        const auto result = [&](std::size_t i) {
            const std::uint64_t x = lane(a, i);
            const std::uint64_t y = lane(b, i);
            if (stem == "vpand") return x & y;
            if (stem == "vpandn") return ~x & y;
            if (stem == "vpor") return x | y;
            if (stem == "vpxor") return x ^ y;
            if (stem == "vpadd") return x + y;
            if (is_shift) return x >> number;
            if (stem == "valign") return lane(i + number < lanes ? b : a, (i + number) % lanes);
            if (stem != "vpternlog") throw std::runtime_error("unknown instruction " + name);
            std::uint64_t bits = 0;
            for (int bit = 0; bit < 64; ++bit) {
                const auto of = [bit](std::uint64_t word) { return (word >> bit) & 1; };
                bits |= ((number >> ((4 * of(lane(old, i))) + (2 * of(x)) + of(y))) & 1) << bit;
            }
            return bits;
        };
        Vector vector;
        for (std::size_t i = 0; i < lanes; ++i) {
            const std::uint64_t value = result(i);
            vector.push_back(static_cast<std::uint32_t>(value));
            if (is_wide) vector.push_back(static_cast<std::uint32_t>(value >> 32));
        }
        return vector;
    }

    std::map<std::string, std::uint64_t> scalars_;
    std::array<std::array<std::byte, 64>, 32> vectors_{};
    std::vector<std::byte> stack_ = std::vector<std::byte>(1 << 16);
    bool zero_ = false;
};

} // namespace

void emulate_x86(std::span<const std::uint8_t> code, const std::vector<std::uint64_t>& arguments) {
    Emulator(arguments).run(disassemble(code));
}

} // namespace damier::test
