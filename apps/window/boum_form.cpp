#include "window/boum_form.hpp"

#include "boum/notation.hpp"
#include "window/dialogs.hpp"
#include "window/look.hpp"

#include <damier/error.hpp>

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QShortcut>
#include <QSpinBox>

namespace damier::window {
namespace {

void add_saved_games(QFormLayout& form, const std::vector<play::SavedGame>& saved,
                     const Answer& resume) {
    auto* list = new QListWidget(form.parentWidget());
    for (const play::SavedGame& game : saved) list->addItem(to_qt(describe(game)));
    list->setCurrentRow(0);
    list->setMinimumWidth(list->sizeHintForColumn(0) + 24);
    list->setFixedHeight((std::min(5, list->count()) * list->sizeHintForRow(0)) + 8);
    form.addRow(list);
    auto* button = new QPushButton(tr_qt("&Resume this game"), form.parentWidget());
    button->setObjectName("resume");
    button->setAutoDefault(false);
    form.addRow(button);
    QObject::connect(button, &QPushButton::clicked, list,
                     [=] { resume(saved.at(static_cast<std::size_t>(list->currentRow())).path); });
    QObject::connect(list, &QListWidget::itemDoubleClicked, button, &QPushButton::click);
    // Enter would otherwise start a new game.
    auto* enter = new QShortcut(list);
    enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
    enter->setContext(Qt::WidgetShortcut);
    QObject::connect(enter, &QShortcut::activated, button, &QPushButton::click);
}

} // namespace

BoumForm::BoumForm(QWidget* parent, play::BoumController& controller) : QDialog(parent) {
    setWindowTitle(tr_qt("New game"));
    setMinimumWidth(300);
    const boum::Settings offered = controller.settings();
    auto* form = new QFormLayout(this);

    auto* target = new QComboBox(this);
    target->setEditable(true);
    for (int number = 64; number <= 8192; number *= 2) target->addItem(QString::number(number));
    target->setCurrentText(QString::number(offered.rules.target));
    form->addRow(tr_qt("&Target"), target);
    const auto add_side = [&](const QString& label, int value) {
        auto* side = new QSpinBox(this);
        side->setRange(1, boum::max_side);
        side->setValue(value);
        form->addRow(label, side);
        return side;
    };
    const QSpinBox* columns = add_side(tr_qt("&Width"), offered.width);
    const QSpinBox* rows = add_side(tr_qt("&Height"), offered.height);
    auto* bombs = new QCheckBox(tr_qt("&Bombs"), this);
    bombs->setChecked(offered.rules.bombs);
    form->addRow("", bombs);
    const auto add_choice = [&](const QString& label, const char* name, const QStringList& choices,
                                int chosen) {
        auto* choice = new QComboBox(this);
        choice->setObjectName(name);
        choice->addItems(choices);
        choice->setCurrentIndex(chosen);
        form->addRow(label, choice);
        return choice;
    };
    // Each in the order of its type's values.
    const play::Preferences preferences = controller.preferences();
    const QComboBox* merge =
        add_choice(tr_qt("&Merging"), "merge", {tr_qt("once"), tr_qt("cascade")},
                   static_cast<int>(offered.rules.merge));
    const QComboBox* slides =
        add_choice(tr_qt("&Slides"), "slides", {tr_qt("confirm each"), tr_qt("one key a move")},
                   preferences.instant_slides ? 1 : 0);
    QStringList layouts;
    for (const std::string_view name : play::slide_keys_names) layouts << to_qt(name);
    const QComboBox* keys =
        add_choice(tr_qt("&Keys"), "keys", layouts, static_cast<int>(preferences.slide_keys));
    QLabel* complaint = plain_label(this);
    complaint->setWordWrap(true);
    form->addRow(complaint);

    const auto attempt = [=, this, &controller](const std::function<void()>& begin) {
        try {
            begin();
            controller.set_controls(
                {slides->currentIndex() == 1, static_cast<play::SlideKeys>(keys->currentIndex())});
            accept();
        } catch (const Error& error) {
            complaint->setText(to_qt(error.what()));
        }
    };
    if (const std::vector<play::SavedGame> saved = controller.resumable(); !saved.empty()) {
        add_saved_games(*form, saved, [attempt, &controller](const std::string& path) {
            attempt([&] { controller.resume(path); });
        });
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr_qt("Start"), QDialogButtonBox::AcceptRole)->setDefault(true);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [=, &controller] {
        try {
            const std::uint64_t number =
                boum::parse_target(target->currentText().trimmed().toStdString());
            attempt([&] {
                controller.start(
                    {{number, bombs->isChecked(), static_cast<boum::Merge>(merge->currentIndex())},
                     columns->value(),
                     rows->value()});
            });
        } catch (const Error& error) {
            complaint->setText(tr_qt("Target: {}", error.what()));
        }
    });
}

} // namespace damier::window
