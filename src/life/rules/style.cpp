#include "life/rules/style.hpp"

#include "core/translate.hpp"

namespace damier::life {

std::vector<StateStyle> numbered_states(int count) {
    std::vector<StateStyle> states{{tr("dead")}};
    for (int state = 1; state < count; ++state)
        states.push_back({tr("state {}", state), true, (state - 1.0) / std::max(1, count - 2)});
    return states;
}

std::vector<StateStyle> decaying_states(int count) {
    std::vector<StateStyle> states{{tr("dead")}, {tr("alive"), true}};
    const int dying = count - 2;
    for (int stage = 1; stage <= dying; ++stage)
        states.push_back({tr("dying {}", stage), false, static_cast<double>(stage) / dying});
    return states;
}

} // namespace damier::life
