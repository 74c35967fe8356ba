#pragma once

#include "core/translate.hpp"

#include <damier/error.hpp>
#include <damier/game_options.hpp>

namespace damier::life {

/// Work that has no partial result calls this, which throws Error if the monitor says to stop.
inline void check_monitor(const Monitor& monitor) {
    if (monitor && !monitor(0)) throw Error(tr("interrupted"));
}

} // namespace damier::life
