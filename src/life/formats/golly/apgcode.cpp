#include "core/text.hpp"
#include "core/unicode.hpp"
#include "life/formats/formats.hpp"
#include "life/model/apgcode_layers.hpp"
#include "life/model/tree_queries.hpp"

#include <map>
#include <unordered_map>

namespace damier::life {
namespace {

constexpr std::int64_t strip_height = 5;

using LayersByCell = std::unordered_map<Point, unsigned, PointHash>;

std::int64_t take_digit(const Reading& reading, std::string_view& text) {
    if (text.empty()) reading.fail(text, tr("the apgcode ends after a y"));
    const std::size_t value =
        std::string_view("0123456789abcdefghijklmnopqrstuvwxyz").find(to_lower(text.front()));
    if (value == std::string_view::npos)
        reading.fail(text, tr("unexpected {} in an apgcode", quote(first_character(text))));
    text.remove_prefix(1);
    return static_cast<std::int64_t>(value);
}

/// Whether `text` starts like an apgcode: `xs`, `xp` or `xq`, a number and `_`.
bool is_apgcode(std::string_view text) {
    const std::size_t end = text.find_first_not_of("0123456789", 2);
    const std::string prefix = to_lower(text.substr(0, 2));
    return (prefix == "xs" || prefix == "xp" || prefix == "xq") && end > 2 && end < text.size() &&
           text[end] == '_';
}

/// Adds the bit of a layer to each cell that its `text` draws.
void read_layer(const Reading& reading, std::string_view text, unsigned bit, LayersByCell& cells) {
    if (text.empty()) reading.fail(text, tr("the apgcode has no cells after its _"));
    for (Point at; !text.empty();) {
        const char c = to_lower(text.front());
        const std::int64_t column = take_digit(reading, text);
        if (c == 'z') {
            at = {0, at.y + strip_height};
        } else if (c == 'y') {
            at.x += 4 + take_digit(reading, text);
        } else if (c == 'w' || c == 'x') {
            at.x += c == 'w' ? 2 : 3;
        } else {
            for (std::int64_t row = 0; row < strip_height; ++row) {
                if (((column >> row) & 1) != 0) cells[{at.x, at.y + row}] |= bit;
            }
            ++at.x;
        }
    }
}

CellTree read_layers(const Reading& reading, std::string_view text) {
    const Rule& rule = reading.pattern.world.rule;
    const auto layers = split(text, '_');
    if (layers.size() > 1 && rule.states() == 2 && !layers[1].empty()) {
        reading.fail(layers[1], tr("this apgcode has more than two states, so it needs its rule; "
                                   "give that with --rule"));
    }
    std::map<unsigned, int> states;
    for (int state = 1; state < rule.states(); ++state)
        states[layers_of_state(rule, state)] = state;
    const std::string mismatch =
        tr("this apgcode has states that the rule {} lacks", rule.to_string());

    LayersByCell cells;
    for (unsigned bit = 1; const std::string_view layer : layers) {
        if (bit > states.rbegin()->first && !layer.empty()) reading.fail(layer, mismatch);
        read_layer(reading, layer, bit, cells);
        bit *= 2;
    }
    CellSink builder = reading.unclipped_sink();
    for (const auto& [place, bits] : cells) {
        const auto state = states.find(bits);
        if (state == states.end()) reading.fail(text, mismatch);
        builder.set_run(place, 1, code_of_state(state->second));
    }
    return std::move(builder).finish();
}

Pattern read_apgcode(Reading& reading) {
    const std::string_view code = trim(reading.text());
    const std::size_t underscore = code.find('_');
    CellTree cells = read_layers(reading, code.substr(underscore + 1));

    const std::string_view number = code.substr(2, underscore - 2);
    if (to_lower(code[1]) == 's' &&
        population(cells) != reading.big_number(number, translatable("a population"))) {
        reading.fail(number, tr("the apgcode says {} cells but draws {}", number,
                                population(cells).to_string()));
    }
    reading.pattern.description.name = code;
    const Rect box = to_rect(bounds(cells).value_or(Bounds{})).value_or(Rect{});
    const Point corner = reading.corner_for(box.right(), box.bottom());
    return reading.finish(std::move(cells), corner.x, corner.y);
}

} // namespace

constinit const FileFormat apgcode_format{.key = "apgcode",
                                          .title = translatable("an apgcode"),
                                          .has_signature = is_apgcode,
                                          .read = read_apgcode};

} // namespace damier::life
