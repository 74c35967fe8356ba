#pragma once

#include "play/life/tabs.hpp"

#include <QWidget>

class QComboBox;
class QLabel;
class QListView;

namespace damier::window {

class PatternModel;

/// The browser's patterns, to open or to stamp.
class PatternPanel final : public QWidget {
public:
    /// `changed` is called after any input.
    PatternPanel(QWidget* parent, std::function<void()> changed);
    ~PatternPanel() override;

    /// `tabs` must outlive the panel.
    void start(play::LifeTabs& tabs);
    void refresh();

private:
    void list_folders();
    void choose_folder(int index);
    void change_entries(const std::function<void()>& change);

    std::function<void()> changed_;
    play::LifeTabs* tabs_ = nullptr;
    QComboBox* folders_;
    QListView* list_;
    QLabel* count_;
    PatternModel* model_ = nullptr;
    std::string shown_source_;
};

} // namespace damier::window
