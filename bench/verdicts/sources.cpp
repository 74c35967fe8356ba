#include "verdicts/sources.hpp"

#include <damier/error.hpp>
#include <damier/pattern_files.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <random>

namespace damier::verdicts {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> files_at(const fs::path& path) {
    if (!fs::exists(path)) throw Error(path.string() + " does not exist");
    if (!fs::is_directory(path)) return {path};
    std::vector<fs::path> files;
    for (const fs::path& file : fs::recursive_directory_iterator(path)) {
        if (file.extension() == ".rle" || file.extension() == ".sss") files.push_back(file);
    }
    std::ranges::sort(files);
    return files;
}

/// The collection of glider guns ends each name with the period, as in `p00445_1_p00151`.
std::int64_t spacing_named_by(const fs::path& file) {
    const std::string stem = file.stem();
    const std::string last = stem.substr(stem.rfind('_') + 1);
    const bool is_period = last.size() == 6 && last[0] == 'p' &&
                           last.find_first_not_of("0123456789", 1) == std::string::npos;
    return is_period ? std::stoll(last.substr(1)) : 0;
}

/// A line is `population, rule, dx, dy, period, rle`, and perhaps remarks. A comma within a rule
/// has no space after it.
void read_ships(const fs::path& file, std::vector<Source>& ships) {
    std::ifstream in(file);
    if (!in) throw Error(file.string() + " cannot be read");
    int number = 0;
    for (std::string line; std::getline(in, line);) {
        ++number;
        if (line.empty() || line[0] == '#') continue;
        std::vector<std::string> fields;
        for (std::size_t from = 0; from <= line.size();) {
            const std::size_t to = std::min(line.find(", ", from), line.size());
            fields.push_back(line.substr(from, to - from));
            from = to + 2;
        }
        const std::string name = fmt::format("{}:{}", file.string(), number);
        if (fields.size() < 6) throw Error(name + " has fewer than six fields");
        const auto value = [&](std::size_t i) {
            return std::strtoll(fields[i].c_str(), nullptr, 10);
        };
        ships.push_back({.name = name,
                         .rle = fmt::format("x = 0, y = 0, rule = {}\n{}\n", fields[1], fields[5]),
                         .period = value(4),
                         .shift = {value(2), value(3)}});
    }
}

} // namespace

Pattern Source::open() const { return rle.empty() ? load_pattern(name) : parse_pattern(rle); }

bool Source::agrees_with(const Analysis& analysis) const {
    if (spacing > 0) {
        if (!analysis.emitter) return false;
        std::int64_t ships = 0;
        for (const auto& [apgcode, count] : analysis.emitter->output) ships += count;
        return analysis.emitter->period == spacing * ships;
    }
    return period == 0 || (analysis.is_cycle() && analysis.period == period &&
                           std::minmax({std::abs(analysis.dx), std::abs(analysis.dy)}) ==
                               std::minmax({std::abs(shift.x), std::abs(shift.y)}));
}

std::vector<Source> sources_in(const std::vector<fs::path>& paths, std::size_t ships,
                               std::uint64_t seed) {
    std::vector<Source> sources;
    std::vector<Source> lines;
    for (const fs::path& path : paths) {
        for (const fs::path& file : files_at(path)) {
            if (file.extension() == ".sss") {
                read_ships(file, lines);
            } else {
                sources.push_back({.name = file, .spacing = spacing_named_by(file)});
            }
        }
    }
    // std::sample would choose differently under each standard library.
    std::mt19937_64 random(seed);
    for (std::size_t i = 0; i < std::min(ships, lines.size()); ++i) {
        std::swap(lines[i], lines[i + (random() % (lines.size() - i))]);
        sources.push_back(lines[i]);
    }
    return sources;
}

} // namespace damier::verdicts
