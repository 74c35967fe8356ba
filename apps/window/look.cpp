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

/// Its four colours are those of lines, of what is pointed at, of what is chosen, and of faint
/// text.
constexpr const char* style_sheet = R"(
    QMenuBar { background: palette(base); padding: 2px 4px; }
    QMenuBar::item { padding: 4px 9px; border-radius: 5px; }
    QMenuBar::item:selected { background: %2; }
    QMenu { background: palette(base); border: 1px solid %1; padding: 5px; }
    QMenu::item { padding: 5px 22px 5px 10px; border-radius: 5px; }
    QMenu::item:selected { background: %3; }
    QMenu::icon, QMenu::indicator { left: 6px; }
    QMenu::separator { height: 1px; background: %1; margin: 5px 8px; }
    QToolBar { background: palette(base); border: none; border-bottom: 1px solid %1;
               padding: 4px 6px; spacing: 1px; }
    QToolBar::separator { width: 1px; background: %1; margin: 6px 4px; }
    QToolButton { border: none; border-radius: 7px; padding: 5px 2px; }
    QToolButton:hover { background: %2; }
    QToolButton:checked, QToolButton:pressed { background: %3; }
    QToolButton#qt_toolbar_ext_button, QLineEdit QToolButton, QTabBar QToolButton,
    #progress QToolButton { padding: 0; }
    QPushButton { background: palette(base); border: 1px solid %1; border-radius: 7px;
                  padding: 6px 14px; }
    QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
    QPushButton:hover, QPushButton:focus { border-color: palette(highlight); }
    QPushButton:default { background: palette(highlight); color: white; border-color: palette(highlight); }
    QLineEdit { background: palette(base); border: 1px solid %1; border-radius: 6px; padding: 4px 6px; }
    QLineEdit:focus { border-color: palette(highlight); }
    QComboBox QLineEdit, QSpinBox QLineEdit { border: none; padding: 0; }
    QTabBar { qproperty-drawBase: 0; }
    QTabBar::tab { border: none; border-bottom: 2px solid transparent; padding: 6px 10px; color: %4; }
    QTabBar::tab:selected { border-bottom-color: palette(highlight); color: palette(window-text); }
    QMainWindow::separator { background: %1; width: 1px; height: 1px; }
    QListView::item:hover { background: %2; }
    QListView::item:selected { background: %3; color: palette(text); }
    QStatusBar { border-top: 1px solid %1; }
    QStatusBar::item { border: none; }
    QProgressBar { background: %2; border: none; border-radius: 4px; text-align: center; }
    QProgressBar::chunk { background: palette(highlight); border-radius: 4px; }
)";

class LineIconEngine final : public QIconEngine {
public:
    LineIconEngine(const QPainterPath& path, const QPainterPath& filled)
        : path_(path), filled_(filled) {}

    void paint(QPainter* painter, const QRect& area, QIcon::Mode, QIcon::State) override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(area.topLeft());
        painter->scale(area.width() / 24.0, area.height() / 24.0);
        painter->strokePath(path_, QPen(QApplication::palette().windowText(), 1.8, Qt::SolidLine,
                                        Qt::RoundCap, Qt::RoundJoin));
        painter->fillPath(filled_, QApplication::palette().windowText());
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new LineIconEngine(path_, filled_); }

private:
    QPainterPath path_;
    QPainterPath filled_;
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

QIcon untinted_icon(const QPixmap& picture) {
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

QIcon pattern_icon(const Pattern& pattern, QSize size, double density, Theme theme) {
    return untinted_icon(QPixmap::fromImage(to_qt(pattern, size, density, theme)));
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
    // A style sheet keeps the colours that it found, so it is taken off while they change.
    qApp->setStyleSheet({});
    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);
    qApp->setStyleSheet(QString(style_sheet)
                            .arg(dark ? "#343C4C" : "#D9DDE5", dark ? "#2C3445" : "#E4E8F0",
                                 dark ? "#24456B" : "#D3E4F8", dark ? "#98A1B2" : "#667085"));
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
    QPainterPath lines;
    QPainterPath filled;
    for (std::string_view stroke : split(outline, '|')) {
        QPainterPath& path = stroke.starts_with('f') ? filled : lines;
        stroke.remove_prefix(stroke.starts_with('f') ? 1 : 0);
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
    lines.addPath(filled);
    return QIcon(new LineIconEngine(lines, filled));
}

} // namespace damier::window
