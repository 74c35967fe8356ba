#include "core/platform/messages.hpp"

#include "core/platform/installation.hpp"
#include "core/translate.hpp"

#include <libintl.h>

#include <clocale>

namespace damier {
namespace {

const char* text_domain() {
    static const char* const bound = [] {
        constexpr const char* name = "damier";
        ::bindtextdomain(name, (share_folder() / "locale").c_str());
        ::bind_textdomain_codeset(name, "UTF-8");
        return name;
    }();
    return bound;
}

} // namespace

std::string look_up_message(const char* english) { return ::dgettext(text_domain(), english); }

std::string look_up_message(const char* one, const char* many, unsigned count) {
    return ::dngettext(text_domain(), one, many, count);
}

void use_language_of_environment() {
    std::setlocale(LC_MESSAGES, "");
    // The system's own words, such as why a file cannot be read, are quoted in ours.
    ::bind_textdomain_codeset("libc", "UTF-8");
}

} // namespace damier
