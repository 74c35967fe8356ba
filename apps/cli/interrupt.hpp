#pragma once

namespace damier::cli {

/// While one exists, the first Ctrl-C only sets a flag. A second ends the program as usual.
class InterruptCatcher {
public:
    InterruptCatcher();
    InterruptCatcher(const InterruptCatcher&) = delete;
    InterruptCatcher& operator=(const InterruptCatcher&) = delete;
    ~InterruptCatcher();

private:
    void (*earlier_handler_)(int);
};

/// Since the latest InterruptCatcher was made.
bool was_interrupted();

} // namespace damier::cli
