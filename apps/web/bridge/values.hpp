#pragma once

// What both games hand to the page. shared/protocol.ts gives each object's type.

#include "core/colour.hpp"
#include "play/actions.hpp"
#include "play/host.hpp"
#include "play/notice.hpp"
#include "core/platform/web/browser.hpp"

#include <algorithm>
#include <functional>

namespace damier::web {

const play::Host& browser_host();

struct Field {
    template <class Value>
    Field(const char* key, Value&& held) : name(key), value(std::forward<Value>(held)) {}

    const char* name;
    val value;
};
val object(std::initializer_list<Field> fields);

template <class Range, class Convert = std::identity>
val array_of(const Range& range, Convert convert = {}) {
    val array = val::array();
    for (const auto& element : range) array.call<void>("push", convert(element));
    return array;
}

/// Such as `#1fa8e0`.
std::string to_css(Rgb colour);

/// A game's notices, or in their place the reason that the last call failed.
class Messages {
public:
    /// Runs `work` as the answer to an input, and says whether it succeeded.
    bool attempt(const std::function<void()>& work);
    [[nodiscard]] val beside(const play::Notices& notices) const;

private:
    std::string failure_;
};

/// The page knows the actions that it offers by these names.
template <class Action> using Names = std::span<const std::pair<std::string_view, Action>>;

template <class Action> Action action_named(Names<Action> names, std::string_view name) {
    const auto found = std::ranges::find(names, name, &Names<Action>::value_type::first);
    if (found == names.end())
        throw std::invalid_argument("no action is called " + std::string(name));
    return found->second;
}

val describe_action(std::string_view name, play::Menu menu, const char* label,
                    std::string_view keys);

template <class Action>
val describe_actions(Names<Action> names, std::span<const play::Binding<Action>> bindings) {
    return array_of(names, [&](const auto& named) {
        const auto& binding =
            *std::ranges::find(bindings, named.second, &play::Binding<Action>::action);
        return describe_action(named.first, binding.menu, binding.label, binding.keys);
    });
}

} // namespace damier::web
