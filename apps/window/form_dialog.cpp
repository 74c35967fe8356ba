#include "window/form_dialog.hpp"

#include "play/key_names.hpp"
#include "window/dialogs.hpp"
#include "window/look.hpp"

#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace damier::window {
namespace {

using play::FormField;
using FieldKind = FormField::Kind;

class PictureList final : public QListWidget {
public:
    PictureList(FormField& field, QWidget* parent) : QListWidget(parent) {
        setIconSize({72, 48});
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        for (const auto& [value, label, picture] : field.options) {
            const Pattern shown = picture.value_or(Pattern());
            addItem(new QListWidgetItem(
                pattern_icon(shown, iconSize(), devicePixelRatioF(), current_theme()),
                to_qt(label)));
            if (value == field.value) setCurrentRow(count() - 1);
        }
        setMinimumWidth(std::min(640, sizeHintForColumn(0) + 40));
        setFixedHeight((std::min(6, count()) * sizeHintForRow(0)) + 6);
        connect(this, &QListWidget::currentRowChanged, this, [&field](int row) {
            if (row >= 0) field.value = field.options.at(static_cast<std::size_t>(row)).value;
        });
    }

protected:
    // Letters are left to the form's buttons, where a list would search for them.
    void keyPressEvent(QKeyEvent* event) override {
        event->text().isEmpty() ? QListWidget::keyPressEvent(event) : event->ignore();
    }
};

bool has_pictures(const FormField& field) {
    return std::ranges::any_of(field.options,
                               [](const auto& option) { return option.picture.has_value(); });
}

/// The control keeps the field's value up to date, so the field must outlive it.
QWidget* control_for(FormField& field, QWidget* parent) {
    const auto store = [&field](const QString& text) { field.value = text.toStdString(); };
    const QString offered = to_qt(field.value);
    if (has_pictures(field)) return new PictureList(field, parent);
    if (field.kind == FieldKind::choice) {
        auto* list = new QComboBox(parent);
        for (const auto& [value, label, picture] : field.options) {
            list->addItem(to_qt(label));
            if (value == field.value) list->setCurrentIndex(list->count() - 1);
        }
        QObject::connect(list, &QComboBox::currentIndexChanged, list, [&field](int index) {
            field.value = field.options.at(static_cast<std::size_t>(index)).value;
        });
        return list;
    }
    if (field.kind == FieldKind::number && !field.options.empty()) {
        auto* list = new QComboBox(parent);
        list->setEditable(true);
        list->setInsertPolicy(QComboBox::NoInsert);
        // A completer would take Enter, and replace the selected text with the first option.
        list->setCompleter(nullptr);
        for (const FormField::Option& option : field.options) list->addItem(to_qt(option.value));
        list->setCurrentIndex(list->findText(offered));
        list->setCurrentText(offered);
        QObject::connect(list, &QComboBox::currentTextChanged, list, store);
        return list;
    }
    if (field.kind == FieldKind::number && std::in_range<int>(field.most)) {
        auto* counter = new QSpinBox(parent);
        counter->setRange(1, static_cast<int>(field.most));
        counter->setValue(offered.toInt());
        QObject::connect(counter, &QSpinBox::valueChanged, counter,
                         [&field](int value) { field.value = std::to_string(value); });
        return counter;
    }
    if (field.kind == FieldKind::lines) {
        auto* box = new QPlainTextEdit(offered, parent);
        QObject::connect(box, &QPlainTextEdit::textChanged, box,
                         [=] { store(box->toPlainText()); });
        return box;
    }
    auto* line = new QLineEdit(offered, parent);
    line->selectAll();
    QObject::connect(line, &QLineEdit::textChanged, line, store);
    return line;
}

QLabel* paragraph(QWidget* parent, const std::string& text, QPalette::ColorRole ink) {
    QLabel* label = plain_label(parent);
    label->setText(to_qt(text));
    label->setWordWrap(true);
    label->setForegroundRole(ink);
    return label;
}

void set_filters(QFileDialog* dialog, const FormField& file) {
    QStringList filters;
    if (file.kind == FieldKind::file_to_open) {
        for (const FormField::Option& option : file.options) filters << "*." + to_qt(option.value);
        dialog->setFileMode(QFileDialog::ExistingFile);
        return dialog->setNameFilters(
            {tr_qt("Patterns") + " (" + filters.join(' ') + ')', tr_qt("All files") + " (*)"});
    }
    for (const auto& [extension, label, picture] : file.options)
        filters << QString("%1 (*.%2)").arg(to_qt(label), to_qt(extension));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    // The chosen filter supplies an extension that the player leaves out.
    const auto follow = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section('.', -1).chopped(1));
    };
    follow(filters.front());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, follow);
}

/// A desktop's dialog cannot be held open, so after a refusal it comes back under the complaint.
void show_file_form(QWidget* parent, play::Form form, const std::function<void()>& closed) {
    const FormField& file = form.fields.front();
    auto* dialog =
        new QFileDialog(parent, to_qt(form.complaint.empty() ? form.title : form.complaint));
    set_filters(dialog, file);
    const QString offered = QFile::decodeName(file.value.c_str());
    offered.endsWith('/') ? dialog->setDirectory(offered) : dialog->selectFile(offered);
    QObject::connect(dialog, &QDialog::rejected, dialog, closed);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog, [=](const QString& path) mutable {
        form.fields.front().value = QFile::encodeName(path).toStdString();
        if (form.submit(form.default_button())) return closed();
        QMetaObject::invokeMethod(
            parent, [=] { show_file_form(parent, form, closed); }, Qt::QueuedConnection);
    });
    open_once(dialog);
}

} // namespace

QList<QPushButton*> buttons_of(const play::Form& form, QWidget* parent,
                               const std::function<void(const std::string&)>& press) {
    QList<QPushButton*> buttons;
    for (const play::FormButton& described : form.buttons) {
        auto* button = new QPushButton(to_qt(described.label), parent);
        button->setObjectName(to_qt(described.name));
        QObject::connect(button, &QPushButton::clicked, parent,
                         [press, name = described.name] { press(name); });
        buttons << button;
    }
    return buttons;
}

FormDialog::FormDialog(QWidget* parent, play::Form form)
    : QDialog(parent), form_(std::move(form)),
      buttons_(buttons_of(form_, this, [this](const std::string& name) { submit(name); })),
      complaint_(paragraph(this, {}, QPalette::BrightText)) {
    setObjectName(to_qt(form_.name));
    setWindowTitle(to_qt(form_.title));
    auto* layout = new QFormLayout(this);
    layout->setContentsMargins(18, 16, 18, 16);
    layout->setSpacing(10);
    QLabel* title = paragraph(this, form_.title, QPalette::WindowText);
    title->setFont(heading_font());
    title->setMinimumWidth(380);
    layout->addRow(title);
    if (!form_.text.empty()) layout->addRow(paragraph(this, form_.text, QPalette::WindowText));
    for (FormField& field : form_.fields) {
        controls_ << control_for(field, this);
        controls_.back()->setObjectName(to_qt(field.name));
        controls_.back()->setAccessibleName(to_qt(field.label));
        has_pictures(field) ? layout->addRow(controls_.back())
                            : layout->addRow(to_qt(field.label), controls_.back());
        if (!field.hint.empty())
            layout->addRow(paragraph(this, field.hint, QPalette::PlaceholderText));
    }
    complaint_->setObjectName("complaint");
    complaint_->hide();
    layout->addRow(complaint_);

    // A form with no button of its own only tells something, so there is nothing to cancel.
    const bool is_report = form_.buttons.empty();
    const auto dismiss = is_report ? QDialogButtonBox::Close : QDialogButtonBox::Cancel;
    auto* box = new QDialogButtonBox(dismiss, this);
    connect(box, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (QPushButton* button : buttons_) box->addButton(button, QDialogButtonBox::AcceptRole);
    buttons_ << box->button(dismiss);
    buttons_.back()->setObjectName("cancel");
    layout->addRow(box);
    if (constexpr int report_width = 640; is_report)
        resize(report_width, layout->totalHeightForWidth(report_width));
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) {
        if (!controls_.contains(focused)) return;
        form_.focus = static_cast<std::size_t>(controls_.indexOf(focused));
        choose_default_button();
    });
    choose_default_button();
}

// The form goes before the controls do, and they may still signal as they lose the focus.
FormDialog::~FormDialog() {
    disconnect(qApp, nullptr, this, nullptr);
    for (QWidget* control : controls_) control->blockSignals(true);
}

// As in the terminal, a letter presses its button unless the control with the focus has taken it.
void FormDialog::keyPressEvent(QKeyEvent* event) {
    const std::string letter = event->text().toLower().toStdString();
    const auto found = std::ranges::find(form_.buttons, play::is_yes(letter) ? "y" : letter,
                                         &play::FormButton::key);
    // The window does not show these letters, so none but a yes may lose anything.
    if (!letter.empty() && found != form_.buttons.end() && (!found->is_risky || found->key == "y"))
        return submit(found->name);
    letter == "n" ? reject() : QDialog::keyPressEvent(event);
}

void FormDialog::choose_default_button() {
    const auto found =
        std::ranges::find(form_.buttons, form_.default_button(), &play::FormButton::name);
    QPushButton* button = buttons_[found - form_.buttons.begin()];
    button->setDefault(true);
    (controls_.empty() ? button : controls_[static_cast<qsizetype>(form_.focus)])->setFocus();
}

void FormDialog::submit(const std::string& button) {
    if (form_.submit(button)) return accept();
    complaint_->setText(to_qt(form_.complaint));
    complaint_->show();
    resize(width(), std::max(height(), heightForWidth(width())));
    choose_default_button();
}

void show_form(QWidget* parent, const play::Form& form, const std::function<void()>& closed) {
    if (form.fields.size() == 1 && (form.fields[0].kind == FieldKind::file_to_open ||
                                    form.fields[0].kind == FieldKind::file_to_save))
        return show_file_form(parent, form, closed);
    auto* dialog = new FormDialog(parent, form);
    QObject::connect(dialog, &QDialog::finished, parent, closed);
    open_once(dialog);
}

} // namespace damier::window
