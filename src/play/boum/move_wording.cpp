#include "play/boum/move_wording.hpp"

#include "core/translate.hpp"

namespace damier::play {

std::string describe(boum::Action action) {
    if (const auto* bomb = std::get_if<boum::Square>(&action))
        return tr("detonate the bomb at {} {}", bomb->x, bomb->y);
    switch (std::get<boum::Direction>(action)) {
    case boum::Direction::left: return tr("slide left");
    case boum::Direction::right: return tr("slide right");
    case boum::Direction::up: return tr("slide up");
    case boum::Direction::down: break;
    }
    return tr("slide down");
}

std::string offer_to_play(boum::Action action) {
    if (const auto* bomb = std::get_if<boum::Square>(&action))
        return tr("Detonate the bomb at {} {}? y plays it.", bomb->x, bomb->y);
    switch (std::get<boum::Direction>(action)) {
    case boum::Direction::left: return tr("Slide left? y plays it.");
    case boum::Direction::right: return tr("Slide right? y plays it.");
    case boum::Direction::up: return tr("Slide up? y plays it.");
    case boum::Direction::down: break;
    }
    return tr("Slide down? y plays it.");
}

std::string futile_slide(boum::Direction way) {
    switch (way) {
    case boum::Direction::left: return tr("Sliding left would change nothing.");
    case boum::Direction::right: return tr("Sliding right would change nothing.");
    case boum::Direction::up: return tr("Sliding up would change nothing.");
    case boum::Direction::down: break;
    }
    return tr("Sliding down would change nothing.");
}

} // namespace damier::play
