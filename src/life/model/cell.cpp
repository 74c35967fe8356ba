#include <damier/cell.hpp>

#include "core/translate.hpp"
#include <damier/error.hpp>

namespace damier {

Cell Cell::alive(int age) {
    if (age < 1 || age > max_age) {
        throw Error(tr("a cell's age is from 1 to {}, not {}", max_age, age));
    }
    return {1, static_cast<std::uint8_t>(age), true};
}

Cell Cell::in_state(int state) {
    if (state < 0 || state > 255) {
        throw Error(tr("a cell's state is from 0 to 255, not {}", state));
    }
    return state == 1 ? alive() : Cell(static_cast<std::uint8_t>(state), 0, true);
}

} // namespace damier
