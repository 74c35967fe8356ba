#include "plain/life_dialogue.hpp"

#include "core/platform/interrupt.hpp"
#include "core/platform/process.hpp"
#include "core/platform/user_folders.hpp"
#include "core/text.hpp"
#include "host/desktop.hpp"
#include "plain/console.hpp"
#include "plain/line_reader.hpp"
#include "plain/progress_bar.hpp"
#include "play/key_names.hpp"
#include "play/wording.hpp"

#include <damier/error.hpp>

#include <fmt/format.h>

#include <iostream>
#include <map>

namespace damier::plain {
namespace {

constexpr const char* life_help =
    translatable("Type one of these, and then Enter:\n"
                 "  nothing   go on by one generation\n"
                 "  a number  go on by that many\n"
                 "  c         switch cyclic mode, in which the edges wrap\n"
                 "  v         switch ageing, in which cells die after age 8\n"
                 "  n         load another file\n"
                 "  o         find the period and the delay\n"
                 "  i j k l   move the view up, left, down or right\n"
                 "  q         quit\n");

/// So many cells, with their borders, fill a large terminal.
constexpr Size largest_view{38, 20};

std::string symbol(life::Ink ink, const World& world) {
    if (ink < life::first_shade) return ink == life::non_viable_ink ? "X" : "";
    const int level = life::level_of(ink);
    return level == 1 && !world.ageing ? "O" : std::to_string(level);
}

class LifeDialogue {
public:
    explicit LifeDialogue(const play::LifeLaunch& launch)
        : life_(host::desktop(), launch,
                {.view = play::LifeView::in_text(largest_view), .animates = false}) {}

    void run() {
        if (is_terminal(StandardStream::input))
            std::cout << tr("Enter steps, and q quits. Type ? for help.\n\n");
        draw();
        for (auto line = read_line(); line && to_lower(*line) != "q"; line = read_line()) {
            try {
                obey(*line);
            } catch (const Error& error) {
                std::cout << play::as_sentence(error.what()) << '\n';
            }
        }
    }

private:
    std::optional<std::string> read_line() {
        const auto line = std::cout.flush() ? input_.next() : std::nullopt;
        return line ? std::optional(std::string(trim(*line))) : std::nullopt;
    }

    void obey(std::string_view line) {
        using enum play::LifeAction;
        static const std::map<std::string, play::LifeAction> actions{
            {"c", cyclic},   {"v", ageing},   {"o", analyse},  {"i", pan_up},
            {"j", pan_left}, {"k", pan_down}, {"l", pan_right}};
        std::string_view rest = line;
        const std::string key = to_lower(take_word(rest));
        if (key == "n") {
            life_.open(typed_path(rest.empty() ? ask_source() : trim(rest)));
        } else if (key == "?" && rest.empty()) {
            return void(std::cout << tr_marked(life_help));
        } else if (rest.empty() && (key.empty() || is_digit(key[0]))) {
            life_.step(key.empty() ? 1 : parse_count(key));
        } else if (rest.empty() && actions.contains(key)) {
            life_.perform(actions.at(key));
        } else {
            return void(std::cout << tr("{} is not a command here; type ? for help.", quote(line))
                                  << '\n');
        }
        wait();
        if (auto request = life_.take_request()) confirm(request->form);
        for (const play::Notice& notice : life_.notices().list()) show(notice);
        if (key == "o" || life_.notices().has(play::Notice::Kind::refusal)) return;
        std::cout << '\n';
        draw();
    }

    std::string ask_source() {
        std::cout << tr("File to load: ");
        std::string source = read_line().value_or("");
        if (!is_terminal(StandardStream::input) || !std::cin) std::cout << '\n';
        if (source.empty()) throw Error(tr("nothing was loaded"));
        return source;
    }

    /// No command here edits or saves, so the only question is whether to accept a loss.
    void confirm(play::Form& form) {
        std::cout << form.text << ' ' << tr("{} (y/n)", form.title) << ' ';
        const std::string answer = to_lower(read_line().value_or(""));
        if (!is_terminal(StandardStream::input) || !std::cin) std::cout << '\n';
        if (!play::is_yes(answer)) throw Error(tr("nothing was loaded"));
        form.submit("yes");
        wait();
    }

    /// Waits until the world has done what it was asked, or Ctrl-C stops it.
    void wait() {
        const InterruptCatcher catcher;
        ProgressBar bar;
        life_.finish(bar.monitor());
        end_if_terminated();
    }

    void draw() const {
        const Pattern& pattern = life_.frame().pattern;
        const life::Raster cells = life_.raster();
        std::string rule = "|";
        for (int x = 0; x < cells.width; ++x) rule += "---|";
        std::string text = fmt::format(
            "{}   {}   {}{}\n{}\n", tr("Generation {}", pattern.generation.to_string()),
            play::cyclic_status(play::is_cyclic(pattern.world)),
            play::ageing_status(pattern.world.ageing),
            pattern.world.rule == Rule() ? "" : "   rule = " + pattern.world.rule.to_string(),
            rule);
        for (int y = 0; y < cells.height; ++y) {
            for (int x = 0; x < cells.width; ++x)
                text += fmt::format("|{:^3}", symbol(cells.at(x, y), pattern.world));
            text += "|\n" + rule + '\n';
        }
        if (!life_.view().shows_whole(pattern.world.topology)) {
            const life::Viewport view = life_.camera().viewport();
            text += tr("View from ({}, {}) of a world with {}", view.x.to_string(),
                       view.y.to_string(), counted(life_.frame().population, Unit::cell)) +
                    '\n';
        }
        std::cout << text;
    }

    play::LifeController life_;
    LineReader input_{std::cin};
};

} // namespace

void play_plain(const play::LifeLaunch& launch) { LifeDialogue(launch).run(); }

} // namespace damier::plain
