#include "window/boum_window.hpp"

#include "window/boum_form.hpp"
#include "window/dialogs.hpp"

#include <QLabel>
#include <QScreen>
#include <QStatusBar>
#include <QToolBar>

namespace damier::window {

using play::BoumAction;

BoumWindow::BoumWindow(play::BoumController& controller)
    : controller_(controller), canvas_(new BoumCanvas(this, controller, [this] { refresh(); })),
      message_(plain_label(this)), menus_(*this, play::boum_bindings(), [this](BoumAction action) {
          controller_.perform(action);
          refresh();
      }) {
    setWindowTitle("Boum - damier");
    setCentralWidget(canvas_);
    message_->setAlignment(Qt::AlignCenter);
    statusBar()->addWidget(message_, 1);
    QToolBar* bar = addToolBar(tr_qt("Toolbar"));
    bar->setMovable(false);
    for (const BoumAction action : {BoumAction::new_game, BoumAction::undo, BoumAction::hint,
                                    BoumAction::autoplay, BoumAction::confirm})
        bar->addAction(menus_[action]);

    frames_.setInterval(16);
    frames_.setTimerType(Qt::PreciseTimer);
    connect(&frames_, &QTimer::timeout, this, [this] {
        controller_.pump();
        refresh();
    });
    resize(QSize(560, 700).boundedTo(screen()->availableSize() * 0.9));
    show();
    refresh();
}

void BoumWindow::open_form() {
    auto* form = new BoumForm(this, controller_);
    form->setAttribute(Qt::WA_DeleteOnClose);
    connect(form, &QDialog::finished, this,
            [this] { controller_.session() == nullptr ? void(close()) : refresh(); });
    form->open();
}

void BoumWindow::serve(play::BoumRequest request) {
    switch (request) {
    case play::BoumRequest::settings: return open_form();
    case play::BoumRequest::quit: return void(close());
    case play::BoumRequest::show_help:
        return show_page(this, tr_qt("Rules and keys"), menus_.help(play::boum_help()));
    case play::BoumRequest::show_scores:
        QString html;
        for (const std::string& line : controller_.all_scores())
            html += "<p>" + to_qt(line).toHtmlEscaped() + "</p>";
        show_page(this, tr_qt("Best results"), html);
    }
}

void BoumWindow::refresh() {
    if (const Theme theme = controller_.preferences().theme();
        std::exchange(shown_theme_, theme) != theme)
        set_theme(theme);
    if (const auto request = controller_.take_request()) serve(*request);
    const std::string news =
        controller_.message().empty() ? controller_.best() : controller_.message();
    message_->setText(news.empty()
                          ? tr_qt("Select a slide with the arrows or i j k l, and play it with y.")
                          : to_qt(news));
    menus_.check(BoumAction::autoplay, controller_.is_autoplaying());
    menus_.check(BoumAction::instant_slides, controller_.preferences().instant_slides);
    menus_.check(BoumAction::theme, controller_.preferences().dark_theme);
    if (controller_.is_moving() != frames_.isActive())
        controller_.is_moving() ? frames_.start() : frames_.stop();
    canvas_->update();
}

} // namespace damier::window
