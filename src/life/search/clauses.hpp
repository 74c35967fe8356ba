#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace damier::life::searching {

/// A variable's number, or its negative for the variable's negation.
using Literal = int;
inline constexpr Literal always = 1;
inline constexpr Literal never = -always;

/// A formula for a SAT solver, which must make one literal of each clause true.
class Clauses {
public:
    /// The variables up to `taken` belong to another formula, which this one adds to.
    explicit Clauses(int taken = always) : variables_(taken) {}

    Literal fresh() { return ++variables_; }
    /// Leaves out what the constants make needless.
    void add(std::span<const Literal> clause);
    void add(std::initializer_list<Literal> clause) { add(std::span(clause)); }

    /// Returns literals of which the one at index n is true if more than n of `inputs` are, for
    /// each n below `most`.
    std::vector<Literal> count(std::span<const Literal> inputs, std::size_t most);

    /// Drops the clauses, and keeps their variables.
    void clear() { *this = Clauses(variables_); }

    [[nodiscard]] int variables() const { return variables_; }
    [[nodiscard]] std::size_t size() const { return size_; }
    /// Each clause ends with a 0.
    [[nodiscard]] const std::vector<Literal>& literals() const { return literals_; }

private:
    int variables_;
    std::size_t size_ = 0;
    std::vector<Literal> literals_;
};

} // namespace damier::life::searching
