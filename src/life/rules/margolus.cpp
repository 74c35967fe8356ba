// Margolus rules: `M` or `MS,D`, and what each of the 16 blocks becomes.

#include "core/text.hpp"
#include "life/rules/families.hpp"

#include <damier/error.hpp>

#include <fmt/ranges.h>

#include <algorithm>

namespace damier::life {

SharedBody margolus_rule(std::string_view text) {
    std::string list(text.substr(text.starts_with("ms,d") ? 4 : 1));
    std::ranges::replace_if(list, [](char c) { return c == ',' || c == ';'; }, ' ');
    const auto words = split_words(list);
    std::array<std::uint8_t, 16> results{};
    const auto is_block = [](std::string_view word) {
        return word.size() <= 2 && is_digit(word[0]) && parse_integer(word).value_or(16) < 16;
    };
    if (words.size() != results.size() || !std::ranges::all_of(words, is_block))
        throw Error(tr("a Margolus rule is M and 16 numbers from 0 to 15"));
    std::ranges::transform(words, results.begin(), [](std::string_view word) {
        return static_cast<std::uint8_t>(parse_integer(word).value_or(0));
    });

    constexpr unsigned full = 15;
    const unsigned background = results[0];
    if (background != 0 && (background != full || results[full] != 0))
        throw Error(tr("an empty block must stay empty, or alternate with the full one"));
    // Cells are stored as differences from the background.
    Blocks blocks{};
    for (unsigned block = 0; block <= full; ++block) {
        blocks.next[0][block] = static_cast<std::uint8_t>(results[block] ^ background);
        blocks.next[1][block] = results[block ^ background];
    }
    return make_block_rule(fmt::format("M{}", fmt::join(results, ",")), blocks);
}

} // namespace damier::life
