#include "figures/boum_figure.hpp"

#include "boum/rules/blast.hpp"
#include "play/boum/animation.hpp"

namespace damier::figures {
namespace {

constexpr Rgb page_colour = rgb(0xFFFFFF);
constexpr Rgb tray_colour = rgb(0x9AA1AD);
constexpr Rgb axis_colour = rgb(0x505866);

/// Draws one board. Places count in squares from its bottom-left corner, with y growing upward.
class BoardDrawer {
public:
    BoardDrawer(Figure& figure, const boum::Board& board, int left, int cell)
        : figure_(figure), board_(board), left_(left), bottom_((board.height() + 1) * cell),
          cell_(cell) {}

    void draw() {
        const int joint = std::max(1, cell_ / 40);
        figure_.shapes.emplace_back(Patch{left_ - joint, cell_ - joint,
                                          (board_.width() * cell_) + (2 * joint),
                                          (board_.height() * cell_) + (2 * joint), tray_colour});
        for (const boum::Square square : board_.squares()) {
            const boum::Tile& tile = board_[square];
            figure_.shapes.emplace_back(Patch{
                left_ + (square.x * cell_) + joint, bottom_ - ((square.y + 1) * cell_) + joint,
                cell_ - (2 * joint), cell_ - (2 * joint),
                tile.is_empty() ? page_colour : play::colours_of(tile).fill});
            if (!tile.is_empty()) draw_tile(square, tile);
        }
        for (int x = 0; x < board_.width(); ++x) write({x + 0.5, -0.25}, 0.2, axis_colour, x);
        for (int y = 0; y < board_.height(); ++y) write({-0.27, y + 0.5}, 0.2, axis_colour, y);
    }

    /// A slide is shown by arrowheads beyond the edge that the objects move toward.
    void mark(boum::Direction direction) {
        using enum boum::Direction;
        const bool is_sideways = direction == left || direction == right;
        const int length = is_sideways ? board_.width() : board_.height();
        const bool is_forward = direction == right || direction == up;
        const double base = is_forward ? length + 0.15 : -0.55;
        const double tip = base + (is_forward ? 0.18 : -0.18);
        for (int line = 0; line < (is_sideways ? board_.height() : board_.width()); ++line) {
            std::vector<Spot> head{{base, line + 0.3}, {tip, line + 0.5}, {base, line + 0.7}};
            for (Spot& point : head) point = is_sideways ? point : Spot{point.y, point.x};
            stroke(head, 0.07, play::blast_colour);
        }
    }

    /// A blast is shown by a frame in each square that it clears.
    void mark(boum::Square bomb) {
        for (const auto [x, y] : boum::blast_area(board_, {bomb})) {
            const double low = 0.06;
            const double high = 1 - low;
            stroke({{x + low, y + low},
                    {x + high, y + low},
                    {x + high, y + high},
                    {x + low, y + high},
                    {x + low, y + low}},
                   0.06, play::blast_colour);
        }
    }

    void point_to_next_board() {
        const Spot tip{board_.width() + 1.4, board_.height() / 2.0};
        stroke({{tip.x - 0.7, tip.y}, tip}, 0.05, axis_colour);
        stroke({{tip.x - 0.2, tip.y + 0.16}, tip, {tip.x - 0.2, tip.y - 0.16}}, 0.05, axis_colour);
    }

private:
    void draw_tile(boum::Square square, const boum::Tile& tile) {
        const Rgb ink = play::colours_of(tile).text;
        const Spot middle{square.x + 0.5, square.y + 0.5};
        if (!tile.is_bomb()) return write(middle, 0.34, ink, tile.value);
        const auto draw_arm = [&](double dx, double dy) {
            stroke({{middle.x - dx, middle.y - dy}, {middle.x + dx, middle.y + dy}}, 0.06, ink);
        };
        if (tile.kind != boum::Tile::Kind::cross) {
            draw_arm(0.22, 0);
            draw_arm(0, 0.22);
        }
        if (tile.kind != boum::Tile::Kind::plus) {
            draw_arm(0.16, 0.16);
            draw_arm(0.16, -0.16);
        }
        write({middle.x + 0.31, middle.y - 0.28}, 0.18, ink, tile.fuse);
    }

    [[nodiscard]] Spot in_pixels(Spot place) const {
        return {left_ + (place.x * cell_), bottom_ - (place.y * cell_)};
    }

    void stroke(std::vector<Spot> points, double width, Rgb colour) {
        for (Spot& point : points) point = in_pixels(point);
        figure_.shapes.emplace_back(PenStroke{std::move(points), width * cell_, colour});
    }

    void write(Spot centre, double height, Rgb colour, std::integral auto number) {
        figure_.shapes.emplace_back(
            fitted(in_pixels(centre), height * cell_, 0.8 * cell_, colour, std::to_string(number)));
    }

    Figure& figure_;
    const boum::Board& board_;
    int left_;
    int bottom_;
    int cell_;
};

} // namespace

Figure boum_figure(const boum::Board& board, const std::optional<ShownMove>& move,
                   std::optional<int> cell) {
    // Each board has a square of margin all round.
    const int columns = board.width() + 2;
    const int rows = board.height() + 2;
    const int side = cell.value_or(std::clamp(1024 / std::max(columns, rows), 40, 80));
    Figure figure{"Boum", (move ? 2 : 1) * columns * side, rows * side, page_colour};
    BoardDrawer before(figure, board, side, side);
    before.draw();
    if (!move) return figure;
    std::visit([&](auto action) { before.mark(action); }, move->action);
    before.point_to_next_board();
    BoardDrawer(figure, move->after, (columns + 1) * side, side).draw();
    return figure;
}

} // namespace damier::figures
