#include <damier/grid.hpp>

#include "core/translate.hpp"
#include "life/model/soup.hpp"

#include <damier/error.hpp>

namespace damier {
namespace {

Point checked(Rect area, Point point) {
    if (area.contains(point)) return point;
    throw Error(tr("({}, {}) is outside the {}x{} grid whose top-left cell is ({}, {})", point.x,
                   point.y, area.width, area.height, area.x, area.y));
}

} // namespace

Grid::Grid(life::Planes planes) : planes_(std::make_unique<life::Planes>(std::move(planes))) {}
Grid::Grid(Rect area) : Grid(life::Planes(area, 1)) {}
Grid::Grid(const Grid& other) : Grid(*other.planes_) {}
Grid::Grid(Grid&& other) noexcept = default;
Grid::~Grid() = default;

Grid& Grid::operator=(Grid other) noexcept {
    planes_ = std::move(other.planes_);
    return *this;
}

Grid Grid::random(std::int64_t width, std::int64_t height, double density, std::uint64_t seed) {
    const life::Soup soup(width, height, density, seed);
    Grid grid(soup.area());
    soup.fill(grid.planes_->span());
    return grid;
}

Rect Grid::area() const { return planes_->view().area; }

Cell Grid::cell(std::int64_t x, std::int64_t y) const {
    return life::decode(life::code_at(planes_->view(), checked(area(), {x, y})));
}

void Grid::set_cell(std::int64_t x, std::int64_t y, Cell cell) {
    planes_->set(checked(area(), {x, y}), life::encode(cell));
}

std::uint64_t Grid::population() const { return life::population(planes_->view()); }

Grid::Iterator Grid::begin() const {
    return area().empty() ? end() : Iterator(this, {area().x, area().y});
}

Grid::Iterator Grid::end() const { return {this, {area().x, area().bottom()}}; }

Grid::Iterator& Grid::Iterator::operator++() {
    const Rect area = grid_->area();
    if (++at_.x == area.right()) at_ = {area.x, at_.y + 1};
    return *this;
}

Grid::Iterator Grid::Iterator::operator++(int) {
    const Iterator before = *this;
    ++*this;
    return before;
}

bool operator==(const Grid& a, const Grid& b) {
    return life::same_cells(a.planes_->view(), b.planes_->view());
}

} // namespace damier
