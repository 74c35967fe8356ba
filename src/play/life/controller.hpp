#pragma once

#include "core/colour.hpp"
#include "life/picture/palette.hpp"
#include "play/actions.hpp"
#include "play/life/editor.hpp"
#include "play/life/view.hpp"
#include "play/preferences.hpp"

#include <deque>
#include <stop_token>

namespace damier::play {

/// What the command line asks a front end to show.
struct LifeLaunch {
    /// Is told how many cells fill the view, in case it is to make a random grid of that size.
    std::function<Pattern(Size view)> pattern;
    GameOptions options{};
    std::string source{}; ///< Empty for a random start, which runs at once.
    std::string notice{};
    std::vector<std::string> rule_folders{};
    bool starts_paused = false; ///< Even without a source.
};

/// What a front end is like.
struct LifeDisplay {
    LifeView view;
    int usual_scale = 1;  ///< That a random grid is made for.
    bool animates = true; ///< If not, it shows only where each step ends, and never runs by itself.
    bool uses_preferences = false;
    bool keeps_recovery_copy = false;
    /// May take over the runner, to pump it elsewhere. Otherwise the front end calls pump().
    std::function<std::unique_ptr<LifeChannel>(LifeRunner&)> driver{};
};

/// Something that only the front end can do.
struct LifeRequest {
    enum class Kind {
        discard_edits, ///< Ask whether to. The alternative saves them first.
        recover_edits, ///< Ask whether to. The alternative deletes them.
        replace_file,  ///< Ask whether to replace `text`.
        accept_loss,   ///< Ask whether to go on, although `text` says that something will be lost.
        file_to_open,  ///< Ask for one.
        file_to_save,  ///< Ask for one, offering `text`, which was last saved to.
        picture_to_save, ///< Ask for one.
        generation,      ///< Ask which to go to.
        rule,            ///< Ask for one in place of `text`.
        fill,           ///< Ask how to fill the selection, as Fill::parse() reads, offering `text`.
        read_clipboard, ///< Answer with its text.
        write_clipboard, ///< Put `text` there.
        show_description,
        show_help,
        quit,
    };

    Kind kind;
    std::string text{};
    /// To be called with the answer, which for a yes is empty, and not at all if the player
    /// declines.
    std::function<void(const std::string&)> answer{};
    /// For a question with a third choice, beside yes and no.
    std::function<void()> alternative{};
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

    /// Without a driver: LifeRunner::pump(), and then refresh().
    std::optional<Seconds> pump(Seconds deadline, const Monitor& monitor = {});
    /// Without a driver: pumps until all that was asked for is done, or `monitor` stops it.
    void finish(const Monitor& monitor);
    /// Takes the runner's latest frame and notices.
    void refresh();
    std::optional<LifeRequest> take_request() { return std::exchange(request_, std::nullopt); }

    [[nodiscard]] const LifeFrame& frame() const { return *frame_; }
    [[nodiscard]] const std::shared_ptr<const LifeFrame>& shared_frame() const { return frame_; }
    [[nodiscard]] const life::PopulationSeries& populations() const { return frame_->populations; }
    [[nodiscard]] const Notices& notices() const { return notices_; }
    [[nodiscard]] std::string message() const { return notices_.message(); }
    [[nodiscard]] std::optional<Rect> selection() const { return editor_.selection(); }
    [[nodiscard]] bool has_edits() const {
        return frame_->has_edits || !editor_.is_settled(*frame_);
    }
    /// Whether cyclic mode, ageing and non-viable cells belong there, and should be in plain view.
    [[nodiscard]] bool is_teaching_world() const;
    enum class Detail { whole, brief, without_rule };
    /// The generation, population, rule, a teaching world's modes, and the speed.
    [[nodiscard]] std::vector<std::string> status(Detail detail = Detail::whole) const;
    /// The cell under the pointer or the cursor, and the selection's size and population.
    [[nodiscard]] std::vector<std::string> position_status() const;
    [[nodiscard]] std::string title() const;
    [[nodiscard]] Description description() const;
    /// For an action that switches something.
    [[nodiscard]] bool is_on(LifeAction action) const;
    /// The state that is drawn.
    [[nodiscard]] int pen() const;
    [[nodiscard]] PasteMode paste_mode() const { return editor_.paste_mode; }
    /// Whether a paste is following the pointer.
    [[nodiscard]] bool is_pasting() const { return editor_.is_pasting(); }
    /// The defaults, unless the display uses preferences.
    [[nodiscard]] const Preferences& preferences() const {
        static const Preferences defaults;
        return preferences_ ? preferences_->current() : defaults;
    }

    [[nodiscard]] const LifeView& view() const { return view_; }
    [[nodiscard]] Camera& camera() { return view_.camera(); }
    [[nodiscard]] const Camera& camera() const { return view_.camera(); }
    /// The camera's viewport, with anything that is lifted.
    [[nodiscard]] life::Raster raster() const;
    /// That raster as the dots of the screen, with the grid.
    [[nodiscard]] life::Raster magnified(life::Raster cells) const;
    [[nodiscard]] life::Palette palette() const;
    struct CellLabel {
        Point corner; ///< A dot.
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
    /// For a pattern that has just opened: goes that far, keeps it in view, and with `runs` goes
    /// on. Its warnings stay.
    void set_off(const BigInt& generations, bool runs);
    /// Both ask first, if there are edits to lose.
    void open(const std::string& source);
    void open_text(const std::string& text, const std::string& name);
    /// Both pick a pattern up, to be put down as a paste.
    void stamp(const std::string& source);
    void paste_text(const std::string& text);
    void describe(const Description& description);
    void set_pen(int state);
    void set_paste_mode(PasteMode mode);
    void change_preferences(const std::function<void(Preferences&)>& change);
    /// For what the front end itself has to say.
    void guide(std::string text);

    // For tabs.
    void pause();
    /// Takes the screen's size and the settings from the tab that was shown until now.
    void take_over_from(const LifeController& other);

    /// `secondary` draws non-viable cells in a teaching world, and elsewhere pans.
    enum class Tool { draw, non_viable, select, pan, secondary };
    // The mouse, at a dot of the screen.
    void press(Tool tool, Point dot);
    void drag(Point dot);
    void release() { grip_.reset(); }
    /// With no button down. Nothing once it has left the world.
    void hover(std::optional<Point> dot);
    void zoom(int steps, std::optional<Point> anchor = {});

private:
    /// What a press of the mouse has hold of.
    struct Grip {
        Tool tool;
        Point anchor;         ///< A dot when panning, and otherwise a cell.
        bool carries = false; ///< Whether it moves the selection.
    };

    struct SelectionCount {
        std::shared_ptr<const LifeFrame> frame;
        Rect area;
        BigInt population;
    };

    using Answer = std::function<void(const std::string&)>;

    /// Starts the answer to an input. An Error from `work` becomes a refusal.
    void attempt(const std::function<void()>& work);
    void ask(LifeRequest::Kind kind, std::string text = {}, const Answer& then = {});
    void dispatch(LifeAction action);
    /// Returns the task's number.
    int send(LifeTask task);
    /// Puts down anything that is lifted first.
    void post(LifeTask task);
    /// The same, for what ends a run.
    void post_paused(LifeTask task);
    void head_for(std::function<BigInt(const BigInt& present, const Speed&)> target);
    void go_to(std::string_view generation);
    /// Of the selection, if there is one. With `toggles`, it stops one that is under way instead.
    void start_search(bool toggles);
    void randomise();
    void set_rule(const std::string& text, Lossy lossy = Lossy::no);
    void notice_new_frame(const LifeFrame* earlier);

    // In controller_editing.cpp.
    /// Whether `action` was one that draws, selects or pastes.
    bool dispatch_edit(LifeAction action);
    /// Whether it reads cells from the frame, which must then show all that came before.
    [[nodiscard]] bool works_on_the_frame(LifeAction action) const;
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
    void load(const std::string& source, const std::function<void(LifeSession&, Lossy)>& read,
              Lossy lossy = Lossy::no);
    void load_file(const std::string& source);
    void load_text(const std::string& text, const std::string& name);
    void replacing(const std::string& path, const std::function<void()>& write);
    /// Asks where. `then` follows if nothing was lost.
    void save_as(const std::function<void()>& then = {});
    void save(const std::string& path, const std::function<void()>& then, Lossy lossy = Lossy::no);
    void offer_recovery();
    void quit();
    void export_picture(const std::string& path);
    void remember_source();

    Host host_;
    LifeView view_;
    Notices notices_;
    std::optional<LifeRequest> request_;
    std::optional<RememberedPreferences> preferences_;
    LifeRunner runner_;
    std::unique_ptr<LifeChannel> driver_; // Null if the front end pumps.
    int last_task_ = 0;
    LifeEditor editor_{[this](LifeTask task) { return send(std::move(task)); }};
    std::shared_ptr<const LifeFrame> frame_;
    std::deque<LifeAction> waiting_; // For the frame to catch up.
    std::vector<std::string> rule_folders_;
    std::optional<Point> pointed_; // The cell under the pointer or the cursor.
    std::optional<Point> mark_;    // The fixed corner of a selection that the cursor is making.
    mutable SelectionCount counted_;
    int pen_ = 1;
    bool awaits_ship_ = false; // To follow, once the search has found it.
    Speed speed_;
    std::optional<Grip> grip_;
    std::optional<int> fit_after_; // To fit again, once the frame shows that task.
    std::string offered_path_;     // The last one that the player chose to save to.
    std::optional<std::pair<int, std::function<void()>>> after_save_; // With the save's task.
    bool has_quit_ = false;
    std::stop_source ending_; // Stops an export when the program is ended from outside.
};

} // namespace damier::play
