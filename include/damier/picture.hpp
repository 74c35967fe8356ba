#pragma once

#include <damier/game_options.hpp>
#include <damier/pattern.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace damier {

/// How to draw a pattern, as `life render` does.
struct PictureOptions {
    std::string theme = "light";  ///< One of the themes in docs/life.md.
    std::optional<int> cell{};    ///< Pixels a cell, from 1 to 1,024; by default, as many as suit.
    std::optional<int> pixels{};  ///< The longest side at most, from 2 to 16,384.
    std::optional<Rect> region{}; ///< By default, all of the pattern or of a finite world.
    std::optional<int> frames{};  ///< A GIF's frames; by default one period, if there is one.
    BigInt step = 1;              ///< Generations between a GIF's frames.
    int frames_a_second = 10;     ///< A GIF's speed, from 1 to 50.
    Monitor monitor{};            ///< May stop the drawing.
};

/// The bytes of a `png`, `gif` or `svg` file; empty if it was stopped. Throws Error for a bad
/// format or option.
std::string picture_of(const Pattern& pattern, std::string_view format,
                       const PictureOptions& options = {});

/// Writes the file that the extension names. False if it was stopped; then, and if it throws Error,
/// any earlier file is intact.
bool save_picture(const Pattern& pattern, const std::filesystem::path& path,
                  const PictureOptions& options = {});

} // namespace damier
