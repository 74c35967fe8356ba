#include "web/bridge/values.hpp"

#include "core/platform/calendar.hpp"
#include "core/platform/disk.hpp"
#include "core/platform/stopwatch.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "play/key_names.hpp"
#include "play/wording.hpp"

namespace damier::web {
namespace {

/// A page leaves the browser its own keys, and Tab for moving among the controls.
bool is_for_the_browser(std::string_view key) {
    constexpr std::array<std::string_view, 8> expected_of_an_editor{
        "Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+A", "Ctrl+X", "Ctrl+C", "Ctrl+V", "Ctrl+O", "Ctrl+S"};
    return key == "Tab" || key == "F1" ||
           (key.starts_with("Ctrl+") && std::ranges::count(expected_of_an_editor, key) == 0);
}

} // namespace

const play::Host& browser_host() {
    static const play::Host host{[since = Stopwatch()] { return since.seconds(); }, fresh_seed,
                                 disk(), today, [] { return ask<std::string>("timeOfDay"); }};
    return host;
}

val object(std::initializer_list<Property> properties) {
    val made = val::object();
    for (const auto& [name, value] : properties) made.set(name, value);
    return made;
}

std::string to_css(Rgb colour) { return fmt::format("#{:06x}", colour.packed()); }

bool Messages::attempt(const std::function<void()>& work) {
    failure_.clear();
    try {
        work();
    } catch (const std::bad_alloc&) {
        failure_ = tr("There is not enough memory for that.");
    } catch (const std::exception& error) {
        failure_ = play::as_sentence(error.what());
    }
    return failure_.empty();
}

val Messages::beside(const play::Notices& notices,
                     const std::vector<play::Notice::Kind>& left_out) const {
    using enum play::Notice::Kind;
    play::Notices shown;
    for (const play::Notice& notice : notices.list()) {
        if (std::ranges::count(left_out, notice.kind) == 0) shown.add(notice);
    }
    return object(
        {{"text", failure_.empty() ? shown.message() : failure_},
         {"isTrouble", !failure_.empty() || notices.has(refusal) || notices.has(warning)}});
}

val describe_action(std::string_view name, play::Menu menu, const char* label,
                    std::string_view keys) {
    std::vector<std::string_view> free_keys = split_words(keys);
    std::erase_if(free_keys, is_for_the_browser);
    return object(
        {{"name", std::string(name)},
         {"menu", play::title_of(menu)},
         {"label", tr_marked(label)},
         {"keys", array_of(free_keys, [](std::string_view key) { return std::string(key); })},
         {"keyLabels", array_of(free_keys, play::key_labels)}});
}

} // namespace damier::web
