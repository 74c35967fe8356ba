#include "core/translate.hpp"
#include "core/unicode.hpp"
#include "host/desktop.hpp"
#include "play/key_names.hpp"
#include "play/life/tabs.hpp"
#include "terminal/form_view.hpp"
#include "terminal/front_end.hpp"
#include "terminal/life_drawing.hpp"
#include "terminal/terminal.hpp"
#include "terminal/widgets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace damier::terminal {
namespace {

/// The status and a line for messages take these rows, below the world.
constexpr int bar_rows = 2;
constexpr int progress_milliseconds = 200;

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
        : tabs_(host::desktop(), launch,
                {.view = play::LifeView::on_screen(make_camera(), full_scale),
                 .usual_scale = half_block_scale,
                 .keeps_recovery_copy = true,
                 .driver = host::on_thread(Terminal::wake)}) {
        Terminal::report_pastes();
    }

    void run() {
        serve_request();
        while (!quit_) {
            draw();
            const std::vector<Event> events = Terminal::wait(
                tabs_.current().progress() != nullptr ? std::optional(progress_milliseconds)
                                                      : std::nullopt);
            fit_to_screen(tabs_.current().camera());
            tabs_.current().refresh();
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
        if (form_) return FormView::handle(form_, key);
        if (key.name == "Paste") return tabs_.current().paste_text(key.pasted);
        if (const auto action = action_for(play::life_bindings(), binding_name(key)))
            return tabs_.perform(*action);
        tabs_.current().guide(
            tr("{} is not a key here; ? lists them.", quote(play::key_labels(binding_name(key)))));
    }

    void handle(const Mouse& mouse) {
        using Tool = play::LifeController::Tool;
        if (page_) return;
        if (form_) return FormView::handle(form_, mouse);
        // Panning can change the layout, and the world would then jump under the pointer.
        if (mouse.kind != Mouse::Kind::drag) pointer_rows_ = row_layout(tabs_.current());
        const Point dot = pointer_rows_.dot_under({mouse.x, mouse.y});
        switch (mouse.kind) {
        case Mouse::Kind::wheel_up: return tabs_.current().zoom(1, dot);
        case Mouse::Kind::wheel_down: return tabs_.current().zoom(-1, dot);
        case Mouse::Kind::drag: return tabs_.current().drag(dot);
        case Mouse::Kind::release: return tabs_.current().release();
        case Mouse::Kind::press: break;
        }
        if (mouse.y >= Canvas::height() - bar_rows) return;
        play::LifeController& play = tabs_.current();
        if (mouse.button == Mouse::Button::middle) return play.press(Tool::pan, dot);
        if (mouse.has_modifier || play.is_pasting()) return play.press(Tool::select, dot);
        // If cells are any smaller, a click cannot say which of a character's cells it means.
        if (play.camera().scale() == full_scale || pointer_rows_.are_stretched())
            return play.press(mouse.button == Mouse::Button::left ? Tool::draw : Tool::secondary,
                              dot);
        play.press(Tool::pan, dot);
        play.guide(tr("Drag to pan, or zoom right in to draw."));
    }

    void serve_request() {
        while (const auto request = tabs_.take_request()) serve(*request);
        if (!form_ && report_) form_.emplace(*std::exchange(report_, std::nullopt));
    }

    void serve(const play::LifeRequest& request) {
        using enum play::LifeRequest::Kind;
        switch (request.kind) {
        case ask:
            if (request.form.buttons.empty()) {
                report_ = request.form;
            } else {
                form_.emplace(request.form);
            }
            return;
        case show_help: page_ = Page::of_keys(play::life_help(), play::life_bindings()); return;
        case quit: quit_ = true; return;
        case read_clipboard:
            if (!clipboard_.empty()) return request.answer(clipboard_);
            return tabs_.current().guide(tr("Nothing was copied here. To paste from another "
                                            "program, use the terminal's own Paste."));
        case write_clipboard: clipboard_ = request.text; return;
        case show_description: {
            const auto [name, author, comments] = tabs_.current().description();
            const std::string text = fmt::format("{}\n{}", author, fmt::join(comments, "\n"));
            page_ = Page(tabs_.current().title(),
                         trim(text).empty() ? tr("It has no comments.") : text, {});
            return;
        }
        }
    }

    /// Gives the fullest status that fits the screen.
    [[nodiscard]] std::string status_line() const {
        using enum play::LifeController::Detail;
        std::string line;
        for (const auto detail : {whole, brief, without_rule}) {
            line = fmt::format(
                " {}", fmt::join(tabs_.current().status(detail), detail == whole ? "   " : "  "));
            if (canvas_.columns_of(line) <= Canvas::width()) break;
        }
        return line;
    }

    void draw_status(int y) {
        const std::string line = status_line();
        canvas_.fill(0, y, Canvas::width(), 1, {.reverse = true});
        canvas_.write(0, y, line, {.reverse = true});
        const int zoom = tabs_.current().camera().viewport().zoom;
        const std::size_t tab_count = tabs_.titles().size();
        const std::string aside =
            (tab_count > 1 ? fmt::format("{}/{} ", tabs_.index() + 1, tab_count) : "") +
            tabs_.current().title() +
            (zoom > 0 ? fmt::format("   {} ", tabs_.current().zoom_status()) : " ");
        if (const int x = Canvas::width() - canvas_.columns_of(aside);
            x > canvas_.columns_of(line) + 2)
            canvas_.write(x, y, aside, {.reverse = true});
    }

    /// Writes over the foot of the world a rule that the status had no room for, the progress of
    /// slow work, and the position.
    void draw_asides(int y) {
        const std::string& rule = tabs_.current().frame().pattern.world.rule.to_string();
        if (const auto width = to_size(Canvas::width());
            rule.size() > 12 && status_line().find(rule) == std::string::npos) {
            for (std::size_t row = (rule.size() + width - 1) / width; row-- > 0;)
                canvas_.write(0, y--, rule.substr(row * width, width), {.reverse = true});
        }
        if (const auto progress = tabs_.current().progress())
            canvas_.write(0, y, fmt::format(" {} ", progress->to_string()), {.reverse = true});
        const std::vector<std::string> parts = tabs_.current().position_status();
        // A teaching world may fill the screen, and every cell of it matters more.
        if (parts.empty() || (tabs_.current().is_teaching_world() && !tabs_.current().selection()))
            return;
        const std::string position = fmt::format(" {} ", fmt::join(parts, "   "));
        canvas_.write(Canvas::width() - canvas_.columns_of(position), y, position,
                      {.reverse = true});
    }

    [[nodiscard]] std::vector<std::pair<std::string_view, std::string>> hints() const {
        const play::LifeController& play = tabs_.current();
        if (play.selection()) {
            return {{"?", tr("help")},    {"Ctrl+K", tr("copy")}, {"Ctrl+V", tr("paste")},
                    {"Del", tr("erase")}, {"t", tr("turn")},      {"Esc", tr("cancel")},
                    {"o", tr("analyse")}};
        }
        std::vector<std::pair<std::string_view, std::string>> keys{
            {"?", tr("help")},
            {"Space", play.frame().running ? tr("pause") : tr("run")},
            {"Enter", tr("step")},
            {"n", tr("open")}};
        if (play.is_teaching_world()) {
            keys.insert(keys.end(), {{"c", tr("cyclic")}, {"v", tr("ageing")}});
        } else {
            keys.emplace_back("m", tr("select"));
        }
        keys.insert(
            keys.end(),
            {{"q", tr("quit")}, {"o", tr("analyse")}, {"[ ]", tr("speed")}, {"+ -", tr("zoom")}});
        return keys;
    }

    /// Returns its first row, since a long message takes rows from the world while it is shown.
    int draw_message() {
        const auto lines = wrap(canvas_, tabs_.current().message(), Canvas::width() - 1);
        const int rows =
            std::clamp(static_cast<int>(lines.size()), 1, std::max(1, Canvas::height() / 2));
        const int top = Canvas::height() - rows;
        canvas_.fill(0, top, Canvas::width(), rows);
        for (int y = top; const std::string& line : lines) canvas_.write(1, y++, line);
        if (lines.empty()) draw_key_hints(canvas_, top, hints());
        return top;
    }

    void draw() {
        Canvas::erase();
        if (page_) {
            page_->draw(canvas_);
            return Canvas::show();
        }
        draw_world(canvas_, tabs_.current());
        const int top = form_ ? form_->draw(canvas_, FormView::Place::foot) : draw_message();
        draw_status(top - 1);
        draw_asides(top - 2);
        Canvas::show();
    }

    Terminal terminal_;
    Canvas canvas_;
    play::LifeTabs tabs_;
    std::string clipboard_; // A terminal does not let a program read its own.
    std::optional<FormView> form_;
    // A report can come at any time, so it waits for any form that is being filled in.
    std::optional<play::Form> report_;
    std::optional<Page> page_;
    RowLayout pointer_rows_;
    bool quit_ = false;
};

} // namespace

void play_life(const play::LifeLaunch& launch) { LifeScreen(launch).run(); }

} // namespace damier::terminal
