// Larger than Life, in MCell's notation `R5,C0,M1,S34..58,B34..45,NM`, Evans's `5,34,45,34,58`, and
// HROT's `R5,C2,S33-57,B34-45`. Catagolue writes Evans's numbers as `r5b34t45s34t58`.

#include "core/geometry.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "life/rules/families.hpp"
#include "life/rules/names.hpp"
#include "life/rules/wide_neighbourhood.hpp"

#include <damier/error.hpp>

#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

namespace damier::life {
namespace {

using Spans = std::vector<Counting::Span>;

struct WideSpelling {
    int range = 0;
    int states = 0;
    std::optional<int> middle{}; ///< The M field, which HROT's notation lacks.
    Spans survivals{};
    Spans births{};
    std::string neighbourhood = "m";
};

int read_whole_number(std::string_view word) {
    const std::int64_t number = parse_integer(word).value_or(-1);
    if (number < 0 || number > std::numeric_limits<int>::max())
        throw Error(tr("expected a number, found {}", quote(word)));
    return static_cast<int>(number);
}

Counting::Span read_span(std::string_view word) {
    const std::size_t dash = word.find_first_of("-.");
    if (dash == std::string_view::npos) return {read_whole_number(word), read_whole_number(word)};
    const Counting::Span span{
        read_whole_number(word.substr(0, dash)),
        read_whole_number(word.substr(dash + (word.substr(dash).starts_with("..") ? 2 : 1)))};
    if (span.least > span.most) throw Error(tr("the counts {} are backwards", quote(word)));
    return span;
}

WideSpelling read_evans(const std::vector<std::string_view>& fields) {
    if (fields.size() != 5)
        throw Error(tr("expected five numbers: the range, and the limits of birth and survival"));
    const auto span_at = [&](std::size_t first) {
        return Spans{read_span(fmt::format("{}-{}", fields[first], fields[first + 1]))};
    };
    return {read_whole_number(fields[0]), 0, 1, span_at(3), span_at(1)};
}

WideSpelling read_catagolue(std::string text) {
    const bool has_states = text.starts_with('g');
    std::ranges::replace_if(text, std::not_fn(is_digit), ' ');
    const std::vector<std::string_view> fields = split_words(text);
    WideSpelling spelling = read_evans({fields.begin() + (has_states ? 1 : 0), fields.end()});
    if (has_states) spelling.states = read_whole_number(fields.front());
    return spelling;
}

WideSpelling read_lettered(std::string_view text) {
    WideSpelling spelling;
    if (const std::size_t at = text.find(",n"); at != std::string_view::npos) {
        spelling.neighbourhood = text.substr(at + 2);
        text = text.substr(0, at);
    }
    std::string letters;
    for (std::string_view field : split(text, ',')) {
        if (!field.empty() && !is_digit(field.front())) {
            letters += field.front();
            field.remove_prefix(1);
        } else if (!letters.ends_with('s') && !letters.ends_with('b')) {
            letters += '?';
        }
        switch (letters.back()) {
        case 'r': spelling.range = read_whole_number(field); break;
        case 'c': spelling.states = read_whole_number(field); break;
        case 'm': spelling.middle = read_whole_number(field); break;
        case 's':
        case 'b':
            if (field.empty()) break;
            (letters.back() == 's' ? spelling.survivals : spelling.births)
                .push_back(read_span(field));
            break;
        default: break;
        }
    }
    const bool has_single_spans = spelling.survivals.size() == 1 && spelling.births.size() == 1;
    if (letters != "rcsb" && !(letters == "rcmsb" && has_single_spans && spelling.middle <= 1))
        throw Error(
            tr("expected a form such as R5,C0,M1,S34..58,B34..45,NM or R5,C2,S33-57,B34-45"));
    return spelling;
}

/// Sorts the spans, and joins those that touch.
Spans tidied(Spans spans) {
    std::ranges::sort(spans, {}, &Counting::Span::least);
    Spans joined;
    for (const Counting::Span span : spans) {
        if (joined.empty() || span.least > joined.back().most + 1) joined.push_back(span);
        joined.back().most = std::max(joined.back().most, span.most);
    }
    return joined;
}

std::string spell_spans(const Spans& spans, std::int64_t less = 0) {
    std::vector<std::string> words;
    for (const auto [least, most] : spans) {
        words.push_back(least == most ? fmt::format("{}", least - less)
                                      : fmt::format("{}-{}", least - less, most - less));
    }
    return fmt::format("{}", fmt::join(words, ","));
}

/// Keeps the rule's own notation, since Golly 3 knows only MCell's, and that has no lists.
std::string spell_wide_rule(const WideSpelling& rule) {
    std::string shape = rule.neighbourhood;
    for (char& c : shape) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
    const std::string start = fmt::format("R{},C{}", rule.range, rule.states > 2 ? rule.states : 0);
    if (rule.middle) {
        return fmt::format("{},M{},S{}..{},B{}..{},N{}", start, *rule.middle,
                           rule.survivals[0].least, rule.survivals[0].most, rule.births[0].least,
                           rule.births[0].most, shape);
    }
    return fmt::format("{},S{},B{}{}", start, spell_spans(rule.survivals), spell_spans(rule.births),
                       shape == "M" ? "" : ",N" + shape);
}

/// The digest ignores the notation, since a cell's own weight is taken out of its survivals.
std::uint64_t digest_of_counting(const Counting& counting, int states) {
    const std::size_t own = counting.weights.size() / 2;
    const int own_weight = counting.state_weights.empty() ? counting.weights[own] : 0;
    std::uint64_t digest = digest_of(
        fmt::format("{} {} {} {} {}", states, counting.alternates, counting.state_weights,
                    spell_spans(counting.births), spell_spans(counting.survivals, own_weight)));
    for (std::size_t at = 0; at < counting.weights.size(); ++at)
        digest =
            scramble(digest + to_unsigned(counting.weights[at] - (at == own ? own_weight : 0)));
    return digest;
}

Symmetries symmetries_of_weights(const Counting& counting, int range) {
    const std::int64_t side = (2 * range) + 1;
    Symmetries symmetries = counting.alternates ? 1 : Symmetries().set();
    for (unsigned orientation = 1; orientation < orientations; ++orientation) {
        for (std::int64_t y = 0; y < side && symmetries[orientation]; ++y) {
            for (std::int64_t x = 0; x < side; ++x) {
                const Point to = oriented({x, y}, side, side, orientation);
                if (counting.weights[to_size((y * side) + x)] !=
                    counting.weights[to_size((to.y * side) + to.x)])
                    symmetries[orientation] = false;
            }
        }
    }
    return symmetries;
}

/// Golly refuses a span that goes past the highest count.
void clamp_counts(Counting& counting) {
    const auto& by_state = counting.state_weights;
    std::int64_t highest = 0;
    for (const int weight : counting.weights) highest += std::max(0, weight);
    highest *= by_state.empty() ? 1 : std::ranges::max(by_state);
    for (Spans* spans : {&counting.survivals, &counting.births}) {
        if (spans->empty()) continue;
        if (spans->back().least > highest)
            throw Error(tr("its neighbourhood counts at most {}", highest));
        spans->back().most = std::min(spans->back().most, highest);
    }
}

/// Whether a cell lives if it and all around it are in that state.
bool lives_among_its_like(const Counting& counting, std::size_t state) {
    const std::int64_t count =
        std::accumulate(counting.weights.begin(), counting.weights.end(), std::int64_t{0}) *
        (counting.state_weights.empty() ? static_cast<int>(state) : counting.state_weights[state]);
    return std::ranges::any_of(state == 0 ? counting.births : counting.survivals, [&](auto span) {
        return span.least <= count && count <= span.most;
    });
}

} // namespace

SharedBody larger_than_life_rule(std::string_view text) {
    std::string packed(text);
    std::erase_if(packed, is_space);
    WideSpelling spelling = is_catagolue_wide(packed)  ? read_catagolue(packed)
                            : is_digit(packed.front()) ? read_evans(split(packed, ','))
                                                       : read_lettered(packed);
    if (spelling.states > 256) throw Error(tr("the number of states is from 2 to 256"));
    const int states = std::max(2, spelling.states);
    auto [range, counting] = read_wide_neighbourhood(spelling.neighbourhood, spelling.range, states,
                                                     spelling.middle == 1);
    counting.births = tidied(spelling.births);
    counting.survivals = tidied(spelling.survivals);
    clamp_counts(counting);
    spelling.births = counting.births;
    spelling.survivals = counting.survivals;
    // A live cell that counts itself never counts 0, and Golly refuses a span that says so.
    if (spelling.middle == 1 && counting.weights[counting.weights.size() / 2] > 0 &&
        counting.state_weights.empty() && std::ranges::min(counting.weights) >= 0 &&
        spelling.survivals[0].most > 0)
        counting.survivals[0].least = spelling.survivals[0].least =
            std::max<std::int64_t>(1, spelling.survivals[0].least);

    auto body = std::make_shared<RuleBody>();
    body->name = spell_wide_rule(spelling);
    body->family = {Rule::Family::larger_than_life, HigherStates::dying};
    body->states = decaying_states(states);
    body->range = range;
    body->table[0] = lives_among_its_like(counting, 0);
    if (body->table[0] && states > 2) throw Error(tr("with B0, it can have only two states"));
    body->period = body->table[0] && !lives_among_its_like(counting, 1) ? 2 : 1;
    body->symmetries = symmetries_of_weights(counting, range);
    body->digest = digest_of_counting(counting, states);
    body->law = std::move(counting);
    return body;
}

} // namespace damier::life
