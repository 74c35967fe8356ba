#pragma once

#include "play/boum/controller.hpp"

#include <QDialog>

namespace damier::window {

/// Asks for a new game's settings. It is accepted once the controller has started or resumed a
/// game.
class BoumForm final : public QDialog {
public:
    BoumForm(QWidget* parent, play::BoumController& controller);
};

} // namespace damier::window
