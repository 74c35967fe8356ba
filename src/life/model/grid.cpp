#include <damier/grid.hpp>

#include "core/translate.hpp"
#include "life/model/grid_text.hpp"
#include "life/model/soup.hpp"

#include <damier/error.hpp>

#include <ostream>

namespace damier {
namespace {

Point checked(Rect area, Point point) {
    if (area.contains(point)) return point;
    throw Error(tr("({}, {}) is outside the {}x{} grid whose top-left cell is ({}, {})", point.x,
                   point.y, area.width, area.height, area.x, area.y));
}

Point position_of(Rect area, std::int64_t row, std::int64_t column) {
    if (Rect{0, 0, area.width, area.height}.contains({column, row}))
        return {area.x + column, area.y + row};
    throw Error(tr("the cell at row {}, column {} is outside the grid of {} and {}, which count "
                   "from 0",
                   row, column, counted(area.height, Unit::row),
                   counted(area.width, Unit::column)));
}

char symbol_of(Cell cell) {
    if (!cell.is_viable()) return 'X';
    if (!cell.is_alive()) return cell.state() == 0 ? '.' : '+';
    return cell.age() == 1 ? 'O' : static_cast<char>('0' + cell.age());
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

Cell Grid::at(std::int64_t row, std::int64_t column) const {
    const auto [x, y] = position_of(area(), row, column);
    return cell(x, y);
}

void Grid::set_at(std::int64_t row, std::int64_t column, Cell cell) & {
    planes_->set(position_of(area(), row, column), life::encode(cell));
}

int Grid::live_neighbours_at(std::int64_t row, std::int64_t column, Edges edges) const {
    const Rect indices{0, 0, width(), height()};
    // The loop counts the cell itself too.
    int count = at(row, column).is_alive() ? -1 : 0;
    for (std::int64_t down = row - 1; down <= row + 1; ++down) {
        for (std::int64_t across = column - 1; across <= column + 1; ++across) {
            if (edges == Edges::dead && !indices.contains({across, down})) continue;
            if (at(floor_mod(down, height()), floor_mod(across, width())).is_alive()) ++count;
        }
    }
    return count;
}

Cell Grid::cell(std::int64_t x, std::int64_t y) const {
    return life::decode(life::code_at(planes_->view(), checked(area(), {x, y})));
}

void Grid::set_cell(std::int64_t x, std::int64_t y, Cell cell) & {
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

std::ostream& operator<<(std::ostream& out, const Grid& grid) {
    bool has_live = false;
    bool has_others = false;
    for (std::int64_t row = 0; row < grid.height(); ++row) {
        std::string line;
        for (std::int64_t column = 0; column < grid.width(); ++column)
            line += symbol_of(grid.at(row, column));
        has_live |= line.find_first_not_of(".X+") != std::string::npos;
        has_others |= line.find_first_of("X+") != std::string::npos;
        out << line << '\n';
    }
    if (has_others && !has_live) out << life::no_live_cells_note << '\n';
    return out;
}

} // namespace damier
