#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>

namespace damier {

/// Every failure that the library reports. `what()` names the cause in words fit for a user;
/// for a fault in a file it reads `FILE:LINE:COLUMN: what is wrong`. The words may change with the
/// release and the language, so programs should go by kind() and location().
class Error : public std::runtime_error {
public:
    /// What went wrong. Later releases may add kinds.
    enum class Kind {
        invalid,        ///< An argument or a request makes no sense.
        content,        ///< A file holds something that cannot be read.
        unsupported,    ///< The rule, or the world on that engine, is one that damier cannot run.
        unknown_name,   ///< The name is neither a file nor a built-in pattern.
        already_exists, ///< Writing would destroy a file.
        storage,        ///< The system failed to read or write.
        memory,         ///< It is a MemoryError.
        lossy,          ///< Cells, states or the rule would be lost, and that was not allowed.
    };

    /// Where the fault is.
    struct Location {
        std::string file;        ///< The file's name, with any control characters replaced.
        std::int64_t line = 0;   ///< From 1; 0 if it concerns the whole file.
        std::int64_t column = 0; ///< In bytes of UTF-8 from 1; 0 if there is no line.
    };

    /// An error made from a message alone has the kind `invalid`.
    using std::runtime_error::runtime_error;
    /// Makes an error without a location.
    Error(Kind kind, const std::string& message);
    /// Makes an error whose message is the location, and then `cause`.
    Error(Kind kind, Location location, const std::string& cause);

    /// What went wrong.
    [[nodiscard]] Kind kind() const noexcept { return kind_; }
    /// Where the fault is, or null unless the error concerns a file.
    [[nodiscard]] const Location* location() const noexcept { return location_.get(); }

private:
    Kind kind_ = Kind::invalid;
    std::shared_ptr<const Location> location_; // Shared, since copying an exception must not throw.
};

/// The work needs more memory than it was allowed.
class MemoryError : public Error {
public:
    /// Makes an error without a location.
    explicit MemoryError(const std::string& message) : Error(Kind::memory, message) {}
    /// Makes an error whose message is the location, and then `cause`.
    MemoryError(Location location, const std::string& cause);
};

} // namespace damier
