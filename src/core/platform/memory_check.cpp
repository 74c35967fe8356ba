#include "core/platform/machine.hpp"
#include "core/translate.hpp"

#include <damier/error.hpp>

#include <cmath>

namespace damier {

void check_memory(const char* what, double needed, std::uint64_t limit) {
    if (needed > static_cast<double>(limit)) check_memory(tr_marked(what), needed, limit);
}

void check_memory(const std::string& what, double needed, std::uint64_t limit) {
    if (needed <= static_cast<double>(limit)) return;
    constexpr double megabyte = 1 << 20;
    throw MemoryError(tr("{} needs {:.12g} MB of memory, and the limit is {:.6g} MB", what,
                         std::ceil(needed / megabyte), static_cast<double>(limit) / megabyte));
}

} // namespace damier
