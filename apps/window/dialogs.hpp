#pragma once

#include <QImage>
#include <QString>

#include <functional>
#include <string>

class QDialog;
class QLabel;
class QWidget;

namespace damier::window {

/// Shows a dialog without waiting, and deletes it once it closes.
void open_once(QDialog* dialog);
/// `then` is not called if the player cancels.
void ask_folder(QWidget* parent, const std::function<void(const std::string&)>& then);
/// A picture that is given heads the page.
void show_page(QWidget* parent, const QString& title, const QString& html,
               const QImage& picture = {});

/// A label that never reads its text as HTML.
QLabel* plain_label(QWidget* parent);

} // namespace damier::window
