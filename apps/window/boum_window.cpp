#include "window/boum_window.hpp"

#include "window/boum_form.hpp"
#include "window/dialogs.hpp"

#include <QLabel>
#include <QScreen>
#include <QStatusBar>
#include <QToolBar>

namespace damier::window {

using play::BoumAction;

BoumWindow::BoumWindow(play::BoumController& table)
    : table_(table), canvas_(new BoumCanvas(this, table, [this] { refresh(); })),
      message_(plain_label(this)), menus_(*this, play::boum_bindings(), [this](BoumAction action) {
          perform(action);
          refresh();
      }) {
    set_theme(table.preferences()->dark_theme ? Theme::dark : Theme::light);
    setWindowTitle("Boum - damier");
    setCentralWidget(canvas_);
    message_->setAlignment(Qt::AlignCenter);
    statusBar()->addWidget(message_, 1);
    QToolBar* bar = addToolBar("Toolbar");
    bar->setMovable(false);
    for (const BoumAction action : {BoumAction::new_game, BoumAction::undo, BoumAction::hint,
                                    BoumAction::autoplay, BoumAction::confirm})
        bar->addAction(menus_[action]);

    frames_.setInterval(16);
    frames_.setTimerType(Qt::PreciseTimer);
    connect(&frames_, &QTimer::timeout, this, [this] {
        table_.tick();
        refresh();
    });
    resize(QSize(560, 700).boundedTo(screen()->availableSize() * 0.9));
    show();
    refresh();
    if (table.play() == nullptr) open_form();
}

void BoumWindow::open_form() {
    auto* form = new BoumForm(this, table_);
    form->setAttribute(Qt::WA_DeleteOnClose);
    connect(form, &QDialog::finished, this,
            [this] { table_.play() == nullptr ? void(close()) : refresh(); });
    form->open();
}

void BoumWindow::perform(BoumAction action) {
    if (table_.play() != nullptr) table_.perform(action);
    if (action == BoumAction::new_game) open_form();
    if (action == BoumAction::quit) close();
    if (action == BoumAction::help)
        show_page(this, "Rules and keys",
                  menus_.help(std::string(play::boum_rules_help) + ' ' +
                              std::string(play::boum_mouse_help)));
    if (action == BoumAction::scores) {
        QString html;
        for (const std::string& line : play::BoumController::all_scores())
            html += "<p>" + to_qt(line).toHtmlEscaped() + "</p>";
        show_page(this, "Best results", html);
    }
    if (action == BoumAction::theme) {
        const bool dark = !table_.preferences()->dark_theme;
        table_.preferences().change([dark](play::Preferences& all) { all.dark_theme = dark; });
        set_theme(dark ? Theme::dark : Theme::light);
    }
}

void BoumWindow::refresh() {
    const std::string& news = table_.message().empty() ? table_.best() : table_.message();
    message_->setText(news.empty()
                          ? "Select a slide with the arrows or i j k l, and play it with y."
                          : to_qt(news));
    menus_.check(BoumAction::autoplay, table_.is_autoplaying());
    menus_.check(BoumAction::instant_slides, table_.preferences()->instant_slides);
    menus_.check(BoumAction::theme, table_.preferences()->dark_theme);
    if (table_.is_moving() != frames_.isActive())
        table_.is_moving() ? frames_.start() : frames_.stop();
    canvas_->update();
}

} // namespace damier::window
