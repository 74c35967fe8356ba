#include "window/population_plot.hpp"

#include "window/look.hpp"

#include <QPainter>

namespace damier::window {

void PopulationPlot::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (series_ == nullptr || series_->bands().empty()) return;
    const auto& bands = series_->bands();
    const int line = fontMetrics().height() + 4;
    const QRect labels = rect().adjusted(6, 2, -6, -2);
    painter.setPen(palette().placeholderText().color());
    painter.drawText(labels, Qt::AlignTop | Qt::AlignLeft,
                     tr_qt("Peak {}", life::axis_label(series_->highest())));
    painter.drawText(labels, Qt::AlignBottom | Qt::AlignLeft,
                     to_qt(life::axis_label(bands.front().generation)));
    painter.drawText(labels, Qt::AlignBottom | Qt::AlignRight,
                     to_qt(life::axis_label(bands.back().generation)));

    const QRectF chart = rect().adjusted(6, line, -6, -line);
    const double span = std::max(1.0, bands.back().generation - bands.front().generation);
    const double highest = std::max(1.0, series_->highest());
    QPolygonF curve;
    for (const auto& [generation, low, high, is_measured] : bands) {
        const double x =
            chart.left() + ((generation - bands.front().generation) / span * chart.width());
        for (const double population : {low, high})
            curve << QPointF(x, chart.bottom() - (population / highest * chart.height()));
    }
    painter.drawLine(chart.bottomLeft(), chart.bottomRight());
    painter.setRenderHint(QPainter::Antialiasing);
    // A hairline, since Qt takes tens of milliseconds to stroke a long, jagged, wide one.
    painter.setPen(QPen(palette().highlight(), 0));
    painter.drawPolyline(curve);
}

} // namespace damier::window
