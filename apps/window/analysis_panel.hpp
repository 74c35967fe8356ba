#pragma once

#include "play/life/controller.hpp"

#include <QWidget>

class QListWidget;
class QPlainTextEdit;

namespace damier::window {

/// The latest finding, as text that can be copied, with its objects pictured.
class AnalysisPanel final : public QWidget {
public:
    explicit AnalysisPanel(QWidget* parent);

    /// Returns true if there is a new finding.
    bool refresh(const play::LifeController& play);

private:
    QPlainTextEdit* text_;
    QListWidget* objects_;
    std::shared_ptr<const play::LifeFinding> shown_;
    Theme theme_ = Theme::light;
};

} // namespace damier::window
