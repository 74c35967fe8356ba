#include "core/platform/calendar.hpp"

#include <fmt/format.h>

#include <ctime>

namespace damier {

std::string today() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    ::localtime_r(&now, &local);
    return fmt::format("{:04}-{:02}-{:02}", 1900 + local.tm_year, 1 + local.tm_mon, local.tm_mday);
}

} // namespace damier
