#include "plain/boum_dialogue.hpp"

#include "boum/notation.hpp"
#include "core/platform/interrupt.hpp"
#include "core/platform/process.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "plain/boum_board_text.hpp"
#include "plain/console.hpp"
#include "play/wording.hpp"

#include <damier/error.hpp>

#include <fmt/format.h>

#include <iomanip>
#include <iostream>
#include <span>
#include <utility>

namespace damier::plain {
namespace {

using boum::Phase;
using play::BoumAction;

constexpr const char* boum_help =
    translatable("Slide equal objects together until you make the target.\n"
                 "  i j k l  select up, left, down or right\n"
                 "  x y      select the bomb at column x, row y\n"
                 "  y        play the selection; anything else cancels it\n"
                 "  u        undo the last round\n"
                 "  h        select the move that the solver would play\n"
                 "  a        let the solver play to the end, or until Ctrl-C\n"
                 "  ?        this help\n"
                 "  q        quit; the game is saved after every round\n"
                 "Bombs merge too: two + make X, two X make *, and two * explode.\n"
                 "+ clears the four cells beside it, X the four diagonal ones, * all eight.\n"
                 "The number under a bomb is its fuse: at 0 it explodes by itself.\n");

/// The next word in lower case; `q` once there is no one to read or to answer.
std::string read_word() {
    constexpr int longest = 4096;
    std::string word;
    return std::cout.flush() && std::cin >> std::setw(longest) >> word ? to_lower(word) : "q";
}

/// Whether the terminal will echo a newline for the next word, because it is yet to be typed.
bool will_be_typed() {
    if (!is_terminal(StandardStream::input)) return false;
    auto& input = *std::cin.rdbuf();
    while (input.in_avail() > 0 && is_space(static_cast<char>(input.sgetc()))) input.sbumpc();
    return input.in_avail() <= 0;
}

std::string ask(std::string_view prompt) {
    const bool typed = will_be_typed();
    std::cout << prompt;
    std::string word = read_word();
    if (!typed || !std::cin) std::cout << '\n';
    return word;
}

/// Asks until the answer is from 1 to `most`. Nothing if the player quits.
std::optional<std::int64_t> ask_number(std::string_view question, std::int64_t most) {
    for (std::string word = ask(question); word != "q"; word = ask(question)) {
        try {
            return parse_between(word, 1, most);
        } catch (const Error&) {
            std::cout << tr("Please give a whole number from 1 to {}.\n", most);
        }
    }
    return std::nullopt;
}

/// Nothing if the player quits.
std::optional<boum::Settings> ask_settings(MissingSettings missing, boum::Settings settings) {
    if (missing.target) {
        const auto target = ask_number(tr("Target (such as 2048): "), boum::max_target);
        if (!target) return std::nullopt;
        settings.rules.target = static_cast<std::uint64_t>(*target);
    }
    if (!missing.size) return settings;
    const auto width = ask_number(tr("Width (such as 4): "), boum::max_side);
    const auto height =
        width ? ask_number(tr("Height (such as 4): "), boum::max_side) : std::nullopt;
    if (!height) return std::nullopt;
    return boum::Settings{settings.rules, static_cast<int>(*width), static_cast<int>(*height)};
}

class BoumDialogue {
public:
    explicit BoumDialogue(play::BoumController& controller) : controller_(controller) {}

    void run() {
        show_notices();
        std::cout << tr("Select with i j k l or x y, confirm with y. Type ? for help.\n");
        draw();
        while (game().status() == boum::Status::playing) {
            const std::string word = prompt(tr("Move:"));
            if (word == "q") break;
            obey(word);
        }
        conclude();
    }

private:
    [[nodiscard]] const boum::Game& game() const { return controller_.session()->game(); }
    [[nodiscard]] const std::optional<boum::Action>& selection() const {
        return controller_.session()->selection();
    }

    /// False if one was a refusal.
    bool show_notices() {
        const play::Notices notices = controller_.take_notices();
        for (const play::Notice& notice : notices.list()) show(notice);
        return !notices.has(play::Notice::Kind::refusal);
    }

    bool send(BoumAction action) {
        controller_.perform(action);
        return show_notices();
    }

    void draw() const {
        std::cout << '\n'
                  << status_line(game()) << draw_board(game().position().board, selection());
    }

    [[nodiscard]] std::string prompt(std::string_view text) const {
        return ask(fmt::format("{:>{}}", text, drawn_width(game().position().board)));
    }

    void obey(const std::string& word) {
        // In `j y`, a refused j has been explained, and its y needs no more.
        const bool after_refusal = std::exchange(refused_, false);
        // In the order of boum::Direction.
        if (const std::size_t key = std::string_view("jlik").find(word);
            word.size() == 1 && key < 4) {
            propose(static_cast<boum::Direction>(key));
        } else if (BigInt::parse(word)) {
            propose_bomb(word);
        } else if (word == "u") {
            if (send(BoumAction::undo)) draw();
        } else if (word == "h") {
            send(BoumAction::hint);
            confirm();
        } else if (word == "a") {
            autoplay();
        } else if (word == "?") {
            std::cout << tr_marked(boum_help);
        } else if (word != "y") {
            std::cout << tr("{} is not a key here; type ? for help.\n", quote(word));
        } else if (!after_refusal) {
            std::cout << tr("Nothing is selected; choose a direction or a bomb first.\n");
        }
    }

    void autoplay() {
        const InterruptCatcher catcher;
        controller_.perform(BoumAction::autoplay);
        while (controller_.is_autoplaying() && !was_interrupted() && std::cout) {
            controller_.pump();
            show_notices();
            std::cout << '\n' << tr("Autoplay: {}.", play::describe(controller_.played()->action));
            draw();
            std::cout.flush();
        }
    }

    void propose_bomb(const std::string& x) {
        const std::string y = will_be_typed() ? prompt(tr("And y:")) : read_word();
        if (y == "q" || !BigInt::parse(y)) {
            std::cout << tr("A bomb is selected by two integers, x and y.\n");
            return;
        }
        const std::string words = fmt::format("bomb {} {}", x, y);
        std::string_view text = words;
        propose(boum::take_action(text));
    }

    void propose(boum::Action action) {
        controller_.select(action);
        refused_ = !show_notices();
        if (!refused_) confirm();
    }

    void confirm() {
        draw();
        if (prompt(tr("Play? (y/n)")) != "y") {
            send(BoumAction::cancel);
            std::cout << tr("Cancelled.\n");
            return draw();
        }
        send(BoumAction::confirm);
        const std::vector<Phase>& phases = controller_.played()->round.phases;
        for (const Phase& phase : std::span(phases).first(phases.size() - 1)) {
            std::cout << '\n' << caption(phase.kind) << '\n' << draw_board(phase.board);
        }
        if (phases.back().kind == Phase::Kind::blast)
            std::cout << '\n' << caption(Phase::Kind::blast);
        draw();
    }

    static std::string caption(Phase::Kind kind) {
        if (kind == Phase::Kind::slide) return tr("Everything slides.");
        return kind == Phase::Kind::blast ? tr("Boum!")
                                          : tr("Something appears, and a fuse has run out.");
    }

    void conclude() {
        if (game().status() != boum::Status::playing) {
            const bool won = game().status() == boum::Status::won;
            const char frame = won ? '*' : '#';
            std::cout << fmt::format("\n{0}\n{1}{2:^29}{1}\n{0}\n", std::string(31, frame), frame,
                                     controller_.banner());
            std::cout << tr("Largest number {}, after {}.\n", game().position().max,
                            counted(game().rounds(), Unit::round));
        }
        const auto best = controller_.record_score();
        show_notices();
        if (best) std::cout << tr("Best with these settings: {}.", describe(*best)) << '\n';
    }

    play::BoumController& controller_;
    bool refused_ = false;
};

} // namespace

void report_saving(const play::BoumSession& session) {
    if (const auto path = session.saved_at()) {
        const bool over = session.game().status() != boum::Status::playing;
        std::cout << (over ? tr("Saved in {}\n", printable(*path))
                           : tr("Saved in {}; continue it with --load.\n", printable(*path)));
    }
}

void play_plain(play::BoumController& controller, MissingSettings missing) {
    if (controller.take_request() == play::BoumRequest::settings) {
        const auto settings = ask_settings(missing, controller.settings());
        if (!settings) return;
        controller.start(*settings);
    }
    BoumDialogue(controller).run();
}

} // namespace damier::plain
