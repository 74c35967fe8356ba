#pragma once

namespace damier::cli {

/// From now on the first Ctrl-C only sets a flag. A second one ends the program as usual.
void catch_interrupt();

bool was_interrupted();

} // namespace damier::cli
