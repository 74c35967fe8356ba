#pragma once

#include <damier/game_options.hpp>
#include <damier/pattern.hpp>
#include <damier/pattern_files.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Searches for patterns on the plane, under any two-state 3x3 rule. Each search throws Error at
/// once for a request that is impossible or past a limit in docs/search.md.
namespace damier::search {

/// A pattern with some cells left open.
struct Sketch {
    /// No cells, under Conway's rule.
    Sketch() = default;
    /// The cells of `known`, and those that the search may choose.
    Sketch(Pattern known, std::vector<Point> open = {})
        : pattern(std::move(known)), unknown(std::move(open)) {}

    Pattern pattern;            ///< The live cells, and the rule.
    std::vector<Point> unknown; ///< The cells that may be alive or dead.
};

/// Like parse_pattern(), but in a text picture `?` is an unknown cell.
Sketch parse_sketch(std::string_view bytes, const ReadOptions& options = {},
                    std::string_view name = "pattern");
/// Like open_pattern(), but in a text picture `?` is an unknown cell.
Sketch open_sketch(const std::string& source, const ReadOptions& options = {});

/// A pattern that a search found, and that an engine has run to confirm it.
struct Find {
    Pattern pattern{};     ///< Its cells and its rule.
    std::string apgcode{}; ///< Its code; empty for a parent that does not soon repeat.
};

/// What a search came to.
struct Answer {
    /// The answer in a word.
    enum class Verdict {
        found,   ///< There is at least one find.
        none,    ///< The search was exhaustive, and nothing lies within its bounds.
        stopped, ///< The search was cut short before it found anything.
    };

    /// What can cut a search short.
    enum class Cutoff {
        seconds, ///< Its time ran out.
        memory,  ///< It needed more memory than it was allowed.
        monitor, ///< The monitor said to stop.
    };

    Verdict result = Verdict::stopped; ///< The answer in a word.
    std::vector<Find> found{};         ///< No two are phases, images or shifts of one another.
    std::string bounds{};              ///< What was searched for, and where, in a sentence.
    bool complete = false;             ///< Whether the bounds hold nothing but the finds.
    /// Whether no surroundings at all can produce the pattern's box. Only parent() sets it.
    bool garden_of_eden = false;
    std::optional<Cutoff> stopped_by{}; ///< Set if the search was cut short.
    /// The longest front of a ship, or the smallest pattern that is not yet proved the smallest.
    std::optional<Pattern> partial{};
};

/// The verdict's name in JSON, such as `none`.
std::string_view to_string(Answer::Verdict verdict);
/// The cutoff's name in JSON, such as `seconds`.
std::string_view to_string(Answer::Cutoff cutoff);

/// What every search takes.
struct SearchOptions {
    std::int64_t count = 1;          ///< The search ends once it has this many finds.
    int threads = 0;                 ///< The most threads to use; 0 for one a core.
    std::uint64_t memory = 0;        ///< A limit in bytes; 0 for half of the machine's.
    std::optional<double> seconds{}; ///< The search stops after this long.
    /// The search saves itself here every minute and at its end, and goes on from what is here.
    std::filesystem::path checkpoint{};
    Monitor monitor{}; ///< May stop the search.
    /// Is called now and then in a long search, on the caller's thread, with a line that says where
    /// it is and with the answer so far.
    std::function<void(const std::string& status, const Answer& so_far)> on_progress{};
    /// Is told if the checkpoint can no longer be written. Without it, that throws Error.
    WarningHandler on_warning{};
};

/// Which parents to look for.
struct ParentQuery {
    int generations = 1; ///< How far to go back.
    bool fewest = false; ///< Whether the finds must have the fewest cells, in increasing order.
    /// How far a parent may reach past the pattern's box. By default, this grows as needed.
    std::optional<int> margin{};
};

/// Finds patterns that become exactly `target`, whose unknown cells may come out either way.
Answer parent(const Sketch& target, const ParentQuery& query = {},
              const SearchOptions& options = {});

/// Which still lifes to look for.
struct StillQuery {
    bool fewest = false; ///< Whether the finds must have the fewest cells, in increasing order.
    /// How far cells may be added past the pattern's box. By default, this grows as needed.
    std::optional<int> margin{};
};

/// Finds still lifes that have the live cells of `start`. If it has unknown cells, only those are
/// chosen. Otherwise any cell may be added.
Answer still(const Sketch& start, const StillQuery& query = {}, const SearchOptions& options = {});

/// Which oscillators to look for.
struct OscillatorQuery {
    int period = 2;                ///< Their true period.
    int width = 0;                 ///< The width of a box that holds every phase.
    int height = 0;                ///< Its height. With a drawing, both sides may be 0.
    std::string symmetry = "none"; ///< One that docs/search.md lists.
    Rule rule{};                   ///< The rule, unless there is a drawing.
    bool fewest = false;           ///< Whether the finds must have the fewest cells.
    /// One phase must match this, and it brings its own rule. It lies in the middle of the box.
    std::optional<Sketch> drawing{};
};

/// Finds oscillators.
Answer oscillator(const OscillatorQuery& query, const SearchOptions& options = {});

/// Which spaceships to look for.
struct ShipQuery {
    /// Such as `2c/5`, which heads up, or `(2,1)c/6`, which heads right and down. The number after
    /// the slash is the true period.
    std::string speed{};
    int width = 0;                 ///< The full width, over all phases.
    int height = 0;                ///< The height that it travels within, or 0 for any length.
    bool diagonal = false;         ///< Whether a speed such as `c/4` heads up and left.
    std::string symmetry = "none"; ///< `none`, `odd`, `even` or `gutter`.
    Rule rule{};                   ///< The rule.
    bool fewest = false;           ///< Whether the finds must have the fewest cells, in a box.
};

/// Finds spaceships.
Answer ship(const ShipQuery& query, const SearchOptions& options = {});

} // namespace damier::search
