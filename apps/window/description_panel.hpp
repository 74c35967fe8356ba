#pragma once

#include <damier/pattern.hpp>

#include <QWidget>

#include <functional>

class QLineEdit;
class QPlainTextEdit;

namespace damier::window {

/// A pattern's name, author and comments, to read and to change.
class DescriptionPanel final : public QWidget {
public:
    DescriptionPanel(QWidget* parent, std::function<void(const Description&)> edited);

    void refresh(const Description& description);
    /// Passes on what has been typed, as leaving a field does.
    void commit();

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    std::function<void(const Description&)> edited_;
    QLineEdit* name_;
    QLineEdit* author_;
    QPlainTextEdit* comments_;
    Description shown_;
};

} // namespace damier::window
