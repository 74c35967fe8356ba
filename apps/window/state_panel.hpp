#pragma once

#include "play/life/controller.hpp"

#include <QListWidget>

namespace damier::window {

/// The rule's states, with their names, colours and icons, to choose the one that is drawn.
class StatePanel final : public QListWidget {
public:
    StatePanel(QWidget* parent, const std::function<void(int state)>& chosen);

    void refresh(const play::LifeController& play);

private:
    std::optional<std::pair<Rule, Theme>> shown_;
};

} // namespace damier::window
