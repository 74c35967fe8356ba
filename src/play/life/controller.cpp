#include "play/life/controller.hpp"

#include "core/translate.hpp"
#include "life/model/world.hpp"
#include "play/life/editing.hpp"
#include "play/wording.hpp"

#include <damier/error.hpp>

#include <limits>

namespace damier::play {
namespace {

/// Such an action waits until the frame shows all that came before it.
bool reads_the_frame(LifeAction action) {
    using enum LifeAction;
    return action == cut || action == copy || action == fill_selection;
}

} // namespace

LifeController::LifeController(const Host& host, const LifeLaunch& launch, LifeDisplay display)
    : host_(host), view_(std::move(display.view)),
      asks_before_replacing_(display.asks_before_replacing),
      saves_in_place_(display.saves_in_place), exports_animations_(display.exports_animations),
      runner_(host, launch.pattern(view_.cells_at(display.usual_scale)), launch.options,
              launch.source, display.animates && launch.source.empty() && !launch.starts_paused,
              display.animates),
      rule_folders_(launch.rule_folders), untitled_(launch.untitled) {
    runner_.post([folders = launch.rule_folders](RunState& state) {
        state.document.set_rule_folders(folders);
    });
    if (!launch.notice.empty()) notices_.add(Notice::Kind::news, launch.notice);
    if (display.uses_preferences)
        preferences_.emplace(host.storage, [this](const std::string& warning) {
            notices_.add(Notice::Kind::warning, warning);
        });
    refresh();
    if (display.keeps_recovery_copy) runner_.keep_recovery_copy();
    if (display.keeps_recovery_copy && launch.offers_recovery) {
        if (const auto orphans = find_orphans(host.storage, 1); !orphans.empty())
            ask(recovery_form(orphans, host.storage,
                              [this](const Orphan& orphan) { recover(orphan); }));
    }
    if (display.driver) driver_ = display.driver(runner_);
}

LifeController::~LifeController() {
    send([has_quit = has_quit_](RunState& state) {
        for (const LifeJob& job : state.jobs)
            job.progress->is_cancelled = !(has_quit && job.outlasts_quitting);
    });
    driver_.reset();
    runner_.close();
}

std::optional<Seconds> LifeController::pump(Seconds deadline, const Monitor& monitor) {
    const auto due = runner_.pump(deadline, monitor);
    const int tasks_before = last_task_;
    refresh();
    return last_task_ == tasks_before ? due : host_.now();
}

void LifeController::finish(const Monitor& monitor) {
    constexpr Seconds never = std::numeric_limits<Seconds>::infinity();
    bool stopped = false;
    const Monitor carry_on = [&](double done) {
        stopped = stopped || !monitor(done);
        return !stopped;
    };
    while (pump(never, carry_on) && !stopped) continue;
    if (stopped) dispatch(LifeAction::stop);
    while (pump(never)) continue;
}

void LifeController::refresh() {
    auto [frame, notices] = driver_ ? driver_->take_news() : runner_.take_news();
    for (Notice& notice : notices) notices_.add(std::move(notice));
    const auto earlier = std::exchange(frame_, std::move(frame));
    if (frame_ != earlier) notice_new_frame(earlier.get());
    serve_waiting_actions();
}

void LifeController::serve_waiting_actions() {
    while (!waiting_.empty() && !request_ && !(reads_the_frame(waiting_.front()) && is_behind())) {
        const LifeAction action = waiting_.front();
        waiting_.pop_front();
        attempt([&] { dispatch(action); });
    }
}

std::optional<LifeRequest> LifeController::take_request() {
    serve_waiting_actions();
    if (!request_ && std::exchange(has_report_, false)) ask(*frame_->report);
    return std::exchange(request_, std::nullopt);
}

void LifeController::notice_new_frame(const LifeFrame* earlier) {
    const bool is_new_world = earlier == nullptr || frame_->openings != earlier->openings;
    if (is_new_world) {
        view_.hide_cursor();
        view_.stop_tracking();
    }
    if (earlier == nullptr || frame_->pattern.world != earlier->pattern.world) choose_grid();
    if (earlier != nullptr && frame_->finding && frame_->finding != earlier->finding &&
        std::exchange(awaits_ship_, false))
        follow_found_ship();
    if (!is_behind() && frame_->progress.empty()) {
        // A job that was dropped has left no word of it.
        awaits_ship_ = false;
        notices_.end_progress();
    }
    if (!is_behind() && frame_->lifted && notices_.list().empty())
        notices_.add(Notice::Kind::guidance,
                     is_pasting()
                         ? tr("A click or Enter puts it down. t turns it, h and z flip it, < and > "
                              "change its phase, and Shift with an arrow nudges it.")
                         : tr("Drag it into place; Enter or a click elsewhere puts it down."));
    if (is_new_world || (fit_after_ && frame_->last_task >= *fit_after_)) {
        // A world that is on its way is fitted until it arrives.
        if (is_new_world || !frame_->target) fit_after_.reset();
        view_.fit(frame_->pattern);
    } else {
        view_.follow(frame_->pattern);
    }
    if (earlier != nullptr && frame_->marks && frame_->marks != earlier->marks)
        view_.bring_into_view(frame_->marks->boxes);
    if (earlier != nullptr && frame_->to_show != earlier->to_show)
        view_.bring_into_view({*frame_->to_show});
    if (earlier == nullptr || frame_->source != earlier->source) remember_source();
    if (earlier != nullptr && frame_->loss != earlier->loss) {
        after_save_.reset();
        ask(loss_form(frame_->loss->reason, frame_->loss->accept));
    }
    if (earlier != nullptr && frame_->report != earlier->report) has_report_ = true;
    if (after_save_ && frame_->last_task >= after_save_->first) {
        const auto then = std::exchange(after_save_, std::nullopt)->second;
        if (!has_edits()) then();
    }
}

void LifeController::attempt(const Deed& work) {
    notices_.clear();
    try {
        work();
    } catch (const Error& error) {
        notices_.add(Notice::Kind::refusal, as_sentence(error.what()));
    }
}

void LifeController::guide(std::string text) {
    notices_.clear();
    notices_.add(Notice::Kind::guidance, std::move(text));
}

void LifeController::ask(Form form) {
    for (FormButton& button : form.buttons)
        button.act = [this, act = button.act](Form& filled) {
            notices_.clear();
            act(filled);
        };
    request_ = {LifeRequest::Kind::ask, std::move(form)};
}

void LifeController::read_clipboard(const TakesText& then) {
    request_ = {.kind = LifeRequest::Kind::read_clipboard,
                .answer = [this, then](const std::string& text) { attempt([&] { then(text); }); }};
}

void LifeController::send(LifeTask task) {
    LifeChannel& channel = driver_ ? *driver_ : runner_;
    channel.post([task = std::move(task), number = ++last_task_](RunState& state) {
        state.last_task = number;
        task(state);
    });
}

void LifeController::send_paused(LifeTask task) {
    send([task = std::move(task)](RunState& state) {
        task(state);
        state.pause();
    });
}

void LifeController::send_edit(LifeTask task) {
    send(std::move(task));
    last_edit_ = last_task_;
}

void LifeController::head_for(std::function<BigInt(const BigInt&, const Pace&)> target) {
    send([target = std::move(target)](RunState& state) {
        state.head_for(target(state.heading(), state.pace));
    });
}

void LifeController::step(const BigInt& generations) {
    notices_.clear();
    head_for([generations](const BigInt& present, const Pace&) { return present + generations; });
}

void LifeController::set_off(const BigInt& generations, bool runs) {
    send([generations, runs](RunState& state) {
        state.head_for(state.document.game().generation() + generations);
        state.running = runs;
    });
    fit_after_ = last_task_;
}

void LifeController::go_to(std::string_view generation) {
    // It may be typed as it is shown, with a plain space for a narrow one.
    std::string digits = replace_all(std::string(generation), thousands_mark(), "");
    std::erase_if(digits, is_space);
    digits = replace_all(digits, decimal_mark(), ".");
    const int sign = digits.starts_with('+') ? 1 : digits.starts_with('-') ? -1 : 0;
    const auto goal = [sign, count = parse_count(digits.substr(sign != 0 ? 1 : 0))](
                          const BigInt& present, const Pace&) {
        return sign == 0 ? count : present + (count * sign);
    };
    if (!is_behind() && !frame_->running &&
        goal(frame_->pattern.generation, pace_) < frame_->earliest)
        throw Error(tr("going back reaches only generation {}", with_commas(frame_->earliest)));
    head_for(goal);
}

void LifeController::start_analysis(bool toggles) {
    send([toggles](RunState& state) {
        if (const LifeJob* earlier = state.job_named(analysis_job_name)) {
            if (toggles) earlier->progress->is_cancelled = true;
            return;
        }
        LifeDocument& document = state.document;
        document.put_down();
        // A world that is running keeps its cores.
        const GameOptions& options = document.options();
        state.start(analysis_job(
            document, {.threads = state.running ? 1 : options.threads, .memory = options.memory}));
        state.tell(Notice::Kind::progress, document.selection()
                                               ? tr("Analysing the selection; o again stops it.")
                                               : tr("Analysing; o again stops it."));
    });
}

void LifeController::show_objects(const std::string& apgcode) {
    notices_.clear();
    send([apgcode, finding = frame_->finding](RunState& state) {
        if (!finding || finding->revision != state.document.revision()) return;
        state.pause();
        state.start(locating_job(state.document, *finding, apgcode));
    });
}

void LifeController::randomise() {
    const Size size = view_.cells_at(camera().scale());
    const Point middle = view_.middle_cell();
    const Rect area{middle.x - (size.width / 2), middle.y - (size.height / 2), size.width,
                    size.height};
    send_edit([area, fill = fill_, seed = host_.fresh_seed()](RunState& state) {
        LifeDocument& document = state.document;
        document.selection() ? fill_selected(document, fill, seed) : document.randomise(area, seed);
        state.target.reset();
    });
}

void LifeController::set_rule(const std::string& text, Lossy lossy) {
    send(asking_before_loss(
        [text, lossy](RunState& state) { state.document.set_rule(text, state.source, lossy); },
        [this, text] { set_rule(text, Lossy::yes); }));
}

void LifeController::describe(const Description& description) {
    if (description != this->description())
        send_edit([description](RunState& state) { state.document.describe(description); });
}

void LifeController::pause() {
    release();
    // The advice on lifted cells would be false once they are put down.
    if (frame_->lifted) notices_.clear();
    send_paused([](RunState& state) { state.document.put_down(); });
}

void LifeController::take_over_from(const LifeController& other) {
    camera().resize(static_cast<int>(other.camera().window().width),
                    static_cast<int>(other.camera().window().height));
    if (preferences_ && other.preferences_) preferences_->adopt(*other.preferences_);
    paste_mode_ = other.paste_mode_;
    choose_grid();
    refresh();
}

void LifeController::perform(LifeAction action) {
    if (action == LifeAction::stop) waiting_.clear();
    if (!waiting_.empty() || (reads_the_frame(action) && is_behind()))
        return waiting_.push_back(action);
    attempt([&] { dispatch(action); });
}

void LifeController::dispatch(LifeAction action) {
    using enum LifeAction;
    constexpr std::array keep_the_mark{cursor_left, cursor_right, cursor_up, cursor_down, mark};
    if (dispatch_view(action)) return;
    if (std::ranges::count(keep_the_mark, action) == 0) mark_.reset();
    if (dispatch_file_action(action) || dispatch_edit(action)) return;
    const Pattern& pattern = frame_->pattern;
    const auto on_document = [](void (LifeDocument::*call)()) {
        return [call](RunState& state) { (state.document.*call)(); };
    };
    switch (action) {
    case undo: return send_paused(on_document(&LifeDocument::undo));
    case redo: return send_paused(on_document(&LifeDocument::redo));
    case clear:
        send_paused(on_document(&LifeDocument::clear));
        last_edit_ = last_task_;
        return;
    case LifeAction::randomise: return this->randomise();
    case run:
        return send([](RunState& state) {
            state.running = !state.running && !state.target;
            state.target.reset();
            state.document.begin_run();
        });
    case LifeAction::step:
        return send([](RunState& state) {
            if (state.document.lifted()) return state.document.put_down();
            state.head_for(state.heading() + state.pace.generations_a_step());
        });
    case step_back: return head_for([](const BigInt& now, const Pace&) { return now - 1; });
    case faster:
    case slower:
        pace_.change(action == faster ? 1 : -1);
        return send([pace = pace_](RunState& state) { state.pace = pace; });
    case LifeAction::go_to:
        return ask(generation_form([this](const std::string& text) { this->go_to(text); }));
    case reset: return send_paused(on_document(&LifeDocument::reset));
    case stop:
        view_.hide_cursor();
        return send_paused([](RunState& state) {
            state.document.cancel();
            for (const LifeJob& job : state.jobs) job.progress->is_cancelled = true;
        });
    case cyclic: return send(on_document(&LifeDocument::toggle_cyclic));
    case ageing: return send(on_document(&LifeDocument::toggle_ageing));
    case rule:
        return ask(rule_form(life::rule_string(pattern.world), [this](const std::string& text) {
            under_rule(frame_->pattern.world, text, {&host_.storage, rule_folders_},
                       frame_->source);
            set_rule(text);
        }));
    case analyse: return start_analysis(true);
    case about: request_ = {LifeRequest::Kind::show_description}; return;
    case help: request_ = {LifeRequest::Kind::show_help}; return;
    default: return;
    }
}

} // namespace damier::play
