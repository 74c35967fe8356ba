#include "web/bridge/link.hpp"

#include "core/random.hpp"
#include "core/text.hpp"

#include <damier/error.hpp>

#include <sstream>

namespace damier::web {
namespace {

std::string as_rle(const Pattern& pattern) {
    std::ostringstream out;
    write_pattern(pattern, out, {.format = Format::rle});
    return out.str();
}

} // namespace

Link::Link(const std::map<std::string, std::string>& fields) {
    const auto field = [&](const char* name, const std::string& otherwise = "") {
        return fields.contains(name) ? fields.at(name) : otherwise;
    };
    generations = parse_count(field("gens", "0"));
    source = field("pattern");
    text = field("rle");
    if (fields.contains("random")) {
        constexpr int longest_side = 8192;
        const auto [width, height] = parse_size(field("random"), longest_side);
        Pattern soup = Pattern::random(width, height, parse_amount(field("density", "0.5"), 1),
                                       parse_seed(field("seed", std::to_string(fresh_seed()))));
        soup.world.rule = Rule::parse(field("rule", "B3/S23"));
        text = as_rle(soup);
    }
    if (source.empty() == text.empty())
        throw Error(tr("a link names one pattern, with pattern=, rle= or random="));
}

std::vector<std::pair<std::string, std::string>> link_to(const play::LifeFrame& frame) {
    const Pattern& pattern = frame.pattern;
    if (!frame.has_history && std::ranges::count(built_in_names(), frame.source) > 0 &&
        open_pattern(frame.source).world == pattern.world)
        return {{"pattern", frame.source}, {"gens", pattern.generation.to_string()}};
    // Browsers take a link of 2 MB, and escaping may triple the text.
    constexpr int longest_text = 500'000;
    if (frame.population <= 4 * longest_text) {
        if (std::string text = as_rle(pattern); text.size() <= longest_text)
            return {{"rle", std::move(text)}};
    }
    throw Error(tr("this pattern is too large for a link; save it as a file"));
}

} // namespace damier::web
