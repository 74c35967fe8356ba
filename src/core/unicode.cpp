#include "core/unicode.hpp"

#include "core/translate.hpp"

#include <damier/error.hpp>

#include <unicode/uchar.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>
#include <limits>
#include <span>

namespace damier {
namespace {

/// How much of the start is plain ASCII, in whole blocks. That part says nothing of the encoding.
std::size_t ascii_length(std::string_view bytes) {
    const auto is_doubtful = [](char byte) { return static_cast<signed char>(byte) <= 0; };
    // By blocks, since a loop with no early exit is vectorised.
    constexpr std::size_t block = 4096;
    std::size_t start = 0;
    while (start < bytes.size() &&
           std::ranges::count_if(bytes.substr(start, block), is_doubtful) == 0)
        start += block;
    return std::min(start, bytes.size());
}

/// ICU also ranks the national code pages, but only by their letters' frequencies, which a pattern
/// file has too few of. So its best form of Unicode is taken, and what is none is Latin-1.
const char* encoding_of(std::string_view sample) {
    // ICU gives this much to UTF-16 for any bytes at all.
    constexpr int no_evidence = 10;
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), sample.data(), static_cast<std::int32_t>(sample.size()),
                   &status);
    std::int32_t count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch* match : std::span(matches, static_cast<std::size_t>(count))) {
        const char* name = ucsdet_getName(match, &status);
        if (std::string_view(name).starts_with("UTF-") &&
            ucsdet_getConfidence(match, &status) > no_evidence)
            return name;
    }
    return "ISO-8859-1";
}

constexpr bool steers_terminal(char32_t code) {
    const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || reorders;
}

} // namespace

bool needs_decoding(std::string_view bytes) { return ascii_length(bytes) < bytes.size(); }

std::string decode_text(std::string bytes) {
    if (!needs_decoding(bytes)) return bytes;
    // ICU counts in 32 bits, and a byte may become two.
    if (bytes.size() > std::numeric_limits<std::int32_t>::max() / 2)
        throw MemoryError(tr("a file that is not plain ASCII is at most 1 GB long"));
    constexpr std::size_t sample_size = 1 << 16;
    const std::string_view sample =
        std::string_view(bytes).substr(ascii_length(bytes), sample_size);
    icu::UnicodeString text(bytes.data(), static_cast<std::int32_t>(bytes.size()),
                            encoding_of(sample));
    if (text.isBogus() != 0) throw std::bad_alloc();
    if (text[0] == u'\uFEFF') text.remove(0, 1);
    bytes.clear();
    return text.findAndReplace(u"\u00A0", u" ").toUTF8String(bytes);
}

void append_utf8(std::string& out, char32_t code) {
    std::array<std::uint8_t, U8_MAX_LENGTH> bytes{};
    std::size_t length = 0;
    U8_APPEND_UNSAFE(bytes, length, code);
    out.append(bytes.begin(), bytes.begin() + length);
}

char32_t take_character(std::string_view& text) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    std::size_t length = 0;
    UChar32 code = 0;
    U8_NEXT(bytes, length, text.size(), code); // NOLINT(bugprone-inc-dec-in-conditions): ICU's
    text.remove_prefix(code < 0 ? 1 : length);
    return code < 0 ? bytes[0] : static_cast<char32_t>(code);
}

std::string_view first_character(std::string_view text) {
    std::string_view rest = text;
    take_character(rest);
    return text.substr(0, text.size() - rest.size());
}

std::string printable(std::string_view text) {
    std::string safe;
    while (!text.empty()) {
        const char32_t code = take_character(text);
        // XML allows neither U+FFFE nor U+FFFF.
        append_utf8(safe, steers_terminal(code) || (code | 1) == 0xFFFF ? U' ' : code);
    }
    return safe;
}

std::string capitalised(std::string_view text) {
    std::string result;
    if (!text.empty())
        append_utf8(result,
                    static_cast<char32_t>(u_totitle(static_cast<UChar32>(take_character(text)))));
    return result.append(text);
}

} // namespace damier
