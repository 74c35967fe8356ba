// Boum's controller, as the worker calls it.

#include "boum/record.hpp"
#include "play/boum/forms.hpp"
#include "web/bridge/boum_view.hpp"
#include "web/bridge/forms.hpp"

#include <damier/error.hpp>

#include <emscripten/bind.h>

namespace damier::web {
namespace {

using play::BoumAction;

class Boum {
public:
    Boum() : boum_(browser_host(), {}) {
        boum_.take_request();
        // A first visitor expects a swipe to slide.
        if (storage_.list(storage_.own_path(Storage::Folder::state, "boum")).empty())
            boum_.set_controls({true, boum_.preferences().slide_keys});
        try {
            boum_.resume(play::last_game(storage_));
        } catch (const Error&) {
            // There is none, or another tab has it.
            take_up(boum::opening_lines({{}, browser_host().fresh_seed()}));
        }
    }

    [[nodiscard]] val actions() const { return describe_actions(boum_.bindings()); }
    [[nodiscard]] std::string help() const { return play::boum_help(); }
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
        input([&] { boum_.point_at(play::direction_of({dx, dy})); });
    }
    /// A tap on a bomb selects it, and one beside the board selects a slide.
    void tap(int x, int y) {
        input([&] {
            const boum::Board& board = boum_.session()->game().position().board;
            const boum::Square square{x, y};
            if (!board.contains(square))
                return boum_.point_at(play::direction_of(
                    {(2 * x) + 1 - board.width(), board.height() - 1 - (2 * y)}));
            board[square].is_bomb() ? boum_.point_at(square) : boum_.perform(BoumAction::cancel);
        });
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
            if (button == "resume")
                play::remember_last_game(storage_, boum_.session()->saved_at().value());
        });
        return refusal;
    }

    void open(const std::string& path) {
        input([&] { take_up(boum::load_record(storage_, path).text); });
    }

    /// Returns whether the game changed, and is to be pumped again.
    bool pump() {
        if (!boum_.is_moving()) return false;
        // Autoplay fails if the weights cannot be fetched.
        if (!messages_.attempt([&] { boum_.pump(); })) boum_.perform(BoumAction::cancel);
        boum_.record_score();
        return true;
    }

    val view() {
        using enum play::BoumRequest;
        val view = view_of(boum_);
        view.set("message", messages_.beside(boum_.notices()));
        if (!boum_.question().empty() || boum_.session()->selection())
            view.set("question", forms_.ask(consent_form(boum_)));
        const auto request = boum_.take_request();
        if (request == settings) view.set("form", forms_.ask(new_game_form(boum_)));
        if (request == show_scores) view.set("request", "show_scores");
        if (request == show_help) view.set("request", "show_help");
        return view;
    }

private:
    // A page may be closed without a word, so the game is counted as it goes.
    void input(const std::function<void()>& work) {
        messages_.attempt(work);
        boum_.record_score();
    }

    /// The game is kept at once, so that a reload comes back to it even before its first round.
    void take_up(std::string_view record) {
        const std::string path = play::fresh_game_path(storage_);
        storage_.write(path, [&](const ByteSink& out) { out(record); });
        boum_.resume(path);
        play::remember_last_game(storage_, path);
    }

    Storage& storage_ = browser_host().storage;
    play::BoumController boum_;
    Messages messages_;
    OpenForms forms_;
};

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): embind's
EMSCRIPTEN_BINDINGS(boum) {
    emscripten::class_<Boum>("Boum")
        .constructor<>()
        .function("actions", &Boum::actions)
        .function("help", &Boum::help)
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
