#pragma once

#include "play/life/job.hpp"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace damier::window {

/// Shows how far slow work has got, with a button that stops it. Quick work never shows.
class ProgressStrip final : public QWidget {
public:
    ProgressStrip(QWidget* parent, const std::function<void()>& stop);

    /// Null hides the strip.
    void watch(std::shared_ptr<const play::Progress> progress);

private:
    std::shared_ptr<const play::Progress> progress_;
    QLabel* title_;
    QProgressBar* bar_;
    QTimer ticks_;
};

} // namespace damier::window
