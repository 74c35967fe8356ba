#include "window/life_window.hpp"

#include "core/unicode.hpp"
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
using play::LifeAction;

LifeWindow::LifeWindow(const play::LifeLaunch& launch)
    : canvas_(new LifeCanvas(this, [this] { refresh(); })),
      patterns_(new PatternPanel(this,
                                 [this](const std::string& name) {
                                     play().open(name);
                                     refresh();
                                 })),
      plot_(new PopulationPlot(this)), message_(plain_label(canvas_)), status_(plain_label(this)),
      menus_(*this, play::life_bindings(), [this](LifeAction action) {
          play().perform(action);
          refresh();
      }) {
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
    resize(QSize(1120, 720).boundedTo(screen()->availableSize() * 0.9));
    show();
    canvas_->setFocus();
    canvas_->start(launch, [this] {
        QMetaObject::invokeMethod(this, [this] { refresh(); }, Qt::QueuedConnection);
    });
    refresh();
}

// The runner's thread must stop before the window that it wakes has gone.
LifeWindow::~LifeWindow() { delete canvas_; }

void LifeWindow::add_panels() {
    QList<QDockWidget*> docks;
    for (const auto& [title, panel] : {std::pair<QString, QWidget*>(tr_qt("Patterns"), patterns_),
                                       {tr_qt("Population"), plot_}}) {
        auto* dock = docks.emplace_back(new QDockWidget(title, this));
        dock->setWidget(panel);
        dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
        addDockWidget(Qt::RightDockWidgetArea, dock);
        menus_.menu(play::Menu::view)->addAction(dock->toggleViewAction());
    }
    resizeDocks(docks, {220, 220}, Qt::Horizontal);
    resizeDocks(docks, {460, 170}, Qt::Vertical);
}

void LifeWindow::add_recent_menu() {
    auto* recent = new QMenu(tr_qt("Open recent"), this);
    recent->setObjectName("recent");
    menus_.menu(play::Menu::file)->insertMenu(menus_[LifeAction::open_clipboard], recent);
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        const play::Preferences preferences = play().preferences();
        for (const std::string& path : preferences.recent_files) {
            recent->addAction(to_qt(printable(path)).replace('&', "&&"), this, [this, path] {
                play().open(path);
                refresh();
            });
        }
        if (recent->isEmpty()) recent->addAction(tr_qt("None yet"))->setEnabled(false);
    });
}

void LifeWindow::apply_theme() {
    const Theme theme = play().preferences().theme();
    if (std::exchange(shown_theme_, theme) == theme) return;
    set_theme(theme);
    menus_.check(LifeAction::theme, theme == Theme::dark);
    patterns_->draw_previews();
}

void LifeWindow::serve(const play::LifeRequest& request) {
    using enum play::LifeRequest::Kind;
    const Answer then = [this, answer = request.answer](const std::string& text) {
        answer(text);
        refresh();
    };
    const auto otherwise = [this, alternative = request.alternative] {
        alternative();
        refresh();
    };
    const std::string& source = play().frame().source;
    switch (request.kind) {
    case discard_edits: return ask_to_discard(this, then, otherwise);
    case recover_edits: return ask_to_recover(this, then, otherwise);
    // The file dialog has asked already, where declining lets the player choose another name.
    case replace_file: return then({});
    case file_to_open: return ask_file_to_open(this, source, then);
    case file_to_save:
        return ask_file_to_save(this, tr_qt("Save"), pattern_save_filters(), source, then);
    case picture_to_save:
        return ask_file_to_save(this, tr_qt("Export a picture"),
                                {"PNG (*.png)", "SVG (*.svg)", tr_qt("Animated GIF") + " (*.gif)"},
                                "", then);
    case generation:
        return ask_text(this, tr_qt("Go to a generation"), tr_qt("Such as 1000, 1e6, 2^40 or +50:"),
                        "", then);
    case rule:
        return ask_text(this, tr_qt("Change the rule"),
                        tr_qt("Such as B36/S23, or B3/S23:T64,64 with a grid:"),
                        to_qt(request.text), then);
    case read_clipboard: return then(QApplication::clipboard()->text().toStdString());
    case write_clipboard: return QApplication::clipboard()->setText(to_qt(request.text));
    case show_help: return show_page(this, tr_qt("Keys"), menus_.help(play::life_help()));
    case quit:
        may_close_ = true;
        if (!is_in_close_event_) close();
    }
}

void LifeWindow::refresh() {
    play().refresh();
    if (const auto request = play().take_request()) serve(*request);
    apply_theme();

    const play::LifeFrame& frame = play().frame();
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
    if (may_close_) return;
    is_in_close_event_ = true;
    play().perform(LifeAction::quit);
    refresh();
    is_in_close_event_ = false;
    event->setAccepted(may_close_);
}

void LifeWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) event->acceptProposedAction();
}

void LifeWindow::dropEvent(QDropEvent* event) {
    const QUrl file = event->mimeData()->urls().value(0);
    if (file.isLocalFile()) {
        play().open(QFile::encodeName(file.toLocalFile()).toStdString());
    } else {
        play().open_text(event->mimeData()->text().toStdString(), damier::tr("the dropped text"));
    }
    refresh();
    event->acceptProposedAction();
}

} // namespace damier::window
