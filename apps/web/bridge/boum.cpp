// Boum's controller, as the worker calls it.

#include "boum/notation.hpp"
#include "boum/record.hpp"
#include "play/boum/controller.hpp"
#include "web/bridge/boum_view.hpp"

#include <damier/error.hpp>

#include <emscripten/bind.h>

namespace damier::web {
namespace {

using play::BoumAction;

Names<BoumAction> boum_names() {
    using enum BoumAction;
    static constexpr auto names =
        std::to_array<Names<BoumAction>::value_type>({{"new_game", new_game},
                                                      {"scores", scores},
                                                      {"up", up},
                                                      {"left", left},
                                                      {"down", down},
                                                      {"right", right},
                                                      {"next_bomb", next_bomb},
                                                      {"confirm", confirm},
                                                      {"cancel", cancel},
                                                      {"undo", undo},
                                                      {"go_on", go_on},
                                                      {"hint", hint},
                                                      {"autoplay", autoplay},
                                                      {"instant_slides", instant_slides},
                                                      {"slide_keys", slide_keys},
                                                      {"help", help}});
    return names;
}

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
            begin({});
        }
    }

    [[nodiscard]] val actions() const { return describe_actions(boum_names(), boum_.bindings()); }
    [[nodiscard]] std::string help() const { return play::boum_help(); }
    [[nodiscard]] val form() const { return form_for(boum_); }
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
        input([&] { boum_.perform(action_named(boum_names(), name)); });
    }
    void swipe(int dx, int dy) {
        input([&] { boum_.point_at(play::direction_of({dx, dy})); });
    }
    /// On a bomb it selects that, and beside the board a slide.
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
    void resume(const std::string& path) {
        input([&] {
            boum_.resume(path);
            play::remember_last_game(storage_, path);
        });
    }

    void start(const val& form) {
        input([&] {
            begin({{boum::parse_target(form["target"].as<std::string>()), form["bombs"].as<bool>(),
                    form["cascade"].as<bool>() ? boum::Merge::cascade : boum::Merge::once},
                   form["width"].as<int>(),
                   form["height"].as<int>()});
            boum_.set_controls(
                {form["instant"].as<bool>(), static_cast<play::SlideKeys>(form["keys"].as<int>())});
        });
    }

    void open(const std::string& path) {
        input([&] { take_up(boum::load_record(storage_, path).text); });
    }

    /// Whether it changed, and is to be pumped again.
    bool pump() {
        if (!boum_.is_moving()) return false;
        // Autoplay fails if the weights cannot be fetched.
        if (!messages_.attempt([&] { boum_.pump(); })) boum_.perform(BoumAction::cancel);
        boum_.record_score();
        return true;
    }

    val view() {
        // In the order of BoumRequest.
        constexpr std::array requests{"settings", "show_scores", "show_help", "quit"};
        val view = view_of(boum_);
        view.set("message", messages_.beside(boum_.notices()));
        if (const auto request = boum_.take_request())
            view.set("request", requests.at(static_cast<std::size_t>(*request)));
        return view;
    }

private:
    // A page may be closed without a word, so the game is counted as it goes.
    void input(const std::function<void()>& work) {
        messages_.attempt(work);
        boum_.record_score();
    }

    /// Kept at once, so that a reload comes back to it even before its first round.
    void take_up(std::string_view record) {
        const std::string path = play::fresh_game_path(storage_);
        storage_.write(path, [&](const ByteSink& out) { out(record); });
        boum_.resume(path);
        play::remember_last_game(storage_, path);
    }

    void begin(const boum::Settings& settings) {
        take_up(boum::opening_lines({settings, browser_host().fresh_seed()}));
    }

    Storage& storage_ = browser_host().storage;
    play::BoumController boum_;
    Messages messages_;
};

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): embind's
EMSCRIPTEN_BINDINGS(boum) {
    emscripten::class_<Boum>("Boum")
        .constructor<>()
        .function("actions", &Boum::actions)
        .function("help", &Boum::help)
        .function("form", &Boum::form)
        .function("record", &Boum::record)
        .function("scores", &Boum::scores)
        .function("press", &Boum::press)
        .function("perform", &Boum::perform)
        .function("swipe", &Boum::swipe)
        .function("tap", &Boum::tap)
        .function("resume", &Boum::resume)
        .function("start", &Boum::start)
        .function("open", &Boum::open)
        .function("pump", &Boum::pump)
        .function("view", &Boum::view);
}

} // namespace damier::web
