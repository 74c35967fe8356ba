#include "window/look.hpp"

#include "core/text.hpp"
#include "play/life/thumbnail.hpp"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

namespace damier::window {
namespace {

class LineIconEngine final : public QIconEngine {
public:
    explicit LineIconEngine(const QPainterPath& path) : path_(path) {}

    void paint(QPainter* painter, const QRect& area, QIcon::Mode, QIcon::State) override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(area.topLeft());
        painter->scale(area.width() / 24.0, area.height() / 24.0);
        painter->strokePath(path_, QPen(QApplication::palette().windowText(), 1.8, Qt::SolidLine,
                                        Qt::RoundCap, Qt::RoundJoin));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new LineIconEngine(path_); }

private:
    QPainterPath path_;
};

} // namespace

QImage to_qt(const life::Raster& raster, const life::Palette& palette) {
    std::array<QRgb, life::marked_ink + 256 + life::first_shade> colours{};
    for (life::Ink ink = 0; QRgb & colour : colours) colour = 0xFF000000 | palette[ink++].packed();
    QImage image(raster.width, raster.height, QImage::Format_RGB32);
    std::ranges::transform(raster.inks, reinterpret_cast<QRgb*>(image.bits()),
                           [&](life::Ink ink) { return colours[ink]; });
    return image;
}

QImage to_qt(const life::Icon& icon, Rgb colour, Rgb ground) {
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

QImage to_qt(const Pattern& pattern, QSize size, double density, Theme theme) {
    size *= density;
    const play::Thumbnail thumbnail(pattern, {size.width(), size.height()}, qRound(6 * density));
    QImage image = to_qt(thumbnail.pixels, thumbnail.palette(theme));
    image.setDevicePixelRatio(density);
    return image;
}

void set_theme(Theme theme) {
    const bool dark = theme == Theme::dark;
    const QColor window(dark ? 0x1B1F29 : 0xF3F4F7);
    const QColor text(dark ? 0xE3E7EE : 0x23262E);
    QPalette palette(dark ? QColor(0x2A303D) : window, window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, QColor(0x858C99));
    }
    palette.setColor(QPalette::Base, QColor(dark ? 0x141821 : 0xFFFFFF));
    palette.setColor(QPalette::PlaceholderText, QColor(dark ? 0x98A1B2 : 0x667085));
    palette.setColor(QPalette::BrightText, QColor(dark ? 0xFFB0A6 : 0xA32014));
    palette.setColor(QPalette::Highlight, QColor(0x2F7FD0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);
}

Theme current_theme() {
    return QApplication::palette().window().color().lightness() < 128 ? Theme::dark : Theme::light;
}

QFont heading_font() {
    QFont font = QApplication::font();
    font.setBold(true);
    font.setPointSizeF(1.15 * font.pointSizeF());
    return font;
}

QIcon application_icon() {
    QPixmap picture(128, 128);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x0B1238));
    painter.drawRoundedRect(picture.rect(), 24, 24);
    painter.setBrush(QColor(0x62C4DC));
    for (const QPoint glider_cell : {QPoint(1, 0), {2, 1}, {0, 2}, {1, 2}, {2, 2}})
        painter.drawRoundedRect(QRect(QPoint(18, 18) + (glider_cell * 32), QSize(28, 28)), 5, 5);
    return picture;
}

QIcon line_icon(std::string_view outline) {
    QPainterPath path;
    for (std::string_view stroke : split(outline, '|')) {
        const bool circle = stroke.starts_with('o');
        stroke.remove_prefix(circle ? 1 : 0);
        const auto number = [&] {
            return static_cast<double>(parse_integer(take_word(stroke)).value());
        };
        const QPointF first{number(), number()};
        if (circle) {
            const double radius = number();
            path.addEllipse(first, radius, radius);
            continue;
        }
        for (path.moveTo(first); !stroke.empty();) path.lineTo(QPointF{number(), number()});
    }
    return QIcon(new LineIconEngine(path));
}

} // namespace damier::window
