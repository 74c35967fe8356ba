#pragma once

#include "support/life.hpp"

namespace damier::test {

/// A two-state 3x3 rule, stepped one cell at a time on a small board, for trying every pattern.
class TinyLife {
public:
    explicit TinyLife(const Rule& rule);

    /// The background of a B0 rule is followed here too, and the cells are differences from it.
    [[nodiscard]] Points next(const Points& cells, int generation) const;
    /// The first generation up to `longest` at which the cells and the background come back, and
    /// then the cells in each generation up to that one. Empty if there is none.
    [[nodiscard]] std::vector<Points> cycle(const Points& cells, int longest) const;
    /// One pattern that stands for all the images and shifts of these that the rule treats alike.
    [[nodiscard]] Points shape(const Points& cells) const;
    /// The same, for all the phases of a cycle too.
    [[nodiscard]] Points shape_of_cycle(const std::vector<Points>& phases) const;

    [[nodiscard]] bool background(int generation) const;
    [[nodiscard]] bool has_mirror() const { return std::ranges::count(symmetries_, 1U) != 0; }

private:
    std::array<bool, 512> lives_{};
    std::vector<unsigned> symmetries_;
};

/// Every pattern in the box but the empty one.
std::vector<Points> every_pattern(Rect box);
Points moved_points(const Points& cells, Point by);
bool lies_within(const Points& cells, Rect box);

enum class RuleKind { totalistic, mirrored, lopsided, with_b0 };
/// A rule of that kind in which small patterns often live, and seldom explode.
Rule lively_rule(Dice& dice, RuleKind kind);

/// Ships are rare in random rules. So this tries to change the rule until some random cells in the
/// box, which starts at the origin, come back moved by `shift`. It keeps a rule's left-right
/// mirror.
Rule with_planted_cycle(Dice& dice, const Rule& rule, Rect box, int period, Point shift,
                        bool is_mirrored = false);

} // namespace damier::test
