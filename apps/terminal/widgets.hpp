#pragma once

#include "core/translate.hpp"
#include "play/actions.hpp"
#include "terminal/canvas.hpp"
#include "terminal/events.hpp"

#include <fmt/format.h>

#include <vector>

namespace damier::terminal {

inline constexpr Style accent{.ink = rgb(0x2F9CC4), .bold = true};

/// The name under which a key is bound; letters count in either case.
std::string binding_name(const Key& key);

/// Breaks text between words, into lines of at most `columns`.
std::vector<std::string> wrap(const Canvas& canvas, std::string_view text, int columns);

/// Writes keys along a line, each with what it does.
void draw_key_hints(Canvas& canvas, int y,
                    const std::vector<std::pair<std::string_view, std::string>>& hints);

/// Text that takes the whole screen: a paragraph, and then a list in as many columns as fit.
class Page {
public:
    Page(std::string title, std::string paragraph, std::vector<std::string> items)
        : title_(std::move(title)), paragraph_(std::move(paragraph)), items_(std::move(items)) {}

    template <class Action>
    static Page of_keys(std::string paragraph, std::span<const play::Binding<Action>> bindings) {
        Pairs keys;
        for (const auto& binding : bindings) {
            if (binding.is_offered(play::in_terminal))
                keys.emplace_back(binding.key_list(true), tr_marked(binding.label));
        }
        return {tr("Help"), std::move(paragraph), aligned(keys)};
    }

    /// The arrows scroll. Any other key empties `page`.
    static void type(std::optional<Page>& page, const Key& key);
    void draw(Canvas& canvas);

private:
    using Pairs = std::vector<std::pair<std::string, std::string>>;
    /// Makes a line of each pair, with the second halves starting in the same column.
    static std::vector<std::string> aligned(const Pairs& pairs);

    std::string title_;
    std::string paragraph_;
    std::vector<std::string> items_;
    int scrolled_ = 0;
};

} // namespace damier::terminal
