#include "commands/life/search_report.hpp"

#include "commands/json.hpp"
#include "core/geometry.hpp"
#include "core/translate.hpp"

#include <damier/objects.hpp>
#include <damier/transforms.hpp>

#include <sstream>

namespace damier::cli {
namespace {

std::string rle_of(const Pattern& pattern) {
    std::ostringstream text;
    write_pattern(pattern, text);
    return text.str();
}

Rect box_of_find(const Pattern& pattern) { return to_rect(pattern.bounds().value()).value(); }

Json find_as_json(const search::Find& find) {
    Json json{{"rle", rle_of(find.pattern)},
              {"population", json_integer(find.pattern.population())},
              {"bounds", json_bounds(find.pattern.bounds())}};
    if (!find.apgcode.empty()) json["apgcode"] = find.apgcode;
    return json;
}

std::string find_as_text(const search::Find& find) {
    constexpr std::int64_t longest_drawn_side = 60;
    const Rect box = box_of_find(find.pattern);
    std::string heading = tr("Found {} in {}x{}", counted(find.pattern.population(), Unit::cell),
                             box.width, box.height);
    if (!find.apgcode.empty()) heading = labelled(heading, find.apgcode);
    if (const std::string name = common_name(find.apgcode);
        !name.empty() && find.pattern.world.rule == Rule())
        heading += fmt::format(" ({})", name);
    std::ostringstream text;
    text << heading << '\n';
    if (std::max(box.width, box.height) <= longest_drawn_side) text << find.pattern.grid(box);
    text << rle_of(find.pattern) << '\n';
    return text.str();
}

std::string conclusion_of(const search::Answer& answer, bool is_fewest) {
    using Cutoff = search::Answer::Cutoff;
    if (answer.garden_of_eden) return tr("There is none: the pattern is a Garden of Eden.");
    if (answer.result == search::Answer::Verdict::none) return tr("There is none.");
    if (answer.stopped_by == Cutoff::seconds) return tr("Stopped, since the time ran out.");
    if (answer.stopped_by == Cutoff::memory) return tr("Stopped, since it needs more --memory.");
    if (answer.stopped_by == Cutoff::monitor) return tr("Stopped by a signal.");
    if (answer.complete) return tr("There is no other.");
    return is_fewest ? tr("No other has fewer cells.") : tr("There may be others.");
}

} // namespace

std::string answer_as_json(const search::Answer& answer, bool is_for_parents, double seconds) {
    Json json{{"result", to_string(answer.result)}, {"found", Json::array()}};
    for (const search::Find& find : answer.found) json["found"].push_back(find_as_json(find));
    if (is_for_parents) json["garden_of_eden"] = answer.garden_of_eden;
    json["bounds"] = answer.bounds;
    json["complete"] = answer.complete;
    json["stopped_by"] = answer.stopped_by ? Json(to_string(*answer.stopped_by)) : Json();
    json["partial"] = answer.partial ? find_as_json({*answer.partial}) : Json();
    json["seconds"] = seconds;
    return json.dump() + '\n';
}

std::string describe_partial(const Pattern& partial) {
    return tr("The best partial result has {}:\n{}", counted(partial.population(), Unit::cell),
              rle_of(partial));
}

std::string answer_as_text(const search::Answer& answer, bool is_fewest) {
    std::string text;
    for (const search::Find& find : answer.found) text += find_as_text(find);
    if (answer.partial && answer.stopped_by) text += describe_partial(*answer.partial) + '\n';
    return text + fmt::format("{}\n{}\n", labelled(tr("Searched"), answer.bounds),
                              conclusion_of(answer, is_fewest));
}

Pattern side_by_side(const std::vector<search::Find>& finds) {
    constexpr std::int64_t gap = 20;
    std::vector<Point> cells;
    const Rect first = box_of_find(finds.front().pattern);
    for (std::int64_t x = first.x; const search::Find& find : finds) {
        const Rect box = box_of_find(find.pattern);
        for (const Point cell : live_cells(find.pattern))
            cells.push_back({cell.x - box.x + x, cell.y - box.y + first.y});
        x += box.width + gap;
    }
    Pattern all = pattern_from_cells(cells);
    all.world = finds.front().pattern.world;
    all.generation = finds.front().pattern.generation;
    return all;
}

} // namespace damier::cli
