#include "window/life_window.hpp"

#include "core/unicode.hpp"
#include "window/analysis_panel.hpp"
#include "window/description_panel.hpp"
#include "window/dialogs.hpp"
#include "window/form_dialog.hpp"
#include "window/life_toolbar.hpp"
#include "window/pattern_panel.hpp"
#include "window/population_plot.hpp"
#include "window/progress_strip.hpp"
#include "window/state_panel.hpp"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QDockWidget>
#include <QFile>
#include <QLabel>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>
#include <QTabBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace damier::window {
using play::LifeAction;

namespace {

/// Brings the dock that holds a panel to the front.
void reveal(const QWidget* panel) {
    panel->parentWidget()->show();
    panel->parentWidget()->raise();
}

QString spaced(const std::vector<std::string>& fields) {
    QStringList list;
    for (const std::string& field : fields) list << to_qt(field);
    return list.join("     ");
}

} // namespace

LifeWindow::LifeWindow(const play::LifeLaunch& launch)
    : canvas_(new LifeCanvas(this, [this] { refresh(); })), tab_bar_(new QTabBar(this)),
      patterns_(new PatternPanel(this,
                                 [this] {
                                     canvas_->setFocus();
                                     refresh();
                                 })),
      plot_(new PopulationPlot(this)), states_(new StatePanel(this,
                                                              [this](int state) {
                                                                  play().set_pen(state);
                                                                  refresh();
                                                              })),
      analysis_(new AnalysisPanel(
          this, [this](const std::string& apgcode) { play().show_objects(apgcode); })),
      description_(
          new DescriptionPanel(this, [this](const Description& typed) { play().describe(typed); })),
      message_(plain_label(canvas_)), status_(plain_label(this)), position_(new QLabel(this)),
      progress_(new ProgressStrip(this, [this] { perform(LifeAction::stop); })),
      menus_(*this, play::life_bindings(), [this](LifeAction action) { perform(action); }),
      toolbar_(new LifeToolbar(*this, menus_, *canvas_, [this] { refresh(); })),
      colours_(new QActionGroup(this)) {
    setAcceptDrops(true);
    lay_out();
    add_colours_menu();
    add_panels();
    add_recent_menu();
    resize(QSize(1120, 720).boundedTo(screen()->availableSize() * 0.9));
    show();
    canvas_->setFocus();
    canvas_->start(launch, [this] {
        QMetaObject::invokeMethod(this, [this] { refresh(); }, Qt::QueuedConnection);
    });
    patterns_->start(tabs());
    refresh();
}

// The runners' threads must stop before the window that they wake has gone, and the panels use the
// worlds.
LifeWindow::~LifeWindow() {
    description_->commit();
    delete patterns_;
    delete canvas_;
}

void LifeWindow::lay_out() {
    tab_bar_->setAutoHide(true);
    tab_bar_->setExpanding(false);
    tab_bar_->setElideMode(Qt::ElideMiddle);
    tab_bar_->setFocusPolicy(Qt::NoFocus);
    connect(tab_bar_, &QTabBar::currentChanged, this, [this](int index) {
        description_->commit();
        tabs().show(to_size(index));
        refresh();
    });
    setCentralWidget(new QWidget(this));
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(tab_bar_);
    column->addWidget(canvas_, 1);
    tab_bar_->hide();

    status_->setObjectName("status");
    statusBar()->addWidget(status_, 1);
    statusBar()->addPermanentWidget(progress_);
    statusBar()->addPermanentWidget(position_);
    // Messages lie over the foot of the world, where they have room to wrap.
    message_->setWordWrap(true);
    message_->setMargin(8);
    message_->setAutoFillBackground(true);
    message_->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* foot = new QVBoxLayout(canvas_);
    foot->addStretch();
    foot->addWidget(message_);
}

void LifeWindow::add_panels() {
    QMenu* panels = menus_.menu(play::Menu::view)->addMenu(tr_qt("Panels"));
    const auto add = [&](const QString& title, QWidget* panel, Qt::DockWidgetArea area) {
        auto* dock = new QDockWidget(title, this);
        dock->setWidget(panel);
        auto* heading = new QLabel(title, dock);
        heading->setMargin(6);
        heading->setForegroundRole(QPalette::PlaceholderText);
        dock->setTitleBarWidget(heading);
        dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
        addDockWidget(area, dock);
        panels->addAction(dock->toggleViewAction());
        return dock;
    };
    QDockWidget* states = add(tr_qt("States"), states_, Qt::LeftDockWidgetArea);
    QDockWidget* patterns = add(tr_qt("Patterns"), patterns_, Qt::RightDockWidgetArea);
    QDockWidget* plot = add(tr_qt("Population"), plot_, Qt::RightDockWidgetArea);
    // Three panels share the tall place, where their tabs serve as their titles.
    setTabPosition(Qt::RightDockWidgetArea, QTabWidget::North);
    for (QDockWidget* dock : {patterns, add(tr_qt("Analysis"), analysis_, Qt::RightDockWidgetArea),
                              add(tr_qt("About"), description_, Qt::RightDockWidgetArea)}) {
        const std::unique_ptr<QWidget> heading(dock->titleBarWidget());
        dock->setTitleBarWidget(new QWidget(dock));
        if (dock != patterns) tabifyDockWidget(patterns, dock);
    }
    patterns->raise();
    resizeDocks({states, patterns}, {170, 310}, Qt::Horizontal);
    resizeDocks({patterns, plot}, {490, 130}, Qt::Vertical);
    states->hide();
}

void LifeWindow::add_colours_menu() {
    QMenu* menu = menus_.menu(play::Menu::view)->addMenu(tr_qt("Colours"));
    for (std::size_t index = 0; index < theme_names.size(); ++index) {
        const auto theme = static_cast<Theme>(index);
        colours_
            ->addAction(
                menu->addAction(to_qt(title_of(theme)), this,
                                [this, theme] {
                                    play().change_preferences(
                                        [theme](play::Preferences& all) { all.colours = theme; });
                                    refresh();
                                }))
            ->setCheckable(true);
    }
}

void LifeWindow::perform(LifeAction action) {
    description_->commit();
    tabs().perform(action);
    refresh();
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

void LifeWindow::serve(const play::LifeRequest& request) {
    using enum play::LifeRequest::Kind;
    switch (request.kind) {
    case ask: return show_form(this, request.form, [this] { refresh(); });
    case show_description: return reveal(description_);
    case read_clipboard: return request.answer(QApplication::clipboard()->text().toStdString());
    case write_clipboard: return QApplication::clipboard()->setText(to_qt(request.text));
    case show_help: return show_page(this, tr_qt("Keys"), menus_.help(play::life_help()));
    case quit:
        may_close_ = true;
        if (!is_in_close_event_) close();
    }
}

void LifeWindow::refresh() {
    play().refresh();
    if (const Theme theme = play().preferences().theme();
        std::exchange(shown_theme_, theme) != theme)
        set_theme(theme);
    // A request to quit ends the loop, since the window may be gone before another could be served.
    for (auto request = tabs().take_request(); request;
         request = may_close_ ? std::nullopt : tabs().take_request())
        serve(*request);
    using enum LifeAction;
    for (const LifeAction action :
         {cyclic, ageing, auto_fit, follow_ship, major_lines, hexagons, theme})
        menus_.check(action, play().is_on(action));
    colours_->actions()
        .at(static_cast<int>(play().preferences().theme_of_cells()))
        ->setChecked(true);
    toolbar_->refresh(play());
    refresh_tabs();
    refresh_status();
    refresh_panels();
    canvas_->update();
}

void LifeWindow::add_tab(const QString& label) {
    auto* closer = new QToolButton(tab_bar_);
    closer->setIcon(line_icon("7 7 17 17|17 7 7 17"));
    closer->setAccessibleName(menus_[LifeAction::close_tab]->text());
    closer->setFocusPolicy(Qt::NoFocus);
    tab_bar_->setTabButton(tab_bar_->addTab(label), QTabBar::RightSide, closer);
    connect(closer, &QToolButton::clicked, this, [this, closer] {
        tab_bar_->setCurrentIndex(tab_bar_->tabAt(closer->geometry().center()));
        perform(LifeAction::close_tab);
    });
}

void LifeWindow::refresh_tabs() {
    const QSignalBlocker quiet(tab_bar_);
    const std::vector<std::string> titles = tabs().titles();
    while (tab_bar_->count() > std::ssize(titles)) tab_bar_->removeTab(0);
    for (int index = 0; const std::string& title : titles) {
        const QString label = to_qt(title).left(40).replace('&', "&&");
        if (index == tab_bar_->count()) add_tab(label);
        if (tab_bar_->tabText(index) != label) tab_bar_->setTabText(index, label);
        ++index;
    }
    tab_bar_->setCurrentIndex(static_cast<int>(tabs().index()));
    setWindowTitle(to_qt(titles[tabs().index()]) + " - damier");
}

void LifeWindow::refresh_status() {
    std::vector<std::string> parts = play().status(play::LifeController::Detail::spelled_out);
    parts.push_back(play().zoom_status());
    // A long rule has a line to itself.
    const std::string& rule = play().frame().pattern.world.rule.to_string();
    const bool is_long = rule.size() > 24;
    if (is_long) std::erase(parts, rule);
    status_->setText("  " + spaced(parts) + (is_long ? "\n  " + to_qt(rule) : ""));
    progress_->watch(play().progress());
    position_->setText(spaced(play().position_status()));
    message_->setText(to_qt(printable(play().message())));
    message_->setVisible(!play().message().empty());
}

void LifeWindow::refresh_panels() {
    patterns_->refresh();
    plot_->plot(play().populations());
    if (analysis_->refresh(play())) reveal(analysis_);
    description_->refresh(play().description());
    const bool has_states = play().frame().pattern.world.rule.states() > 2;
    if (std::exchange(shows_states_, has_states) != has_states)
        states_->parentWidget()->setVisible(has_states);
    states_->refresh(play());
}

void LifeWindow::closeEvent(QCloseEvent* event) {
    if (may_close_) return;
    is_in_close_event_ = true;
    perform(LifeAction::quit);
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
        play().open_pasted(event->mimeData()->text().toStdString(), damier::tr("the dropped text"));
    }
    refresh();
    event->acceptProposedAction();
}

} // namespace damier::window
