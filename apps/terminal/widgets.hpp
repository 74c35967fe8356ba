#pragma once

#include "core/translate.hpp"
#include "play/actions.hpp"
#include "terminal/canvas.hpp"
#include "terminal/events.hpp"

#include <fmt/format.h>

#include <functional>
#include <vector>

namespace damier::terminal {

inline constexpr Style accent{.ink = rgb(0x2F9CC4), .bold = true};

/// The name under which a key is bound; letters count in either case.
std::string binding_name(const Key& key);

/// Breaks text between words, into lines of at most `columns`.
std::vector<std::string> wrap(const Canvas& canvas, std::string_view text, int columns);

/// Pairs of a key and what it does, along a line.
void draw_key_hints(Canvas& canvas, int y,
                    const std::vector<std::pair<std::string_view, std::string>>& hints);

/// A question on the bottom line.
class Prompt {
public:
    enum class Kind { text, path, yes_or_no };

    /// `then` is called with the answer, unless that is no, empty or cancelled.
    Prompt(Kind kind, std::string question, std::string offered,
           std::function<void(const std::string&)> then)
        : kind_(kind), question_(std::move(question)), answer_(std::move(offered)),
          then_(std::move(then)) {}

    /// A third answer to a question of yes or no.
    struct Alternative {
        std::string key;
        std::string meaning;
        std::function<void()> then;
    };
    void offer(Alternative alternative) { alternative_ = std::move(alternative); }

    /// Empties `prompt` when it is answered, though the answer may lead to another.
    static void type(std::optional<Prompt>& prompt, const Key& key);
    void draw(Canvas& canvas) const;

private:
    void complete_path();

    Kind kind_;
    std::string question_;
    std::string answer_;
    std::function<void(const std::string&)> then_;
    std::optional<Alternative> alternative_;
};

/// Text that takes the whole screen: a paragraph, and then a list in as many columns as fit.
class Page {
public:
    Page(std::string title, std::string paragraph, std::vector<std::string> items)
        : title_(std::move(title)), paragraph_(std::move(paragraph)), items_(std::move(items)) {}

    template <class Action>
    static Page of_keys(std::string paragraph, std::span<const play::Binding<Action>> bindings) {
        Pairs keys;
        for (const auto& binding : bindings) {
            if (binding.offered == play::Offered::everywhere)
                keys.emplace_back(binding.key_list(true), tr_marked(binding.label));
        }
        return {tr("Help"), std::move(paragraph), aligned(keys)};
    }

    /// The arrows scroll. Any other key empties `page`.
    static void type(std::optional<Page>& page, const Key& key);
    void draw(Canvas& canvas);

private:
    using Pairs = std::vector<std::pair<std::string, std::string>>;
    /// A line for each, with the second halves starting in the same column.
    static std::vector<std::string> aligned(const Pairs& pairs);

    std::string title_;
    std::string paragraph_;
    std::vector<std::string> items_;
    int scrolled_ = 0;
};

} // namespace damier::terminal
