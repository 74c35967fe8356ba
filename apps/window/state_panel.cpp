#include "window/state_panel.hpp"

#include "core/unicode.hpp"
#include "life/rules/body.hpp"
#include "window/look.hpp"

#include <QPainter>

namespace damier::window {

StatePanel::StatePanel(QWidget* parent, const std::function<void(int)>& chosen)
    : QListWidget(parent) {
    setObjectName("states");
    setIconSize({22, 22});
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    connect(this, &QListWidget::itemClicked, this,
            [this, chosen](const QListWidgetItem* item) { chosen(row(item)); });
}

void StatePanel::refresh(const play::LifeController& play) {
    const std::pair wanted(play.frame().pattern.world.rule, play.preferences().theme_of_cells());
    if (std::exchange(shown_, wanted) != wanted) {
        clear();
        const life::Palette colours({wanted.first}, 0, wanted.second);
        for (int state = 0;
             const life::StateStyle& style : life::RuleBody::of(wanted.first).states) {
            const Rgb colour =
                colours[state == 0 ? life::dead_ink
                                   : static_cast<life::Ink>(life::first_shade + state - 1)];
            QPixmap swatch(iconSize() * 2);
            swatch.fill(to_qt(colour));
            QPainter painter(&swatch);
            if (style.icon.side > 0)
                painter.drawImage(swatch.rect(),
                                  to_qt(style.icon, colour, colours[life::dead_ink]));
            painter.setPen(QPen(Qt::gray, 3));
            painter.drawRect(swatch.rect());
            painter.end();
            addItem(
                new QListWidgetItem(untinted_icon(swatch),
                                    to_qt(fmt::format("{}  {}", state++, printable(style.name)))));
        }
    }
    if (currentRow() != play.pen()) setCurrentRow(play.pen());
}

} // namespace damier::window
