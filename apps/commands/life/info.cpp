#include "commands/life/commands.hpp"
#include "commands/life/sources.hpp"
#include "life/formats/formats.hpp"
#include "life/model/world.hpp"

namespace damier::cli {
namespace {

SourceReport information_on(const Start& start) {
    const Pattern& pattern = start.pattern;
    const auto& [name, author, comments] = pattern.description;
    const auto box = pattern.bounds();
    const Json json{{"name", name},
                    {"author", author},
                    {"comments", comments},
                    {"format", start.format->key},
                    {"rule", life::rule_string(pattern.world)},
                    {"generation", json_integer(pattern.generation)},
                    {"population", json_integer(pattern.population())},
                    {"bounds", json_bounds(box)}};

    std::string text = tr_marked(start.format->title);
    const auto line = [&](std::string_view label, std::string_view value) {
        if (!value.empty()) text += fmt::format("\n  {:<12}{}", label, value);
    };
    line(tr("Name"), name);
    line(tr("Author"), author);
    line(tr("Rule"), life::rule_string(pattern.world));
    line(tr("Generation"), with_commas(pattern.generation));
    line(tr("Population"), with_commas(pattern.population()));
    if (box) line(tr("Bounds"), describe_bounds(*box));
    for (const std::string& comment : comments) text += "\n  " + comment;
    return {json, text};
}

} // namespace

ExitStatus life_info(const InfoFlags& flags) {
    return for_each_source(flags.sources, flags.world, flags.json, information_on);
}

} // namespace damier::cli
