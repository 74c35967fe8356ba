#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace damier::test {

/// Runs a routine that compiler/x86.cpp emitted, from objdump's reading of its bytes, so that code
/// for AVX-512 is checked on any processor. It works on this process's memory, and throws at an
/// instruction that it does not know.
void emulate_x86(std::span<const std::uint8_t> code, const std::vector<std::uint64_t>& arguments);

} // namespace damier::test
