#include "window/pattern_panel.hpp"

#include "core/unicode.hpp"
#include "window/dialogs.hpp"
#include "window/look.hpp"
#include "window/pattern_model.hpp"

#include <QApplication>
#include <QComboBox>
#include <QFile>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QToolButton>
#include <QVBoxLayout>

namespace damier::window {

PatternPanel::PatternPanel(QWidget* parent, std::function<void()> changed)
    : QWidget(parent), changed_(std::move(changed)), folders_(new QComboBox(this)),
      list_(new QListView(this)), count_(plain_label(this)) {
    auto* search = new QLineEdit(this);
    search->setObjectName("search");
    search->setPlaceholderText(tr_qt("Search"));
    search->setClearButtonEnabled(true);
    search->setFocusPolicy(Qt::ClickFocus);
    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        change_entries([&] { tabs_->browser().search(text.toStdString()); });
    });
    connect(search, &QLineEdit::returnPressed, this, [this] {
        tabs_->perform(play::LifeAction::next_pattern);
        changed_();
    });
    folders_->setFocusPolicy(Qt::NoFocus);
    folders_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(folders_, &QComboBox::activated, this, &PatternPanel::choose_folder);

    auto* foot = new QHBoxLayout;
    const auto add_button = [&](const QString& text, const QString& tip) {
        auto* button = new QToolButton(this);
        button->setText(text);
        button->setToolTip(tip);
        button->setAccessibleName(tip);
        button->setFocusPolicy(Qt::NoFocus);
        foot->addWidget(button);
        return button;
    };
    QToolButton* stamps = add_button(
        tr_qt("Stamp"), tr_qt("A click picks the pattern up to paste it, as it does with Shift"));
    stamps->setObjectName("stamp");
    stamps->setCheckable(true);
    foot->addWidget(count_, 1);
    for (const auto& [action, tip, outline] :
         {std::tuple(play::LifeAction::previous_pattern, tr_qt("Previous pattern"),
                     "6 15 12 9 18 15"),
          std::tuple(play::LifeAction::next_pattern, tr_qt("Next pattern"), "6 9 12 15 18 9")}) {
        QToolButton* button = add_button({}, tip);
        button->setIcon(line_icon(outline));
        connect(button, &QToolButton::clicked, this, [this, chosen = action] {
            tabs_->perform(chosen);
            changed_();
        });
    }

    list_->setObjectName("patterns");
    list_->setIconSize(PatternModel::thumbnail_size);
    list_->setUniformItemSizes(true);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSpacing(1);
    // The keys stay with the world.
    list_->setFocusPolicy(Qt::NoFocus);
    connect(list_, &QListView::clicked, this, [this, stamps](const QModelIndex& index) {
        const std::string source = tabs_->browser().entries().at(to_size(index.row())).source;
        if (stamps->isChecked() || QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)) {
            tabs_->current().stamp(source);
        } else {
            tabs_->browse_to(source);
        }
        changed_();
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(folders_);
    layout->addWidget(search);
    layout->addWidget(list_, 1);
    layout->addLayout(foot);
}

PatternPanel::~PatternPanel() { delete model_; }

void PatternPanel::start(play::LifeTabs& tabs) {
    tabs_ = &tabs;
    model_ = new PatternModel(tabs.browser(), devicePixelRatioF());
    list_->setModel(model_);
    change_entries([] {});
    list_folders();
}

void PatternPanel::change_entries(const std::function<void()>& change) {
    model_->change_entries(change);
    count_->setText(to_qt(tr_n("{} pattern", "{} patterns", tabs_->browser().entries().size())));
}

void PatternPanel::list_folders() {
    const play::PatternBrowser& browser = tabs_->browser();
    const auto add = [&](const QString& title, const std::string& folder) {
        folders_->addItem(title, QByteArray::fromStdString(folder));
        if (folder == browser.folder()) folders_->setCurrentIndex(folders_->count() - 1);
    };
    folders_->clear();
    add(tr_qt("Built in"), {});
    const auto golly = browser.golly_folder();
    if (golly) add(tr_qt("Golly's collection"), *golly);
    if (!browser.folder().empty() && browser.folder() != golly)
        add(to_qt(printable(browser.folder())).section('/', -1), browser.folder());
    folders_->addItem(tr_qt("Choose a folder..."));
}

void PatternPanel::choose_folder(int index) {
    const auto choose = [this](const std::string& folder) {
        change_entries([&] { tabs_->choose_folder(folder); });
        list_folders();
        changed_();
    };
    if (const QVariant folder = folders_->itemData(index); folder.isValid())
        return choose(folder.toByteArray().toStdString());
    list_folders();
    ask_folder(this, choose);
}

void PatternPanel::refresh() {
    const play::LifeController& play = tabs_->current();
    model_->set_theme(play.preferences().theme_of_cells());
    if (std::exchange(shown_source_, play.frame().source) == play.frame().source) return;
    const auto row = tabs_->browser().index_of(shown_source_);
    list_->setCurrentIndex(row ? model_->index(static_cast<int>(*row)) : QModelIndex());
}

} // namespace damier::window
