// `./dev fuzz` runs this. DAMIER_FUZZ_TARGET names the parser, and its seeds are written into the
// folder DAMIER_FUZZ_CORPUS.

#include "fuzz/targets.hpp"

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>

namespace {

const damier::fuzz::Target* target = nullptr;

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" int LLVMFuzzerInitialize(int*, char***) {
    const auto& all = damier::fuzz::targets();
    const char* name = std::getenv("DAMIER_FUZZ_TARGET");
    if (name == nullptr || !all.contains(name)) {
        std::cerr << "The targets are:\n";
        for (const auto& entry : all) std::cout << entry.first << '\n';
        std::exit(name == nullptr ? 0 : 2);
    }
    target = &all.at(name);
    if (const char* folder = std::getenv("DAMIER_FUZZ_CORPUS")) {
        for (int number = 0; const std::string& seed : target->seeds())
            std::ofstream(std::filesystem::path(folder) / std::to_string(++number)) << seed;
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    target->accepts({reinterpret_cast<const char*>(data), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
