#include "play/boum/move_wording.hpp"

#include "boum/notation.hpp"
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

std::string describe(const boum::Tile& tile) {
    if (tile.is_empty()) return tr("Empty square");
    return tile.is_bomb() ? tr("{} bomb, fuse {}", boum::symbol(tile), tile.fuse)
                          : boum::symbol(tile);
}

std::string offer_to_play(boum::Action action) {
    if (const auto* bomb = std::get_if<boum::Square>(&action))
        return tr("Detonate the bomb at {} {}? y plays it.", bomb->x, bomb->y);
    switch (std::get<boum::Direction>(action)) {
    case boum::Direction::left: return tr("Slide left? The same again, or y, plays it.");
    case boum::Direction::right: return tr("Slide right? The same again, or y, plays it.");
    case boum::Direction::up: return tr("Slide up? The same again, or y, plays it.");
    case boum::Direction::down: break;
    }
    return tr("Slide down? The same again, or y, plays it.");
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

std::string why_no_move(boum::Status status) {
    return status == boum::Status::won ? tr("You have won. Choose Go on to keep playing.")
                                       : tr("The game is over.");
}

} // namespace damier::play
