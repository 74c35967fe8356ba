#include "window/life_canvas.hpp"

#include "host/desktop.hpp"
#include "life/rules/body.hpp"
#include "window/look.hpp"

#include <QMouseEvent>
#include <QPainter>

namespace damier::window {
namespace {

using Tool = play::LifeController::Tool;

// These sizes are in a screen's nominal pixels.
constexpr double usual_cell = 8;
constexpr double largest_fitted_cell = 24;
constexpr double smallest_cell_with_digits = 12;

QRect to_rect(Rect dots) {
    return {static_cast<int>(dots.x), static_cast<int>(dots.y), static_cast<int>(dots.width),
            static_cast<int>(dots.height)};
}

} // namespace

LifeCanvas::LifeCanvas(QWidget* parent, std::function<void()> changed)
    : QWidget(parent), changed_(std::move(changed)) {
    setObjectName("canvas");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(120, 80);
}

void LifeCanvas::start(const play::LifeLaunch& launch, std::function<void()> wake) {
    play::Camera camera({1, 2, 3, 4, 6, 8, 10, 12, 16, 24, 32, 48, 64, 96}, false);
    fit_to_size(camera);
    const double density = devicePixelRatioF();
    const int usual = static_cast<int>(usual_cell) * std::max(1, qRound(density));
    tabs_.emplace(host::desktop(), launch,
                  play::LifeDisplay{.view = play::LifeView::on_screen(
                                        std::move(camera), qRound(largest_fitted_cell * density)),
                                    .usual_scale = usual,
                                    .uses_preferences = true,
                                    .keeps_recovery_copy = true,
                                    .asks_before_replacing = false,
                                    .saves_in_place = true,
                                    .driver = host::on_thread(std::move(wake))});
}

void LifeCanvas::set_tool(Tool tool) {
    tool_ = tool;
    setCursor(tool == Tool::pan      ? Qt::OpenHandCursor
              : tool == Tool::select ? Qt::CrossCursor
                                     : Qt::ArrowCursor);
}

Point LifeCanvas::dot_at(QPointF place) const {
    return {qFloor(place.x() * devicePixelRatioF()), qFloor(place.y() * devicePixelRatioF())};
}

void LifeCanvas::fit_to_size(play::Camera& camera) const {
    camera.resize(qCeil(width() * devicePixelRatioF()), qCeil(height() * devicePixelRatioF()));
}

void LifeCanvas::resizeEvent(QResizeEvent*) {
    if (tabs_) fit_to_size(play().camera());
}

QPoint LifeCanvas::corner_of(int x, int y) const {
    const Point corner = play().camera().corner_of({x, y});
    return {static_cast<int>(corner.x), static_cast<int>(corner.y)};
}

void LifeCanvas::paint_icons(QPainter& painter, const life::Raster& cells,
                             const life::Palette& colours) const {
    constexpr int smallest_cell_with_icons = 8;
    const int scale = play().camera().scale();
    if (scale < smallest_cell_with_icons || play().frame().pattern.world.ageing) return;
    const auto& states = life::RuleBody::of(play().frame().pattern.world.rule).states;
    if (std::ranges::none_of(states, [](const auto& state) { return state.icon.side > 0; })) return;
    std::vector<QImage> images(states.size());
    for (int y = 0; y < cells.height; ++y) {
        for (int x = 0; x < cells.width; ++x) {
            const life::Ink ink = cells.at(x, y);
            if (ink < life::first_shade || ink >= life::marked_ink) continue;
            const std::size_t state = to_size(life::level_of(ink));
            if (states[state].icon.side == 0) continue;
            if (images[state].isNull()) {
                images[state] = to_qt(states[state].icon, colours[ink], colours[life::dead_ink])
                                    .scaled(scale - 1, scale - 1, Qt::IgnoreAspectRatio,
                                            Qt::SmoothTransformation);
            }
            painter.drawImage(corner_of(x, y), images[state]);
        }
    }
}

void LifeCanvas::paint_levels(QPainter& painter, const life::Raster& cells,
                              const life::Palette& colours) const {
    const int scale = play().camera().scale();
    if (scale < smallest_cell_with_digits * devicePixelRatioF()) return;
    QFont digits = font();
    digits.setPixelSize(scale * (play().frame().pattern.world.rule.states() > 10 ? 4 : 7) / 10);
    painter.setFont(digits);
    for (const auto& [corner, level, colour] : play().cell_labels(cells, colours)) {
        painter.setPen(to_qt(colour));
        painter.drawText(to_rect({corner.x, corner.y, scale - 1, scale - 1}), Qt::AlignCenter,
                         QString::number(level));
    }
}

/// Paints what is outside the world, the selection, the objects that were asked for, and the
/// cursor.
void LifeCanvas::paint_marks(QPainter& painter) const {
    const play::Camera& camera = play().camera();
    const auto shape_of = [&](Rect dots) {
        QPolygon corners;
        for (const Point corner : {Point{dots.x, dots.y},
                                   {dots.right(), dots.y},
                                   {dots.right(), dots.bottom()},
                                   {dots.x, dots.bottom()}})
            corners << QPoint(static_cast<int>(camera.slanted(corner).x),
                              static_cast<int>(corner.y));
        return corners;
    };
    const QRect screen(QPoint(), to_rect(camera.window()).size());
    for (const QRect& outside : QRegion(screen) - QRegion(shape_of(play().world_dots())))
        painter.fillRect(outside, palette().window().color().darker(108));
    const QColor accent = palette().highlight().color();
    const auto outline = [&](Rect cells, Qt::PenStyle style, int opacity) {
        painter.setPen(QPen(accent, 2 * devicePixelRatioF(), style));
        painter.setBrush(QColor(accent.red(), accent.green(), accent.blue(), opacity));
        painter.drawPolygon(shape_of(camera.dots_of(*to_bounds(cells))));
    };
    if (const auto selection = play().selection())
        outline(*selection, Qt::DashLine, play().is_pasting() ? 15 : 45);
    if (const auto& marks = play().frame().marks) {
        painter.setPen(QPen(QColor(0xE8590C), 2 * devicePixelRatioF()));
        painter.setBrush(Qt::NoBrush);
        const auto margin = static_cast<std::int64_t>(4 * devicePixelRatioF());
        for (const Bounds& box : marks->boxes)
            painter.drawPolygon(shape_of(inflated(camera.dots_of(box), margin)));
    }
    if (const auto& cursor = play().view().cursor())
        outline({cursor->x, cursor->y, 1, 1}, Qt::SolidLine, 0);
}

void LifeCanvas::paintEvent(QPaintEvent*) {
    if (!tabs_) return;
    // The window may have moved to a screen of another density.
    fit_to_size(play().camera());
    const life::Palette colours = play().palette();
    const life::Raster cells = play().raster();
    QPainter painter(this);
    painter.scale(1 / devicePixelRatioF(), 1 / devicePixelRatioF());
    painter.drawImage(
        0, 0, to_qt(play().camera().scale() == 1 ? cells : play().magnified(cells), colours));
    paint_icons(painter, cells, colours);
    paint_levels(painter, cells, colours);
    paint_marks(painter);
}

void LifeCanvas::mousePressEvent(QMouseEvent* event) {
    Tool tool = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)
                    ? Tool::select
                    : tool_;
    if (event->button() != Qt::LeftButton)
        tool = event->button() == Qt::RightButton ? Tool::secondary : Tool::pan;
    play().press(tool, dot_at(event->position()));
    changed_();
}

void LifeCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!tabs_) return;
    play().drag(dot_at(event->position()));
    changed_();
}

void LifeCanvas::mouseReleaseEvent(QMouseEvent*) { play().release(); }

void LifeCanvas::leaveEvent(QEvent*) {
    if (!tabs_) return;
    play().hover(std::nullopt);
    changed_();
}

void LifeCanvas::wheelEvent(QWheelEvent* event) {
    constexpr int notch = 120;
    wheel_turn_ += event->angleDelta().y();
    if (wheel_turn_ / notch != 0) play().zoom(wheel_turn_ / notch, dot_at(event->position()));
    wheel_turn_ %= notch;
    changed_();
}

} // namespace damier::window
