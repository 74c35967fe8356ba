#pragma once

#include "core/colour.hpp"

#include <optional>
#include <string_view>
#include <unordered_map>

namespace damier::terminal {

struct Style {
    std::optional<Rgb> ink{}; ///< A colour that is not set is the terminal's own.
    std::optional<Rgb> paper{};
    bool bold = false;
    bool reverse = false;
};

/// Draws on a Terminal's screen, with whatever colours and characters it has. Anything off the
/// screen is cut.
class Canvas {
public:
    Canvas();

    [[nodiscard]] static int width();
    [[nodiscard]] static int height();
    [[nodiscard]] bool has_colour() const { return colours_ > 0; }
    /// Whether there are enough colours to tell shades apart.
    [[nodiscard]] bool has_shades() const { return colours_ >= 256; }
    /// Gives `fancy` if the terminal speaks UTF-8.
    [[nodiscard]] wchar_t glyph(wchar_t fancy, char plain) const {
        return unicode_ ? fancy : static_cast<wchar_t>(plain);
    }

    static void erase();
    void put(int x, int y, wchar_t glyph, Style style = {});
    static void invert(int x, int y);
    void fill(int x, int y, int columns, int rows, Style style = {});
    /// Whatever the text holds, it cannot steer the terminal. Returns the column after it.
    int write(int x, int y, std::string_view text, Style style = {});
    void write_centred(int middle, int y, std::string_view text, Style style = {}) {
        write(middle - (columns_of(text) / 2), y, text, style);
    }
    [[nodiscard]] int columns_of(std::string_view text) const;
    static void show();

private:
    [[nodiscard]] std::wstring to_wide(std::string_view text) const;
    int pair_for(Style style);

    bool unicode_;
    int colours_ = 0;
    std::unordered_map<std::uint64_t, int> pairs_;
};

} // namespace damier::terminal
