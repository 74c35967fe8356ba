#include "window/population_plot.hpp"

#include "window/look.hpp"

#include <QPainter>

namespace damier::window {

void PopulationPlot::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (series_.bands().empty()) return;
    const auto& bands = series_.bands();
    const int line = fontMetrics().height() + 4;
    const QRect labels = rect().adjusted(6, 2, -6, -2);
    const std::string peak = life::axis_label(series_.highest());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(labels, Qt::AlignTop | Qt::AlignLeft,
                     series_.is_complete() ? tr_qt("Peak {}", peak)
                                           : tr_qt("Highest sample {}", peak));
    painter.drawText(labels, Qt::AlignBottom | Qt::AlignLeft,
                     to_qt(life::axis_label(bands.front().generation)));
    painter.drawText(labels, Qt::AlignBottom | Qt::AlignRight,
                     to_qt(life::axis_label(bands.back().generation)));

    const QRectF chart = rect().adjusted(6, line, -6, -line);
    const double span = std::max(1.0, bands.back().generation - bands.front().generation);
    const double highest = std::max(1.0, series_.highest());
    // Only neighbouring generations are joined. A sample after a gap is a dot.
    QList<QLineF> lines;
    QPolygonF dots;
    std::optional<QPointF> last;
    for (const auto& [generation, low, high, is_measured] : bands) {
        const double x =
            chart.left() + ((generation - bands.front().generation) / span * chart.width());
        for (const double population : {low, high}) {
            const QPointF point(x, chart.bottom() - (population / highest * chart.height()));
            if (last && is_measured) lines << QLineF(*last, point);
            if (!last || !is_measured) dots << point;
            last = point;
        }
    }
    painter.drawLine(chart.bottomLeft(), chart.bottomRight());
    painter.setPen(QPen(palette().highlight(), 3));
    painter.drawPoints(dots);
    painter.setRenderHint(QPainter::Antialiasing);
    // The line is a hairline, since Qt takes tens of milliseconds to stroke a long, jagged, wide
    // one.
    painter.setPen(QPen(palette().highlight(), 0));
    painter.drawLines(lines);
}

} // namespace damier::window
