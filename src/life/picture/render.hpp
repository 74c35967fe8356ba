#pragma once

#include "core/colour.hpp"
#include "core/storage.hpp"
#include "life/formats/image/picture_note.hpp"
#include "life/picture/caption.hpp"

#include <damier/game.hpp>

#include <filesystem>

namespace damier::life {

/// Chooses the format by the extension. Throws Error, listing the choices.
PictureFormat picture_format_for(const std::filesystem::path& path);

inline constexpr int longest_picture_side = 16'384;

struct RenderOptions {
    PictureFormat format = PictureFormat::png;
    Theme theme = Theme::light;
    std::optional<int> cell{};       ///< Pixels a cell; by default, as many as suit the picture.
    std::optional<int> pixels{};     ///< The picture's longest side at most.
    std::optional<Rect> region{};    ///< By default, all of the pattern or of a finite world.
    std::vector<Caption> captions{}; ///< Only an SVG shows them.

    // The next three options are for a GIF.
    std::optional<int> frames{}; ///< By default one period, if there is one.
    BigInt step = 1;             ///< Generations a frame.
    int frames_a_second = 10;

    GameOptions game{};
    Monitor monitor{};
    std::function<void(const std::string&)> on_warning{};
};

/// Saves a picture fitted to the pattern. If the monitor stops it, returns false and leaves the
/// file as it was.
bool render(const Pattern& pattern, const RenderOptions& options, Storage& storage,
            const std::string& path);
/// Writes the picture to a sink. If the monitor stops it, the sink has only part of a file.
bool render(const Pattern& pattern, const RenderOptions& options, const ByteSink& out);

} // namespace damier::life
