#include "web/bridge/link.hpp"

#include "core/text.hpp"
#include "life/formats/load.hpp"
#include "life/model/world.hpp"
#include "life/rules/body.hpp"
#include "play/wording.hpp"

#include <damier/error.hpp>

#include <sstream>

namespace damier::web {

std::string as_link_text(const Storage& storage, const Pattern& pattern) {
    std::ostringstream out;
    write_pattern(pattern, out, {.format = Format::rle});
    // Whoever follows a link has none of the rule files that were opened here.
    if (const auto& file = life::RuleBody::of(pattern.world.rule).file;
        file && storage.status(file->place).is_file)
        out << file->text;
    return out.str();
}

Link::Link(const play::Host& host, std::map<std::string, std::string> fields) {
    // Each field that is read is taken out, so that any other can be reported.
    const auto take = [&](const char* name, const std::string& otherwise, auto parse) {
        const auto field = fields.extract(name);
        if (field) start.emplace_back(name, field.mapped());
        try {
            return parse(field ? field.mapped() : otherwise);
        } catch (const Error& error) {
            throw Error(labelled(std::string(name) + '=', error.what()));
        }
    };
    const auto as_text = [](const std::string& value) { return value; };
    generations = take("gens", "0", parse_count);
    start.clear();
    source = take("pattern", "", as_text);
    text = take("rle", "", as_text);
    std::optional<Pattern> soup;
    if (source.empty() && text.empty() && fields.contains("random")) {
        const auto [width, height] = take(
            "random", "", [](std::string_view size) { return parse_size(size, longest_side); });
        const double density =
            take("density", "0.5", [](std::string_view share) { return parse_amount(share, 1); });
        fields.try_emplace("seed", std::to_string(host.fresh_seed()));
        soup = Pattern::random(width, height, density, take("seed", "", parse_seed));
    }
    std::optional<life::RuleAndGrid> laws;
    if (fields.contains("rule"))
        laws = take("rule", "", [&](std::string_view name) {
            return life::parse_rule_and_grid(name, {&host.storage});
        });
    if (!fields.empty() && !fields.contains("random"))
        throw Error(tr("this link cannot take the field {}", quote(fields.begin()->first)));
    if (!fields.empty() || (!soup && source.empty() == text.empty()))
        throw Error(tr("a link names one pattern, with pattern=, rle= or random="));

    const auto apply_laws = [&](World& world, Size) {
        if (!laws) return;
        world.rule = laws->rule;
        world.topology = laws->topology.value_or(world.topology);
    };
    if (soup) {
        const Rect cells = soup->world.topology.area();
        apply_laws(soup->world, {});
        if (const Rect room = soup->world.topology.area();
            cells.width > room.width || cells.height > room.height)
            throw Error(
                tr("the soup is larger than the world {}", soup->world.topology.to_string()));
        text = as_link_text(host.storage, *soup);
    } else if (laws) {
        const ReadOptions options{.rule = laws->rule};
        Pattern pattern =
            source.empty()
                ? life::parse_bytes(host.storage, text, tr("the link"), options, {apply_laws})
                : life::open_stored(host.storage, source, options, {apply_laws});
        if (!source.empty()) pattern.description = play::translated(pattern.description);
        source.clear();
        text = as_link_text(host.storage, pattern);
    }
}

} // namespace damier::web
