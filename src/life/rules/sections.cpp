#include "life/rules/sections.hpp"

#include "core/geometry.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

#include <algorithm>

namespace damier::life {

std::string_view take_statement(std::string_view& text) {
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        if (const auto statement = trim(line.substr(0, line.find('#'))); !statement.empty())
            return statement;
    }
    return text;
}

std::vector<std::string_view> split_tokens(std::string_view line, std::string_view separators) {
    const auto separates = [&](char c) {
        return is_space(c) || separators.find(c) != std::string_view::npos;
    };
    std::vector<std::string_view> tokens;
    for (auto at = line.begin();
         (at = std::find_if_not(at, line.end(), separates)) != line.end();) {
        tokens.emplace_back(at, std::find_if(at, line.end(), separates));
        at = tokens.back().end();
    }
    return tokens;
}

int read_bounded(const SourceText& source, std::string_view word, int least, int most) {
    const auto number = parse_integer(word);
    if (!number || *number < least || *number > most)
        source.fail(word,
                    tr("expected a number from {} to {}, found {}", least, most, quote(word)));
    return static_cast<int>(*number);
}

void read_state_colours(std::string_view section, std::vector<StateStyle>& states) {
    for (std::string_view line; !(line = take_statement(section)).empty();) {
        std::vector<std::uint8_t> numbers;
        for (const std::string_view word : split_tokens(line, ",")) {
            const std::int64_t number = parse_integer(word).value_or(-1);
            if (number < 0 || number > 255) break;
            numbers.push_back(static_cast<std::uint8_t>(number));
        }
        const auto colour_at = [&](std::size_t at) {
            return Rgb{numbers[at], numbers[at + 1], numbers[at + 2]};
        };
        if (numbers.size() >= 6) {
            const double last = std::max(1.0, static_cast<double>(states.size()) - 2);
            for (std::size_t state = 1; state < states.size(); ++state) {
                states[state].colour =
                    blend(colour_at(0), colour_at(3), static_cast<double>(state - 1) / last);
            }
        } else if (numbers.size() >= 4 && numbers[0] < states.size()) {
            states[numbers[0]].colour = colour_at(1);
        }
    }
}

void read_state_names(std::string_view section, std::vector<StateStyle>& states) {
    constexpr std::size_t longest = 200;
    for (std::string_view line; !(line = take_statement(section)).empty();) {
        const std::int64_t state = parse_integer(take_word(line)).value_or(-1);
        if (state >= 0 && state < std::ssize(states) && !trim(line).empty())
            states[to_size(state)].name = printable(trim(line).substr(0, longest));
    }
}

} // namespace damier::life
