#include "life/engines/sparse/tube.hpp"

namespace damier::life::sparse {

Tube::Tube(const Topology& topology, TileMap& tiles)
    : tiles_(tiles), area_(topology.area()), horizontal_(topology.width() == 0),
      wraps_(topology.kind() == Topology::Kind::torus),
      girth_(horizontal_ ? area_.height : area_.width) {}

std::int64_t Tube::max_generations() const {
    return wraps_ ? std::min<std::int64_t>(girth_, 16) : 1;
}

Rect Tube::strip(std::int64_t start, std::int64_t thickness) const {
    return horizontal_ ? Rect{area_.x, area_.y + start, area_.width, thickness}
                       : Rect{area_.x + start, area_.y, thickness, area_.height};
}

std::vector<Planes> Tube::cut(Rect strip) const {
    std::vector<Planes> pieces;
    tiles_.for_each(strip, [&](PlanesView tile) {
        paste(pieces.emplace_back(intersection(tile.area, strip), tile.depth).span(), tile);
    });
    return pieces;
}

void Tube::extend(std::int64_t generations) const {
    if (!wraps_) return;
    for (const std::int64_t shift : {girth_, -girth_}) {
        for (Planes& piece : cut(strip(shift > 0 ? 0 : girth_ - generations, generations))) {
            const Rect from = piece.view().area;
            piece.move_to(horizontal_ ? Point{from.x, from.y + shift}
                                      : Point{from.x + shift, from.y});
            tiles_.write(piece.view());
        }
    }
}

void Tube::trim(std::int64_t generations) const {
    const std::int64_t reach = 2 * generations;
    for (const std::int64_t start : {-reach, girth_}) {
        for (const Planes& piece : cut(strip(start, reach))) {
            tiles_.write(Planes(piece.view().area, 1).view());
        }
    }
}

} // namespace damier::life::sparse
