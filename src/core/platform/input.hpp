#pragma once

namespace damier {

/// Waits until standard input has something to read or has ended. False if was_interrupted() came
/// first; a read would have gone on waiting.
bool wait_for_input();

} // namespace damier
