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

void Cell::set_alive(bool alive) & {
    if (!alive || !is_alive()) set_age(alive ? 1 : 0);
}

void Cell::set_age(int age) & {
    const Cell changed = age == 0 ? dead() : alive(age);
    if (viable_) *this = changed;
}

void Cell::set_viable(bool viable) & {
    if (viable != viable_) *this = viable ? dead() : non_viable();
}

} // namespace damier
