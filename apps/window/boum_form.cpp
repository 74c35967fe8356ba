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
#include <QPushButton>
#include <QSpinBox>

namespace damier::window {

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
    QLabel* complaint = plain_label(this);
    complaint->setWordWrap(true);
    form->addRow(complaint);

    const auto attempt = [this, complaint](const std::function<void()>& begin) {
        try {
            begin();
            accept();
        } catch (const Error& error) {
            complaint->setText(to_qt(error.what()));
        }
    };
    if (const auto resumable = controller.describe_resumable()) {
        auto* resume = new QPushButton(tr_qt("&Resume {}", *resumable), this);
        resume->setObjectName("resume");
        resume->setAutoDefault(false);
        form->addRow(resume);
        connect(resume, &QPushButton::clicked, this,
                [attempt, &controller] { attempt([&] { controller.resume(); }); });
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
                controller.start({{number, bombs->isChecked(), offered.rules.merge},
                                  columns->value(),
                                  rows->value()});
            });
        } catch (const Error& error) {
            complaint->setText(tr_qt("Target: {}", error.what()));
        }
    });
}

} // namespace damier::window
