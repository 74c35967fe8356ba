#include "core/text.hpp"
#include "terminal/boum_drawing.hpp"
#include "terminal/boum_form.hpp"
#include "terminal/front_end.hpp"
#include "terminal/terminal.hpp"
#include "terminal/widgets.hpp"

#include <damier/error.hpp>

namespace damier::terminal {
namespace {

using play::BoumAction;

constexpr int frame_milliseconds = 16;

class BoumScreen {
public:
    explicit BoumScreen(play::BoumController& controller) : controller_(controller) {
        serve_request();
    }

    void run() {
        while (!quit_) {
            Canvas::erase();
            draw();
            Canvas::show();
            const bool moving = !form_ && !page_ && controller_.is_moving();
            for (const Event& event :
                 Terminal::wait(moving ? std::optional(frame_milliseconds) : std::nullopt)) {
                if (quit_) return;
                form_ ? fill_in(event)
                      : std::visit([this](const auto& input) { handle(input); }, event);
            }
            if (moving && !form_ && !page_) controller_.pump();
        }
    }

private:
    void open_form() {
        form_.emplace(controller_.settings(), controller_.describe_resumable());
        form_->complain(controller_.session() == nullptr ? controller_.message() : "");
    }

    void fill_in(const Event& event) {
        using enum BoumForm::Answer;
        const BoumForm::Answer answer = form_->handle(event);
        if (answer == none) return;
        try {
            if (answer == start) controller_.start(form_->settings());
            if (answer == resume) controller_.resume();
        } catch (const Error& error) {
            return form_->complain(error.what());
        }
        form_.reset();
        quit_ = controller_.session() == nullptr;
    }

    void handle(const Key& key) {
        if (page_) return Page::type(page_, key);
        const auto action = action_for(play::boum_bindings(), binding_name(key));
        // As in the plain game, anything but a confirmation cancels.
        controller_.perform(action.value_or(BoumAction::cancel));
        serve_request();
    }

    void serve_request() {
        const auto request = controller_.take_request();
        if (!request) return;
        switch (*request) {
        case play::BoumRequest::settings: return open_form();
        case play::BoumRequest::show_scores:
            page_.emplace(tr("Best results"), "", controller_.all_scores());
            return;
        case play::BoumRequest::show_help:
            page_ = Page::of_keys(play::boum_help(), play::boum_bindings());
            return;
        case play::BoumRequest::quit: quit_ = true;
        }
    }

    void handle(const Mouse& mouse) {
        if (page_) return;
        const Point place{mouse.x, mouse.y};
        const BoardLayout board = layout();
        if (mouse.kind == Mouse::Kind::wheel_up || mouse.kind == Mouse::Kind::wheel_down)
            focus_.y += mouse.kind == Mouse::Kind::wheel_up ? 2 : -2;
        if (mouse.kind == Mouse::Kind::press) pressed_ = place;
        if (mouse.kind != Mouse::Kind::release) return;
        // A character is about twice as tall as it is wide.
        const Rect frame = board.frame();
        const auto square = board.square_at(place);
        if (const Point moved{place.x - pressed_.x, 2 * (place.y - pressed_.y)};
            std::abs(moved.x) + std::abs(moved.y) > 3) {
            controller_.point_at(play::direction_of(moved));
        } else if (square) {
            controller_.point_at(*square);
        } else {
            controller_.point_at(
                play::direction_of({((2 * (place.x - frame.x)) - frame.width) * frame.height,
                                    ((2 * (place.y - frame.y)) - frame.height) * frame.width}));
        }
    }

    [[nodiscard]] BoardLayout layout() const {
        return {controller_.session()->game().position(),
                {0, 1, Canvas::width(), std::max(3, Canvas::height() - 3)},
                focus_};
    }

    /// On a board too large for the screen, the view follows the selected bomb or the largest
    /// number.
    void refocus() {
        const play::BoumSession& play = *controller_.session();
        const boum::Board& board = play.game().position().board;
        if (const auto* bomb =
                play.selection() ? std::get_if<boum::Square>(&*play.selection()) : nullptr)
            focus_ = *bomb;
        if (std::exchange(round_seen_, play.game().rounds()) != play.game().rounds() &&
            !play.selection()) {
            focus_ = std::ranges::max(board.squares(), {},
                                      [&](boum::Square square) { return board[square].value; });
        }
        focus_.y = std::clamp(focus_.y, 0, board.height() - 1);
    }

    void draw_banner(Rect frame) {
        const boum::Game& game = controller_.session()->game();
        const Style style{rgb(0xFFFFFF),
                          rgb(game.status() == boum::Status::won ? 0x1E7A46 : 0x8C1D18), true,
                          !canvas_.has_colour()};
        const std::array<std::string, 5> lines{
            "", controller_.banner(),
            tr("{} in {}", game.position().max, counted(game.rounds(), Unit::round)),
            tr("n new game   u undo   q quit"), ""};
        const auto middle = static_cast<int>(frame.x + (frame.width / 2));
        for (auto y = static_cast<int>(frame.y + (frame.height / 2)) - 2;
             const std::string& line : lines)
            canvas_.write_centred(middle, y++, fmt::format("{:^34}", line), style);
    }

    void draw() {
        if (form_) return form_->draw(canvas_);
        if (page_) return page_->draw(canvas_);
        refocus();
        const boum::Game& game = controller_.session()->game();
        const BoardLayout board = layout();
        draw_board(canvas_, board, controller_);
        if (!controller_.banner().empty()) draw_banner(board.frame());

        canvas_.fill(0, 0, Canvas::width(), 1, {.reverse = true});
        const int end =
            canvas_.write(1, 0,
                          fmt::format("{}{}{}",
                                      tr("Round {}   Largest {}   Target {}", game.rounds(),
                                         game.position().max, game.settings().rules.target),
                                      board.is_scrolled() ? "   " : "",
                                      board.is_scrolled() ? tr("(part of the board)") : ""),
                          {.reverse = true});
        if (const int x = Canvas::width() - 1 - canvas_.columns_of(controller_.best()); x > end + 2)
            canvas_.write(x, 0, controller_.best(), {.reverse = true});
        if (Canvas::height() < 6) return;
        canvas_.write(
            std::max(0, (Canvas::width() - canvas_.columns_of(controller_.message())) / 2),
            Canvas::height() - 2, controller_.message(), {.bold = true});
        draw_key_hints(canvas_, Canvas::height() - 1,
                       {{"?", tr("help")},
                        {"ijkl", tr("select")},
                        {"b", tr("bomb")},
                        {"y", tr("play")},
                        {"u", tr("undo")},
                        {"h", tr("hint")},
                        {"a", tr("auto")},
                        {"n", tr("new")},
                        {"q", tr("quit")}});
    }

    Terminal terminal_;
    Canvas canvas_;
    play::BoumController& controller_;
    std::optional<BoumForm> form_;
    std::optional<Page> page_;
    boum::Square focus_{};
    std::size_t round_seen_ = std::numeric_limits<std::size_t>::max();
    Point pressed_{};
    bool quit_ = false;
};

} // namespace

void play_boum(play::BoumController& controller) { BoumScreen(controller).run(); }

} // namespace damier::terminal
