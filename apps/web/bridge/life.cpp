// Life's controller, as the worker calls it. The worker pumps it between messages.

#include "web/bridge/forms.hpp"
#include "web/bridge/life_view.hpp"
#include "web/bridge/world_links.hpp"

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
    Life(bool is_viewer, bool is_touched, int closest_fit)
        : life_(browser_host(),
                {.pattern = [](Size) { return Pattern(); },
                 .starts_paused = true,
                 .offers_recovery = false},
                display_of(is_viewer, closest_fit)),
          is_touched_(is_touched) {}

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
        input([&] { life_.perform(action_named(play::life_bindings(), name)); });
    }
    void pause() {
        input([&] { life_.pause(); });
    }
    void open(const std::string& source) {
        input([&] { life_.open(source); });
    }
    void paste(const std::string& text) {
        input([&] { life_.paste_text(text); });
    }
    void set_pen(int state) {
        input([&] { life_.set_pen(state); });
    }

    void open_link(const val& pairs, bool runs) {
        arrival_.reset();
        links_.insist(WorldLinks::Cause::changed);
        input([&] {
            std::map<std::string, std::string> fields;
            for (const val& pair : pairs)
                fields[pair[0].as<std::string>()] = pair[1].as<std::string>();
            follow(Link(browser_host(), std::move(fields)), runs, WorldLinks::Cause::changed);
        });
    }

    val link() {
        val described;
        input([&] { described = links_.to_share(life_.frame()); });
        return described;
    }

    /// The tab's own drawing comes back with no question. Returns whether there was one.
    bool recover() {
        const auto orphans = play::find_orphans(browser_host().storage, 1);
        if (orphans.empty()) return false;
        input([&] { life_.recover(orphans.front()); });
        // A link may follow at once, and must not take this world for its own.
        life_.pump(browser_host().now());
        return notice_opening(WorldLinks::Cause::changed);
    }

    val offer_recovery() {
        const auto orphans = play::find_orphans(browser_host().storage, 1);
        if (orphans.empty()) return {};
        const auto take_up = [this](const play::Orphan& orphan) {
            arrival_.reset();
            life_.recover(orphan);
        };
        play::Form form = recovery_form(orphans, browser_host().storage, take_up);
        form.text = tr("If you left other drawings, each new tab offers the next one.");
        return forms_.ask(std::move(form));
    }

    void flush() {
        release();
        life_.update_copy_now();
        life_.refresh();
    }
    [[nodiscard]] bool has_uncopied_edits() const { return life_.has_uncopied_edits(); }

    [[nodiscard]] val progress() const {
        const auto work = life_.progress();
        return work ? object({{"title", work->title}, {"done", work->percent() / 100.0}}) : val();
    }

    /// Only the page asks this, since its grids are made as links make them.
    val ask_for_new_world() {
        using enum play::FormField::Kind;
        const auto grid = [this](const char* density, bool runs) {
            return [=, this](play::Form& form) {
                const std::string size =
                    fmt::format("{}x{}", form.number_of("width"), form.number_of("height"));
                follow(Link(browser_host(), {{"random", size}, {"density", density}}), runs,
                       WorldLinks::Cause::opened);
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
        val refusal;
        input([&] { refusal = forms_.submit(form, button, values); });
        return refusal;
    }

    void dismiss(const std::string& form) {
        forms_.dismiss(form);
        if (std::exchange(arrival_, std::nullopt)) links_.insist(WorldLinks::Cause::declined);
    }

    void press(const std::string& tool, int x, int y) {
        using enum play::LifeController::Tool;
        static const std::map<std::string, play::LifeController::Tool> tools{
            {"draw", draw},
            {"non_viable", non_viable},
            {"select", select},
            {"pan", pan},
            {"secondary", secondary}};
        is_pressed_ = true;
        input([&] { life_.press(tools.at(tool), {x, y}); });
    }
    void drag(int x, int y) {
        input([&] { life_.drag({x, y}); });
    }
    void release() {
        is_pressed_ = false;
        life_.release();
    }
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
        const int tasks_before = life_.frame().last_task;
        const auto due = life_.pump(host.now() + seconds, [&](double) {
            if (host.now() < next_ask) return true;
            if (!may_go_on().as<bool>()) return false;
            next_ask = host.now() + between_asks;
            return true;
        });
        const bool has_opened = notice_opening(WorldLinks::Cause::opened);
        links_.watch(life_.frame());
        if (has_opened) return val(0);
        if (arrival_) {
            // One task may lead to another, as when edits are saved before the link opens.
            if (life_.frame().last_task != tasks_before) return val(0);
            if (!request_) request_ = life_.take_request();
            if (!request_ && forms_.is_empty()) {
                // The link could not be opened.
                arrival_.reset();
                is_view_stale_ = true;
            }
        }
        return due ? val(*due - host.now()) : val();
    }

    /// Whether view() would show something new.
    [[nodiscard]] bool has_moved() const {
        return is_view_stale_ || shown_ != life_.shared_frame();
    }

    val view() {
        const play::LifeFrame& frame = life_.frame();
        const bool is_new =
            !shown_ || shown_->last_task != frame.last_task || shown_->finding != frame.finding;
        const bool needs_picture = std::exchange(is_picture_stale_, false) || has_moved();
        shown_ = life_.shared_frame();
        is_view_stale_ = false;
        const bool is_settled = !arrival_ && !is_pressed_;
        std::vector left_out{play::Notice::Kind::progress};
        if (is_touched_ && frame.lifted) left_out.push_back(play::Notice::Kind::guidance);
        val switched_on = val::array();
        for (const auto& binding : play::life_bindings()) {
            if (life_.is_on(binding.action))
                switched_on.call<void>("push", std::string(binding.name));
        }
        return object(
            {{"generation", describe_count(frame.pattern.generation)},
             {"population", describe_count(frame.population)},
             {"pace", life_.status().back()},
             {"isMoving", frame.running || frame.target.has_value()},
             {"position", array_of(life_.position_status())},
             {"hasSelection", life_.selection().has_value()},
             {"isPasting", life_.is_pasting()},
             {"switchedOn", switched_on},
             {"pen", life_.pen()},
             {"message", messages_.beside(life_.notices(), left_out)},
             {"world", is_settled ? links_.take_report(frame) : val()},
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
        LinkFields start;
        WorldLinks::Cause cause;
    };

    void input(const std::function<void()>& work) {
        messages_.attempt(work);
        is_picture_stale_ = true;
    }

    /// Returns whether another world has opened. `cause` applies unless a link was waiting for it.
    bool notice_opening(WorldLinks::Cause cause) {
        const play::LifeFrame& frame = life_.frame();
        if (std::exchange(openings_, frame.openings) == frame.openings) return false;
        const auto arrival = std::exchange(arrival_, std::nullopt);
        links_.note_opening(frame, arrival ? arrival->start : LinkFields());
        links_.insist(arrival ? arrival->cause : cause);
        if (!arrival) return true;
        life_.set_off(arrival->generations, arrival->runs);
        // The address must not lose the link's generation, even for a moment.
        life_.pump(browser_host().now());
        return true;
    }

    void follow(const Link& link, bool runs, WorldLinks::Cause cause) {
        arrival_ = {link.generations, runs, link.start, cause};
        link.source.empty() ? life_.open_text(link.text, tr("the link")) : life_.open(link.source);
    }

    /// The page answers `read_clipboard` by calling paste().
    val take_request() {
        using enum play::LifeRequest::Kind;
        auto request = request_ ? std::exchange(request_, std::nullopt) : life_.take_request();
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
    bool is_touched_;
    Messages messages_;
    WorldLinks links_{life_.storage()};
    std::optional<play::LifeRequest> request_;
    OpenForms forms_;
    std::optional<Arrival> arrival_;
    std::shared_ptr<const play::LifeFrame> shown_;
    int density_ = 1;
    int openings_ = 0;
    bool is_pressed_ = false;
    bool is_view_stale_ = false;
    bool is_picture_stale_ = true;
    bool are_facts_stale_ = true;
};

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): embind's
EMSCRIPTEN_BINDINGS(life) {
    emscripten::class_<Life>("Life")
        .constructor<bool, bool, int>()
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
        .function("recover", &Life::recover)
        .function("offerRecovery", &Life::offer_recovery)
        .function("flush", &Life::flush)
        .function("hasUncopiedEdits", &Life::has_uncopied_edits)
        .function("progress", &Life::progress)
        .function("dismiss", &Life::dismiss)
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
