#include <damier/error.hpp>

#include "core/source_text.hpp"

namespace damier {

Error::Error(Kind kind, const std::string& message) : runtime_error(message), kind_(kind) {}

Error::Error(Kind kind, Location location, const std::string& cause)
    : runtime_error(located(location, cause)), kind_(kind),
      location_(std::make_shared<const Location>(std::move(location))) {}

MemoryError::MemoryError(Location location, const std::string& cause)
    : Error(Kind::memory, std::move(location), cause) {}

} // namespace damier
