#include "support/every_pattern.hpp"

#include "life/rules/body.hpp"
#include "life/rules/notation.hpp"

#include <map>

namespace damier::test {
namespace {

std::pair<std::int64_t, std::int64_t> turned_point(std::int64_t x, std::int64_t y, unsigned way) {
    if (way >= 4) std::swap(x, y);
    return {way % 2 == 1 ? -x : x, way % 4 >= 2 ? -y : y};
}

unsigned turned_neighbourhood(unsigned cells, unsigned way) {
    unsigned turned = 0;
    for (int i = 0; i < 9; ++i) {
        const auto [x, y] = turned_point((i % 3) - 1, (i / 3) - 1, way);
        if ((cells & (256U >> i)) != 0) turned |= 256U >> ((3 * y) + x + 4);
    }
    return turned;
}

Points at_origin(const Points& cells) {
    return cells.empty() ? cells
                         : moved_points(cells, {-cells.begin()->first, -cells.begin()->second});
}

} // namespace

TinyLife::TinyLife(const Rule& rule) {
    for (unsigned cells = 0; cells < 512; ++cells) lives_.at(cells) = lives(rule, cells);
    for (unsigned way = 0; way < 8; ++way) {
        bool is_symmetry = true;
        for (unsigned cells = 0; cells < 512; ++cells)
            is_symmetry &= lives_.at(cells) == lives_.at(turned_neighbourhood(cells, way));
        if (is_symmetry) symmetries_.push_back(way);
    }
}

bool TinyLife::background(int generation) const {
    return lives_.front() && (lives_.back() || generation % 2 != 0);
}

Points TinyLife::next(const Points& cells, int generation) const {
    constexpr std::int64_t side = 20;
    constexpr std::int64_t origin = 8;
    std::array<unsigned, side * side> seen{};
    for (const auto& [x, y] : cells) {
        for (int i = 0; i < 9; ++i) {
            seen.at(static_cast<std::size_t>(((x + origin + 1 - (i % 3)) * side) + y + origin + 1 -
                                             (i / 3))) |= 256U >> i;
        }
    }
    Points next;
    const unsigned inversion = background(generation) ? 511 : 0;
    const bool next_background = background(generation + 1);
    for (std::int64_t place = 0; const unsigned around : seen) {
        if (around != 0 && lives_.at(around ^ inversion) != next_background)
            next.emplace_hint(next.end(), (place / side) - origin, (place % side) - origin);
        ++place;
    }
    return next;
}

std::vector<Points> TinyLife::cycle(const Points& cells, int longest) const {
    std::vector<Points> phases{cells};
    for (int generation = 1; generation <= longest; ++generation) {
        phases.push_back(next(phases.back(), generation - 1));
        if (background(generation) == background(0) && phases.back().size() == cells.size() &&
            at_origin(phases.back()) == at_origin(cells))
            return phases;
    }
    return {};
}

Points TinyLife::shape(const Points& cells) const {
    std::set<Points> images;
    for (const unsigned way : symmetries_) {
        Points image;
        for (const auto& [x, y] : cells) image.insert(turned_point(x, y, way));
        images.insert(at_origin(image));
    }
    return *images.begin();
}

Points TinyLife::shape_of_cycle(const std::vector<Points>& phases) const {
    std::set<Points> shapes;
    for (int generation = 0; const Points& phase : phases) {
        if (background(generation++) == background(0)) shapes.insert(shape(phase));
    }
    return *shapes.begin();
}

std::vector<Points> every_pattern(Rect box) {
    std::vector<Points> patterns(1);
    for (std::int64_t i = 0; i < box.width * box.height; ++i) {
        for (Points cells : std::vector(patterns)) {
            cells.emplace(box.x + (i % box.width), box.y + (i / box.width));
            patterns.push_back(std::move(cells));
        }
    }
    patterns.erase(patterns.begin());
    return patterns;
}

Points moved_points(const Points& cells, Point by) {
    Points moved;
    for (const auto& [x, y] : cells) moved.emplace_hint(moved.end(), x + by.x, y + by.y);
    return moved;
}

bool lies_within(const Points& cells, Rect box) {
    return std::ranges::all_of(
        cells, [&](const auto& cell) { return box.contains({cell.first, cell.second}); });
}

Rule lively_rule(Dice& dice, RuleKind kind) {
    life::RuleTable table;
    for (unsigned cells = 1; cells < 512; ++cells) {
        const int count = life::neighbour_count(cells);
        const bool is_alive = (cells & life::centre) != 0;
        unsigned alike =
            kind == RuleKind::lopsided ? cells : std::min(cells, turned_neighbourhood(cells, 1));
        if (kind == RuleKind::totalistic) {
            const unsigned first = (1U << count) - 1;
            alike = (first & 15) | ((first & ~15U) << 1) | (cells & life::centre);
        }
        table[cells] =
            alike < cells ? table[alike] : (is_alive || count > 1) && dice.between(1, 5) <= 2;
    }
    if (kind == RuleKind::with_b0) {
        // The differences from the background then follow laws that are about as lively.
        const bool stays_alive = dice.one_in(3);
        const life::RuleTable plain = table;
        for (unsigned cells = 0; cells < 512; ++cells)
            table[cells] = stays_alive || std::popcount(cells) > 4
                               ? plain[cells ^ 511] != stays_alive
                               : !plain[cells];
    }
    return Rule::parse(life::spell_rule({.table = table}));
}

Rule with_planted_cycle(Dice& dice, const Rule& rule, Rect box, int period, Point shift,
                        bool is_mirrored) {
    const TinyLife life(rule);
    for (int attempt = 0; attempt < 300; ++attempt) {
        std::vector<Points> phases(static_cast<std::size_t>(period));
        for (Points& phase : phases) {
            for (int cells = dice.between(2, 6); cells > 0; --cells) {
                const int x = dice.between(0, static_cast<int>(box.width) - 1);
                const int y = dice.between(0, static_cast<int>(box.height) - 1);
                phase.insert({{x, y}, {is_mirrored ? box.width - 1 - x : x, y}});
            }
        }
        phases.push_back(moved_points(phases.front(), shift));
        std::map<unsigned, bool> needs{{0, lives(rule, 0)}, {511, lives(rule, 511)}};
        const auto can_step = [&](int generation) {
            const auto now = phases.begin() + generation;
            std::map<std::pair<std::int64_t, std::int64_t>, unsigned> seen;
            for (const auto& cell : now[1]) seen[cell] = 0;
            for (const auto& [x, y] : *now) {
                for (int i = 0; i < 9; ++i) seen[{x + 1 - (i % 3), y + 1 - (i / 3)}] |= 256U >> i;
            }
            return std::ranges::all_of(seen, [&](const auto& cell) {
                const unsigned around = cell.second ^ (life.background(generation) ? 511 : 0);
                const bool next = now[1].contains(cell.first) != life.background(generation + 1);
                return needs.try_emplace(around, next).first->second == next &&
                       needs.try_emplace(turned_neighbourhood(around, life.has_mirror() ? 1 : 0),
                                         next)
                               .first->second == next;
            });
        };
        int generation = 0;
        while (generation < period && can_step(generation)) ++generation;
        if (generation < period) continue;
        life::RuleTable table = life::RuleBody::of(rule).table;
        for (const auto& [around, next] : needs) table[around] = next;
        return Rule::parse(life::spell_rule({.table = table}));
    }
    return rule;
}

} // namespace damier::test
