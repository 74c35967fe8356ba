#include "plain/boum_dialogue.hpp"

#include "boum/notation.hpp"
#include "core/platform/interrupt.hpp"
#include "core/platform/process.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "plain/boum_board_text.hpp"
#include "plain/boum_input.hpp"
#include "plain/console.hpp"
#include "play/boum/move_wording.hpp"
#include "play/key_names.hpp"

#include <fmt/format.h>

#include <csignal>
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

class BoumDialogue {
public:
    /// @requires The controller has a game, and outlives it.
    /// @assigns The new dialogue, and the handlers of signals.
    /// @ensures While it lives, a signal ends the input rather than the program.
    explicit BoumDialogue(play::BoumController& controller) : controller_(controller) {}

    /// @requires Nothing.
    /// @assigns Standard input and output, and the game.
    /// @ensures The game has been played for as long as the player wished, and is counted.
    void run() {
        show_notices();
        std::cout << tr("Select with i j k l or x y, confirm with y. Type ? for help.\n");
        draw();
        // Ends when the player declines, as the end of input does: each turn reads a word.
        do {
            play_until_over();
            conclude();
        } while (is_attended() && !is_playing() && offer_more());
    }

private:
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The controller's game.
    [[nodiscard]] const boum::Game& game() const { return controller_.session()->game(); }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The action that awaits `y`, if any.
    [[nodiscard]] const std::optional<boum::Action>& selection() const {
        return controller_.session()->selection();
    }

    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures Whether the game is neither won nor lost.
    [[nodiscard]] bool is_playing() const { return game().status() == boum::Status::playing; }
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures Whether a person is typing, rather than a script.
    [[nodiscard]] bool is_attended() const { return controller_.display().is_attended; }

    /// @requires Nothing.
    /// @assigns Standard input and output, and the game.
    /// @ensures The game is over, the player has quit, or the input is over.
    void play_until_over() {
        // Ends with the game or at `q`, which is also the word once the input is over.
        while (is_playing()) {
            const std::string word = prompt(tr("Move:"));
            if (word == "q") return;
            obey(word);
        }
    }

    /// @requires The game is over.
    /// @assigns Standard input and output, and the game.
    /// @ensures True, with the board drawn, if the player went on after a win or undid the last
    /// round.
    bool offer_more() {
        const bool won = game().status() == boum::Status::won;
        if (!won && game().rounds() == 0) return false;
        if (!game().assisted())
            std::cout << tr("After an undo, the game counts as assisted.") << '\n';
        const std::string offer = won ? tr("Type g to go on, u to undo, or q to quit: ")
                                      : tr("Type u to undo, or q to quit: ");
        // Ends at an answer that can be carried out, or at `q`, as the input does.
        for (std::string word = ask(offer); word != "q"; word = ask(offer)) {
            if (word != "g" && word != "u") continue;
            controller_.perform(word == "g" ? BoumAction::go_on : BoumAction::undo);
            // The offer was the question, and it gave the cost.
            if (!controller_.question().empty()) controller_.perform(BoumAction::confirm);
            if (!show_notices()) continue;
            draw();
            return true;
        }
        return false;
    }

    /// @requires Nothing.
    /// @assigns Standard input and output, and the controller.
    /// @ensures The controller's question, if it had one, has been answered. False if the answer
    /// was not `y`.
    bool gets_consent() {
        const std::string question = controller_.question();
        if (question.empty()) return true;
        const bool agrees = play::is_yes(ask(tr("{} (y/n)", question) + ' '));
        controller_.perform(agrees ? BoumAction::confirm : BoumAction::cancel);
        return agrees;
    }

    /// @requires Nothing.
    /// @assigns Standard output and error, and the notices.
    /// @ensures Each has been shown once. False if one was a refusal.
    bool show_notices() {
        const play::Notices notices = controller_.take_notices();
        for (const play::Notice& notice : notices.list()) show(notice);
        return !notices.has(play::Notice::Kind::refusal);
    }

    /// @requires Nothing.
    /// @assigns Standard input and output, and the controller.
    /// @ensures The action is performed and its notices shown. False if it was refused, or the
    /// player thought better of it.
    bool send(BoumAction action) {
        controller_.perform(action);
        return gets_consent() && show_notices();
    }

    /// @requires Nothing.
    /// @assigns Standard output.
    /// @ensures It has a blank line, the status line and the board, with the selection marked.
    void draw() const {
        std::cout << '\n'
                  << status_line(game(), is_attended())
                  << draw_board(game().position().board, selection());
    }

    /// @requires Nothing.
    /// @assigns Standard input and output.
    /// @ensures The word typed after `text`, which ends at the board's right edge.
    [[nodiscard]] std::string prompt(std::string_view text) const {
        return ask(fmt::format("{:>{}}", text, drawn_width(game().position().board)));
    }

    /// @requires The game is being played, and `word` is in lower case.
    /// @assigns Standard input and output, and the game.
    /// @ensures The word is carried out, with the words that it calls for, or a line says why not.
    /// Nothing is left selected.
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
            if (send(BoumAction::hint)) confirm();
        } else if (word == "a") {
            autoplay();
        } else if (word == "?") {
            std::cout << tr_marked(boum_help);
        } else if (!play::is_yes(word)) {
            std::cout << tr("{} is not a key here; type ? for help.\n", quote(word));
        } else if (!after_refusal) {
            std::cout << tr("Nothing is selected; choose a direction or a bomb first.\n");
        }
    }

    /// @requires The game is being played.
    /// @assigns Standard input and output, and the game.
    /// @ensures Unless the player declined, the solver has played to the end, to its limit or to a
    /// signal, and each round is drawn.
    void autoplay() {
        if (!send(BoumAction::autoplay)) return;
        // Ends by the display's longest autoplay, since each pump() plays a round of it.
        while (controller_.is_autoplaying() && !was_interrupted() && std::cout) {
            controller_.pump();
            show_notices();
            std::cout << '\n' << tr("Autoplay: {}.", play::describe(controller_.played()->action));
            draw();
            std::cout.flush();
        }
        if (controller_.is_autoplaying()) controller_.perform(BoumAction::cancel);
        // Ctrl-C only gives the game back to the player. A new catcher forgets it.
        if (caught_signal() == SIGINT) catcher_.emplace();
    }

    /// @requires `x` is an integer.
    /// @assigns Standard input and output, and the game.
    /// @ensures The next word has been read as y and that bomb proposed, or a line says that it is
    /// no integer.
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

    /// @requires Nothing.
    /// @assigns Standard input and output, and the game.
    /// @ensures The action is refused with a reason, or else played or cancelled as the player
    /// answers.
    void propose(boum::Action action) {
        controller_.select(action);
        refused_ = !show_notices();
        if (!refused_) confirm();
    }

    /// @requires Something is selected.
    /// @assigns Standard input and output, and the game.
    /// @ensures After `y` it is played, and the board drawn after each phase. Any other word
    /// cancels it.
    void confirm() {
        draw();
        if (!play::is_yes(prompt(tr("Play? (y/n)")))) {
            send(BoumAction::cancel);
            std::cout << tr("Cancelled.\n");
            return draw();
        }
        controller_.perform(BoumAction::confirm);
        const std::vector<Phase>& phases = controller_.played()->round.phases;
        for (const Phase& phase : std::span(phases).first(phases.size() - 1)) {
            std::cout << '\n' << caption(phase.kind) << '\n' << draw_board(phase.board);
        }
        if (phases.back().kind == Phase::Kind::blast)
            std::cout << '\n' << caption(Phase::Kind::blast);
        draw();
        show_notices();
    }

    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures The sentence above the board of such a phase.
    static std::string caption(Phase::Kind kind) {
        if (kind == Phase::Kind::slide) return tr("Everything slides.");
        return kind == Phase::Kind::blast ? tr("Boum!")
                                          : tr("Something appears, and a fuse has run out.");
    }

    /// @requires Nothing.
    /// @assigns Standard output, and the file of best results.
    /// @ensures The game is counted. Its banner is shown if it is over, and then the best result if
    /// there is one.
    void conclude() {
        if (!is_playing()) {
            const bool won = game().status() == boum::Status::won;
            const char frame = won ? '*' : '#';
            std::cout << fmt::format("\n{0}\n{1}{2:^29}{1}\n{0}\n", std::string(31, frame), frame,
                                     controller_.banner());
            std::cout << tr("Largest number {}, after {}.\n", game().position().max,
                            counted(game().rounds(), Unit::round));
            if (is_attended()) std::cout << tr("Your score is {}.\n", with_commas(game().points()));
        }
        const auto best = controller_.record_score();
        show_notices();
        if (best) std::cout << tr("Best with these settings: {}.", play::describe(*best)) << '\n';
    }

    play::BoumController& controller_;
    std::optional<InterruptCatcher> catcher_{std::in_place};
    bool refused_ = false;
};

} // namespace

play::BoumDisplay boum_display() {
    return {.is_full_screen = false,
            .is_attended = is_terminal(StandardStream::input),
            .hint = {},
            .autoplay = {0.001},
            .longest_autoplay = 20'000};
}

void report_saving(const play::BoumSession& session) {
    if (const auto path = session.saved_at()) {
        const bool over = session.game().status() != boum::Status::playing;
        std::cout << (over ? tr("Saved in {}\n", printable(*path))
                           : tr("Saved in {}; continue it with --load.\n", printable(*path)));
    }
}

void play_plain(play::BoumController& controller, MissingSettings missing) {
    if (controller.take_request() == play::BoumRequest::settings &&
        !ask_for_game(controller, missing))
        return;
    BoumDialogue(controller).run();
}

} // namespace damier::plain
