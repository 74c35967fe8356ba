#include "window/life_canvas.hpp"

#include "host/desktop.hpp"
#include "life/rules/body.hpp"
#include "window/look.hpp"

#include <QMouseEvent>
#include <QPainter>

namespace damier::window {
namespace {

using Tool = play::LifeController::Tool;

// In a screen's nominal pixels.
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
    setMinimumSize(120, 80);
}

void LifeCanvas::start(const play::LifeLaunch& launch, std::function<void()> wake) {
    play::Camera camera({1, 2, 3, 4, 6, 8, 10, 12, 16, 24, 32, 48, 64, 96}, false);
    fit_to_size(camera);
    const double density = devicePixelRatioF();
    const int usual = static_cast<int>(usual_cell) * std::max(1, qRound(density));
    play_.emplace(host::desktop(), launch,
                  play::LifeDisplay{.view = play::LifeView::on_screen(
                                        std::move(camera), qRound(largest_fitted_cell * density)),
                                    .usual_scale = usual,
                                    .uses_preferences = true,
                                    .keeps_recovery_copy = true,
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
    if (play_) fit_to_size(play_->camera());
}

namespace {

QImage to_image(const life::Icon& icon, Rgb colour, Rgb ground) {
    QImage image(icon.side, icon.side, QImage::Format_RGB32);
    for (int at = 0; const Rgb pixel : icon.pixels) {
        const Rgb shown = icon.is_grey     ? blend(ground, colour, pixel.red / 255.0)
                          : pixel == Rgb{} ? ground
                                           : pixel;
        image.setPixelColor(at % icon.side, at / icon.side, to_qt(shown));
        ++at;
    }
    return image;
}

} // namespace

void LifeCanvas::paint_icons(QPainter& painter, const life::Raster& cells,
                             const life::Palette& colours) const {
    constexpr int smallest_cell_with_icons = 8;
    const int scale = play_->camera().scale();
    if (scale < smallest_cell_with_icons || play_->frame().pattern.world.ageing) return;
    const auto& states = life::RuleBody::of(play_->frame().pattern.world.rule).states;
    if (std::ranges::none_of(states, [](const auto& state) { return state.icon.side > 0; })) return;
    const QPoint corner = -to_rect(play_->camera().window()).topLeft();
    std::vector<QImage> images(states.size());
    for (int y = 0; y < cells.height; ++y) {
        for (int x = 0; x < cells.width; ++x) {
            const life::Ink ink = cells.at(x, y);
            if (ink < life::first_shade) continue;
            const std::size_t state = to_size(life::level_of(ink));
            if (states[state].icon.side == 0) continue;
            if (images[state].isNull()) {
                images[state] = to_image(states[state].icon, colours[ink], colours[life::dead_ink])
                                    .scaled(scale - 1, scale - 1, Qt::IgnoreAspectRatio,
                                            Qt::SmoothTransformation);
            }
            painter.drawImage(corner + (QPoint(x, y) * scale), images[state]);
        }
    }
}

/// Ages and states as digits, where they fit and have no icon.
void LifeCanvas::paint_levels(QPainter& painter, const life::Raster& cells,
                              const life::Palette& colours) const {
    const World& world = play_->frame().pattern.world;
    const int scale = play_->camera().scale();
    if (scale < smallest_cell_with_digits * devicePixelRatioF() ||
        (!world.ageing && world.rule.states() == 2))
        return;
    QFont digits = font();
    digits.setPixelSize(scale * (world.rule.states() > 10 ? 4 : 7) / 10);
    painter.setFont(digits);
    const QPoint corner = -to_rect(play_->camera().window()).topLeft();
    for (int y = 0; y < cells.height; ++y) {
        for (int x = 0; x < cells.width; ++x) {
            const life::Ink ink = cells.at(x, y);
            if (ink < life::first_shade ||
                (!world.ageing &&
                 life::RuleBody::of(world.rule).states[to_size(life::level_of(ink))].icon.side > 0))
                continue;
            painter.setPen(colours[ink].green > 140 ? Qt::black : Qt::white);
            painter.drawText(QRect(corner + (QPoint(x, y) * scale), QSize(scale - 1, scale - 1)),
                             Qt::AlignCenter, QString::number(life::level_of(ink)));
        }
    }
}

/// What is outside the world, the selection and the cursor.
void LifeCanvas::paint_marks(QPainter& painter) const {
    const play::Camera& camera = play_->camera();
    const QRect screen(QPoint(), to_rect(camera.window()).size());
    const QRect world = to_rect(play_->world_dots());
    for (const QRect& outside : QRegion(screen) - world)
        painter.fillRect(outside, palette().window().color().darker(108));
    const QColor accent = palette().highlight().color();
    const auto outline = [&](Rect cells, Qt::PenStyle style) {
        const QRect dots = to_rect(camera.dots_of(*to_bounds(cells)));
        painter.setPen(QPen(accent, 2 * devicePixelRatioF(), style));
        painter.drawRect(dots.adjusted(0, 0, -1, -1));
        return dots;
    };
    if (const auto selection = play_->selection())
        painter.fillRect(outline(*selection, Qt::DashLine),
                         QColor(accent.red(), accent.green(), accent.blue(), 45));
    if (const auto& cursor = play_->view().cursor())
        outline({cursor->x, cursor->y, 1, 1}, Qt::SolidLine);
}

void LifeCanvas::paintEvent(QPaintEvent*) {
    if (!play_) return;
    // The window may have moved to a screen of another density.
    fit_to_size(play_->camera());
    const play::Camera& camera = play_->camera();
    const life::Palette colours(play_->frame().pattern.world, camera.viewport().zoom,
                                current_theme());
    const life::Raster cells = play_->raster();
    QPainter painter(this);
    painter.scale(1 / devicePixelRatioF(), 1 / devicePixelRatioF());
    painter.drawImage(0, 0,
                      camera.scale() == 1
                          ? to_qt(cells, colours)
                          : to_qt(magnify(cells, camera.scale(), camera.window()), colours));
    paint_icons(painter, cells, colours);
    paint_levels(painter, cells, colours);
    paint_marks(painter);
}

void LifeCanvas::mousePressEvent(QMouseEvent* event) {
    Tool tool = event->modifiers().testFlag(Qt::ShiftModifier) ? Tool::select : tool_;
    if (event->button() != Qt::LeftButton)
        tool = event->button() == Qt::RightButton ? Tool::non_viable : Tool::pan;
    play_->press(tool, dot_at(event->position()));
    changed_();
}

void LifeCanvas::mouseMoveEvent(QMouseEvent* event) {
    play_->drag(dot_at(event->position()));
    changed_();
}

void LifeCanvas::mouseReleaseEvent(QMouseEvent*) { play_->release(); }

void LifeCanvas::wheelEvent(QWheelEvent* event) {
    constexpr int notch = 120;
    wheel_turn_ += event->angleDelta().y();
    if (wheel_turn_ / notch != 0)
        play_->camera().zoom(wheel_turn_ / notch, dot_at(event->position()));
    wheel_turn_ %= notch;
    changed_();
}

} // namespace damier::window
