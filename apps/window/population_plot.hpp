#pragma once

#include "life/picture/plot.hpp"

#include <QWidget>

namespace damier::window {

class PopulationPlot final : public QWidget {
public:
    explicit PopulationPlot(QWidget* parent) : QWidget(parent) { setMinimumSize(120, 90); }

    void plot(const life::PopulationSeries& series) {
        series_ = series;
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    life::PopulationSeries series_;
};

} // namespace damier::window
