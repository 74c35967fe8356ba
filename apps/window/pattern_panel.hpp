#pragma once

#include <QListWidget>

#include <functional>

namespace damier::window {

/// The built-in patterns, each with a preview.
class PatternPanel final : public QListWidget {
public:
    PatternPanel(QWidget* parent, const std::function<void(const std::string& name)>& chosen);

    /// In the current theme.
    void draw_previews();
};

} // namespace damier::window
