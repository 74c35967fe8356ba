#pragma once

#include <stdexcept>

namespace damier {

/// Every failure that the library reports. `what()` names the cause in words fit for a user;
/// for a fault in a file it reads `FILE:LINE:COLUMN: what is wrong`.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The work needs more memory than it was allowed.
class MemoryError : public Error {
public:
    using Error::Error;
};

} // namespace damier
