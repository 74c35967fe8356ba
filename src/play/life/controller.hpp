#pragma once

#include "core/colour.hpp"
#include "life/picture/palette.hpp"
#include "play/actions.hpp"
#include "play/life/forms.hpp"
#include "play/life/gesture.hpp"
#include "play/life/scripting.hpp"
#include "play/life/view.hpp"
#include "play/preferences.hpp"

#include <deque>

namespace damier::play {

/// What the command line asks a front end to show.
struct LifeLaunch {
    /// This is told how many cells fill the view, in case it makes a random grid of that size.
    std::function<Pattern(Size view)> pattern;
    GameOptions options{};
    std::string source{}; ///< A random start has no source, and runs at once.
    std::string notice{};
    std::vector<std::string> rule_folders{};
    bool starts_paused = false;  ///< It holds even a random start still.
    bool offers_recovery = true; ///< LifeTabs turns this off, and offers every copy itself.
    std::string untitled{}; ///< A world with no name and no file has this title, if it is given.
};

/// What a front end is like.
struct LifeDisplay {
    LifeView view;
    int usual_scale = 1; ///< A random grid is made to fill the view at this scale.
    /// A display that does not animate shows only where each step ends, and never runs by itself.
    bool animates = true;
    bool uses_preferences = false;
    bool keeps_recovery_copy = false;
    /// A window's file dialog asks before it replaces a file, and a page's download replaces none.
    bool asks_before_replacing = true;
    /// Save then asks for a name only the first time, so the front end must also offer Save as.
    bool saves_in_place = false;
    bool exports_animations = true;
    /// A driver takes over the runner, to pump it elsewhere. Without one, the front end calls
    /// pump().
    std::function<std::unique_ptr<LifeChannel>(LifeRunner&)> driver{};
};

/// Something that only the front end can do.
struct LifeRequest {
    enum class Kind { ask, read_clipboard, write_clipboard, show_description, show_help, quit };

    Kind kind;
    Form form{};        ///< The player is to be asked this.
    std::string text{}; ///< The clipboard is to hold this.
    TakesText answer{}; ///< The clipboard's text is to be given to this.
};

/// Life as every front end plays it. A front end turns input into these calls, from one thread, and
/// shows the frame, the notices and the requests. No call waits for the world, and none throws.
class LifeController {
public:
    /// Throws Error if the world cannot be run.
    LifeController(const Host& host, const LifeLaunch& launch, LifeDisplay display);
    LifeController(const LifeController&) = delete;
    LifeController& operator=(const LifeController&) = delete;
    /// Unless the player chose to discard them, unsaved edits are left in the recovery copy.
    ~LifeController();

    /// A front end with no driver calls this, which is LifeRunner::pump() and then refresh().
    std::optional<Seconds> pump(Seconds deadline, const Monitor& monitor = {});
    /// Pumps until all that was asked for is done, or `monitor` stops it. It needs there to be no
    /// driver.
    void finish(const Monitor& monitor);
    /// A front end with no driver calls this when it may be ended without warning.
    void update_copy_now() { runner_.close(); }
    /// Whether the recovery copy lacks some edit. It needs there to be no driver.
    [[nodiscard]] bool has_uncopied_edits() const {
        return has_edits() && (is_behind() || runner_.lacks_latest_cells());
    }
    /// Takes the runner's latest frame and notices.
    void refresh();
    std::optional<LifeRequest> take_request();

    [[nodiscard]] const LifeFrame& frame() const { return *frame_; }
    [[nodiscard]] const std::shared_ptr<const LifeFrame>& shared_frame() const { return frame_; }
    [[nodiscard]] const life::PopulationSeries& populations() const { return frame_->populations; }
    [[nodiscard]] const Notices& notices() const { return notices_; }
    [[nodiscard]] std::string message() const { return notices_.message(); }
    /// The slow work that is under way, which Stop cancels if it can. It is null if there is none,
    /// and it changes without news, so a front end looks at it now and then.
    [[nodiscard]] std::shared_ptr<const Progress> progress() const {
        if (frame_->last_task < slow_task_.first) return slow_task_.second;
        return frame_->progress.empty() ? nullptr : frame_->progress.front();
    }
    [[nodiscard]] const Storage& storage() const { return host_.storage; }
    [[nodiscard]] std::optional<Rect> selection() const { return frame_->selection; }
    [[nodiscard]] bool has_edits() const {
        return frame_->has_edits || frame_->last_task < last_edit_;
    }
    /// In a teaching world, cyclic mode, ageing and non-viable cells should be in plain view.
    [[nodiscard]] bool is_teaching_world() const;
    enum class Detail { spelled_out, whole, brief, without_rule };
    /// The generation, population, rule, a teaching world's modes, and the speed.
    [[nodiscard]] std::vector<std::string> status(Detail detail = Detail::whole) const;
    /// Gives the dots to a cell, such as `Zoom 8:1` or `Zoom 1:4`.
    [[nodiscard]] std::string zoom_status() const;
    /// The cell under the pointer or the cursor, and the selection's size and population.
    [[nodiscard]] std::vector<std::string> position_status() const;
    [[nodiscard]] std::string title() const;
    [[nodiscard]] Description description() const;
    /// Whether the switch that the action flips is on.
    [[nodiscard]] bool is_on(LifeAction action) const;
    /// The state that is drawn.
    [[nodiscard]] int pen() const;
    [[nodiscard]] PasteMode paste_mode() const { return paste_mode_; }
    /// Whether a paste is following the pointer.
    [[nodiscard]] bool is_pasting() const { return frame_->lifted && frame_->lifted->is_paste(); }
    /// They are the defaults, unless the display uses preferences.
    [[nodiscard]] const Preferences& preferences() const {
        static const Preferences defaults;
        return preferences_ ? preferences_->current() : defaults;
    }

    [[nodiscard]] const LifeView& view() const { return view_; }
    [[nodiscard]] Camera& camera() { return view_.camera(); }
    [[nodiscard]] const Camera& camera() const { return view_.camera(); }
    /// The camera's viewport, with anything that is lifted.
    [[nodiscard]] life::Raster raster() const;
    /// Turns a raster into the dots of the screen, with the grid.
    [[nodiscard]] life::Raster magnified(life::Raster cells) const;
    [[nodiscard]] life::Palette palette() const;
    struct CellLabel {
        Point corner; ///< The cell starts at this dot of the screen.
        int level;
        Rgb colour;
    };
    /// The ages or the states to write on a raster's cells, where they have no icon or colour of
    /// their own.
    [[nodiscard]] std::vector<CellLabel> cell_labels(const life::Raster& cells,
                                                     const life::Palette& colours) const;
    /// Where the world is on the screen.
    [[nodiscard]] Rect world_dots() const;

    void perform(LifeAction action);
    void step(const BigInt& generations);
    /// Takes a pattern that has just opened that far, keeps it in view, and with `runs` lets it run
    /// on. Its warnings stay.
    void set_off(const BigInt& generations, bool runs);
    // These three ask first, if there are edits to lose.
    void open(const std::string& source);
    void open_text(const std::string& text, const std::string& name);
    /// The player has no file of such a text, so it counts as unsaved.
    void open_pasted(const std::string& text, const std::string& name);
    /// Opens the copy, runs it to where it was, and takes over its place.
    void recover(const Orphan& orphan);
    /// Both pick a pattern up, to be put down as a paste.
    void stamp(const std::string& source);
    void paste_text(const std::string& text);
    void describe(const Description& description);
    /// Goes on until the analysed world has made such objects, and marks them in the frame.
    void show_objects(const std::string& apgcode);
    void set_pen(int state);
    void set_paste_mode(PasteMode mode);
    void change_preferences(const std::function<void(Preferences&)>& change);
    /// Shows what the front end itself has to say.
    void guide(std::string text);

    // LifeTabs calls these two when another tab is shown.
    void pause();
    /// Takes the screen's size and the settings from the tab that was shown until now.
    void take_over_from(const LifeController& other);

    /// `secondary` draws non-viable cells in a teaching world, and elsewhere pans.
    enum class Tool { draw, non_viable, select, pan, secondary };
    // The mouse's positions are dots of the screen.
    void press(Tool tool, Point dot);
    void drag(Point dot);
    /// Ends the gesture, which brings the recovery copy up to date.
    void release();
    /// The pointer moves with no button down. It has no dot once it has left the world.
    void hover(std::optional<Point> dot);
    void zoom(int steps, std::optional<Point> anchor = {});

private:
    struct SelectionCount {
        std::shared_ptr<const LifeFrame> frame;
        Rect area;
        BigInt population;
    };

    /// Starts the answer to an input. An Error from `work` becomes a refusal.
    void attempt(const std::function<void()>& work);
    void ask(Form form);
    void read_clipboard(const TakesText& then);
    void dispatch(LifeAction action);
    void send(LifeTask task);
    /// Sends a task that also ends a run.
    void send_paused(LifeTask task);
    /// Sends a task that counts as an edit until a frame shows what it did.
    void send_edit(LifeTask task);
    [[nodiscard]] bool is_behind() const { return frame_->last_task < last_task_; }
    void serve_waiting_actions();
    void head_for(std::function<BigInt(const BigInt& present, const Pace&)> target);
    void go_to(std::string_view generation);
    /// Analyses the selection, or else the world. With `toggles`, it stops an analysis instead.
    void start_analysis(bool toggles);
    void randomise();
    void set_rule(const std::string& text, Lossy lossy = Lossy::no);
    void notice_new_frame(const LifeFrame* earlier);

    // In controller_editing.cpp.
    /// Whether `action` was one that draws, selects or pastes.
    bool dispatch_edit(LifeAction action);
    void edit_lifted(const std::function<void(Piece&)>& change);
    void copy_selection(bool erases);
    [[nodiscard]] bool may_be_pasting() const {
        return is_pasting() || frame_->last_task < last_paste_;
    }
    [[nodiscard]] ReadOptions paste_options();
    Point move_cursor(Point by);
    void toggle_mark();
    void take_up(const Pattern& pattern);

    // In controller_view.cpp.
    /// Whether `action` was one that changes only what is shown.
    bool dispatch_view(LifeAction action);
    void follow_found_ship();
    void choose_grid();

    // In controller_files.cpp.
    /// Whether `action` was one that opens, saves or leaves.
    bool dispatch_file_action(LifeAction action);
    /// This and replacing() ask first, if something would be lost.
    void discarding(const std::function<void()>& then);
    /// If `task` would lose something, the player is asked, and `accept` follows a yes.
    static LifeTask asking_before_loss(LifeTask task, std::function<void()> accept);
    void load(const std::string& source, const std::function<void(LifeDocument&, Lossy)>& read,
              Lossy lossy = Lossy::no);
    void load_file(const std::string& source);
    void load_text(const std::string& text, const std::string& name, bool is_only_copy = false);
    void replacing(const std::string& path, const std::function<void()>& write);
    /// Saves where the world was last saved, if the front end does so, and otherwise as save_as().
    void save_again(const std::function<void()>& then = {});
    /// Asks where. `then` follows if nothing was lost.
    void save_as(const std::function<void()>& then = {});
    void save(const std::string& path, const std::function<void()>& then, Lossy lossy = Lossy::no);
    void quit();
    void export_picture(const std::string& path);
    void remember_source();

    Host host_;
    LifeView view_;
    bool asks_before_replacing_;
    bool saves_in_place_;
    bool exports_animations_;
    Notices notices_;
    std::optional<LifeRequest> request_;
    std::optional<RememberedPreferences> preferences_;
    LifeRunner runner_;
    std::unique_ptr<LifeChannel> driver_; // It is null if the front end pumps.
    int last_task_ = 0;
    int last_edit_ = 0;
    int last_paste_ = 0;
    int last_opening_ = 0;
    // Opening and saving hold up the world, so their progress lasts until the frame shows that
    // task.
    std::pair<int, std::shared_ptr<const Progress>> slow_task_;
    std::shared_ptr<const LifeFrame> frame_;
    std::deque<LifeAction> waiting_; // These actions wait for the frame to catch up.
    std::vector<std::string> rule_folders_;
    std::optional<Point> pointed_; // The cell under the pointer or the cursor.
    std::optional<Point> mark_;    // The fixed corner of a selection that the cursor is making.
    mutable SelectionCount counted_;
    int pen_ = 1;
    bool awaits_ship_ = false; // The view is to follow a ship once the analysis finds one.
    Pace pace_;
    PasteMode paste_mode_ = PasteMode::add;
    Fill fill_;
    ScriptChoice last_script_;
    std::optional<Point> panned_from_; // The pointer has hold of the view at this dot.
    std::shared_ptr<Gesture> gesture_; // Only the tasks look inside it.
    std::string untitled_;
    std::optional<int> fit_after_; // The view is fitted again once the frame shows that task.
    std::string offered_path_;     // The player last chose to save to this path.
    // The deed follows once the frame shows that task.
    std::optional<std::pair<int, std::function<void()>>> after_save_;
    bool has_report_ = false; // The frame has a report that the player has yet to see.
    bool has_quit_ = false;
};

} // namespace damier::play
