#include "window/life_window.hpp"

#include "core/platform/disk.hpp"
#include "core/unicode.hpp"
#include "life/model/world.hpp"
#include "window/dialogs.hpp"
#include "window/life_toolbar.hpp"
#include "window/pattern_panel.hpp"
#include "window/population_plot.hpp"

#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QDockWidget>
#include <QFile>
#include <QLabel>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>
#include <QVBoxLayout>

namespace damier::window {
namespace {

using play::LifeAction;

std::string clipboard_text() { return QApplication::clipboard()->text().toStdString(); }

} // namespace

LifeWindow::LifeWindow(const play::LifeLaunch& launch)
    : canvas_(new LifeCanvas(this, [this] { refresh(); })),
      patterns_(new PatternPanel(
          this,
          [this](const std::string& name) { discarding([this, name] { play().open(name); }); })),
      plot_(new PopulationPlot(this)), message_(plain_label(canvas_)), status_(plain_label(this)),
      menus_(*this, play::life_bindings(),
             [this](LifeAction action) {
                 perform(action);
                 refresh();
             }),
      preferences_(disk(), [this](const std::string& warning) { warning_ = warning; }) {
    setCentralWidget(canvas_);
    setAcceptDrops(true);
    statusBar()->addWidget(status_, 1);
    // Messages lie over the foot of the world, where they have room to wrap.
    message_->setWordWrap(true);
    message_->setMargin(8);
    message_->setAutoFillBackground(true);
    auto* foot = new QVBoxLayout(canvas_);
    foot->addStretch();
    foot->addWidget(message_);
    add_life_toolbar(*this, menus_, *canvas_);
    add_panels();
    add_recent_menu();
    apply_theme();
    resize(QSize(1120, 720).boundedTo(screen()->availableSize() * 0.9));
    show();
    canvas_->setFocus();
    canvas_->start(launch, [this] {
        QMetaObject::invokeMethod(this, [this] { refresh(); }, Qt::QueuedConnection);
    });
    refresh();
}

// The worker must stop before the window that it wakes has gone.
LifeWindow::~LifeWindow() { delete canvas_; }

void LifeWindow::add_panels() {
    QList<QDockWidget*> docks;
    for (const auto& [title, panel] :
         {std::pair<const char*, QWidget*>("Patterns", patterns_), {"Population", plot_}}) {
        auto* dock = docks.emplace_back(new QDockWidget(title, this));
        dock->setWidget(panel);
        dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
        addDockWidget(Qt::RightDockWidgetArea, dock);
        menus_.menu("View")->addAction(dock->toggleViewAction());
    }
    resizeDocks(docks, {220, 220}, Qt::Horizontal);
    resizeDocks(docks, {460, 170}, Qt::Vertical);
}

void LifeWindow::add_recent_menu() {
    auto* recent = new QMenu("Open recent", this);
    recent->setObjectName("recent");
    menus_.menu("File")->insertMenu(menus_[LifeAction::open_clipboard], recent);
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const std::string& path : preferences_->recent_files) {
            recent->addAction(to_qt(printable(path)).replace('&', "&&"), this,
                              [this, path] { discarding([this, path] { play().open(path); }); });
        }
        if (recent->isEmpty()) recent->addAction("None yet")->setEnabled(false);
    });
}

void LifeWindow::apply_theme() {
    set_theme(preferences_->dark_theme ? Theme::dark : Theme::light);
    menus_.check(LifeAction::theme, preferences_->dark_theme);
    patterns_->draw_previews();
}

void LifeWindow::discarding(const std::function<void()>& then) {
    play().has_edits() ? ask_to_discard(this, then) : then();
}

void LifeWindow::perform(LifeAction action) {
    switch (action) {
    case LifeAction::open:
        return discarding(
            [this] { ask_file_to_open(this, source_, [this](auto& path) { play().open(path); }); });
    case LifeAction::open_clipboard:
        return discarding([this] { play().open_text(clipboard_text(), "the clipboard"); });
    case LifeAction::new_plane: return discarding([this, action] { play().perform(action); });
    case LifeAction::save:
        return ask_file_to_save(this, "Save", pattern_save_filters(), source_,
                                [this](auto& path) { play().save(path); });
    case LifeAction::export_picture:
        return ask_file_to_save(
            this, "Export a picture", {"PNG (*.png)", "SVG (*.svg)", "Animated GIF (*.gif)"}, "",
            [this](auto& path) { play().export_picture(path, current_theme()); });
    case LifeAction::quit: return void(close());
    case LifeAction::cut:
    case LifeAction::copy:
        if (const std::string text = play().copy(); !text.empty()) {
            QApplication::clipboard()->setText(to_qt(text));
            if (action == LifeAction::cut) play().perform(LifeAction::erase);
        }
        return;
    case LifeAction::paste: return play().paste(clipboard_text());
    case LifeAction::go_to:
        return ask_text(this, "Go to a generation", "Such as 1000, 1e6, 2^40 or +50:", "",
                        [this](auto& text) {
                            play().go_to(text);
                            refresh();
                        });
    case LifeAction::rule:
        return ask_text(this, "Change the rule", "Such as B36/S23, or B3/S23:T64,64 with a grid:",
                        to_qt(life::rule_string(play().frame().pattern.world)),
                        [this](auto& text) { play().set_rule(text); });
    case LifeAction::theme:
        preferences_.change(
            [dark = !preferences_->dark_theme](play::Preferences& all) { all.dark_theme = dark; });
        return apply_theme();
    case LifeAction::help: return show_page(this, "Keys", menus_.help(play::life_mouse_help));
    default: return play().perform(action);
    }
}

void LifeWindow::refresh() {
    play().refresh();
    const play::LifeFrame& frame = play().frame();
    if (std::error_code error; std::exchange(source_, frame.source) != frame.source &&
                               std::filesystem::is_regular_file(source_, error))
        preferences_.change([this](play::Preferences& all) { all.add_recent(source_); });
    if (!warning_.empty()) play().say(std::exchange(warning_, {}));

    QStringList status;
    for (const std::string& field : play().status()) status << to_qt(field);
    if (const int zoom = play().camera().viewport().zoom; zoom > 0)
        status << QString("1:2^%1").arg(zoom);
    status_->setText("  " + status.join("     "));
    message_->setText(to_qt(printable(play().message())));
    message_->setVisible(!play().message().empty());
    setWindowTitle(to_qt(play().title()) + (play().has_edits() ? " *" : "") + " - damier");
    if (const bool running = frame.running || frame.target;
        std::exchange(shown_running_, running) != running)
        menus_[LifeAction::run]->setIcon(run_icon(running));
    menus_.check(LifeAction::cyclic, play::is_cyclic(frame.pattern.world));
    menus_.check(LifeAction::ageing, frame.pattern.world.ageing);
    plot_->plot(play().populations());
    canvas_->update();
}

void LifeWindow::closeEvent(QCloseEvent* event) {
    if (may_close_ || !play().has_edits()) return;
    event->ignore();
    ask_to_discard(this, [this] {
        may_close_ = true;
        close();
    });
}

void LifeWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) event->acceptProposedAction();
}

void LifeWindow::dropEvent(QDropEvent* event) {
    const QUrl file = event->mimeData()->urls().value(0);
    discarding([this, file, text = event->mimeData()->text().toStdString()] {
        file.isLocalFile() ? play().open(QFile::encodeName(file.toLocalFile()).toStdString())
                           : play().open_text(text, "the dropped text");
    });
    event->acceptProposedAction();
}

} // namespace damier::window
