#include "support/cell_sets.hpp"

#include <algorithm>
#include <set>

namespace damier::test {

CellSet cell_set(const Pattern& pattern) {
    CellSet cells;
    for (const auto& [place, state] : states_of(pattern)) cells[{place.x, place.y}] = state;
    return cells;
}

CellSet placed(const CellSet& cells, const Match& match) {
    CellSet moved;
    for (const auto& [place, state] : cells) {
        auto [x, y] = place;
        if (match.is_flipped) x = -x;
        for (int turn = 0; turn < match.quarter_turns; ++turn) x = -std::exchange(y, x);
        moved[{x + match.x.to_int64().value(), y + match.y.to_int64().value()}] = state;
    }
    return moved;
}

CellSet plain_halo(const CellSet& cells, int distance) {
    CellSet around;
    for (const auto& [place, state] : cells) {
        for (int dy = -distance; dy <= distance; ++dy) {
            for (int dx = -distance; dx <= distance; ++dx) {
                const std::pair near(place.first + dx, place.second + dy);
                if (!cells.contains(near)) around[near] = 1;
            }
        }
    }
    return around;
}

std::vector<CellSet> plain_parts(const CellSet& cells, int distance) {
    std::vector<CellSet> parts;
    for (CellSet rest = cells; !rest.empty();) {
        CellSet& part = parts.emplace_back();
        for (CellSet front{*rest.begin()}; !front.empty();) {
            const CellSet cell{*front.begin()};
            part.insert(rest.extract(cell.begin()->first));
            front.erase(front.begin());
            for (const auto& [near, one] : plain_halo(cell, distance)) {
                if (rest.contains(near)) front[near] = 1;
            }
        }
    }
    return parts;
}

std::vector<Match> plain_matches(const CellSet& cells, const std::vector<CellSet>& phases,
                                 const FindOptions& options) {
    std::vector<Match> matches;
    std::set<CellSet> seen;
    for (std::int64_t phase = 0; const CellSet& part : phases) {
        // Here the state 0 stands for a place that must be dead.
        CellSet tested = part;
        for (const CellSet& dead :
             {plain_halo(part, options.isolated ? 1 : 0), cell_set(options.dead)}) {
            for (const auto& [place, state] : dead) tested.emplace(place, 0);
        }
        for (int way = 0; way < (options.orientations ? 8 : 1); ++way) {
            Match match{phase, way >= 4, way % 4};
            if (phase > 0) match.rule = Rule();
            const CellSet shape = placed(tested, match);
            const auto first = placed(part, match).begin()->first;
            for (const auto& [place, state] : cells) {
                const std::int64_t dx = place.first - first.first;
                const std::int64_t dy = place.second - first.second;
                const auto agrees = [&](const auto& cell) {
                    const auto there = cells.find({cell.first.first + dx, cell.first.second + dy});
                    return (there == cells.end() ? 0 : there->second) == cell.second;
                };
                match.x = dx;
                match.y = dy;
                if (std::ranges::all_of(shape, agrees) && seen.insert(placed(part, match)).second)
                    matches.push_back(match);
            }
        }
        ++phase;
    }
    std::ranges::sort(matches, {}, [](const Match& match) {
        return std::tie(match.y, match.x, match.phase, match.is_flipped, match.quarter_turns);
    });
    return matches;
}

} // namespace damier::test
