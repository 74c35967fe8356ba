#pragma once

#include "life/formats/load.hpp"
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

/// A Life world in a player's hands, with its past. What does not apply throws Error with the
/// reason, and changes nothing.
class LifeSession {
public:
    LifeSession(Storage& storage, const Pattern& start, GameOptions options, WarningHandler warn);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const GameOptions& options() const { return options_; }
    /// Whether cells were changed by hand since they were opened, or saved without loss.
    [[nodiscard]] bool has_edits() const { return edit_ != saved_edit_; }

    /// Whether there is anything to undo or redo.
    [[nodiscard]] bool has_history() const { return !undoable_.empty() || !redoable_.empty(); }

    /// The world as the player last changed it, before any stepping since.
    [[nodiscard]] const Pattern& as_edited() const { return timeline_.origin(); }
    /// Differs whenever as_edited() does.
    [[nodiscard]] int revision() const { return revision_; }

    /// Returns false if the monitor stopped it early.
    bool step(const BigInt& generations, const Monitor& monitor = {});
    void expect(const BigInt& generations) { game_.expect(generations); }
    /// The present state, which is also kept to come back to.
    Pattern snapshot();
    /// rewind() reaches back to this generation.
    [[nodiscard]] const BigInt& earliest() const { return timeline_.origin().generation; }
    /// Goes back to `generation`, or to some earlier one from which to step to it.
    void rewind(const BigInt& generation);

    // Each of these can be undone.
    void toggle_cyclic();
    void toggle_ageing();
    /// The arguments are those of under_rule().
    void set_rule(std::string_view text, const std::string& source = {}, Lossy lossy = Lossy::no);
    /// Goes back to the first generation, with any edits that were made there.
    void reset();
    void clear();
    /// Fills a finite world whole, and of any other only `area`.
    void randomise(Rect area, std::uint64_t seed);
    /// With `continued`, it is undone together with the edit before it.
    void edit(bool continued, const std::function<void(Game&)>& change_cells);
    /// Edits the world to hold the cells that `make` gives for the present ones.
    void replace_cells(bool continued, const std::function<life::CellTree(const Pattern&)>& make);
    void describe(const Description& description);

    void set_rule_folders(std::vector<std::string> folders) { rule_folders_ = std::move(folders); }

    void undo();
    void redo();

    /// Opens a file, a built-in pattern or an apgcode. Both modes stay as the player left them,
    /// except that the file may ask for ageing or a dead border, and its rule may forbid ageing.
    void open(const std::string& source, Lossy lossy = Lossy::no);
    /// Opens what could be a file's contents, in the same way.
    void open_text(std::string_view text, std::string_view name, Lossy lossy = Lossy::no);
    /// Opens a recovery copy exactly as it is, and counts it as edited.
    void recover(const std::string& path);
    void save(const std::string& path, Lossy lossy = Lossy::no);

private:
    struct Moment {
        Pattern now;
        Pattern origin; ///< The moment's timeline starts here.
        Pattern start;
        int edit;
    };

    [[nodiscard]] Moment moment() const {
        return {game_.pattern(), timeline_.origin(), start_, edit_};
    }
    void restore(const Moment& moment);
    void travel(std::deque<Moment>& from, std::deque<Moment>& to);
    void change(bool continued, const std::function<void()>& action);
    /// Moves a pattern into another world, converting its states.
    [[nodiscard]] Pattern in_world(Pattern pattern, const World& world, Lossy lossy) const;
    /// Throws a lossy Error, or else warns.
    void lose(const std::string& message, Lossy lossy) const;
    void start_again(const Pattern& pattern);
    [[nodiscard]] ReadOptions reading(Lossy lossy) const {
        return {.memory = options_.memory,
                .on_warning = warn_,
                .rule_folders = {rule_folders_.begin(), rule_folders_.end()},
                .lossy = lossy == Lossy::yes};
    }
    [[nodiscard]] life::Placement keeping_modes() const;
    void replace(const Pattern& pattern);

    Storage& storage_;
    GameOptions options_;
    std::vector<std::string> rule_folders_;
    WarningHandler warn_;
    Game game_;
    Pattern start_;
    Timeline timeline_;
    std::deque<Moment> undoable_;
    std::deque<Moment> redoable_;
    // Edits are numbered, so that undoing back to a saved state is known to be one.
    int edits_made_ = 0;
    int edit_ = 0;
    int saved_edit_ = 0;
    int revision_ = 0;
    bool wants_cyclic_;
    bool wants_ageing_;
};

} // namespace damier::play
