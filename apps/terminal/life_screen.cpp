#include "core/unicode.hpp"
#include "life/formats/formats.hpp"
#include "life/model/world.hpp"
#include "terminal/front_end.hpp"
#include "terminal/life_drawing.hpp"
#include "terminal/terminal.hpp"
#include "terminal/widgets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace damier::terminal {
namespace {

using play::LifeAction;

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
        : play_(launch, make_camera(), half_block_scale, full_scale, Terminal::wake) {}

    void run() {
        while (!quit_) {
            draw();
            const std::vector<Event> events = Terminal::wait();
            fit_to_screen(play_.camera());
            play_.refresh();
            for (const Event& event : events)
                std::visit([this](const auto& input) { handle(input); }, event);
        }
    }

private:
    void handle(const Key& key) {
        if (page_) return Page::type(page_, key);
        if (prompt_) return Prompt::type(prompt_, key);
        if (const auto action = action_for(play::life_bindings(), binding_name(key)))
            return perform(*action);
        play_.say(quote(binding_name(key)) + " is not a key here; ? lists them.");
    }

    void handle(const Mouse& mouse) {
        using Tool = play::LifeController::Tool;
        if (page_ || prompt_) return;
        const Point dot{dots_across * mouse.x, dots_down * mouse.y};
        switch (mouse.kind) {
        case Mouse::Kind::wheel_up: return play_.camera().zoom(1, dot);
        case Mouse::Kind::wheel_down: return play_.camera().zoom(-1, dot);
        case Mouse::Kind::drag: return play_.drag(dot);
        case Mouse::Kind::release: return play_.release();
        case Mouse::Kind::press: break;
        }
        if (mouse.y >= Canvas::height() - bar_rows) return;
        // Any smaller, a click cannot say which of a character's cells it means.
        const bool pans =
            mouse.button == Mouse::Button::middle || play_.camera().scale() != full_scale;
        play_.press(pans                                  ? Tool::pan
                    : mouse.button == Mouse::Button::left ? Tool::draw
                                                          : Tool::non_viable,
                    dot);
        if (pans && mouse.button != Mouse::Button::middle)
            play_.say("Drag to pan, or zoom right in to draw.");
    }

    void ask(Prompt::Kind kind, std::string question, std::string offered,
             std::function<void(const std::string&)> then) {
        play_.say("");
        prompt_.emplace(kind, std::move(question), std::move(offered), std::move(then));
    }

    void confirm_if(bool needed, std::string question, const std::function<void()>& then) {
        if (!needed) return then();
        ask(Prompt::Kind::yes_or_no, std::move(question), "",
            [then](const std::string&) { then(); });
    }

    void discarding(const std::function<void()>& then) {
        confirm_if(play_.has_edits(), "Discard your edits?", then);
    }

    void save_as(const std::string& path) {
        std::error_code error;
        const bool replaces = path != saved_at_ && std::filesystem::exists(path, error);
        confirm_if(replaces, "Replace " + printable(path) + '?',
                   [this, path] { play_.save(saved_at_ = path); });
    }

    void perform(LifeAction action) {
        using Kind = Prompt::Kind;
        switch (action) {
        case LifeAction::quit: return discarding([this] { quit_ = true; });
        case LifeAction::new_plane: return discarding([this, action] { play_.perform(action); });
        case LifeAction::open:
            return discarding([this] {
                ask(Kind::path, "Open a file or a built-in pattern:", "",
                    [this](auto& path) { play_.open(path); });
            });
        case LifeAction::save:
            return ask(
                Kind::path,
                fmt::format("Save as ({}):", list_of_choices(life::writable_extensions("."))),
                saved_at_, [this](auto& path) { save_as(path); });
        case LifeAction::go_to:
            return ask(Kind::text, "Go to generation:", "",
                       [this](auto& text) { play_.go_to(text); });
        case LifeAction::rule:
            return ask(Kind::text,
                       "Rule, in place of " + life::rule_string(play_.frame().pattern.world) + ':',
                       "", [this](auto& text) { play_.set_rule(text); });
        case LifeAction::help:
            page_ = Page::of_keys(std::string(play::life_mouse_help), play::life_bindings());
            return;
        default: return play_.perform(action);
        }
    }

    void draw_status(int y) {
        std::string line = fmt::format(" {}", fmt::join(play_.status(), "   "));
        if (std::ssize(line) > Canvas::width())
            line = fmt::format(" {}", fmt::join(play_.status(true), "  "));
        canvas_.fill(0, y, Canvas::width(), 1, {.reverse = true});
        canvas_.write(0, y, line, {.reverse = true});
        const int zoom = play_.camera().viewport().zoom;
        const std::string aside =
            play_.title() + (zoom > 0 ? fmt::format("   1:2^{} ", zoom) : " ");
        if (const int x = Canvas::width() - canvas_.columns_of(aside); x > std::ssize(line) + 2)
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
            wrap(prompt_ ? "" : play_.message(), Canvas::width() - 1);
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
                           {{"?", "help"},
                            {"Space", play_.frame().running ? "pause" : "run"},
                            {"Enter", "step"},
                            {"[ ]", "speed"},
                            {"+ -", "zoom"},
                            {"n", "open"},
                            {"q", "quit"},
                            {"o", "analyse"},
                            {"c", "cyclic"},
                            {"v", "ageing"}});
        }
        Canvas::show();
    }

    Terminal terminal_;
    Canvas canvas_;
    play::LifeController play_;
    std::optional<Prompt> prompt_;
    std::optional<Page> page_;
    std::string saved_at_;
    bool quit_ = false;
};

} // namespace

void play_life(const play::LifeLaunch& launch) { LifeScreen(launch).run(); }

} // namespace damier::terminal
