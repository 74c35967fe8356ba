// Boum's controller, as the worker calls it.

#include "boum/notation.hpp"
#include "boum/record.hpp"
#include "boum/solver/web/weights_awaited.hpp"
#include "core/text.hpp"
#include "play/boum/forms.hpp"
#include "play/wording.hpp"
#include "web/bridge/boum_view.hpp"
#include "web/bridge/forms.hpp"

#include <damier/error.hpp>

#include <emscripten/bind.h>

namespace damier::web {
namespace {

using play::BoumAction;

/// Parses a link's field, and names it in any Error.
auto parse_link_field(std::string_view name, const std::string& value, auto parse) {
    try {
        return parse(value);
    } catch (const Error& error) {
        throw Error(labelled(name, error.what()));
    }
}

class Boum {
public:
    explicit Boum(bool is_touched) : boum_(browser_host(), {}), is_touched_(is_touched) {
        boum_.take_request();
    }

    void begin(const std::string& path) {
        if (!path.empty() && messages_.attempt([&] { boum_.resume(path); })) return;
        // It is not the last game until it is played, so the next visit resumes a real one.
        take_up(boum::opening_lines({{}, browser_host().fresh_seed()}));
    }

    /// Starts the game of a link's fields, and returns the complaint if one is bad. A pupil who
    /// follows the link again keeps their place. An empty seed asks for a fresh one.
    std::string follow(const std::string& seed, const std::string& target, const std::string& size,
                       bool has_bombs, const std::string& merge) {
        try {
            const auto sides = parse_link_field(
                "size=", size, [](auto& text) { return parse_size(text, boum::max_side); });
            const boum::Game linked(
                {{parse_link_field("target=", target, boum::parse_target), has_bombs,
                  parse_link_field("merge=", merge, boum::parse_merge)},
                 static_cast<int>(sides.width),
                 static_cast<int>(sides.height)},
                seed.empty() ? browser_host().fresh_seed()
                             : parse_link_field("seed=", seed, parse_seed));
            const boum::Game& present = boum_.session()->game();
            if (!is_playing() || present.settings() != linked.settings() ||
                present.seed() != linked.seed())
                input([&] {
                    take_up(boum::opening_lines(linked));
                    remember_game();
                });
            return {};
        } catch (const Error& error) {
            return error.what();
        }
    }

    [[nodiscard]] val actions() const { return describe_actions(boum_.bindings()); }
    [[nodiscard]] val rules() const { return illustrated_rules(); }
    [[nodiscard]] std::string record() const { return record_of(boum_.session()->game()); }

    [[nodiscard]] val scores() const {
        const auto [rows, note] = boum_.all_scores();
        return object({{"rows", array_of(rows, [](const auto& row) { return array_of(row); })},
                       {"note", note}});
    }

    void press(const std::string& key) {
        // A page is left by closing it.
        if (action_for(boum_.bindings(), key) != BoumAction::quit) input([&] { boum_.press(key); });
    }
    void perform(const std::string& name) {
        input([&] { boum_.perform(action_named(play::boum_bindings(), name)); });
    }
    void swipe(int dx, int dy) {
        if (is_playing()) input([&] { boum_.point_at(play::direction_of({dx, dy})); });
    }
    /// A tap on a bomb selects it, and any other cancels the selection.
    void tap(int x, int y) {
        const boum::Board& board = boum_.session()->game().position().board;
        const boum::Square square{x, y};
        const bool is_bomb = is_playing() && board.contains(square) && board[square].is_bomb();
        input([&] { is_bomb ? boum_.point_at(square) : boum_.perform(BoumAction::cancel); });
    }

    val submit(const std::string& form, const std::string& button, const val& values) {
        val refusal;
        input([&] {
            refusal = forms_.submit(form, button, values);
            // The question beside the board has no place for a complaint but the message's.
            if (!refusal.isUndefined() && form == "consent")
                throw Error(refusal["complaint"].as<std::string>());
            if (!refusal.isUndefined()) return;
            if (button == "start") take_up(boum::opening_lines(boum_.session()->game()));
            if (button == "start" || button == "resume") remember_game();
        });
        return refusal;
    }

    void dismiss(const std::string& form) { forms_.dismiss(form); }

    void open(const std::string& path) {
        std::string warning;
        input([&] {
            const auto record = boum::load_record(storage_, path);
            take_up(record.text);
            remember_game();
            warning = record.warning;
        });
        // The copy that is played is whole, so the controller knows nothing of this.
        if (!warning.empty()) messages_.complain(play::as_sentence(warning));
    }

    /// Does what waited for the solver, unless the player has played on.
    void end_download(const std::string& complaint) {
        const auto action = std::exchange(awaiting_solver_, std::nullopt);
        if (!action) return;
        if (!complaint.empty()) return messages_.complain(complaint);
        input([&] {
            boum_.perform(*action);
            // The player has agreed already.
            if (!boum_.question().empty()) boum_.perform(BoumAction::confirm);
        });
    }

    /// Returns whether the game changed, and is to be pumped again.
    bool pump() {
        if (!boum_.is_moving()) return false;
        const bool succeeded = attempt(BoumAction::autoplay, [&] { boum_.pump(); });
        if (!succeeded) boum_.perform(BoumAction::cancel);
        boum_.record_score();
        return true;
    }

    val view() {
        using enum play::BoumRequest;
        val view = view_of(boum_);
        // These kinds name keys.
        std::vector<play::Notice::Kind> left_out;
        if (is_touched_) left_out.push_back(play::Notice::Kind::progress);
        if (is_touched_ && boum_.session()->selection())
            left_out.push_back(play::Notice::Kind::guidance);
        view.set("message", messages_.beside(boum_.notices(), left_out));
        view.set("awaitsSolver", awaiting_solver_.has_value());
        if (!boum_.question().empty() || boum_.session()->selection())
            view.set("question", forms_.ask(consent_form(boum_)));
        const auto request = boum_.take_request();
        if (request == settings) view.set("form", forms_.ask(new_game_form(boum_)));
        if (request == show_scores) view.set("request", "show_scores");
        if (request == show_help) view.set("request", "show_help");
        return view;
    }

private:
    [[nodiscard]] bool is_playing() const {
        return boum_.session()->game().status() == boum::Status::playing;
    }

    /// Returns whether `work` was done. If it lacks the weights, `again` follows when they come.
    bool attempt(BoumAction again, const std::function<void()>& work) {
        awaiting_solver_.reset();
        const bool succeeded = messages_.attempt([&] {
            try {
                work();
            } catch (const boum::WeightsAwaited&) {
                awaiting_solver_ = again;
            }
        });
        return succeeded && !awaiting_solver_;
    }

    // A page may be closed without a word, so the game is counted as it goes.
    void input(const std::function<void()>& work) {
        attempt(BoumAction::hint, work);
        boum_.record_score();
    }

    /// The game is kept at once, so that a reload comes back to it even before its first round.
    void take_up(std::string_view record) {
        const std::string path = play::fresh_game_path(storage_);
        storage_.write(path, [&](const ByteSink& out) { out(record); });
        boum_.resume(path);
    }

    void remember_game() {
        if (const auto path = boum_.session()->saved_at())
            play::remember_last_game(storage_, *path);
    }

    Storage& storage_ = browser_host().storage;
    play::BoumController boum_;
    bool is_touched_;
    std::optional<BoumAction> awaiting_solver_;
    Messages messages_;
    OpenForms forms_;
};

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): embind's
EMSCRIPTEN_BINDINGS(boum) {
    emscripten::class_<Boum>("Boum")
        .constructor<bool>()
        .function("begin", &Boum::begin)
        .function("follow", &Boum::follow)
        .function("actions", &Boum::actions)
        .function("rules", &Boum::rules)
        .function("dismiss", &Boum::dismiss)
        .function("endDownload", &Boum::end_download)
        .function("record", &Boum::record)
        .function("scores", &Boum::scores)
        .function("press", &Boum::press)
        .function("perform", &Boum::perform)
        .function("swipe", &Boum::swipe)
        .function("tap", &Boum::tap)
        .function("submit", &Boum::submit)
        .function("open", &Boum::open)
        .function("pump", &Boum::pump)
        .function("view", &Boum::view);
}

} // namespace damier::web
