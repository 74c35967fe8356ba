#include "play/wording.hpp"

#include "core/text.hpp"

namespace damier::play {

std::string as_sentence(std::string_view message) {
    std::string text(message);
    if (text.empty() || text.find(':') != std::string::npos) return text;
    if (text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text.ends_with('.') ? text : text + '.';
}

std::string report(const Analysis& analysis, const BigInt& generation) {
    std::string text = describe(analysis);
    if (analysis.delay == 0 && analysis.period > 0) return text + " The delay is 0.";
    if (analysis.delay == 0 || generation == 0) return text;
    return text + " That is generation " + with_commas(generation + analysis.delay) + '.';
}

} // namespace damier::play
