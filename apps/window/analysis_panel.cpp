#include "window/analysis_panel.hpp"

#include "play/life/thumbnail.hpp"
#include "window/look.hpp"

#include <QApplication>
#include <QClipboard>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace damier::window {

AnalysisPanel::AnalysisPanel(QWidget* parent)
    : QWidget(parent), text_(new QPlainTextEdit(this)), objects_(new QListWidget(this)) {
    text_->setObjectName("finding");
    text_->setReadOnly(true);
    text_->setFrameShape(QFrame::NoFrame);
    text_->setFocusPolicy(Qt::ClickFocus);
    text_->setPlaceholderText(tr_qt("Press o to analyse the world, or the selection."));
    objects_->setObjectName("objects");
    objects_->setIconSize({34, 34});
    objects_->setFrameShape(QFrame::NoFrame);
    objects_->setSelectionMode(QListWidget::NoSelection);
    objects_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    objects_->setFocusPolicy(Qt::NoFocus);
    objects_->hide();
    auto* copy = new QPushButton(tr_qt("Copy the text"), this);
    copy->setObjectName("copy_finding");
    copy->setFocusPolicy(Qt::NoFocus);
    connect(copy, &QPushButton::clicked, this,
            [this] { QApplication::clipboard()->setText(text_->toPlainText()); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(text_, 3);
    layout->addWidget(objects_, 2);
    layout->addWidget(copy);
}

bool AnalysisPanel::refresh(const play::LifeController& play) {
    const Theme theme = play.preferences().theme_of_cells();
    const bool is_new = std::exchange(shown_, play.frame().finding) != play.frame().finding;
    if (std::exchange(theme_, theme) == theme && !is_new) return false;
    text_->setPlainText(shown_ ? to_qt(shown_->text) : QString());
    objects_->clear();
    for (const auto& [pattern, label] :
         shown_ ? play::objects_to_picture(play.storage(), shown_->analysis, shown_->rule)
                : std::vector<play::PicturedObject>()) {
        const QImage picture = to_qt(pattern, objects_->iconSize(), devicePixelRatioF(), theme);
        objects_->addItem(new QListWidgetItem(QPixmap::fromImage(picture), to_qt(label)));
    }
    objects_->setVisible(objects_->count() > 0);
    return is_new && shown_;
}

} // namespace damier::window
