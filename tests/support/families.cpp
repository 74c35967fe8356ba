#include "support/families.hpp"

#include "core/geometry.hpp"
#include "support/edges.hpp"

#include <fmt/ranges.h>

#include <map>
#include <numeric>

namespace damier::test {
namespace {

using Numbers = std::vector<int>;

/// Each order in which a line's neighbours may be met.
std::vector<Numbers> orders_of(int count, const std::string& symmetry) {
    Numbers order(to_size(count));
    std::iota(order.begin(), order.end(), 0);
    std::vector<Numbers> orders{order};
    if (symmetry == "permute") {
        while (std::ranges::next_permutation(order).found) orders.push_back(order);
        return orders;
    }
    const int turns = symmetry == "reflect"            ? 2
                      : symmetry.starts_with("rotate") ? symmetry[6] - '0'
                                                       : 1;
    for (const int way : {1, symmetry.find("reflect") != std::string::npos ? -1 : 1}) {
        for (int turn = 0; turn < turns; ++turn) {
            for (int i = 0; i < count; ++i)
                order[to_size(i)] = (count + (way * i) + (turn * count / turns)) % count;
            orders.push_back(order);
        }
    }
    return orders;
}

struct PlainTable {
    std::vector<Point> neighbours;
    std::vector<Numbers> orders;
    /// The last name changes slowest.
    std::map<char, Numbers, std::greater<>> variables;
    /// A digit for a state, or a variable's letter.
    std::vector<std::string> lines;

    /// With a value for every variable that it repeats.
    [[nodiscard]] std::optional<int> outcome(const std::string& line, const Numbers& cells) const {
        for (const auto& [name, values] : variables) {
            if (std::ranges::count(line, name) < 2) continue;
            for (const int value : values) {
                std::string bound = line;
                std::ranges::replace(bound, name, static_cast<char>('0' + value));
                if (const auto found = outcome(bound, cells)) return found;
            }
            return std::nullopt;
        }
        const auto accepts = [&](char term, int state) {
            return term <= '9' ? term - '0' == state
                               : std::ranges::count(variables.at(term), state) > 0;
        };
        for (const Numbers& order : orders) {
            bool matches = accepts(line[0], cells[0]);
            for (std::size_t i = 0; i < order.size() && matches; ++i)
                matches = accepts(line[1 + i], cells[1 + to_size(order[i])]);
            if (matches) return line.back() - '0';
        }
        return std::nullopt;
    }

    int operator()(const Sight& at, Point, int) {
        Numbers cells{at(0, 0)};
        for (const auto [x, y] : neighbours)
            cells.push_back(at(static_cast<int>(x), static_cast<int>(y)));
        const auto [entry, is_new] = known.try_emplace(cells, cells[0]);
        for (std::size_t line = 0; is_new && line < lines.size(); ++line) {
            if (const auto found = outcome(lines[line], cells)) return entry->second = *found;
        }
        return entry->second;
    }

    std::map<Numbers, int> known{};
};

} // namespace

PlainRule random_table(Dice& dice) {
    struct Shape {
        std::string name;
        std::vector<Point> neighbours;
        std::vector<std::string> symmetries;
    };
    const auto shape = dice.pick<Shape>(
        {{"vonNeumann",
          {{0, -1}, {1, 0}, {0, 1}, {-1, 0}},
          {"none", "permute", "rotate4", "rotate4reflect", "reflect_horizontal"}},
         {"Moore",
          {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}},
          {"none", "rotate4", "rotate8", "rotate4reflect", "rotate8reflect", "reflect_horizontal"}},
         {"hexagonal",
          {{0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}},
          {"none", "rotate2", "rotate3", "rotate6", "rotate6reflect"}},
         {"oneDimensional", {{-1, 0}, {1, 0}}, {"none", "permute", "reflect"}}});
    const std::string symmetry = dice.pick(shape.symmetries);
    const int states = dice.between(2, 6);
    const auto count = static_cast<int>(shape.neighbours.size());
    PlainTable table{shape.neighbours, orders_of(count, symmetry), {}, {}};
    std::string text =
        fmt::format("@RULE Random\n@TABLE\nn_states:{}\nneighborhood:{}\nsymmetries:{}\n", states,
                    shape.name, symmetry);
    for (char name = 'a'; name <= 't'; ++name) {
        Numbers& values = table.variables[name];
        for (int state = 0, first = dice.between(0, states - 1); state < states; ++state) {
            if (state < 2 || !dice.one_in(4)) values.push_back((first + state) % states);
        }
        text += fmt::format("var {}={{{}}}\n", name, fmt::join(values, ","));
    }
    table.lines.emplace_back(count + 2, '0');
    for (int lines = dice.between(5, 25); lines > 0; --lines) {
        std::string& line = table.lines.emplace_back();
        for (int input = 0; input <= count; ++input)
            line += static_cast<char>(dice.one_in(5) ? '0' + dice.between(0, states - 1)
                                                     : 'a' + dice.between(0, 19));
        line += dice.one_in(2) ? line[to_size(dice.between(0, count))]
                               : static_cast<char>('0' + dice.between(0, states - 1));
    }
    for (const std::string& line : table.lines) text += fmt::format("{}\n", fmt::join(line, ","));
    return {text, table};
}

PlainRule random_larger_than_life(Dice& dice, bool in_golly_3) {
    const int range = dice.between(1, 4);
    const int states = dice.pick<int>({2, 2, 3, 6});
    const char shape = in_golly_3 ? dice.pick<char>({'M', 'N', 'C'})
                                  : dice.pick<char>({'M', 'N', 'C', '2', 'B', 'D', '+', 'X', '*',
                                                     '#', 'H', 'A', '3', 'L', 'G', 'W'});
    const int reach = shape == 'L' ? 2 * range : range;
    const int middle = dice.between(0, 1);
    std::string name(1, shape);
    std::vector<std::pair<Point, int>> weights;
    int most = 0;
    for (int y = -range; y <= range; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const int a = std::abs(x);
            const int b = std::abs(y);
            const std::map<char, int> by_shape{
                {'M', 1},
                {'N', a + b <= range},
                {'C', std::hypot(x, y) < range + 0.5},
                {'2', std::hypot(x, y) < range + 0.01},
                {'B', (a + b) % 2},
                {'D', 1 - ((a + b) % 2)},
                {'+', x * y == 0},
                {'X', a == b},
                {'*', x * y == 0 || a == b},
                {'#', a == 1 || b == 1},
                {'H', std::abs(x - y) <= range},
                {'A', x * y == 0 || x == y},
                {'3', (x * y == 0 && x + y < 0) || (x == y && x > 0)},
                {'L', a <= (y >= 0 ? reach - y : reach + y + 1)},
                {'G', (range + 1 - a) * (range + 1 - b)},
                {'W', dice.between(-1, 4)}};
            int weight = by_shape.at(shape);
            if (shape == 'W')
                name += weight < 0 ? "9" : std::to_string(weight);
            else if (x == 0 && y == 0)
                weight = middle + (shape == 'G' ? weight : 0);
            weights.emplace_back(Point{x, y}, weight);
            most += std::max(0, weight);
        }
    }
    const auto span = [&](int lowest) {
        const int least =
            dice.between(std::min(lowest, most), std::max(std::min(lowest, most), most / 2));
        return std::pair(least, dice.between(least, most));
    };
    const auto survival = span(1);
    const auto birth = span(states == 2 && !in_golly_3 && dice.one_in(3) ? -most : 1);
    const std::string text =
        fmt::format("R{},C{},M{},S{}..{},B{}..{},N{}", range, states, middle, survival.first,
                    survival.second, std::max(0, birth.first), std::max(0, birth.second), name);
    const auto lives = [=](int state, int count) {
        const auto [least, highest] = state == 1 ? survival : birth;
        return count >= std::max(0, least) && count <= std::max(0, highest);
    };
    int total = 0;
    for (const auto& weight : weights) total += weight.second;
    const auto background = [=](int generation) {
        return lives(0, 0) && (lives(1, total) || generation % 2 == 1) ? 1 : 0;
    };
    return {text,
            [=](const Sight& at, Point place, int generation) {
                const int flip = shape == 'L' && (place.x + place.y) % 2 != 0 ? -1 : 1;
                const int before = background(generation);
                int count = 0;
                for (const auto& [offset, weight] : weights)
                    count += (at(static_cast<int>(offset.x), flip * static_cast<int>(offset.y)) ^
                              before) == 1
                                 ? weight
                                 : 0;
                const int state = at(0, 0) ^ before;
                const int next = state < 2 && lives(state, count) ? 1
                                 : state == 0                     ? 0
                                                                  : (state + 1) % states;
                return next ^ background(generation + 1);
            },
            true};
}

PlainRule random_margolus(Dice& dice) {
    Numbers results(16);
    for (int& result : results) result = dice.between(0, 15);
    const bool flickers = dice.one_in(2);
    results[0] = flickers ? 15 : 0;
    if (flickers) results[15] = 0;
    return {fmt::format("M{}", fmt::join(results, ",")),
            [=](const Sight& at, Point place, int generation) {
                const auto x = static_cast<int>(floor_mod(place.x + generation, 2));
                const auto y = static_cast<int>(floor_mod(place.y + generation, 2));
                int block =
                    at(-x, -y) + (2 * at(1 - x, -y)) + (4 * at(-x, 1 - y)) + (8 * at(1 - x, 1 - y));
                if (flickers && generation % 2 == 1) block ^= 15;
                const int alive = (results[to_size(block)] >> (x + (2 * y))) & 1;
                return flickers && generation % 2 == 0 ? 1 - alive : alive;
            }};
}

Grid plain_step(const PlainRule& rule, const Topology& topology, const Grid& cells,
                int generation) {
    const Rect area = cells.area();
    const Edges edges(topology);
    Numbers states;
    for (const Grid::Entry entry : cells) states.push_back(entry.cell.state());
    const Point corner =
        rule.counts_from_corner ? Point{topology.width() / 2, topology.height() / 2} : Point{};
    Grid next(area);
    for (std::int64_t y = area.y; y < area.bottom(); ++y) {
        for (std::int64_t x = area.x; x < area.right(); ++x) {
            const auto at = [&](int dx, int dy) {
                const Point point{x + dx, y + dy};
                const auto seen = area.contains(point) ? point : edges.seen_at(point);
                if (!seen || !area.contains(*seen)) return 0;
                return states[to_size(((seen->y - area.y) * area.width) + seen->x - area.x)];
            };
            next.set_cell(x, y,
                          Cell::in_state(rule.next(at, {x + corner.x, y + corner.y}, generation)));
        }
    }
    return next;
}

Grid random_states(Dice& dice, int states, Rect area) {
    Grid cells(area);
    for (std::int64_t y = area.y; y < area.bottom(); ++y) {
        for (std::int64_t x = area.x; x < area.right(); ++x)
            cells.set_cell(x, y, Cell::in_state(dice.one_in(2) ? 0 : dice.between(1, states - 1)));
    }
    return cells;
}

} // namespace damier::test
