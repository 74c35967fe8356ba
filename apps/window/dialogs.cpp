#include "window/dialogs.hpp"

#include "window/look.hpp"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace damier::window {

void open_once(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void ask_folder(QWidget* parent, const std::function<void(const std::string&)>& then) {
    auto* dialog = new QFileDialog(parent, tr_qt("Choose a folder..."));
    dialog->setFileMode(QFileDialog::Directory);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog,
                     [then](const QString& path) { then(QFile::encodeName(path).toStdString()); });
    open_once(dialog);
}

void show_page(QWidget* parent, const QString& title, const QString& html, const QImage& picture) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    auto* text = new QTextBrowser(dialog);
    text->setFrameShape(QFrame::NoFrame);
    text->document()->setDocumentMargin(14);
    text->document()->addResource(QTextDocument::ImageResource, QUrl("picture"), picture);
    text->setHtml(picture.isNull() ? html : R"(<p align="center"><img src="picture"></p>)" + html);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, dialog);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(text);
    layout->addWidget(buttons);
    // A table does not wrap, so the page widens to show all of it.
    text->document()->setTextWidth(480);
    dialog->resize(std::max(480, qRound(text->document()->idealWidth())) + 70, 620);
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
