#include "play/life/thumbnail.hpp"

#include "life/formats/load.hpp"
#include "life/model/access.hpp"
#include "play/life/view.hpp"

namespace damier::play {

Thumbnail::Thumbnail(const Pattern& pattern, Size size, int largest_scale)
    : world(pattern.world), pixels(static_cast<int>(size.width), static_cast<int>(size.height)) {
    Camera camera({1, 2, 3, 4, 6, 8, 10, 12, 16}, false);
    camera.resize(pixels.width, pixels.height);
    camera.fit(stored_bounds(pattern).value_or(Bounds{0, 0, 1, 1}), largest_scale);
    zoom = camera.viewport().zoom;
    pixels = magnify(life::rasterise(*life::Access::tree(pattern), camera.viewport()),
                     camera.scale(), camera.window());
}

std::optional<Pattern> glance_at(const Storage& storage, const std::string& source) {
    constexpr std::uint64_t largest_file = 4 << 20;
    constexpr std::uint64_t memory = 256 << 20;
    if (storage.status(source).size > largest_file) return std::nullopt;
    try {
        return life::open_stored(storage, source, {.memory = memory});
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

std::vector<PicturedObject> objects_to_picture(const Storage& storage, const Analysis& analysis,
                                               const Rule& rule) {
    constexpr std::size_t most_pictured = 200;
    const ObjectCounts counts =
        analysis.emitter ? analysis.emitter->output : analysis.objects.value_or(ObjectCounts());
    std::vector<std::pair<std::string, std::int64_t>> sorted(counts.begin(), counts.end());
    std::ranges::sort(sorted, {},
                      [](const auto& entry) { return std::pair(-entry.second, entry.first); });
    std::vector<PicturedObject> objects;
    for (const auto& [code, count] : sorted) {
        if (code.starts_with('x') && objects.size() < most_pictured)
            objects.push_back({life::parse_bytes(storage, code, code, {.rule = rule}),
                               describe(ObjectCounts{{code, count}}), code});
    }
    return objects;
}

} // namespace damier::play
