#pragma once

#include "life/rules/body.hpp"

#include <memory>

// Rule tables, Larger than Life and the other rules that are no 3x3 circuit run on a byte a cell.

namespace damier::life::bytes {

/// A rectangle of cells to step, inside a margin as deep as the rule's range.
struct Patch {
    Rect area; ///< Excludes the margin. Only some rules care where it is.
    std::size_t stride;
    /// Both point at the top left of the area, and have that stride. A stepper may read `slack`
    /// bytes past the margin's end, and may write between the rows of `next` and as far past them.
    const State* cells;
    State* next;
    int phase;
    /// A long step calls this now and then, and gives up if it returns false. It may be null.
    const std::function<bool()>* carry_on = nullptr;

    static constexpr std::size_t slack = 32;

    /// The bytes from the first cell to the last, including those between the rows.
    [[nodiscard]] std::size_t extent() const {
        return (static_cast<std::size_t>(area.height - 1) * stride) +
               static_cast<std::size_t>(area.width);
    }
};

/// Computes one generation. It has memory of its own, so each thread needs one.
class Stepper {
public:
    Stepper() = default;
    Stepper(const Stepper&) = delete;
    Stepper& operator=(const Stepper&) = delete;
    virtual ~Stepper() = default;

    virtual void step(const Patch& patch) = 0;
};

/// Makes a stepper for patches whose stride and height, with their margins, are at most `side`. The
/// rule must not be one that runs on bits.
std::unique_ptr<Stepper> make_stepper(const Rule& rule, std::size_t side);

/// The bytes that such a stepper may take.
std::uint64_t stepper_bytes(const Rule& rule, std::size_t side);

std::unique_ptr<Stepper> make_transition_stepper(const Rule& rule);
std::unique_ptr<Stepper> make_counting_stepper(const Rule& rule, std::size_t side);
struct CountingPlan;
std::unique_ptr<Stepper> make_square_stepper(const Rule& rule, const CountingPlan& plan,
                                             std::size_t side);

} // namespace damier::life::bytes
