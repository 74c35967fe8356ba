#include "play/life/tabs.hpp"

#include "play/wording.hpp"

#include <damier/error.hpp>

namespace damier::play {

LifeTabs::LifeTabs(const Host& host, const LifeLaunch& launch, const LifeDisplay& display)
    : host_(host), launch_(launch), display_(display), browsed_(launch.source) {
    open_tab(launch);
    if (!display.keeps_recovery_copy) return;
    const auto orphans = find_orphans(host.storage, std::numeric_limits<std::size_t>::max());
    if (orphans.empty()) return;
    // Each copy gets a tab of its own, so the world that was asked for stays.
    recovery_ = recovery_form(orphans, host.storage, [this](const Orphan& orphan) {
        // Showing the tab in the usual way would pause the last one on its way to its generation.
        tabs_.front()->pause();
        open_tab(empty_launch());
        tabs_.back()->take_over_from(current());
        shown_ = tabs_.size() - 1;
        current().recover(orphan);
    });
}

void LifeTabs::open_tab(LifeLaunch launch) {
    launch.offers_recovery = false;
    launch.untitled = tr("Untitled {}", ++tabs_opened_);
    tabs_.push_back(std::make_unique<LifeController>(host_, launch, display_));
}

std::vector<std::string> LifeTabs::titles() const {
    std::vector<std::string> titles(tabs_.size());
    std::ranges::transform(tabs_, titles.begin(), [](const auto& tab) {
        return tab->title() + (tab->has_edits() ? " *" : "");
    });
    return titles;
}

void LifeTabs::show(std::size_t index) {
    if (index == shown_ || index >= tabs_.size()) return;
    LifeController& left = current();
    left.pause();
    shown_ = index;
    current().take_over_from(left);
}

LifeLaunch LifeTabs::empty_launch() const {
    Pattern empty;
    empty.world.rule = current().frame().pattern.world.rule;
    // An engine that was asked for may not run the plane.
    return {.pattern = [empty](Size) { return empty; },
            .options = {.threads = launch_.options.threads, .memory = launch_.options.memory},
            .rule_folders = launch_.rule_folders,
            .starts_paused = true};
}

void LifeTabs::add_tab() {
    open_tab(empty_launch());
    show(tabs_.size() - 1);
    current().perform(LifeAction::fit);
}

void LifeTabs::perform(LifeAction action) {
    using enum LifeAction;
    is_quitting_ = action == LifeAction::quit;
    try {
        switch (action) {
        case new_tab: return add_tab();
        case close_tab: return current().perform(LifeAction::quit);
        case next_tab: return show((shown_ + 1) % tabs_.size());
        case previous_tab: return show((shown_ + tabs_.size() - 1) % tabs_.size());
        case next_pattern:
        case previous_pattern:
            return browse_to(browser().beside(browsed_, action == next_pattern ? 1 : -1).source);
        case LifeAction::quit: return this->quit();
        default: return current().perform(action);
        }
    } catch (const Error& error) {
        current().guide(as_sentence(error.what()));
    }
}

void LifeTabs::quit() {
    for (const auto& tab : tabs_) tab->refresh();
    const auto edited = std::ranges::find_if(tabs_, &LifeController::has_edits);
    if (!current().has_edits() && edited != tabs_.end())
        show(static_cast<std::size_t>(edited - tabs_.begin()));
    current().perform(LifeAction::quit);
}

std::optional<LifeRequest> LifeTabs::take_request() {
    if (recovery_)
        return LifeRequest{LifeRequest::Kind::ask, *std::exchange(recovery_, std::nullopt)};
    // A tab that is out of view may have finished opening or saving, which its title shows.
    for (const auto& tab : tabs_) {
        if (tab.get() != &current()) tab->refresh();
    }
    auto request = current().take_request();
    if (!request || request->kind != LifeRequest::Kind::quit || tabs_.size() == 1) return request;
    const std::size_t closed = shown_;
    show(closed == 0 ? 1 : closed - 1);
    tabs_.erase(tabs_.begin() + static_cast<std::ptrdiff_t>(closed));
    shown_ -= shown_ > closed ? 1 : 0;
    if (is_quitting_) quit();
    return take_request();
}

PatternBrowser& LifeTabs::browser() {
    if (browser_) return *browser_;
    browser_.emplace(host_.storage);
    if (display_.uses_preferences) {
        const std::string chosen = current().preferences().pattern_folder;
        if (!chosen.empty() && host_.storage.status(chosen).exists) browser_->set_folder(chosen);
    } else if (host_.storage.status(browsed_).is_file) {
        browsed_ = host_.storage.resolve(browsed_).value_or(browsed_);
        browser_->set_folder(browsed_.substr(0, browsed_.rfind('/')));
    }
    return *browser_;
}

void LifeTabs::choose_folder(const std::string& folder) {
    browser().set_folder(folder);
    // A path with a line break could not be read back from the preferences.
    if (folder.find_first_of("\r\n") == std::string::npos)
        current().change_preferences([&](Preferences& all) { all.pattern_folder = folder; });
}

void LifeTabs::browse_to(const std::string& source) {
    browsed_ = source;
    if (current().frame().has_history || current().has_edits()) add_tab();
    current().open(source);
}

} // namespace damier::play
