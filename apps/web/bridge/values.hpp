#pragma once

// What both games hand to the page. shared/protocol.ts gives each object's type.

#include "core/colour.hpp"
#include "core/platform/web/browser.hpp"
#include "play/actions.hpp"
#include "play/host.hpp"
#include "play/notice.hpp"

#include <algorithm>
#include <functional>

namespace damier::web {

const play::Host& browser_host();

struct Property {
    template <class Value>
    Property(const char* key, Value&& held) : name(key), value(std::forward<Value>(held)) {}

    const char* name;
    val value;
};
val object(std::initializer_list<Property> properties);

template <class Range, class Convert = std::identity>
val array_of(const Range& range, Convert convert = {}) {
    val array = val::array();
    for (const auto& element : range) array.call<void>("push", convert(element));
    return array;
}

/// Spells a colour as CSS does, such as `#1fa8e0`.
std::string to_css(Rgb colour);

/// A game's notices, or in their place the reason that the last call failed.
class Messages {
public:
    /// Runs `work` as the answer to an input, and says whether it succeeded.
    bool attempt(const std::function<void()>& work);
    /// Shows this in place of the notices, until the next attempt.
    void complain(std::string text) { failure_ = std::move(text); }
    /// The page says in its own way what the kinds that are `left_out` would.
    [[nodiscard]] val beside(const play::Notices& notices,
                             const std::vector<play::Notice::Kind>& left_out) const;

private:
    std::string failure_;
};

template <class Action>
Action action_named(std::span<const play::Binding<Action>> bindings, std::string_view name) {
    const auto found = std::ranges::find(bindings, name, &play::Binding<Action>::name);
    if (found == bindings.end())
        throw std::invalid_argument("no action is called " + std::string(name));
    return found->action;
}

val describe_action(std::string_view name, play::Menu menu, const char* label,
                    std::string_view keys);

template <class Action> val describe_actions(std::span<const play::Binding<Action>> bindings) {
    val actions = val::array();
    for (const auto& binding : bindings) {
        if (binding.is_offered(play::on_page))
            actions.call<void>("push", describe_action(binding.name, binding.group->menu,
                                                       binding.label, binding.keys));
    }
    return actions;
}

} // namespace damier::web
