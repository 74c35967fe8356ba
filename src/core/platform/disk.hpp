#pragma once

#include "core/storage.hpp"

namespace damier {

/// The machine's files, with damier's own under the XDG base directories. Any thread may use it.
Storage& disk();

} // namespace damier
