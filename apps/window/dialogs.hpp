#pragma once

#include <QStringList>

#include <functional>
#include <string>

class QLabel;
class QWidget;

// None of these waits: the answer comes through `then`, and not at all if the player cancels.

namespace damier::window {

using Answer = std::function<void(const std::string&)>;

void ask_text(QWidget* parent, const QString& title, const QString& question,
              const QString& offered, const Answer& then);
void ask_file_to_open(QWidget* parent, const std::string& near, const Answer& then);
void ask_folder(QWidget* parent, const Answer& then);
/// Both are as play::Fill::parse() reads.
void ask_fill(QWidget* parent, const std::string& offered, const Answer& then);
/// `filters` are such as `RLE (*.rle)`, and the chosen one supplies a missing extension.
void ask_file_to_save(QWidget* parent, const QString& title, const QStringList& filters,
                      const std::string& offered, const Answer& then);
/// One for each format that patterns can be saved in.
QStringList pattern_save_filters();
void ask_to_discard(QWidget* parent, const Answer& then, const std::function<void()>& save_first);
void ask_to_recover(QWidget* parent, const Answer& then, const std::function<void()>& delete_them);
void ask_to_accept_loss(QWidget* parent, const std::string& reason, const Answer& then);
void show_page(QWidget* parent, const QString& title, const QString& html);

/// One that never reads its text as HTML.
QLabel* plain_label(QWidget* parent);

} // namespace damier::window
