#pragma once

#include "play/life/browser.hpp"
#include "play/life/controller.hpp"

namespace damier::play {

/// Several worlds, of which one is shown and runs, and the patterns that can be opened in them. A
/// front end gives its actions to this, takes its requests from it, and shows current().
class LifeTabs {
public:
    /// Throws Error if the world cannot be run.
    LifeTabs(const Host& host, const LifeLaunch& launch, const LifeDisplay& display);

    [[nodiscard]] LifeController& current() { return *tabs_[shown_]; }
    [[nodiscard]] const LifeController& current() const { return *tabs_[shown_]; }
    [[nodiscard]] std::size_t index() const { return shown_; }
    /// A title has a star if its tab has unsaved edits.
    [[nodiscard]] std::vector<std::string> titles() const;
    void show(std::size_t index);

    void perform(LifeAction action);
    std::optional<LifeRequest> take_request();

    /// The browser starts at the folder that was last chosen, or else at that of the first world's
    /// file.
    [[nodiscard]] PatternBrowser& browser();
    void choose_folder(const std::string& folder);
    /// Opens a pattern in place of the present world if the player has not changed that, and
    /// otherwise in a new tab.
    void browse_to(const std::string& source);

private:
    [[nodiscard]] LifeLaunch empty_launch() const;
    void open_tab(LifeLaunch launch);
    void add_tab();
    /// Asks about one tab with edits, or ends them all if there is none.
    void quit();

    Host host_;
    LifeLaunch launch_;
    LifeDisplay display_;
    std::vector<std::unique_ptr<LifeController>> tabs_;
    std::size_t shown_ = 0;
    int tabs_opened_ = 0;
    std::optional<Form> recovery_; // It is the first request, if copies were left behind.
    std::optional<PatternBrowser> browser_;
    // Next and previous count from this source, even if it failed to open.
    std::string browsed_;
    bool is_quitting_ = false;
};

} // namespace damier::play
