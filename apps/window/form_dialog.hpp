#pragma once

#include "play/form.hpp"

#include <QDialog>

class QLabel;
class QPushButton;

namespace damier::window {

/// Draws any form. Its controls and buttons have the names of the form's fields and buttons.
class FormDialog final : public QDialog {
public:
    FormDialog(QWidget* parent, play::Form form);
    ~FormDialog() override;

    [[nodiscard]] const play::Form& form() const { return form_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void submit(const std::string& button);
    void choose_default_button();

    play::Form form_;
    QList<QWidget*> controls_;
    QList<QPushButton*> buttons_;
    QLabel* complaint_;
};

/// Shows the form without waiting, and calls `closed` once it is answered or dismissed. One that
/// asks only for a file is shown as the desktop's own file dialog.
void show_form(QWidget* parent, const play::Form& form, const std::function<void()>& closed);

/// Makes a button for each of the form's, which passes its name to `press`.
QList<QPushButton*> buttons_of(const play::Form& form, QWidget* parent,
                               const std::function<void(const std::string&)>& press);

} // namespace damier::window
