#include "cli/console.hpp"

#include <iostream>

namespace damier::cli {

void warn(const std::string& message) { std::cerr << "warning: " << message << '\n'; }

} // namespace damier::cli
