#include "support/plain_separation.hpp"

#include "support/life.hpp"

#include <fmt/format.h>

#include <cmath>
#include <sstream>

namespace damier::test {
namespace {

class PlainSeparation {
public:
    PlainSeparation(const Rule& rule, int period) : rule_(rule), period_(period) {}

    ObjectCounts count(const Points& cells) {
        for (const Points& cluster : connected(cells, 2)) divide(connected(cluster, 1));
        return counts_;
    }

private:
    [[nodiscard]] Points step(const Points& cells) const {
        std::map<Points::value_type, unsigned> neighbourhoods;
        for (const auto& [x, y] : cells) {
            for (int i = 0; i < 9; ++i)
                neighbourhoods[{x + (i % 3) - 1, y + (i / 3) - 1}] |= 1U << i;
        }
        Points next;
        for (const auto& [cell, neighbourhood] : neighbourhoods) {
            if (lives(rule_, neighbourhood)) next.insert(cell);
        }
        return next;
    }

    /// `cells` in groups whose marks over a period come within `reach` of each other.
    [[nodiscard]] std::vector<Points> connected(const Points& cells, int reach) const {
        Points marks;
        Points now = cells;
        for (int i = 0; i <= period_; ++i, now = step(now)) marks.insert(now.begin(), now.end());
        std::vector<Points> groups;
        while (!marks.empty()) {
            Points group;
            for (std::vector open{marks.extract(marks.begin()).value()}; !open.empty();) {
                const auto [x, y] = open.back();
                open.pop_back();
                if (cells.contains({x, y})) group.emplace(x, y);
                for (int dy = -reach; dy <= reach; ++dy) {
                    for (int dx = -reach; dx <= reach; ++dx) {
                        if (marks.erase({x + dx, y + dy}) > 0) open.emplace_back(x + dx, y + dy);
                    }
                }
            }
            if (!group.empty()) groups.push_back(group);
        }
        return groups;
    }

    static Points united(const std::vector<Points>& groups) {
        Points all;
        for (const Points& group : groups) all.insert(group.begin(), group.end());
        return all;
    }

    [[nodiscard]] bool are_independent(std::vector<Points> groups) const {
        Points whole = united(groups);
        for (int i = 0; i < period_; ++i) {
            whole = step(whole);
            for (Points& group : groups) group = step(group);
            if (united(groups) != whole) return false;
        }
        return true;
    }

    void divide(const std::vector<Points>& islands) {
        for (std::size_t colours = 2; colours <= std::min<std::size_t>(3, islands.size());
             ++colours) {
            const auto colourings = static_cast<std::size_t>(std::pow(colours, islands.size() - 1));
            for (std::size_t colouring = 1; colouring < colourings; ++colouring) {
                std::vector<std::vector<Points>> parts(colours);
                for (std::size_t rest = colouring; const Points& island : islands) {
                    parts[rest % colours].push_back(island);
                    rest /= colours;
                }
                std::vector<Points> groups(colours);
                std::ranges::transform(parts, groups.begin(), united);
                if (std::ranges::count(groups, Points()) > 0 || !are_independent(groups)) continue;
                for (const auto& part : parts) divide(part);
                return;
            }
        }
        ++counts_[name_of(united(islands))];
    }

    std::string name_of(const Points& cells) {
        std::string text = "#Life 1.06\n";
        for (const auto& [x, y] : cells)
            text += fmt::format("{} {}\n", x - cells.begin()->first, y - cells.begin()->second);
        std::string& name = names_[text];
        if (name.empty()) {
            const Analysis found =
                analyze(parse_pattern(text, {.rule = rule_}), {.max_generations = period_});
            name = found.delay == 0 && !found.apgcode.empty() ? found.apgcode : "unsettled";
        }
        return name;
    }

    Rule rule_;
    int period_;
    ObjectCounts counts_;
    std::map<std::string, std::string> names_;
};

} // namespace

ObjectCounts separate_plainly(const Pattern& settled, int period) {
    Points cells;
    const std::string text = to_text(settled, Format::life106);
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        Points::value_type cell;
        if (std::istringstream(line) >> cell.first >> cell.second) cells.insert(cell);
    }
    return PlainSeparation(settled.world.rule, period).count(cells);
}

} // namespace damier::test
