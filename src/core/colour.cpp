#include "core/colour.hpp"

#include "core/text.hpp"

#include <damier/error.hpp>

#include <algorithm>

namespace damier {

Theme theme_named(std::string_view name) {
    const auto found = std::ranges::find(theme_names, to_lower(name));
    if (found == theme_names.end())
        throw Error(tr("{} is not {}", quote(name),
                       list_of_choices({theme_names.begin(), theme_names.end()})));
    return static_cast<Theme>(found - theme_names.begin());
}

std::string title_of(Theme theme) {
    constexpr std::array titles{translatable("Light"),     translatable("Dark"),
                                translatable("Classic"),   translatable("Paper"),
                                translatable("Blueprint"), translatable("Ember")};
    return tr_marked(titles.at(static_cast<std::size_t>(theme)));
}

} // namespace damier
