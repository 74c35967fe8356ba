#include "core/translate.hpp"
#include "core/unicode.hpp"
#include "host/desktop.hpp"
#include "life/formats/formats.hpp"
#include "play/key_names.hpp"
#include "terminal/front_end.hpp"
#include "terminal/life_drawing.hpp"
#include "terminal/terminal.hpp"
#include "terminal/widgets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace damier::terminal {
namespace {

/// Below the world: the status, and a line for messages.
constexpr int bar_rows = 2;

void fit_to_screen(play::Camera& camera) {
    camera.resize(dots_across * Canvas::width(),
                  dots_down * std::max(1, Canvas::height() - bar_rows));
}

play::Camera make_camera() {
    play::Camera camera({braille_scale, half_block_scale, full_scale}, true);
    fit_to_screen(camera);
    return camera;
}

class LifeScreen {
public:
    explicit LifeScreen(const play::LifeLaunch& launch)
        : play_(host::desktop(), launch,
                {.view = play::LifeView::on_screen(make_camera(), full_scale),
                 .usual_scale = half_block_scale,
                 .keeps_recovery_copy = true,
                 .driver = host::on_thread(Terminal::wake)}) {}

    void run() {
        serve_request();
        while (!quit_) {
            draw();
            const std::vector<Event> events = Terminal::wait();
            fit_to_screen(play_.camera());
            play_.refresh();
            serve_request();
            for (const Event& event : events) {
                std::visit([this](const auto& input) { handle(input); }, event);
                serve_request();
            }
        }
    }

private:
    void handle(const Key& key) {
        if (page_) return Page::type(page_, key);
        if (prompt_) return Prompt::type(prompt_, key);
        if (const auto action = action_for(play::life_bindings(), binding_name(key)))
            return play_.perform(*action);
        play_.guide(
            tr("{} is not a key here; ? lists them.", quote(play::key_labels(binding_name(key)))));
    }

    void handle(const Mouse& mouse) {
        using Tool = play::LifeController::Tool;
        if (page_ || prompt_) return;
        // Panning can change the layout, and the world would then jump under the pointer.
        if (mouse.kind != Mouse::Kind::drag) pointer_rows_ = row_layout(play_);
        const Point dot = pointer_rows_.dot_under({mouse.x, mouse.y});
        switch (mouse.kind) {
        case Mouse::Kind::wheel_up: return play_.camera().zoom(1, dot);
        case Mouse::Kind::wheel_down: return play_.camera().zoom(-1, dot);
        case Mouse::Kind::drag: return play_.drag(dot);
        case Mouse::Kind::release: return play_.release();
        case Mouse::Kind::press: break;
        }
        if (mouse.y >= Canvas::height() - bar_rows) return;
        // Any smaller, a click cannot say which of a character's cells it means.
        const bool pans = mouse.button == Mouse::Button::middle ||
                          (play_.camera().scale() != full_scale && !pointer_rows_.are_stretched());
        play_.press(pans                                  ? Tool::pan
                    : mouse.button == Mouse::Button::left ? Tool::draw
                                                          : Tool::non_viable,
                    dot);
        if (pans && mouse.button != Mouse::Button::middle)
            play_.guide(tr("Drag to pan, or zoom right in to draw."));
    }

    void serve_request() {
        if (const auto request = play_.take_request()) serve(*request);
    }

    void serve(const play::LifeRequest& request) {
        using enum play::LifeRequest::Kind;
        using Kind = Prompt::Kind;
        const auto ask = [&](Kind kind, std::string question, std::string offered = {}) {
            prompt_.emplace(kind, std::move(question), std::move(offered), request.answer);
        };
        switch (request.kind) {
        case discard_edits:
            ask(Kind::yes_or_no, tr("Discard your edits?"));
            return prompt_->offer({"s", tr("save them"), request.alternative});
        case recover_edits:
            ask(Kind::yes_or_no, tr("Recover the edits that were left unsaved?"));
            return prompt_->offer({"d", tr("delete them"), request.alternative});
        case replace_file: return ask(Kind::yes_or_no, tr("Replace {}?", printable(request.text)));
        case file_to_open: return ask(Kind::path, tr("Open a file or a built-in pattern:"));
        case file_to_save:
            return ask(Kind::path,
                       tr("Save as ({}):", list_of_choices(life::writable_extensions("."))),
                       request.text);
        case generation: return ask(Kind::text, tr("Go to generation:"));
        case rule: return ask(Kind::text, tr("Rule, in place of {}:", request.text));
        case show_help: page_ = Page::of_keys(play::life_help(), play::life_bindings()); return;
        case quit: quit_ = true; return;
        // No key of the terminal leads to these.
        case picture_to_save:
        case read_clipboard:
        case write_clipboard: return;
        }
    }

    /// The fullest that fits.
    [[nodiscard]] std::string status_line() const {
        using enum play::LifeController::Detail;
        std::string line;
        for (const auto detail : {whole, brief, without_rule}) {
            line =
                fmt::format(" {}", fmt::join(play_.status(detail), detail == whole ? "   " : "  "));
            if (canvas_.columns_of(line) <= Canvas::width()) break;
        }
        return line;
    }

    void draw_status(int y) {
        const std::string line = status_line();
        canvas_.fill(0, y, Canvas::width(), 1, {.reverse = true});
        canvas_.write(0, y, line, {.reverse = true});
        const int zoom = play_.camera().viewport().zoom;
        const std::string aside =
            play_.title() + (zoom > 0 ? fmt::format("   1:2^{} ", zoom) : " ");
        if (const int x = Canvas::width() - canvas_.columns_of(aside);
            x > canvas_.columns_of(line) + 2)
            canvas_.write(x, y, aside, {.reverse = true});
    }

    void draw() {
        Canvas::erase();
        if (page_) {
            page_->draw(canvas_);
            return Canvas::show();
        }
        draw_world(canvas_, play_);
        // A long message takes rows from the world while it is shown.
        const std::vector<std::string> message =
            wrap(canvas_, prompt_ ? "" : play_.message(), Canvas::width() - 1);
        const int rows =
            std::clamp(static_cast<int>(message.size()), 1, std::max(1, Canvas::height() / 2));
        int y = Canvas::height() - rows;
        draw_status(y - 1);
        canvas_.fill(0, y, Canvas::width(), rows);
        for (const std::string& line : message) canvas_.write(1, y++, line);
        if (prompt_) {
            prompt_->draw(canvas_);
        } else if (message.empty()) {
            draw_key_hints(canvas_, y,
                           {{"?", tr("help")},
                            {"Space", play_.frame().running ? tr("pause") : tr("run")},
                            {"Enter", tr("step")},
                            {"n", tr("open")},
                            {"c", tr("cyclic")},
                            {"v", tr("ageing")},
                            {"q", tr("quit")},
                            {"o", tr("analyse")},
                            {"[ ]", tr("speed")},
                            {"+ -", tr("zoom")}});
        }
        Canvas::show();
    }

    Terminal terminal_;
    Canvas canvas_;
    play::LifeController play_;
    std::optional<Prompt> prompt_;
    std::optional<Page> page_;
    RowLayout pointer_rows_;
    bool quit_ = false;
};

} // namespace

void play_life(const play::LifeLaunch& launch) { LifeScreen(launch).run(); }

} // namespace damier::terminal
