#include "window/progress_strip.hpp"

#include "window/look.hpp"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace damier::window {

ProgressStrip::ProgressStrip(QWidget* parent, const std::function<void()>& stop)
    : QWidget(parent), title_(new QLabel(this)), bar_(new QProgressBar(this)) {
    setObjectName("progress");
    title_->setTextFormat(Qt::PlainText);
    // The strip is no taller than a line of text, so that the world keeps its size when it shows.
    const int line = fontMetrics().height();
    bar_->setFixedSize(140, line);
    auto* button = new QToolButton(this);
    button->setIcon(line_icon("6 6 18 18|18 6 6 18"));
    button->setToolTip(tr_qt("Stop or cancel"));
    button->setAccessibleName(button->toolTip());
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setFixedSize(line, line);
    connect(button, &QToolButton::clicked, this, stop);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{title_, bar_, button})
        layout->addWidget(part);
    ticks_.setInterval(150);
    connect(&ticks_, &QTimer::timeout, this, [this, button] {
        button->setVisible(progress_->can_stop);
        // With no range, the bar only shows that the work goes on.
        bar_->setMaximum(progress_->percent() > 0 ? 100 : 0);
        title_->setText(fontMetrics().elidedText(to_qt(progress_->title), Qt::ElideMiddle, 240));
        bar_->setValue(progress_->percent());
        show();
    });
    hide();
}

void ProgressStrip::watch(std::shared_ptr<const play::Progress> progress) {
    progress_ = std::move(progress);
    if (progress_ && !ticks_.isActive()) ticks_.start();
    if (progress_) return;
    ticks_.stop();
    hide();
}

} // namespace damier::window
