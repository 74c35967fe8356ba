#pragma once

#include "core/colour.hpp"
#include "core/translate.hpp"
#include "life/picture/palette.hpp"
#include "life/rules/style.hpp"

#include <damier/pattern.hpp>

#include <QColor>
#include <QFont>
#include <QIcon>
#include <QImage>
#include <QString>

// Themes and icons, and the way from the library's values to Qt's.

namespace damier::window {

inline QColor to_qt(Rgb colour, double opacity = 1) {
    return {colour.red, colour.green, colour.blue, static_cast<int>(255 * opacity)};
}
inline QString to_qt(std::string_view text) { return QString::fromUtf8(QByteArrayView(text)); }
/// Calls damier's tr(), which Qt's own hides within a widget.
template <class... Arguments>
QString tr_qt(English<std::type_identity_t<Arguments>...> english, const Arguments&... arguments) {
    return to_qt(tr<Arguments...>(english, arguments...));
}
QImage to_qt(const life::Raster& raster, const life::Palette& palette);
QImage to_qt(const life::Icon& icon, Rgb colour, Rgb ground);
/// Draws a thumbnail of that size, for a screen of that density.
QImage to_qt(const Pattern& pattern, QSize size, double density, Theme theme);

/// Such an icon keeps its colours when its row is selected.
QIcon untinted_icon(const QPixmap& picture);
QIcon pattern_icon(const Pattern& pattern, QSize size, double density, Theme theme);

/// The theme holds for the whole application.
void set_theme(Theme theme);
Theme current_theme();
QFont heading_font();

QIcon application_icon();

/// Lines on a 24x24 square, drawn afresh at each size and in the theme's colour. `outline` is
/// strokes between `|`: a list of x y pairs, or `o` and a circle's centre and radius. A stroke
/// that starts with `f` is filled too.
QIcon line_icon(std::string_view outline);
inline constexpr const char* undo_outline =
    "9 5 4 10 9 15|4 10 15 10 19 12 20 15 19 18 15 20 11 20";

} // namespace damier::window
