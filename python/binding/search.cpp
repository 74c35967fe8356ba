// damier/search.py gives these functions their keywords, and makes classes of their results.

#include "binding/support.hpp"

namespace damier::python {
namespace {

using SketchOrText = std::variant<Pattern, std::string>;
/// The count, the threads, the memory, the seconds and the checkpoint.
using SearchLimits = std::tuple<std::int64_t, std::uint8_t, std::uint64_t, std::optional<double>,
                                std::optional<std::filesystem::path>>;

search::Sketch to_sketch(const SketchOrText& source, const std::optional<RuleOrName>& rule) {
    const auto* text = std::get_if<std::string>(&source);
    search::Sketch sketch =
        text != nullptr ? search::parse_sketch(*text) : std::get<Pattern>(source);
    if (rule) sketch.pattern.world.rule = to_rule(*rule);
    return sketch;
}

/// Returns the fields of the answer, in their order.
template <class Ask> auto answer_within(const SearchLimits& limits, Ask ask) {
    const search::Answer answer = released([&](const Monitor& monitor) {
        const auto& [count, threads, memory, seconds, checkpoint] = limits;
        return ask({count, threads, memory, seconds, checkpoint.value_or(""), monitor});
    });
    std::vector<std::pair<Pattern, std::string>> found;
    found.reserve(answer.found.size());
    for (const search::Find& find : answer.found) found.emplace_back(find.pattern, find.apgcode);
    std::optional<std::string_view> cutoff;
    if (answer.stopped_by) cutoff = to_string(*answer.stopped_by);
    return std::tuple(to_string(answer.result), found, answer.bounds, answer.complete,
                      answer.garden_of_eden, cutoff, answer.partial);
}

} // namespace

void bind_search(nb::module_& module) {
    using search::SearchOptions;
    using AnyRule = std::optional<RuleOrName>;
    module
        .def(
            "search_parent",
            [](const SketchOrText& target, const AnyRule& rule, int generations, bool fewest,
               std::optional<int> margin, const SearchLimits& limits) {
                return answer_within(
                    limits, [&, sketch = to_sketch(target, rule)](const SearchOptions& options) {
                        return search::parent(sketch, {generations, fewest, margin}, options);
                    });
            },
            "target"_a, "rule"_a.none(), "generations"_a, "fewest"_a, "margin"_a.none(), "limits"_a)
        .def(
            "search_still",
            [](const SketchOrText& start, const AnyRule& rule, bool fewest,
               std::optional<int> margin, const SearchLimits& limits) {
                return answer_within(
                    limits, [&, sketch = to_sketch(start, rule)](const SearchOptions& options) {
                        return search::still(sketch, {fewest, margin}, options);
                    });
            },
            "start"_a, "rule"_a.none(), "fewest"_a, "margin"_a.none(), "limits"_a)
        .def(
            "search_oscillator",
            [](const std::optional<SketchOrText>& drawing, const AnyRule& rule, int period,
               std::pair<int, int> box, const std::string& symmetry, bool fewest,
               const SearchLimits& limits) {
                search::OscillatorQuery query{
                    period, box.first, box.second, symmetry, rule ? to_rule(*rule) : Rule(),
                    fewest};
                if (drawing) query.drawing = to_sketch(*drawing, rule);
                return answer_within(limits, [&](const SearchOptions& options) {
                    return search::oscillator(query, options);
                });
            },
            "drawing"_a.none(), "rule"_a.none(), "period"_a, "box"_a, "symmetry"_a, "fewest"_a,
            "limits"_a)
        .def(
            "search_ship",
            [](const std::string& speed, std::pair<int, int> box, bool diagonal,
               const std::string& symmetry, const RuleOrName& rule, bool fewest,
               const SearchLimits& limits) {
                const search::ShipQuery query{speed,    box.first,     box.second, diagonal,
                                              symmetry, to_rule(rule), fewest};
                return answer_within(limits, [&](const SearchOptions& options) {
                    return search::ship(query, options);
                });
            },
            "speed"_a, "box"_a, "diagonal"_a, "symmetry"_a, "rule"_a, "fewest"_a, "limits"_a);
}

} // namespace damier::python
