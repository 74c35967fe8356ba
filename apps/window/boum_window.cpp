#include "window/boum_window.hpp"

#include "play/boum/forms.hpp"
#include "window/boum_tiles.hpp"
#include "window/dialogs.hpp"
#include "window/form_dialog.hpp"

#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QStatusBar>
#include <QToolBar>

namespace damier::window {
namespace {

using play::BoumAction;

/// Names a key as the bindings do. The name is empty for a modifier, and with Alt or Meta, which
/// are the desktop's.
std::string name_of_key(const QKeyEvent& event) {
    const int key = event.key() == Qt::Key_Enter ? Qt::Key_Return : event.key();
    const bool is_modifier = (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) ||
                             key == Qt::Key_AltGr || key == Qt::Key_Super_L ||
                             key == Qt::Key_Super_R;
    if (is_modifier || event.modifiers().testAnyFlags(Qt::AltModifier | Qt::MetaModifier))
        return {};
    const QString name = QKeySequence(key).toString(QKeySequence::PortableText);
    if (event.modifiers().testFlag(Qt::ControlModifier)) return "Ctrl+" + name.toStdString();
    return (name.size() == 1 ? name.toLower() : name).toStdString();
}

QString as_html(const play::ScoreTable& table) {
    QString html = R"(<table cellspacing="8">)";
    for (const auto& row : table.rows) {
        const QString cell = &row == &table.rows.front() ? "th" : "td";
        html += "<tr>";
        for (const std::string& text : row) {
            html += QString(R"(<%1 align="%2" style="white-space: nowrap">%3</%1>)")
                        .arg(cell, &text == &row.front() ? "left" : "right",
                             to_qt(text).toHtmlEscaped());
        }
        html += "</tr>";
    }
    return html + "</table><p>" + to_qt(table.note).toHtmlEscaped() + "</p>";
}

} // namespace

BoumWindow::BoumWindow(play::BoumController& controller)
    : controller_(controller), canvas_(new BoumCanvas(this, controller, [this] { refresh(); })),
      message_(plain_label(this)), menus_(*this, play::boum_bindings(), [this](BoumAction action) {
          controller_.perform(action);
          refresh();
      }) {
    setWindowTitle("Boum - damier");
    setCentralWidget(canvas_);
    message_->setAlignment(Qt::AlignCenter);
    message_->setWordWrap(true);
    // The board takes the rest of the window, and must not change its size with every message.
    message_->setFixedHeight(3 * message_->fontMetrics().lineSpacing());
    statusBar()->addWidget(message_, 1);
    answers_ = buttons_of(consent_form(controller), this, [this](const std::string& name) {
        consent_form(controller_).submit(name);
        refresh();
    });
    for (QPushButton* answer : answers_) {
        answer->setFocusPolicy(Qt::NoFocus);
        statusBar()->addPermanentWidget(answer);
    }
    QToolBar* bar = addToolBar(tr_qt("Toolbar"));
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (const auto& [action, outline] : std::initializer_list<std::pair<BoumAction, const char*>>{
             {BoumAction::new_game, "12 5 12 19|5 12 19 12"},
             {BoumAction::undo, undo_outline},
             {BoumAction::hint, "o12 9 6|10 18 14 18|11 21 13 21"},
             {BoumAction::autoplay, "4 8 20 8 20 20 4 20 4 8|12 8 12 4|9 13 9 15|15 13 15 15"},
             {BoumAction::confirm, "4 13 9 18 20 6"},
             {BoumAction::go_on, "4 12 20 12|14 6 20 12 14 18"}}) {
        menus_[action]->setIcon(line_icon(outline));
        bar->addAction(menus_[action]);
    }
    // The whole label would push the button off a narrow bar.
    menus_[BoumAction::confirm]->setIconText(tr_qt("Play"));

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

bool BoumWindow::event(QEvent* event) {
    // Until the window is painted it has no place on the screen for a dialog to be centred on.
    if (event->type() == QEvent::Paint && !std::exchange(is_on_screen_, true))
        QTimer::singleShot(0, this, &BoumWindow::refresh);
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return QMainWindow::event(event);
    // What a key does depends on what is selected, so the controller gets it before the menus do.
    const std::string key = name_of_key(dynamic_cast<const QKeyEvent&>(*event));
    if (key.empty() || (key.starts_with("Ctrl+") && !controller_.awaits_answer()))
        return QMainWindow::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        controller_.press(key);
        refresh();
    }
    return true;
}

void BoumWindow::serve(play::BoumRequest request) {
    switch (request) {
    case play::BoumRequest::settings:
        return show_form(this, new_game_form(controller_),
                         [this] { controller_.session() == nullptr ? void(close()) : refresh(); });
    case play::BoumRequest::quit: return void(close());
    case play::BoumRequest::show_help:
        return show_page(this, tr_qt("Rules and keys"), menus_.help(play::boum_help()),
                         picture_of_blasts(devicePixelRatioF()));
    case play::BoumRequest::show_scores:
        return show_page(this, tr_qt("Best results"), as_html(controller_.all_scores()));
    }
}

QString BoumWindow::status_text() const {
    for (const std::string& news :
         {controller_.question(), controller_.message(), controller_.best()}) {
        if (!news.empty()) return to_qt(news);
    }
    const play::BoumSession* session = controller_.session();
    if (session == nullptr || session->game().status() != boum::Status::playing) return {};
    return tr_qt("Slide with the arrows or {}. Type a bomb's x and y to select it.",
                 name_of(shown_keys_));
}

void BoumWindow::refresh() {
    if (const Theme theme = controller_.preferences().theme();
        std::exchange(shown_theme_, theme) != theme)
        set_theme(theme);
    if (const play::SlideKeys keys = controller_.preferences().slide_keys;
        std::exchange(shown_keys_, keys) != keys)
        menus_.set_keys(controller_.bindings());
    if (const auto request = is_on_screen_ ? controller_.take_request() : std::nullopt)
        serve(*request);
    message_->setText(status_text());
    for (QPushButton* answer : answers_) answer->setVisible(!controller_.question().empty());
    const play::BoumSession* session = controller_.session();
    const bool is_won = session != nullptr && session->game().status() == boum::Status::won;
    menus_[BoumAction::go_on]->setVisible(is_won);
    menus_[BoumAction::confirm]->setVisible(!is_won);
    menus_[BoumAction::hint]->setVisible(!is_won);
    menus_[BoumAction::autoplay]->setVisible(!is_won);
    menus_.check(BoumAction::autoplay, controller_.is_autoplaying());
    menus_.check(BoumAction::instant_slides, controller_.preferences().instant_slides);
    menus_.check(BoumAction::theme, controller_.preferences().dark_theme);
    if (controller_.is_moving() != frames_.isActive())
        controller_.is_moving() ? frames_.start() : frames_.stop();
    canvas_->update();
}

} // namespace damier::window
