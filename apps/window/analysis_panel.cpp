#include "window/analysis_panel.hpp"

#include "play/life/thumbnail.hpp"
#include "window/dialogs.hpp"
#include "window/look.hpp"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTableWidget>
#include <QVBoxLayout>

namespace damier::window {

AnalysisPanel::AnalysisPanel(QWidget* parent,
                             const std::function<void(const std::string&)>& show_objects)
    : QWidget(parent), verdict_(plain_label(this)), figures_(new QTableWidget(0, 2, this)),
      objects_(new QListWidget(this)), copy_(new QPushButton(tr_qt("Copy the text"), this)) {
    verdict_->setWordWrap(true);
    verdict_->setAlignment(Qt::AlignTop);
    verdict_->setMargin(4);
    figures_->setObjectName("figures");
    figures_->horizontalHeader()->hide();
    figures_->horizontalHeader()->setStretchLastSection(true);
    figures_->verticalHeader()->hide();
    figures_->verticalHeader()->setMinimumSectionSize(1);
    figures_->setShowGrid(false);
    figures_->setSelectionMode(QAbstractItemView::NoSelection);
    objects_->setObjectName("objects");
    objects_->setIconSize({30, 30});
    objects_->setToolTip(tr_qt("Click an object to see where it is."));
    objects_->viewport()->setCursor(Qt::PointingHandCursor);
    for (QAbstractItemView* view : std::initializer_list<QAbstractItemView*>{figures_, objects_}) {
        view->setFrameShape(QFrame::NoFrame);
        view->setEditTriggers(QAbstractItemView::NoEditTriggers);
        view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        view->setFocusPolicy(Qt::NoFocus);
        view->setMinimumHeight(40);
    }
    connect(objects_, &QListWidget::itemClicked, this, [show_objects](const QListWidgetItem* item) {
        show_objects(item->data(Qt::UserRole).toString().toStdString());
    });
    copy_->setObjectName("copy_finding");
    copy_->setFocusPolicy(Qt::NoFocus);
    connect(copy_, &QPushButton::clicked, this, [this] {
        if (shown_) QApplication::clipboard()->setText(to_qt(shown_->text));
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->setSpacing(6);
    layout->addWidget(verdict_);
    layout->addWidget(figures_, 300);
    layout->addWidget(objects_, 100);
    layout->addStretch(1);
    layout->addWidget(copy_);
}

void AnalysisPanel::fill_figures() {
    const auto rows = shown_->figures();
    figures_->setRowCount(static_cast<int>(rows.size()));
    for (int row = 0; const auto& [label, value] : rows) {
        figures_->setItem(row, 0, new QTableWidgetItem(to_qt(label)));
        figures_->item(row, 0)->setForeground(QApplication::palette().placeholderText());
        figures_->setItem(row, 1, new QTableWidgetItem(to_qt(value)));
        figures_->item(row++, 1)->setToolTip("<p>" + to_qt(value).toHtmlEscaped());
    }
    fit_figures();
}

void AnalysisPanel::fit_figures() {
    figures_->resizeColumnToContents(0);
    figures_->setColumnWidth(1, width() - figures_->columnWidth(0) - 30);
    figures_->resizeRowsToContents();
    figures_->setMaximumHeight(std::max(40, figures_->verticalHeader()->length()));
}

void AnalysisPanel::resizeEvent(QResizeEvent*) { fit_figures(); }

bool AnalysisPanel::refresh(const play::LifeController& play) {
    const Theme theme = play.preferences().theme_of_cells();
    const bool is_new = std::exchange(shown_, play.frame().finding) != play.frame().finding;
    if (std::exchange(theme_, theme) == theme && !is_new) return false;
    verdict_->setText(shown_ ? to_qt(shown_->verdict)
                             : tr_qt("Press o to analyse the world, or the selection."));
    objects_->clear();
    if (shown_) {
        fill_figures();
        for (const auto& [pattern, label, apgcode] :
             play::objects_to_picture(play.storage(), shown_->analysis, shown_->rule)) {
            auto* item = new QListWidgetItem(
                pattern_icon(pattern, objects_->iconSize(), devicePixelRatioF(), theme),
                to_qt(label), objects_);
            item->setData(Qt::UserRole, to_qt(apgcode));
        }
    }
    figures_->setVisible(shown_ != nullptr);
    copy_->setVisible(shown_ != nullptr);
    objects_->setVisible(objects_->count() > 0);
    return is_new && shown_;
}

} // namespace damier::window
