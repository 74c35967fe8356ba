#pragma once

#include "play/life/controller.hpp"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;
class QTableWidget;

namespace damier::window {

/// The latest finding: its verdict, a table of its figures, and its objects with their pictures.
class AnalysisPanel final : public QWidget {
public:
    /// `show_objects` is given the apgcode of an object that the player clicks.
    AnalysisPanel(QWidget* parent, const std::function<void(const std::string&)>& show_objects);

    /// Returns true if there is a new finding.
    bool refresh(const play::LifeController& play);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fill_figures();
    void fit_figures();

    QLabel* verdict_;
    QTableWidget* figures_;
    QListWidget* objects_;
    QPushButton* copy_;
    std::shared_ptr<const play::LifeFinding> shown_;
    std::optional<Theme> theme_;
};

} // namespace damier::window
