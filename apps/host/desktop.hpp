#pragma once

#include "play/life/runner.hpp"

namespace damier::host {

/// The machine's own clock, entropy and files.
const play::Host& desktop();

/// A driver for LifeDisplay. It pumps the runner on a thread of its own and each job on
/// another, so that no step, however long, holds up the front end. `wake` is called from that
/// thread when there is news and the last has been taken.
std::function<std::unique_ptr<play::LifeChannel>(play::LifeRunner&)>
on_thread(std::function<void()> wake);

} // namespace damier::host
