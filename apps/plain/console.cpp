#include "plain/console.hpp"

#include <iostream>

namespace damier::plain {

void warn(const std::string& message) { std::cerr << "warning: " << message << '\n'; }

} // namespace damier::plain
