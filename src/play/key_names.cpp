#include "play/key_names.hpp"

#include "core/translate.hpp"
#include "core/unicode.hpp"

#include <algorithm>
#include <array>

namespace damier::play {
namespace {

std::string label_of_key(std::string_view key) {
    constexpr std::array named{
        translatable("Space"),     translatable("Enter"), translatable("Esc"),
        translatable("Backspace"), translatable("Del"),   translatable("Shift"),
        translatable("Left"),      translatable("Right"), translatable("Up"),
        translatable("Down"),      translatable("PgUp"),  translatable("PgDown")};
    // Return stands for both, and is labelled Enter on most keyboards.
    const auto name = std::ranges::find(named, key == "Return" ? "Enter" : key);
    return name != named.end() ? tr_marked(*name) : std::string(key);
}

} // namespace

std::string key_labels(std::string_view keys) {
    const std::size_t end = keys.find_first_of("+ ");
    if (end == std::string_view::npos) return label_of_key(keys);
    return label_of_key(keys.substr(0, end)) + keys[end] + key_labels(keys.substr(end + 1));
}

bool is_yes(std::string_view key) { return key == "y" || key == first_character(tr("yes")); }

std::string with_digits_unshifted(std::string_view key) {
    // A translation lists what those ten keys type without Shift.
    const std::string row = tr("0123456789");
    std::string_view rest = row;
    for (char digit = '0'; !rest.empty(); ++digit, take_character(rest)) {
        if (key == first_character(rest)) return {digit};
    }
    return std::string(key);
}

} // namespace damier::play
