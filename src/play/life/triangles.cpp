#include "play/life/triangles.hpp"

#include "life/rules/body.hpp"

namespace damier::play {

std::optional<int> parity_of_triangles(const World& world) {
    const auto* counting = std::get_if<life::Counting>(&life::RuleBody::of(world.rule).law);
    if (counting == nullptr || !counting->alternates) return std::nullopt;
    // The triangles of a bounded world alternate from its top left corner.
    return static_cast<int>(((world.topology.width() / 2) + (world.topology.height() / 2)) % 2);
}

life::Raster magnify_as_triangles(const life::Raster& cells, const Camera& camera) {
    const int scale = camera.scale();
    const Rect window = camera.window();
    const life::Viewport view = camera.viewport();
    const int first_parity = camera.points_down(view.x, view.y) ? 0 : 1;
    life::Raster screen(static_cast<int>(window.width), static_cast<int>(window.height));
    std::vector<int> owners(to_size(screen.width) + 1); // Each dot of a row belongs to that column.
    for (int y = 0; y < screen.height; ++y) {
        const auto [row, down] = std::div(static_cast<int>(window.y) + y, scale);
        for (int x = 0; x <= screen.width; ++x) {
            const auto [column, across] = std::div(static_cast<int>(window.x) + x, scale);
            owners[to_size(x)] =
                column + camera.triangle_at({across, down}, (column + row) % 2 == first_parity);
        }
        for (int x = 0; x < screen.width; ++x) {
            const int owner = owners[to_size(x)];
            if (down == scale - 1 || owner != owners[to_size(x) + 1]) {
                screen.at(x, y) = life::grid_ink;
            } else if (owner >= 0 && owner < cells.width) {
                screen.at(x, y) = cells.at(owner, row);
            }
        }
    }
    return screen;
}

} // namespace damier::play
