#include "life/formats/golly/scripts.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <array>

namespace damier::life {

std::string_view cell_changing_command(std::string_view text) {
    constexpr std::array commands{"PASTE", "RANDOMIZE", "RANDCELLS"};
    for (std::size_t start = 0; (start = text.find("[[")) != std::string_view::npos;) {
        text.remove_prefix(start + 2);
        bool is_quoted = false;
        for (std::string_view word; !text.empty() && (word = take_word(text)) != "]]";) {
            if (!is_quoted && std::ranges::count(commands, word) > 0) return word;
            if (word.ends_with("]]")) break;
            is_quoted ^= std::ranges::count(word, '"') % 2 == 1;
        }
    }
    return {};
}

} // namespace damier::life
