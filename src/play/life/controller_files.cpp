// The part of LifeController that opens, saves and leaves, and so decides when to ask.

#include "play/life/controller.hpp"

#include "core/translate.hpp"
#include "core/unicode.hpp"
#include "life/picture/render.hpp"

namespace damier::play {
namespace {

LifeJob picture_job(const Pattern& pattern, const life::RenderOptions& options, Storage& storage,
                    const std::string& path) {
    const auto work = [=, &storage](const Monitor& monitor) -> LifeTask {
        life::RenderOptions watched = options;
        watched.monitor = monitor;
        const bool is_drawn = life::render(pattern, watched, storage, path);
        return [=](RunState& state) {
            state.tell(Notice::Kind::news,
                       is_drawn ? tr("Drawn in {}.", printable(path)) : tr("Cancelled."));
        };
    };
    return {"picture " + path, std::make_shared<Progress>(tr("Drawing {}", printable(path))), work,
            true};
}

} // namespace

bool LifeController::dispatch_file_action(LifeAction action) {
    switch (action) {
    case LifeAction::open:
        discarding([this] {
            const TakesText pasted = [this](auto& text) {
                load_text(text, tr("the pasted text"), true);
            };
            ask(open_form(
                frame_->source, [this](auto& path) { load_file(path); },
                host_.storage.has_users_folders() ? nullptr : pasted));
        });
        break;
    case LifeAction::open_clipboard:
        discarding([this] {
            read_clipboard([this](auto& text) { load_text(text, tr("the clipboard"), true); });
        });
        break;
    case LifeAction::new_plane:
        discarding([this] {
            load_text("x = 0, y = 0, rule = " + frame_->pattern.world.rule.to_string() + "\n!", "");
        });
        break;
    case LifeAction::save: save_again(); break;
    case LifeAction::save_as: save_as(); break;
    case LifeAction::export_picture:
        ask(picture_form(title(), exports_animations_, [this](auto& path) {
            replacing(path, [this, path] { export_picture(path); });
        }));
        break;
    case LifeAction::quit: discarding([this] { quit(); }); break;
    default: return false;
    }
    return true;
}

void LifeController::open(const std::string& source) {
    attempt([&] { discarding([this, source] { load_file(source); }); });
}

void LifeController::open_text(const std::string& text, const std::string& name) {
    attempt([&] { discarding([this, text, name] { load_text(text, name); }); });
}

void LifeController::open_pasted(const std::string& text, const std::string& name) {
    attempt([&] { discarding([this, text, name] { load_text(text, name, true); }); });
}

void LifeController::discarding(const std::function<void()>& then) {
    if (!has_edits()) return then();
    ask(discard_form([this, then] { save_again(then); }, then));
}

void LifeController::quit() {
    has_quit_ = true;
    send([](RunState& state) {
        if (state.recovery) state.recovery->drop();
        state.recovery.reset();
    });
    request_ = {LifeRequest::Kind::quit};
}

void LifeController::recover(const Orphan& orphan) {
    send_edit([orphan](RunState& state) {
        state.document.open(orphan.place.path);
        state.document.count_as_edited();
        if (state.recovery) state.recovery->adopt(orphan.place);
        state.source = orphan.note.source;
        state.saved_at.clear();
        ++state.openings;
        state.head_for(std::max(orphan.note.generation, state.document.game().generation()));
    });
    fit_after_ = last_task_;
}

LifeTask LifeController::asking_before_loss(LifeTask task, std::function<void()> accept) {
    return [task = std::move(task), accept = std::move(accept)](RunState& state) {
        try {
            task(state);
        } catch (const Error& error) {
            if (error.kind() != Error::Kind::lossy) throw;
            state.loss = std::make_shared<LifeLoss>(LifeLoss{as_sentence(error.what()), accept});
        }
    };
}

void LifeController::load(const std::string& source,
                          const std::function<void(LifeDocument&, Lossy)>& read, Lossy lossy) {
    const auto task = [source, read, lossy](RunState& state) {
        read(state.document, lossy);
        state.source = source;
        state.saved_at.clear();
        ++state.openings;
    };
    send_paused(asking_before_loss(task, [this, source, read] { load(source, read, Lossy::yes); }));
    last_opening_ = last_task_;
    slow_task_ = {last_task_, std::make_shared<Progress>(tr("Opening the pattern"), false)};
    offered_path_.clear();
}

void LifeController::load_file(const std::string& source) {
    load(source, [source](LifeDocument& document, Lossy lossy) { document.open(source, lossy); });
}

void LifeController::load_text(const std::string& text, const std::string& name,
                               bool is_only_copy) {
    load({}, [=](LifeDocument& document, Lossy lossy) {
        document.open_text(text, name, lossy);
        if (is_only_copy) document.count_as_edited();
    });
}

void LifeController::replacing(const std::string& path, const std::function<void()>& write) {
    if (!asks_before_replacing_ || path == frame_->saved_at || !host_.storage.status(path).is_file)
        return write();
    ask(replace_form(path, write));
}

void LifeController::save_again(const std::function<void()>& then) {
    // A frame that is behind may still be of the world before the one that was just opened.
    if (!saves_in_place_ || frame_->saved_at.empty() || frame_->last_task < last_opening_)
        return save_as(then);
    save(frame_->saved_at, then);
}

void LifeController::save_as(const std::function<void()>& then) {
    const bool offers_source =
        offered_path_.empty() && host_.storage.status(frame_->source).is_file;
    ask(save_form(offers_source ? frame_->source : offered_path_, title(),
                  [this, then](const std::string& path) {
                      replacing(path, [this, path, then] { save(path, then); });
                  }));
}

void LifeController::save(const std::string& path, const std::function<void()>& then, Lossy lossy) {
    offered_path_ = path;
    const auto progress = std::make_shared<Progress>(tr("Saving {}", printable(path)), false);
    const auto task = [path, lossy, progress](RunState& state) {
        state.document.put_down();
        state.document.save(path, lossy, [&](double done) {
            progress->done = done;
            return true;
        });
        state.source = state.saved_at = path;
        state.tell(Notice::Kind::news, tr("Saved in {}.", printable(path)));
    };
    send(asking_before_loss(task, [this, path, then] { save(path, then, Lossy::yes); }));
    slow_task_ = {last_task_, progress};
    if (then) after_save_ = {last_task_, then};
}

void LifeController::export_picture(const std::string& path) {
    send([path, theme = preferences().theme_of_cells(), &storage = host_.storage](RunState& state) {
        const life::RenderOptions options{.format = life::picture_format_for(path),
                                          .theme = theme,
                                          .region = state.document.selection(),
                                          .game = state.document.options()};
        state.start(picture_job(state.document.whole(), options, storage, path));
    });
}

void LifeController::remember_source() {
    if (!preferences_ || !host_.storage.status(frame_->source).is_file) return;
    if (const auto path = host_.storage.resolve(frame_->source))
        preferences_->change([&](Preferences& all) { all.add_recent(*path); });
}

} // namespace damier::play
