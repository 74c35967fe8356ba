// Life's controller, as the worker calls it. The worker pumps it between messages.

#include "play/wording.hpp"
#include "web/bridge/forms.hpp"
#include "web/bridge/life_view.hpp"
#include "web/bridge/link.hpp"

#include <emscripten/bind.h>

namespace damier::web {
namespace {

using play::LifeAction;

play::LifeDisplay display_of(bool is_viewer, int closest_fit) {
    // The camera has this size until the page says its own.
    constexpr int side = 600;
    play::Camera camera({1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 32, 48, 64, 96}, false);
    camera.resize(side, side);
    return {.view = play::LifeView::on_screen(std::move(camera), closest_fit),
            .usual_scale = 8,
            .uses_preferences = true,
            .keeps_recovery_copy = !is_viewer,
            .asks_before_replacing = false,
            .exports_animations = false};
}

class Life {
public:
    Life(bool is_viewer, int closest_fit)
        : life_(browser_host(), {.pattern = [](Size) { return Pattern(); }, .starts_paused = true},
                display_of(is_viewer, closest_fit)) {}

    [[nodiscard]] val actions() const { return describe_actions(play::life_bindings()); }
    [[nodiscard]] val patterns() const {
        return gallery(life_.storage(), life_.preferences().theme());
    }

    void set_up(int width, int height, int density, bool is_dark) {
        density_ = density;
        life_.camera().resize(width, height);
        if (life_.preferences().dark_theme != is_dark) life_.perform(LifeAction::theme);
        is_picture_stale_ = are_facts_stale_ = true;
    }

    void perform(const std::string& name) {
        input([&] {
            const LifeAction action = action_named(play::life_bindings(), name);
            if (action == LifeAction::new_plane) arrival_.reset();
            life_.perform(action);
        });
    }
    void pause() {
        input([&] { life_.pause(); });
    }
    void open(const std::string& source) {
        opening([&] { life_.open(source); });
    }
    void paste(const std::string& text) {
        input([&] { life_.paste_text(text); });
    }
    void set_pen(int state) {
        input([&] { life_.set_pen(state); });
    }

    void open_link(const val& pairs, bool runs) {
        opening([&] {
            std::map<std::string, std::string> fields;
            for (const val& pair : pairs)
                fields[pair[0].as<std::string>()] = pair[1].as<std::string>();
            follow(Link(browser_host(), std::move(fields)), runs);
        });
    }

    val link() {
        val fields;
        input([&] {
            fields = array_of(link_to(life_.storage(), life_.frame()), [](const auto& field) {
                return array_of(std::array{field.first, field.second});
            });
        });
        return fields;
    }

    /// Only the page asks this, since its grids are made as links make them.
    val ask_for_new_world() {
        using enum play::FormField::Kind;
        const auto grid = [this](const char* density, bool runs) {
            return [=, this](play::Form& form) {
                const std::string size =
                    fmt::format("{}x{}", form.number_of("width"), form.number_of("height"));
                follow(Link(browser_host(), {{"random", size}, {"density", density}}), runs);
            };
        };
        return forms_.ask(
            {"new_world",
             tr("New world"),
             tr("A grid has edges, which meet in cyclic mode. The plane has none."),
             {{number, "width", tr("Width"), "48", {}, {}, Link::longest_side},
              {number, "height", tr("Height"), "32", {}, {}, Link::longest_side}},
             {{"random", tr("Random grid"), grid("0.35", true)},
              {"empty", tr("Empty grid"), grid("0", false)},
              {"plane", tr("Empty plane"), [this](play::Form&) { perform("new_plane"); }}}});
    }

    val submit(const std::string& form, const std::string& button, const val& values) {
        // What the player opens or recovers is not what a link was waiting for.
        if (form == "file_to_open" || (form == "recover_edits" && button == "yes"))
            arrival_.reset();
        val refusal;
        input([&] { refusal = forms_.submit(form, button, values); });
        return refusal;
    }

    void press(const std::string& tool, int x, int y) {
        using enum play::LifeController::Tool;
        static const std::map<std::string, play::LifeController::Tool> tools{
            {"draw", draw},
            {"non_viable", non_viable},
            {"select", select},
            {"pan", pan},
            {"secondary", secondary}};
        input([&] { life_.press(tools.at(tool), {x, y}); });
    }
    void drag(int x, int y) {
        input([&] { life_.drag({x, y}); });
    }
    void release() { life_.release(); }
    void hover(int x, int y) {
        life_.hover(Point{x, y});
        is_picture_stale_ = is_picture_stale_ || life_.is_pasting();
    }
    void leave() { life_.hover(std::nullopt); }
    void zoom(int steps, int x, int y) {
        input([&] { life_.zoom(steps, Point{x, y}); });
    }

    /// Returns the seconds until more is due, or undefined if nothing is. `may_go_on` is asked now
    /// and then.
    val pump(double seconds, const val& may_go_on) {
        const play::Host& host = browser_host();
        // A call to the worker costs more than a look at the clock.
        constexpr play::Seconds between_asks = 0.01;
        play::Seconds next_ask = host.now() + between_asks;
        const auto due = life_.pump(host.now() + seconds, [&](double) {
            if (host.now() < next_ask) return true;
            if (!may_go_on().as<bool>()) return false;
            next_ask = host.now() + between_asks;
            return true;
        });
        if (arrival_ && life_.frame().openings != arrival_->openings) {
            const Arrival arrival = *std::exchange(arrival_, {});
            life_.set_off(arrival.generations, arrival.runs);
            return val(0);
        }
        return due ? val(*due - host.now()) : val();
    }

    /// Whether view() would show another moment.
    [[nodiscard]] bool has_moved() const { return shown_ != life_.shared_frame(); }

    val view() {
        const play::LifeFrame& frame = life_.frame();
        const bool is_new =
            !shown_ || shown_->last_task != frame.last_task || shown_->finding != frame.finding;
        const bool needs_picture = std::exchange(is_picture_stale_, false) || has_moved();
        shown_ = life_.shared_frame();
        val switched_on = val::array();
        for (const auto& binding : play::life_bindings()) {
            if (life_.is_on(binding.action))
                switched_on.call<void>("push", std::string(binding.name));
        }
        return object(
            {{"generation", count(frame.pattern.generation)},
             {"population", count(frame.population)},
             {"pace", life_.status().back()},
             {"isMoving", frame.running || frame.target.has_value()},
             {"position", array_of(life_.position_status())},
             {"hasSelection", life_.selection().has_value()},
             {"isPasting", life_.is_pasting()},
             {"switchedOn", switched_on},
             {"pen", life_.pen()},
             {"message", messages_.beside(life_.notices())},
             {"request", take_request()},
             {"facts",
              std::exchange(are_facts_stale_, false) || is_new ? facts_about(life_) : val()},
             {"picture", needs_picture ? picture_in(life_, density_) : val()}});
    }

private:
    /// What a link asks for once its pattern has opened.
    struct Arrival {
        BigInt generations;
        bool runs;
        int openings; ///< The frame has this count until the pattern has opened.
    };

    static val count(const BigInt& number) {
        return object({{"shown", play::abridged(number)}, {"exact", number.to_string()}});
    }

    void input(const std::function<void()>& work) {
        messages_.attempt(work);
        is_picture_stale_ = true;
    }

    void opening(const std::function<void()>& open) {
        arrival_.reset();
        input(open);
    }

    void follow(const Link& link, bool runs) {
        arrival_ = {link.generations, runs, life_.frame().openings};
        link.source.empty() ? life_.open_text(link.text, tr("the link")) : life_.open(link.source);
    }

    /// The page answers `read_clipboard` by calling paste().
    val take_request() {
        using enum play::LifeRequest::Kind;
        auto request = life_.take_request();
        if (!request) return {};
        switch (request->kind) {
        case ask:
            return object(
                {{"kind", std::string("ask")}, {"form", forms_.ask(std::move(request->form))}});
        case read_clipboard: return object({{"kind", std::string("read_clipboard")}});
        case write_clipboard:
            return object({{"kind", std::string("write_clipboard")}, {"text", request->text}});
        default: return {};
        }
    }

    play::LifeController life_;
    Messages messages_;
    OpenForms forms_;
    std::optional<Arrival> arrival_;
    std::shared_ptr<const play::LifeFrame> shown_;
    int density_ = 1;
    bool is_picture_stale_ = true;
    bool are_facts_stale_ = true;
};

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): embind's
EMSCRIPTEN_BINDINGS(life) {
    emscripten::class_<Life>("Life")
        .constructor<bool, int>()
        .function("actions", &Life::actions)
        .function("patterns", &Life::patterns)
        .function("setUp", &Life::set_up)
        .function("perform", &Life::perform)
        .function("pause", &Life::pause)
        .function("open", &Life::open)
        .function("openLink", &Life::open_link)
        .function("paste", &Life::paste)
        .function("setPen", &Life::set_pen)
        .function("link", &Life::link)
        .function("askForNewWorld", &Life::ask_for_new_world)
        .function("submit", &Life::submit)
        .function("press", &Life::press)
        .function("drag", &Life::drag)
        .function("release", &Life::release)
        .function("hover", &Life::hover)
        .function("leave", &Life::leave)
        .function("zoom", &Life::zoom)
        .function("pump", &Life::pump)
        .function("hasMoved", &Life::has_moved)
        .function("view", &Life::view);
}

} // namespace damier::web
