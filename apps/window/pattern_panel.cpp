#include "window/pattern_panel.hpp"

#include "life/formats/built_in.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"
#include "play/wording.hpp"
#include "window/look.hpp"

#include <damier/pattern_files.hpp>

#include <QPainter>

namespace damier::window {
namespace {

constexpr QSize preview_size(56, 40);

QPixmap preview(const Pattern& pattern, double density) {
    const auto tree = life::Access::tree(pattern);
    const life::Viewport view =
        life::viewport_over(life::bounds(*tree, life::Cells::stored).value(), 0);
    const QSize dots = preview_size * density;
    const int scale =
        std::clamp(std::min((dots.width() - 4) / view.width, (dots.height() - 4) / view.height), 1,
                   qRound(7 * density));
    const life::Palette colours(pattern.world, 0, current_theme());
    const QImage cells = to_qt(
        magnify(rasterise(*tree, view), scale, {0, 0, view.width * scale, view.height * scale}),
        colours);

    QPixmap picture(dots);
    picture.fill(to_qt(colours[life::dead_ink]));
    QPainter(&picture).drawImage(picture.rect().center() - cells.rect().center(), cells);
    picture.setDevicePixelRatio(density);
    return picture;
}

} // namespace

PatternPanel::PatternPanel(QWidget* parent, const std::function<void(const std::string&)>& chosen)
    : QListWidget(parent) {
    setIconSize(preview_size);
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The keys stay with the world.
    setFocusPolicy(Qt::NoFocus);
    connect(this, &QListWidget::itemClicked, this, [chosen](const QListWidgetItem* item) {
        chosen(item->data(Qt::UserRole).toString().toStdString());
    });
}

void PatternPanel::draw_previews() {
    clear();
    for (const auto& [name, text] : life::built_in_patterns()) {
        const Pattern pattern = parse_pattern(text);
        const auto& [title, author, comments] = play::translated(pattern.description);
        auto* item = new QListWidgetItem(preview(pattern, devicePixelRatioF()), to_qt(title), this);
        item->setData(Qt::UserRole, to_qt(name));
        item->setToolTip(to_qt(comments.front() + (author.empty() ? "" : '\n' + author)));
    }
}

} // namespace damier::window
