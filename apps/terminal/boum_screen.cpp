#include "core/text.hpp"
#include "play/boum/forms.hpp"
#include "terminal/boum_drawing.hpp"
#include "terminal/form_view.hpp"
#include "terminal/front_end.hpp"
#include "terminal/terminal.hpp"
#include "terminal/widgets.hpp"

namespace damier::terminal {
namespace {

constexpr int frame_milliseconds = 16;

class BoumScreen {
public:
    explicit BoumScreen(play::BoumController& controller) : controller_(controller) {
        serve_request();
    }

    void run() {
        // Ends when the player quits; a signal or a closed terminal throws out of the wait.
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
    void fill_in(const Event& event) {
        FormView::handle(form_, event);
        quit_ = !form_ && controller_.session() == nullptr;
    }

    void handle(const Key& key) {
        if (page_) return Page::type(page_, key);
        controller_.press(binding_name(key));
        serve_request();
    }

    void show_scores() {
        std::vector<std::string> lines = as_lines(controller_.all_scores());
        // A page sets narrow lines side by side, which would part a table from its headings.
        lines.front().append(static_cast<std::size_t>(Canvas::width()), ' ');
        page_.emplace(tr("Best results"), "", std::move(lines));
    }

    void serve_request() {
        const auto request = controller_.take_request();
        if (!request) return;
        switch (*request) {
        case play::BoumRequest::settings: form_.emplace(new_game_form(controller_)); return;
        case play::BoumRequest::show_scores: return show_scores();
        case play::BoumRequest::show_help:
            page_ = Page::of_keys(play::boum_help(), controller_.bindings());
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
                {axis_columns, 1, std::max(3, Canvas::width() - axis_columns),
                 std::max(3, Canvas::height() - 3)},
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

    /// The banner takes the lines above the board, so that the last position stays in view.
    void draw_banner(Rect frame) {
        const bool won = controller_.session()->game().status() == boum::Status::won;
        const Style style{rgb(0xFFFFFF), rgb(won ? 0x1E7A46 : 0x8C1D18), true,
                          !canvas_.has_colour()};
        const int lines = std::min(3, static_cast<int>(frame.y));
        canvas_.fill(0, 0, Canvas::width(), lines, style);
        canvas_.write_centred(Canvas::width() / 2, lines / 2,
                              fmt::format("{}   {}", controller_.banner(), controller_.summary()),
                              style);
    }

    void draw_heading(bool is_scrolled) {
        canvas_.fill(0, 0, Canvas::width(), 1, {.reverse = true});
        const int end =
            canvas_.write(1, 0, play::status_of(controller_.session()->game()), {.reverse = true});
        canvas_.write(end + 3, 0,
                      is_scrolled ? tr("(part of the board)")
                                  : tr("Best {}", with_commas(controller_.best_points())),
                      {.reverse = true});
    }

    void draw_message() {
        std::string text = controller_.message();
        const Style style{.bold = !text.empty()};
        if (text.empty()) text = controller_.best();
        canvas_.write(std::max(0, (Canvas::width() - canvas_.columns_of(text)) / 2),
                      Canvas::height() - 2, text, style);
    }

    void draw() {
        if (form_) return void(form_->draw(canvas_, FormView::Place::middle));
        if (page_) return page_->draw(canvas_);
        refocus();
        const BoardLayout board = layout();
        draw_board(canvas_, board, controller_);
        controller_.banner().empty() ? draw_heading(board.is_scrolled())
                                     : draw_banner(board.frame());
        if (!controller_.question().empty()) {
            FormView(consent_form(controller_)).draw(canvas_, FormView::Place::foot);
        } else if (Canvas::height() >= 6) {
            draw_message();
            draw_key_hints(canvas_, Canvas::height() - 1, controller_.key_hints());
        }
    }

    Terminal terminal_;
    Canvas canvas_;
    play::BoumController& controller_;
    std::optional<FormView> form_;
    std::optional<Page> page_;
    boum::Square focus_{};
    std::size_t round_seen_ = std::numeric_limits<std::size_t>::max();
    Point pressed_{};
    bool quit_ = false;
};

} // namespace

void play_boum(play::BoumController& controller) { BoumScreen(controller).run(); }

} // namespace damier::terminal
