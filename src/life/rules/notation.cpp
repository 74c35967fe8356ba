#include "life/rules/notation.hpp"

#include "core/geometry.hpp"
#include "core/text.hpp"

#include <damier/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

namespace damier::life {
namespace {

constexpr std::string_view base64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

int read_states(std::string_view text) {
    const std::int64_t states = parse_integer(text).value_or(0);
    if (states < 2 || states > 256) throw Error(tr("the number of states is from 2 to 256"));
    return static_cast<int>(states);
}

/// A MAP lists only the cells of its own neighbourhood.
std::size_t map_index(unsigned cells, unsigned neighbours) {
    std::size_t index = 0;
    for (unsigned cell = 256; cell != 0; cell >>= 1) {
        if (((neighbours | centre) & cell) != 0)
            index = (2 * index) + ((cells & cell) != 0 ? 1 : 0);
    }
    return index;
}

RuleSpec read_map(std::string_view text) {
    // A slash is also a base64 digit, so the lengths decide whether a count of states follows.
    for (const unsigned neighbours : {moore, hexagonal, von_neumann}) {
        const std::size_t length = ((std::size_t{2} << std::popcount(neighbours)) + 5) / 6;
        if (text.size() < length) continue;
        std::string_view rest = text.substr(length);
        if (rest.starts_with("==")) rest.remove_prefix(2);
        if (!rest.empty() && (!rest.starts_with('/') || rest.size() > 4)) continue;
        if (text.substr(0, length).find_first_not_of(base64) != std::string_view::npos) break;

        const RuleTable table = make_table([&](unsigned cells) {
            const std::size_t index = map_index(cells, neighbours);
            return ((base64.find(text[index / 6]) >> (5 - (index % 6))) & 1) != 0;
        });
        return {table, rest.empty() ? 2 : read_states(rest.substr(1)), neighbours};
    }
    throw Error(tr("MAP is followed by 86, 22 or 6 base64 digits"));
}

/// Each row is the next generation of the row above it, and live cells stay.
RuleSpec read_wolfram(std::string_view text) {
    const std::int64_t number = parse_integer(text).value_or(-1);
    // An odd rule would fill every empty row at once.
    if (number < 0 || number > 254 || number % 2 != 0)
        throw Error(tr("W is followed by an even number from 0 to 254"));
    const RuleTable table = make_table([&](unsigned cells) {
        const unsigned row_above = cells >> 6;
        return (cells & centre) != 0 || ((number >> row_above) & 1) != 0;
    });
    return {.table = table, .wolfram = static_cast<int>(number)};
}

/// Which arrangements of neighbours a list such as `2-a34q` names, ignoring the centre.
RuleTable read_list(std::string_view list, unsigned neighbours) {
    RuleTable named;
    std::array<int, 9> mentions{};
    std::array<bool, 9> has_minus{};
    while (!list.empty()) {
        const int count = list.front() - '0';
        if (!is_digit(list.front()) || count > std::popcount(neighbours)) {
            throw Error(tr("expected a count of neighbours from 0 to {} at {}",
                           std::popcount(neighbours), quote(list)));
        }
        std::string_view letters = list.substr(1, list.find_first_of("0123456789", 1) - 1);
        list.remove_prefix(1 + letters.size());
        if (!letters.empty() && neighbours == von_neumann)
            throw Error(tr("non-totalistic V rules are not supported, except as a MAP"));
        // With a minus, some programs would join the two lists and others would cross them.
        has_minus.at(to_size(count)) |= letters.starts_with('-');
        if (++mentions.at(to_size(count)) > 1 && has_minus.at(to_size(count)))
            throw Error(tr("the count {} comes twice; give all its letters together", count));
        const bool is_hexagonal = neighbours == hexagonal;
        const bool excluding = letters.empty() || letters.front() == '-';
        if (letters.starts_with('-')) {
            letters.remove_prefix(1);
            if (letters.empty()) throw Error(tr("a minus is followed by the letters to leave out"));
        }
        if (const auto bad = letters.find_first_not_of(is_hexagonal ? hexagonal_letters(count)
                                                                    : hensel_letters(count));
            bad < letters.size()) {
            throw Error(tr("{} is not an arrangement of {}", quote(letters.substr(bad, 1)),
                           counted(count, Unit::neighbour)));
        }
        named |= make_table([&](unsigned cells) {
            const char letter = is_hexagonal ? hexagonal_letter(cells) : hensel_letter(cells);
            return neighbour_count(cells, neighbours) == count &&
                   (letters.find(letter) == std::string_view::npos) == excluding;
        });
    }
    return named;
}

/// Cuts `b3s23`, `g4b2s345` or `23/3` into fields, each with its letter if it has one.
std::vector<std::string_view> split_fields(std::string_view text) {
    std::vector<std::string_view> fields;
    for (std::string_view part : split(text, '/')) {
        for (std::size_t end = 0; (end = part.find_first_of("bsg", 1)) < part.size();) {
            fields.push_back(part.substr(0, end));
            part.remove_prefix(end);
        }
        fields.push_back(part);
    }
    return fields;
}

/// The survival list, the birth list and the states: the order of fields without letters.
using Fields = std::array<std::optional<std::string_view>, 3>;

Fields assign_fields(std::string_view text) {
    Fields assigned;
    std::vector<std::string_view> unlettered;
    for (const std::string_view field : split_fields(text)) {
        const std::size_t letter = std::string_view("sbcg").find(field.empty() ? '/' : field[0]);
        if (letter == std::string_view::npos) {
            unlettered.push_back(field);
            continue;
        }
        auto& slot = assigned[std::min<std::size_t>(letter, 2)];
        if (slot) throw Error(tr("it has the same part twice"));
        slot = field.substr(1);
    }
    if (!assigned[0] && !assigned[1] && unlettered.size() < 2) {
        throw Error(tr("expected birth and survival lists, as in B3/S23"));
    }
    auto next = unlettered.begin();
    for (auto& slot : assigned) {
        if (!slot && next != unlettered.end()) slot = *next++;
    }
    if (next != unlettered.end()) throw Error(tr("it has too many parts"));
    return assigned;
}

RuleSpec read_lists(std::string text) {
    std::erase_if(text, is_space);
    std::ranges::replace(text, '_', '/');
    RuleSpec rule;
    // The suffix ends the rule, or stands before the number of states.
    if (const std::size_t at = text.find_first_of("hv"); at != std::string::npos) {
        if (at + 1 == text.size() || text[at + 1] == '/') {
            rule.neighbours = text[at] == 'h' ? hexagonal : von_neumann;
            text.erase(at, 1);
        }
    }
    const auto [survival, birth, states] = assign_fields(text);
    const RuleTable survives = read_list(survival.value_or(""), rule.neighbours);
    const RuleTable born = read_list(birth.value_or(""), rule.neighbours);
    rule.table = make_table(
        [&](unsigned cells) { return (cells & centre) != 0 ? survives[cells] : born[cells]; });
    if (states) rule.states = read_states(*states);
    return rule;
}

/// The birth list for a `self` of 0, or the survival list for `centre`, if the rule has one.
std::string spell_list(const RuleSpec& rule, unsigned self) {
    std::string list;
    for (int count = 0; count <= std::popcount(rule.neighbours); ++count) {
        std::array<std::string, 2> letters_by_outcome;
        for (unsigned cells = 0; cells < neighbourhoods; ++cells) {
            if ((cells & centre) != self || neighbour_count(cells, rule.neighbours) != count)
                continue;
            std::string& letters = letters_by_outcome[rule.table[cells] ? 1 : 0];
            if (letters.find(hensel_letter(cells)) == std::string::npos)
                letters += hensel_letter(cells);
        }
        auto& [out, in] = letters_by_outcome;
        if (in.empty()) continue;
        list += std::to_string(count);
        if (out.empty() || rule.neighbours != moore) continue;
        std::ranges::sort(in);
        std::ranges::sort(out);
        list += out.size() + 1 < in.size() ? "-" + out : in;
    }
    return list;
}

/// Always writes the long MAP, since Golly's engines disagree about the hexagonal one.
std::string spell_map(const RuleSpec& rule) {
    std::string text = "MAP";
    for (std::size_t first = 0; first < neighbourhoods; first += 6) {
        std::size_t digit = 0;
        for (std::size_t i = first; i < first + 6; ++i) {
            digit = (2 * digit) + (i < neighbourhoods && rule.table[i] ? 1 : 0);
        }
        text += base64[digit];
    }
    return rule.states == 2 ? text : fmt::format("{}/{}", text, rule.states);
}

} // namespace

RuleSpec read_rule(std::string_view text) {
    if (starts_with_any_case(text, "w")) return read_wolfram(text.substr(1));
    return starts_with_any_case(text, "map") ? read_map(text.substr(3))
                                             : read_lists(to_lower(text));
}

std::string spell_rule(const RuleSpec& rule) {
    if (rule.wolfram) return fmt::format("W{}", *rule.wolfram);
    const std::string birth = spell_list(rule, 0);
    const std::string survival = spell_list(rule, centre);
    std::string text = rule.states == 2 ? fmt::format("B{}/S{}", birth, survival)
                                        : fmt::format("{}/{}/{}", survival, birth, rule.states);
    if (rule.neighbours != moore) text += rule.neighbours == hexagonal ? 'H' : 'V';
    return read_rule(text).table == rule.table ? text : spell_map(rule);
}

} // namespace damier::life
