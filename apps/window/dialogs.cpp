#include "window/dialogs.hpp"

#include "core/translate.hpp"
#include "core/unicode.hpp"
#include "life/formats/formats.hpp"
#include "play/life/fill.hpp"
#include "window/look.hpp"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QInputDialog>
#include <QLabel>
#include <QMessageBox>
#include <QSpinBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace damier::window {
namespace {

void open_once(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void open_for_file(QFileDialog* dialog, const Answer& then) {
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog,
                     [then](const QString& path) { then(QFile::encodeName(path).toStdString()); });
    open_once(dialog);
}

/// As in the terminal, y says yes and n leaves things as they are, in every language.
void answer_by_keys(QMessageBox* box, QMessageBox::StandardButton yes) {
    box->button(yes)->setShortcut(Qt::Key_Y);
    box->button(QMessageBox::Cancel)->setShortcut(Qt::Key_N);
}

QString pattern_wildcards() {
    QString wildcards;
    for (const life::FileFormat* format : life::file_formats()) {
        for (const std::string_view extension : split_words(format->extensions))
            wildcards += "*." + to_qt(extension) + ' ';
    }
    return wildcards + "*.gz";
}

} // namespace

void ask_text(QWidget* parent, const QString& title, const QString& question,
              const QString& offered, const Answer& then) {
    auto* dialog = new QInputDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setLabelText(question);
    dialog->setTextValue(offered);
    QObject::connect(dialog, &QInputDialog::textValueSelected, dialog, [then](const QString& text) {
        if (!text.trimmed().isEmpty()) then(text.toStdString());
    });
    open_once(dialog);
}

void ask_file_to_open(QWidget* parent, const std::string& near, const Answer& then) {
    auto* dialog = new QFileDialog(
        parent, tr_qt("Open a pattern"), QFileInfo(QFile::decodeName(near.c_str())).path(),
        QString("%1 (%2);;%3 (*)").arg(tr_qt("Patterns"), pattern_wildcards(), tr_qt("All files")));
    dialog->setFileMode(QFileDialog::ExistingFile);
    open_for_file(dialog, then);
}

void ask_folder(QWidget* parent, const Answer& then) {
    auto* dialog = new QFileDialog(parent, tr_qt("Choose a folder..."));
    dialog->setFileMode(QFileDialog::Directory);
    open_for_file(dialog, then);
}

void ask_fill(QWidget* parent, const std::string& offered, const Answer& then) {
    const play::Fill fill = play::Fill::parse(offered);
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(tr_qt("Fill at random"));
    auto* density = new QSpinBox(dialog);
    density->setRange(1, 100);
    density->setSuffix(" %");
    density->setValue(qRound(fill.percent));
    auto* symmetry = new QComboBox(dialog);
    for (const std::string& name : play::Fill::symmetries()) symmetry->addItem(to_qt(name));
    symmetry->setCurrentIndex(static_cast<int>(fill.symmetry));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, dialog);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, dialog, [=] {
        then(play::Fill{static_cast<double>(density->value()), to_size(symmetry->currentIndex())}
                 .to_string());
    });
    auto* layout = new QFormLayout(dialog);
    layout->addRow(tr_qt("Density"), density);
    layout->addRow(tr_qt("Symmetry"), symmetry);
    layout->addRow(buttons);
    open_once(dialog);
}

void ask_file_to_save(QWidget* parent, const QString& title, const QStringList& filters,
                      const std::string& offered, const Answer& then) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->selectFile(QFile::decodeName(offered.c_str()));
    const auto follow = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section('.', -1).chopped(1));
    };
    follow(filters.front());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, follow);
    open_for_file(dialog, then);
}

QStringList pattern_save_filters() {
    QStringList filters;
    for (const life::FileFormat* format : life::writable_formats())
        filters << QString("%1 (*.%2)")
                       .arg(to_qt(capitalised(tr_marked(format->title))),
                            to_qt(format->extension()));
    return filters;
}

void ask_to_discard(QWidget* parent, const Answer& then, const std::function<void()>& save_first) {
    auto* box =
        new QMessageBox(QMessageBox::Question, tr_qt("Unsaved edits"), tr_qt("Discard your edits?"),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    box->button(QMessageBox::Discard)->setText(tr_qt("Discard them"));
    box->setDefaultButton(QMessageBox::Cancel);
    answer_by_keys(box, QMessageBox::Discard);
    QObject::connect(box, &QDialog::finished, box, [=](int button) {
        if (button == QMessageBox::Discard) then({});
        if (button == QMessageBox::Save) save_first();
    });
    open_once(box);
}

void ask_to_accept_loss(QWidget* parent, const std::string& reason, const Answer& then) {
    auto* box = new QMessageBox(QMessageBox::Warning, tr_qt("Go on all the same?"), to_qt(reason),
                                QMessageBox::Yes | QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    box->button(QMessageBox::Yes)->setText(tr_qt("Go on"));
    box->setDefaultButton(QMessageBox::Cancel);
    answer_by_keys(box, QMessageBox::Yes);
    QObject::connect(box, &QDialog::finished, box, [=](int button) {
        if (button == QMessageBox::Yes) then({});
    });
    open_once(box);
}

void ask_to_recover(QWidget* parent, const Answer& then, const std::function<void()>& delete_them) {
    auto* box =
        new QMessageBox(QMessageBox::Question, tr_qt("Unsaved edits"),
                        tr_qt("Recover the edits that were left unsaved?"),
                        QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, parent);
    box->button(QMessageBox::Open)->setText(tr_qt("Recover"));
    box->button(QMessageBox::Discard)->setText(tr_qt("Delete them"));
    box->button(QMessageBox::Cancel)->setText(tr_qt("Later"));
    box->setDefaultButton(QMessageBox::Open);
    answer_by_keys(box, QMessageBox::Open);
    QObject::connect(box, &QDialog::finished, box, [=](int button) {
        if (button == QMessageBox::Open) then({});
        if (button == QMessageBox::Discard) delete_them();
    });
    open_once(box);
}

void show_page(QWidget* parent, const QString& title, const QString& html) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    auto* text = new QTextBrowser(dialog);
    text->setHtml(html);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, dialog);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(text);
    layout->addWidget(buttons);
    // A table does not wrap, so the page widens to show all of it.
    text->document()->setTextWidth(480);
    dialog->resize(std::max(480, qRound(text->document()->idealWidth())) + 50, 560);
    open_once(dialog);
}

QLabel* plain_label(QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    // Changing text must not resize the window.
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

} // namespace damier::window
