#pragma once

#include "core/platform/pages.hpp"

#include <cstdint>
#include <span>

namespace damier {

/// Machine code that was made at run time. Its pages are never writable and executable at once.
class Executable {
public:
    Executable() = default;
    explicit Executable(std::span<const std::uint8_t> code);

    /// Null if there is no code, or if the system refused to let it run.
    template <class Function> [[nodiscard]] Function* entry() const {
        return reinterpret_cast<Function*>(entry_);
    }

private:
    Pages pages_;
    void* entry_ = nullptr;
};

} // namespace damier
