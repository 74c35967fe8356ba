#include "window/description_panel.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "window/look.hpp"

#include <QApplication>
#include <QEvent>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace damier::window {

DescriptionPanel::DescriptionPanel(QWidget* parent, std::function<void(const Description&)> edited)
    : QWidget(parent), edited_(std::move(edited)), name_(new QLineEdit(this)),
      author_(new QLineEdit(this)), comments_(new QPlainTextEdit(this)) {
    name_->setObjectName("name");
    comments_->setObjectName("comments");
    comments_->setPlaceholderText(tr_qt("Comments"));
    comments_->setTabChangesFocus(true);
    // Much of the window takes a click without taking the focus.
    QApplication::instance()->installEventFilter(this);
    for (const QLineEdit* field : {name_, author_})
        connect(field, &QLineEdit::returnPressed, this, &DescriptionPanel::commit);
    auto* layout = new QFormLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addRow(tr_qt("Name"), name_);
    layout->addRow(tr_qt("Author"), author_);
    layout->addRow(comments_);
}

void DescriptionPanel::refresh(const Description& description) {
    if (description == shown_) return;
    shown_ = description;
    for (const auto& [field, text] :
         {std::pair(name_, shown_.name), std::pair(author_, shown_.author)}) {
        if (field->isModified() || field->text() == to_qt(text)) continue;
        field->setText(to_qt(text));
        field->setCursorPosition(0);
    }
    QStringList lines;
    for (const std::string& comment : shown_.comments) lines << to_qt(comment);
    if (!comments_->document()->isModified()) comments_->setPlainText(lines.join('\n'));
}

void DescriptionPanel::commit() {
    if (!name_->isModified() && !author_->isModified() && !comments_->document()->isModified())
        return;
    const auto line_of = [](const QString& text) { return printable(text.toStdString()); };
    Description typed{line_of(name_->text().trimmed()), line_of(author_->text().trimmed())};
    for (const QString& line : comments_->toPlainText().split('\n'))
        typed.comments.push_back(line_of(line));
    while (!typed.comments.empty() && typed.comments.back().empty()) typed.comments.pop_back();
    name_->setModified(false);
    author_->setModified(false);
    comments_->document()->setModified(false);
    edited_(typed);
}

bool DescriptionPanel::eventFilter(QObject* target, QEvent* event) {
    const bool is_pointed =
        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::Drop;
    if (event->type() == QEvent::FocusOut ||
        (is_pointed && target->isWidgetType() && !isAncestorOf(static_cast<QWidget*>(target))))
        commit();
    return false;
}

} // namespace damier::window
