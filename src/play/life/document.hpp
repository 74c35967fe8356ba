#pragma once

#include "life/formats/load.hpp"
#include "play/life/piece.hpp"
#include "play/life/timeline.hpp"

#include <damier/game.hpp>
#include <damier/pattern_files.hpp>

#include <deque>

namespace damier::play {

/// Whether the edges wrap as on a plain torus.
bool is_cyclic(const World& world);

/// `world` under the rule that `text` names, whose file may be beside the pattern's `source`. The
/// edges stay unless the text has a grid suffix. Throws Error if there is no such world.
World under_rule(const World& world, std::string_view text, life::RuleSearch search,
                 const std::string& source);

/// Whether the player has agreed to lose cells, states or the rule.
enum class Lossy { no, yes };

/// Cells that float over a world, so that they can move without harming what they pass over.
struct Lifted {
    Piece piece;
    PasteMode mode;
    /// The world was like this before they were lifted from it. A paste has no such home.
    std::optional<Pattern> home{};
    int edit_at_home = 0;

    [[nodiscard]] bool is_paste() const { return !home; }
};

/// All the cells of a Life world in a player's hands, lifted ones too, with their history. Every
/// change and every run is one step of undo(), and redo() is its exact inverse. What does not apply
/// throws Error with the reason, and changes nothing.
class LifeDocument {
public:
    LifeDocument(Storage& storage, const Pattern& start, GameOptions options, WarningHandler warn);

    /// The game holds the cells that are not lifted.
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Pattern& ground() const;
    /// The world as it is shown, with any lifted cells where they now float.
    [[nodiscard]] const Pattern& whole() const;
    [[nodiscard]] BigInt population() const;
    [[nodiscard]] const GameOptions& options() const { return options_; }

    /// Whether cells were changed by hand since they were opened, or saved without loss.
    [[nodiscard]] bool has_edits() const { return state_.edit != saved_edit_; }
    /// Whether anything but running has been done to it since it was opened.
    [[nodiscard]] bool has_history() const { return revisions_made_ != opened_revision_; }
    /// The world as the player last changed it, before any running since.
    [[nodiscard]] const Pattern& as_edited() const { return timeline_.origin(); }
    /// Each change makes a new revision, and running makes none. Undoing returns to an earlier one,
    /// so whatever was worked out from a revision holds whenever the document has it.
    [[nodiscard]] int revision() const { return state_.revision; }

    /// The steps and rewinds from now on are a run of their own, which is undone as one.
    void begin_run();
    /// Returns false if the monitor stopped it early.
    bool step(const BigInt& generations, const Monitor& monitor = {});
    void expect(const BigInt& generations) { game_.expect(generations); }
    /// Returns whole(), and keeps it for rewind() to come back to.
    Pattern snapshot();
    /// rewind() reaches back to this generation.
    [[nodiscard]] const BigInt& earliest() const { return timeline_.origin().generation; }
    /// Goes back to `generation`, or to some earlier one from which to step to it.
    void rewind(const BigInt& generation);

    // Each of these changes first puts down whatever is lifted.
    void toggle_cyclic();
    void toggle_ageing();
    /// The arguments are those of under_rule().
    void set_rule(std::string_view text, const std::string& source = {}, Lossy lossy = Lossy::no);
    /// Goes back to the first generation, with any edits that were made there.
    void reset();
    void clear();
    /// Fills a finite world whole, and of any other only `area`.
    void randomise(Rect area, std::uint64_t seed);
    /// With `continued`, it is undone together with the step before it.
    void edit(bool continued, const std::function<void(Game&)>& change_cells);
    /// Edits the world to hold the cells that `make` gives for the present ones.
    void replace_cells(const std::function<life::CellTree(const Pattern&)>& make);
    void describe(const Description& description);

    [[nodiscard]] std::optional<Rect> selection() const;
    /// Throws Error if nothing is selected.
    [[nodiscard]] Rect selected() const;
    /// Selecting is no step of the history, though each step remembers its selection.
    void select(std::optional<Rect> area);
    [[nodiscard]] const std::optional<Lifted>& lifted() const { return state_.lifted; }
    [[nodiscard]] bool is_pasting() const { return state_.lifted && state_.lifted->is_paste(); }
    /// Edits the lifted cells. If there are none, it first lifts the selection in that mode.
    void edit_lifted(bool continued, PasteMode mode,
                     const std::function<void(Lifted&)>& change_them);
    /// Floats the piece over the world, in place of any paste that is floating already.
    void paste(const Piece& piece, PasteMode mode);
    /// Floats the piece as lifted cells, which stay where they are, and empties `cleared` under it.
    void float_in_place(const Piece& piece, Rect cleared);
    /// Makes the lifted cells the world's. All that was done to a paste becomes one step.
    void put_down();
    /// Takes lifted cells home, drops a paste, and selects nothing.
    void cancel();
    void erase();

    void undo();
    void redo();

    void set_rule_folders(std::vector<std::string> folders) { rule_folders_ = std::move(folders); }
    /// They hold the document's limit and its rule folders, and no handler of warnings.
    [[nodiscard]] ReadOptions reading_options() const;
    /// Opens a file, a built-in pattern or an apgcode. A format that cannot speak of cyclic mode or
    /// ageing, such as a grid file, takes them as the player last set them.
    void open(const std::string& source, Lossy lossy = Lossy::no);
    /// Opens what could be a file's contents, in the same way.
    void open_text(std::string_view text, std::string_view name, Lossy lossy = Lossy::no);
    /// Counts what has just been opened as an edit, since the player has no other copy of it.
    void count_as_edited();
    void save(const std::string& path, Lossy lossy = Lossy::no, const Monitor& monitor = {});

private:
    /// All that undoing restores, but for the game and its timeline.
    struct State {
        Pattern start;
        bool wants_cyclic;
        bool wants_ageing;
        std::optional<Lifted> lifted{};
        std::optional<Rect> selection{};
        /// A selection that lifted cells left behind goes when the world runs, as its cells do.
        bool is_selection_left_over = false;
        int revision = 0;
        /// Edits are numbered, so that undoing back to a saved state is known to be one.
        int edit = 0;
    };

    struct Moment {
        Pattern ground;
        Pattern origin; ///< The moment's timeline starts here.
        State state;
    };

    enum class Change { of_laws, by_hand };

    [[nodiscard]] Moment moment() const { return {ground(), timeline_.origin(), state_}; }
    void set_game(const Pattern& pattern);
    void forget_cells();
    void restore(const Moment& moment);
    void remember(Moment before);
    void travel(std::deque<Moment>& from, std::deque<Moment>& to);
    void change(Change kind, bool continued, const std::function<void()>& action);
    /// Does a part of a run, which begins a step of the history if it is the first to move.
    void run(const std::function<void()>& move);
    void lift(const Piece& piece, PasteMode mode, Rect cleared);
    void forget_steps_of_paste();
    /// Moves a pattern into another world, converting its states.
    [[nodiscard]] Pattern in_world(Pattern pattern, const World& world, Lossy lossy) const;
    /// Throws a lossy Error, or else warns.
    void lose(const std::string& message, Lossy lossy) const;
    void start_again(Change kind, const Pattern& pattern);
    void open_with(Lossy lossy,
                   const std::function<Pattern(const ReadOptions&, const life::Placement&)>& read);

    Storage& storage_;
    GameOptions options_;
    std::vector<std::string> rule_folders_;
    WarningHandler warn_;
    Game game_;
    Timeline timeline_;
    State state_;
    // Taking the cells out of an engine is slow, so they are kept until they change.
    mutable std::optional<Pattern> ground_;
    mutable std::optional<Pattern> whole_;
    std::deque<Moment> undoable_;
    std::deque<Moment> redoable_;
    std::deque<Moment> redoable_before_paste_; // These come back if the paste is dropped.
    bool is_in_run_ = false; // The last step of the history is a run that may go on.
    int revisions_made_ = 0;
    int opened_revision_ = 0;
    int saved_edit_ = 0;
};

} // namespace damier::play
