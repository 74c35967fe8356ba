#pragma once

#include <damier/geometry.hpp>

#include <bitset>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace damier {

namespace life {
struct Access;
struct RuleBody;
} // namespace life

/// How a cell's next state follows from its neighbourhood. It never changes, so copies are cheap,
/// and the games that share one compile it only once.
class Rule {
public:
    /// What the states beyond 1 mean. Later releases may add families.
    enum class Family {
        two_state,        ///< There are none.
        generations,      ///< A cell that fails to survive passes through them to 0.
        history,          ///< As LifeHistory: odd states live, and 6 is a wall.
        super,            ///< As LifeSuper: the states of LifeHistory, and 19 more marks.
        investigator,     ///< As LifeInvestigator: they are fixed parts that act on cells.
        larger_than_life, ///< As for generations, if there are any; cells see further than 3x3.
        margolus,         ///< There are none; 2x2 blocks change as a whole.
        von_neumann,      ///< The parts of a machine, under JvN29, Nobili32 or Hutton32.
        rule_file,        ///< Whatever a Golly rule file says.
    };

    /// Conway's Life, B3/S23.
    Rule();
    /// Shares the rule. There is no moving from one, so that every Rule stays usable.
    Rule(const Rule& other) = default;
    /// Shares the rule.
    Rule& operator=(const Rule& other) = default;
    /// Reads any spelling in docs/rules.md, without a grid suffix. Throws Error for anything else.
    static Rule parse(std::string_view text);
    /// Like parse(), but looks for a rule file in `folders` before the usual places.
    static Rule find(std::string_view text, const std::vector<std::filesystem::path>& folders);

    /// The canonical spelling, which Golly reads too.
    [[nodiscard]] const std::string& to_string() const;
    /// What the states beyond 1 mean.
    [[nodiscard]] Family family() const;
    /// How many states a cell can be in, from 2 to 256.
    [[nodiscard]] int states() const;
    /// What a state is called. Throws std::out_of_range for one that the rule lacks.
    [[nodiscard]] const std::string& state_name(int state) const;
    /// How far a cell sees, along either axis: 1, except under Larger than Life.
    [[nodiscard]] int range() const;

    /// Whether both behave alike, however they were spelled.
    friend bool operator==(const Rule& a, const Rule& b);

private:
    friend struct life::RuleBody;
    explicit Rule(std::shared_ptr<const life::RuleBody> body);

    std::shared_ptr<const life::RuleBody> body_;
};

/// The shape of a world: its size, and what lies across its edges.
class Topology {
public:
    /// How the edges are joined. Later releases may add kinds.
    enum class Kind {
        plane,         ///< There are no edges.
        dead_border,   ///< Everything outside is dead.
        torus,         ///< Opposite edges meet, perhaps with a shift.
        klein_bottle,  ///< Opposite edges meet, one pair reversed.
        cross_surface, ///< Opposite edges meet, both pairs reversed.
        sphere,        ///< The top meets the left, and the bottom meets the right.
    };

    /// The unbounded plane.
    Topology() = default;
    /// A torus. A side of 0 is infinite. Throws Error for a negative side or one past 2^40.
    static Topology torus(std::int64_t width, std::int64_t height);
    /// A rectangle with a dead border, under the same conditions as torus().
    static Topology dead_border(std::int64_t width, std::int64_t height);
    /// Reads Golly's grid suffix without its colon, such as `T64,48`. Throws Error if it is bad.
    static Topology parse(std::string_view text);

    /// The grid suffix that parse() reads; empty for the plane.
    [[nodiscard]] std::string to_string() const;
    /// How the edges are joined.
    [[nodiscard]] Kind kind() const { return kind_; }
    /// How many columns, or 0 for infinitely many.
    [[nodiscard]] std::int64_t width() const { return width_; }
    /// How many rows, or 0 for infinitely many.
    [[nodiscard]] std::int64_t height() const { return height_; }
    /// Whether both sides are finite.
    [[nodiscard]] bool is_finite() const { return width_ > 0 && height_ > 0; }
    /// Where the cells are, centred on the origin. An infinite side reaches 2^61 each way.
    [[nodiscard]] Rect area() const;

    /// Compares kind, size, twists and shifts.
    friend bool operator==(const Topology&, const Topology&) = default;

private:
    friend struct life::Access;

    /// What happens to the position along a pair of edges on crossing them.
    struct Join {
        bool reversed = false;
        std::int64_t shift = 0;
        friend bool operator==(const Join&, const Join&) = default;
    };

    Topology(Kind kind, std::int64_t width, std::int64_t height);

    Kind kind_ = Kind::plane;
    std::int64_t width_ = 0;
    std::int64_t height_ = 0;
    Join top_and_bottom_;
    Join sides_;
};

/// The laws that a pattern evolves under.
struct World {
    Rule rule{};         ///< How cells are born and survive.
    Topology topology{}; ///< Where the cells live.
    bool ageing = false; ///< Whether cells die after Cell::max_age; needs two states and no B0.

    /// Compares rule, topology and ageing.
    friend bool operator==(const World&, const World&) = default;
};

} // namespace damier
