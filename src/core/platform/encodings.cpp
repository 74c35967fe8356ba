#include "core/platform/encodings.hpp"

#include "core/translate.hpp"

#include <damier/error.hpp>

#include <unicode/uchar.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <limits>
#include <span>

namespace damier {
namespace {

/// Of the forms of UTF-16, the one that ICU finds at the start of `bytes`, or null.
const char* utf16_form_of(std::string_view bytes) {
    // ICU looks no further for it, and gives this much confidence to any bytes at all.
    const std::string_view start = bytes.substr(0, 30);
    constexpr int no_evidence = 10;
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), start.data(), static_cast<std::int32_t>(start.size()),
                   &status);
    std::int32_t count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch* match : std::span(matches, static_cast<std::size_t>(count))) {
        const char* name = ucsdet_getName(match, &status);
        if (std::string_view(name).starts_with("UTF-16") &&
            ucsdet_getConfidence(match, &status) > no_evidence)
            return name;
    }
    return nullptr;
}

} // namespace

std::string from_any_utf16(std::string bytes) {
    if (const char* form = utf16_form_of(bytes)) {
        if (bytes.size() > std::numeric_limits<std::int32_t>::max())
            throw MemoryError(tr("a file in UTF-16 is at most 2 GB long"));
        const icu::UnicodeString wide(bytes.data(), static_cast<std::int32_t>(bytes.size()), form);
        if (wide.isBogus() != 0) throw std::bad_alloc();
        bytes.clear();
        wide.toUTF8String(bytes);
    }
    return bytes;
}

char32_t to_title_case(char32_t code) {
    return static_cast<char32_t>(u_totitle(static_cast<UChar32>(code)));
}

} // namespace damier
