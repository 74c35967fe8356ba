// Life's controller, as the worker calls it. The worker pumps it between messages.

#include "life/formats/formats.hpp"
#include "play/wording.hpp"
#include "web/bridge/life_view.hpp"
#include "web/bridge/link.hpp"

#include <emscripten/bind.h>

namespace damier::web {
namespace {

using play::LifeAction;

Names<LifeAction> life_names() {
    using enum LifeAction;
    static constexpr auto names =
        std::to_array<Names<LifeAction>::value_type>({{"open", open},
                                                      {"new_plane", new_plane},
                                                      {"save", save},
                                                      {"export_picture", export_picture},
                                                      {"undo", undo},
                                                      {"redo", redo},
                                                      {"toggle_cell", toggle_cell},
                                                      {"toggle_non_viable", toggle_non_viable},
                                                      {"next_state", next_state},
                                                      {"previous_state", previous_state},
                                                      {"clear", clear},
                                                      {"randomise", randomise},
                                                      {"mark", mark},
                                                      {"select_all", select_all},
                                                      {"shrink_selection", shrink_selection},
                                                      {"cut", cut},
                                                      {"copy", copy},
                                                      {"paste", paste},
                                                      {"paste_mode", paste_mode},
                                                      {"erase", erase},
                                                      {"rotate", rotate},
                                                      {"flip_across", flip_across},
                                                      {"flip_down", flip_down},
                                                      {"nudge_left", nudge_left},
                                                      {"nudge_right", nudge_right},
                                                      {"nudge_up", nudge_up},
                                                      {"nudge_down", nudge_down},
                                                      {"advance_selection", advance_selection},
                                                      {"step_selection_back", step_selection_back},
                                                      {"advance_outside", advance_outside},
                                                      {"fill_selection", fill_selection},
                                                      {"run", run},
                                                      {"step", step},
                                                      {"step_back", step_back},
                                                      {"faster", faster},
                                                      {"slower", slower},
                                                      {"go_to", go_to},
                                                      {"reset", reset},
                                                      {"stop", stop},
                                                      {"cyclic", cyclic},
                                                      {"ageing", ageing},
                                                      {"rule", rule},
                                                      {"analyse", analyse},
                                                      {"zoom_in", zoom_in},
                                                      {"zoom_out", zoom_out},
                                                      {"fit", fit},
                                                      {"auto_fit", auto_fit},
                                                      {"follow_ship", follow_ship},
                                                      {"major_lines", major_lines},
                                                      {"hexagons", hexagons},
                                                      {"pan_left", pan_left},
                                                      {"pan_right", pan_right},
                                                      {"pan_up", pan_up},
                                                      {"pan_down", pan_down},
                                                      {"cursor_left", cursor_left},
                                                      {"cursor_right", cursor_right},
                                                      {"cursor_up", cursor_up},
                                                      {"cursor_down", cursor_down},
                                                      {"help", help}});
    return names;
}

play::LifeDisplay display_of(bool is_viewer, int closest_fit) {
    // Until the page says its size.
    constexpr int side = 600;
    play::Camera camera({1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 32, 48, 64, 96}, false);
    camera.resize(side, side);
    return {.view = play::LifeView::on_screen(std::move(camera), closest_fit),
            .usual_scale = 8,
            .uses_preferences = true,
            .keeps_recovery_copy = !is_viewer};
}

class Life {
public:
    Life(bool is_viewer, int closest_fit)
        : life_(browser_host(), {.pattern = [](Size) { return Pattern(); }, .starts_paused = true},
                display_of(is_viewer, closest_fit)) {}

    [[nodiscard]] val actions() const {
        return describe_actions(life_names(), play::life_bindings());
    }
    [[nodiscard]] val patterns() const { return gallery(life_.preferences().theme()); }

    [[nodiscard]] val formats() const {
        return array_of(life::writable_formats(), [](const life::FileFormat* format) {
            return object({{"title", tr_marked(format->title)},
                           {"extension", std::string(format->extension())}});
        });
    }

    void set_up(int width, int height, int density, bool is_dark) {
        density_ = density;
        life_.camera().resize(width, height);
        if (life_.preferences().dark_theme != is_dark) life_.perform(LifeAction::theme);
        is_picture_stale_ = are_facts_stale_ = true;
    }

    void perform(const std::string& name) {
        input([&] {
            const LifeAction action = action_named(life_names(), name);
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
    void open_text(const std::string& text) {
        opening([&] { life_.open_text(text, tr("the pasted text")); });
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
            const Link link(std::move(fields));
            arrival_ = {link.generations, runs, life_.frame().openings};
            link.source.empty() ? life_.open_text(link.text, tr("the link"))
                                : life_.open(link.source);
        });
    }

    val link() {
        val fields;
        input([&] {
            fields = array_of(link_to(life_.frame()), [](const auto& field) {
                return array_of(std::array{field.first, field.second});
            });
        });
        return fields;
    }

    void answer(const std::string& text) {
        if (asked_ && asked_->kind == play::LifeRequest::Kind::recover_edits) arrival_.reset();
        input([&] {
            if (const auto asked = std::exchange(asked_, {}); asked && asked->answer)
                asked->answer(text);
        });
    }
    void choose_alternative() {
        input([&] {
            if (const auto asked = std::exchange(asked_, {}); asked && asked->alternative)
                asked->alternative();
        });
    }

    void press(const std::string& name, int x, int y) {
        using enum play::LifeController::Tool;
        constexpr auto tools = std::to_array<Names<play::LifeController::Tool>::value_type>(
            {{"draw", draw},
             {"non_viable", non_viable},
             {"select", select},
             {"pan", pan},
             {"secondary", secondary}});
        input([&] { life_.press(action_named<play::LifeController::Tool>(tools, name), {x, y}); });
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
        for (const auto& [name, action] : life_names()) {
            if (life_.is_on(action)) switched_on.call<void>("push", std::string(name));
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
        int openings; ///< Of the frame, until then.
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

    val take_request() {
        // In the order of LifeRequest::Kind.
        constexpr std::array kinds{
            "discard_edits",  "recover_edits",   "replace_file",     "accept_loss", "file_to_open",
            "file_to_save",   "picture_to_save", "generation",       "rule",        "fill",
            "read_clipboard", "write_clipboard", "show_description", "show_help",   "quit"};
        auto request = life_.take_request();
        if (!request) return {};
        asked_ = std::move(request);
        return object(
            {{"kind", kinds.at(static_cast<std::size_t>(asked_->kind))}, {"text", asked_->text}});
    }

    play::LifeController life_;
    Messages messages_;
    std::optional<play::LifeRequest> asked_;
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
        .function("formats", &Life::formats)
        .function("setUp", &Life::set_up)
        .function("perform", &Life::perform)
        .function("pause", &Life::pause)
        .function("open", &Life::open)
        .function("openText", &Life::open_text)
        .function("openLink", &Life::open_link)
        .function("paste", &Life::paste)
        .function("setPen", &Life::set_pen)
        .function("link", &Life::link)
        .function("answer", &Life::answer)
        .function("chooseAlternative", &Life::choose_alternative)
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
