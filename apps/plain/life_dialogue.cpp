#include "plain/life_dialogue.hpp"

#include "core/platform/interrupt.hpp"
#include "core/platform/process.hpp"
#include "core/platform/user_folders.hpp"
#include "core/text.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"
#include "life/picture/raster.hpp"
#include "plain/line_reader.hpp"
#include "plain/progress_bar.hpp"
#include "play/wording.hpp"

#include <damier/error.hpp>

#include <fmt/format.h>

#include <iostream>

namespace damier::plain {
namespace {

constexpr std::string_view life_help = R"(Type one of these, and then Enter:
  nothing   go on by one generation
  a number  go on by that many
  c         switch cyclic mode, in which the edges wrap
  v         switch ageing, in which cells die after age 8
  n         load another file
  o         find the period and the delay
  i j k l   move the view up, left, down or right
  q         quit
)";

/// A bounded world up to this size is always shown whole.
constexpr std::int64_t longest_whole_side = 200;
constexpr int view_columns = 38;
constexpr int view_rows = 20;

std::string symbol(life::Ink ink, const World& world) {
    if (ink < life::first_shade) return ink == life::non_viable_ink ? "X" : "";
    const int level = life::level_of(ink);
    return level == 1 && !world.ageing ? "O" : std::to_string(level);
}

class LifeDialogue {
public:
    explicit LifeDialogue(play::LifeSession& session) : session_(session) {}

    void run() {
        if (is_terminal(StandardStream::input))
            std::cout << "Enter steps, and q quits. Type ? for help.\n\n";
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
        std::string_view rest = line;
        const std::string key = to_lower(take_word(rest));
        if (key == "n") return open(trim(rest));
        if (!rest.empty()) return refuse(line);
        if (key == "o") return analyse();
        if (key == "?") return void(std::cout << life_help);
        if (key.empty() || is_digit(key[0])) {
            step(key.empty() ? 1 : parse_count(key));
        } else if (key == "c") {
            session_.toggle_cyclic();
        } else if (key == "v") {
            session_.toggle_ageing();
        } else if (key.size() == 1 && key >= "i" && key <= "l") {
            pan(key[0]);
        } else {
            return refuse(line);
        }
        std::cout << '\n';
        draw();
    }

    static void refuse(std::string_view line) {
        std::cout << quote(line) << " is not a command here; type ? for help.\n";
    }

    void step(const BigInt& generations) {
        const InterruptCatcher catcher;
        try {
            session_.step(generations, ProgressBar().monitor());
        } catch (const MemoryError& error) {
            std::cout << "Stopped early: " << error.what() << ".\n";
        }
    }

    void analyse() const {
        const auto analysis = [&] {
            const InterruptCatcher catcher;
            ProgressBar bar;
            return analyze(session_.game().pattern(),
                           {.game = session_.options(), .monitor = bar.monitor()});
        }();
        std::cout << play::report(analysis, session_.game().generation()) << '\n';
    }

    void open(std::string_view given) {
        std::string source(given);
        if (source.empty()) {
            std::cout << "File to load: ";
            source = read_line().value_or("");
            if (!is_terminal(StandardStream::input) || !std::cin) std::cout << '\n';
        }
        if (source.empty()) throw Error("nothing was loaded");
        session_.open(typed_path(source));
        view_.reset();
        follows_ = true;
        std::cout << '\n';
        draw();
    }

    [[nodiscard]] bool is_shown_whole() const {
        const Rect area = session_.game().world().topology.area();
        return std::max(area.width, area.height) <= longest_whole_side;
    }

    void pan(char key) {
        if (is_shown_whole()) throw Error("the whole grid is in view");
        if (key == 'j' || key == 'l') view_->x += (key == 'l' ? 1 : -1) * ((view_->width + 1) / 2);
        if (key == 'i' || key == 'k') view_->y += (key == 'k' ? 1 : -1) * ((view_->height + 1) / 2);
        follows_ = false;
    }

    /// The view grows and moves no more than it must, so that the eye can follow the cells.
    void aim(const Pattern& pattern) {
        const Rect world = pattern.world.topology.area();
        if (is_shown_whole()) {
            view_ = life::viewport_over(*to_bounds(world), 0);
            return;
        }
        const auto box = life::bounds(*life::Access::tree(pattern), life::Cells::stored);
        const bool fresh = !view_;
        if (fresh) view_ = life::Viewport{0, 0, 1, 1};
        const auto follow = [&](BigInt& start, int& length, const BigInt& first,
                                const BigInt& count, int most) {
            if (!fresh && start <= first && first + count <= start + length) return;
            if (!fresh && length == most && count > most) return;
            length = static_cast<int>(*std::clamp<BigInt>(count + 4, length, most).to_int64());
            start = first + ((count - length) >> 1);
        };
        if (box && follows_) {
            follow(view_->x, view_->width, box->x, box->width, view_columns);
            follow(view_->y, view_->height, box->y, box->height, view_rows);
        }
        const auto confine = [](BigInt& start, int& length, std::int64_t first,
                                std::int64_t count) {
            length = static_cast<int>(std::min<std::int64_t>(length, count));
            start = std::clamp<BigInt>(start, first, first + count - length);
        };
        if (pattern.world.topology.width() > 0)
            confine(view_->x, view_->width, world.x, world.width);
        if (pattern.world.topology.height() > 0)
            confine(view_->y, view_->height, world.y, world.height);
    }

    void draw() {
        const Pattern pattern = session_.game().pattern();
        aim(pattern);
        const life::Raster cells = life::rasterise(*life::Access::tree(pattern), *view_);
        std::string rule = "|";
        for (int x = 0; x < cells.width; ++x) rule += "---|";
        std::string text = fmt::format("Generation {}   Cyclic: {}   Ageing: {}\n{}\n",
                                       pattern.generation.to_string(),
                                       play::on_or_off(play::is_cyclic(pattern.world)),
                                       play::on_or_off(pattern.world.ageing), rule);
        for (int y = 0; y < cells.height; ++y) {
            for (int x = 0; x < cells.width; ++x)
                text += fmt::format("|{:^3}", symbol(cells.at(x, y), pattern.world));
            text += "|\n" + rule + '\n';
        }
        if (!is_shown_whole()) {
            text += fmt::format("View from ({}, {}) of a world with {}\n", view_->x.to_string(),
                                view_->y.to_string(), counted(pattern.population(), "cell"));
        }
        std::cout << text;
    }

    play::LifeSession& session_;
    LineReader input_{std::cin};
    std::optional<life::Viewport> view_;
    bool follows_ = true; // Until the player moves the view.
};

} // namespace

void play_plain(play::LifeSession& session) { LifeDialogue(session).run(); }

} // namespace damier::plain
