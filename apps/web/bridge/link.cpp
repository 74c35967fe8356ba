#include "web/bridge/link.hpp"

#include "core/text.hpp"
#include "life/rules/body.hpp"

#include <damier/error.hpp>

#include <sstream>

namespace damier::web {
namespace {

std::string as_rle(const Storage& storage, const Pattern& pattern) {
    std::ostringstream out;
    write_pattern(pattern, out, {.format = Format::rle});
    // Whoever follows a link has none of the rule files that were opened here.
    if (const auto& file = life::RuleBody::of(pattern.world.rule).file;
        file && storage.status(file->place).is_file)
        out << file->text;
    return out.str();
}

} // namespace

Link::Link(const play::Host& host, std::map<std::string, std::string> fields) {
    // Each field that is read is taken out, so that any other can be reported.
    const auto take = [&](const char* name, const std::string& otherwise, auto parse) {
        const auto field = fields.extract(name);
        try {
            return parse(field ? field.mapped() : otherwise);
        } catch (const Error& error) {
            throw Error(labelled(std::string(name) + '=', error.what()));
        }
    };
    const auto as_text = [](const std::string& value) { return value; };
    generations = take("gens", "0", parse_count);
    source = take("pattern", "", as_text);
    text = take("rle", "", as_text);
    if (text.empty() && fields.contains("random")) {
        const auto [width, height] = take(
            "random", "", [](std::string_view size) { return parse_size(size, longest_side); });
        const double density =
            take("density", "0.5", [](std::string_view share) { return parse_amount(share, 1); });
        Pattern soup = Pattern::random(width, height, density,
                                       take("seed", std::to_string(host.fresh_seed()), parse_seed));
        soup.world.rule = take("rule", "B3/S23", [&](std::string_view name) {
            return life::find_rule(name, {&host.storage});
        });
        text = as_rle(host.storage, soup);
    }
    if (source.empty() == text.empty())
        throw Error(tr("a link names one pattern, with pattern=, rle= or random="));
    if (!fields.empty())
        throw Error(tr("this link cannot take the field {}", quote(fields.begin()->first)));
}

std::vector<std::pair<std::string, std::string>> link_to(const Storage& storage,
                                                         const play::LifeFrame& frame) {
    const Pattern& pattern = frame.pattern;
    if (!frame.has_history && std::ranges::count(built_in_names(), frame.source) > 0 &&
        life::open_stored(storage, frame.source, {}).world == pattern.world)
        return {{"pattern", frame.source}, {"gens", pattern.generation.to_string()}};
    // Browsers take a link of 2 MB, and escaping may triple the text.
    constexpr int longest_text = 500'000;
    if (frame.population <= 4 * longest_text) {
        if (std::string text = as_rle(storage, pattern); text.size() <= longest_text)
            return {{"rle", std::move(text)}};
    }
    throw Error(tr("this pattern is too large for a link; save it as a file"));
}

} // namespace damier::web
