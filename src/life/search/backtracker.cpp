#include "life/search/backtracker.hpp"

#include "core/geometry.hpp"

namespace damier::life::searching {
namespace {

// A digit of a state is 0 for an open cell, 1 for a dead one and 2 for a live one.
constexpr unsigned link_cells = 10;
constexpr std::uint32_t link_states = 59'049;
constexpr std::uint32_t impossible_state = (1U << (2 * link_cells)) - 1;

Literal cell_of_link(const RuleLink& link, unsigned digit) {
    return digit < link.around.size() ? link.around[digit] : link.future;
}

} // namespace

std::uint64_t Backtracker::bytes(const Puzzle& puzzle) {
    return (8 * link_states * puzzle.laws.size()) + (300 * puzzle.links.size()) +
           (30 * puzzle.clauses.literals().size());
}

Backtracker::Backtracker(const Puzzle& puzzle)
    : puzzle_(puzzle), watchers_(index_of(-puzzle.clauses.variables()) + 1),
      truths_(watchers_.size()) {
    for (const RuleTable& law : puzzle.laws) tabulate(law);
    std::vector<std::vector<Use>> uses(to_size(puzzle.clauses.variables()) + 1);
    for (const RuleLink& link : puzzle.links) {
        const auto index = static_cast<std::uint32_t>(states_.size());
        states_.push_back(static_cast<std::uint32_t>(link.law) * link_states);
        for (std::uint32_t digit = 0, weight = 1; digit < link_cells; ++digit, weight *= 3) {
            const Literal cell = cell_of_link(link, digit);
            if (cell == never) {
                states_.back() += weight;
            } else {
                uses[to_size(cell)].push_back({index, weight});
            }
        }
    }
    for (const std::vector<Use>& of_variable : uses) {
        first_uses_.push_back(uses_.size());
        uses_.insert(uses_.end(), of_variable.begin(), of_variable.end());
    }
    first_uses_.push_back(uses_.size());
    watch_clauses();
}

void Backtracker::tabulate(const RuleTable& law) {
    // This has a bit for each cell that can be dead, and then one for each that can be alive.
    std::vector<std::uint32_t> possible(link_states);
    const std::size_t first = conclusions_.size();
    conclusions_.resize(first + link_states);
    for (std::uint32_t state = link_states; state-- > 0;) {
        std::uint32_t open = 0;
        std::uint32_t alive = 0;
        std::uint32_t open_weight = 0;
        unsigned neighbourhood = 0;
        for (std::uint32_t digit = 0, weight = 1, rest = state; digit < link_cells;
             ++digit, weight *= 3, rest /= 3) {
            open |= std::uint32_t{rest % 3 == 0} << digit;
            alive |= std::uint32_t{rest % 3 == 2} << digit;
            open_weight = rest % 3 == 0 ? weight : open_weight;
            neighbourhood = (neighbourhood << 1) | std::uint32_t{rest % 3 == 2};
        }
        constexpr std::uint32_t all = (1U << link_cells) - 1;
        if (open != 0) {
            possible[state] = possible[state + open_weight] | possible[state + (2 * open_weight)];
        } else if (law[neighbourhood >> 1] == ((neighbourhood & 1) != 0)) {
            possible[state] = (alive << link_cells) | (all & ~alive);
        }
        const std::uint32_t can = possible[state];
        conclusions_[first + state] =
            can == 0 ? impossible_state
                     : (open & ~(can >> link_cells)) | ((open & ~can) << link_cells);
    }
}

void Backtracker::watch_clauses() {
    bool is_possible = set(always);
    std::vector<Literal> clause;
    for (const Literal literal : puzzle_.clauses.literals()) {
        if (literal != 0) {
            if (std::ranges::find(clause, literal) == clause.end()) clause.push_back(literal);
            continue;
        }
        if (clause.size() < 2) {
            is_possible = is_possible && !clause.empty() && set(clause.front());
        } else {
            for (const Literal watched : {clause[0], clause[1]})
                watchers_[index_of(watched)].push_back(clauses_.size());
            clauses_.push_back(clause);
        }
        clause.clear();
    }
    if (is_possible && propagate()) certain_ = trail_.size();
}

std::span<const Backtracker::Use> Backtracker::uses_of(Literal literal) const {
    const std::size_t variable = to_size(std::abs(literal));
    return {uses_.data() + first_uses_[variable], uses_.data() + first_uses_[variable + 1]};
}

bool Backtracker::set(Literal literal) {
    if (is_true(-literal)) return false;
    if (std::exchange(truths_[index_of(literal)], 1) == 0) trail_.push_back(literal);
    return true;
}

bool Backtracker::apply_links(Literal literal) {
    const std::uint32_t digit = literal > 0 ? 2 : 1;
    const std::span uses = uses_of(literal);
    std::uint32_t news = 0;
    for (const Use& use : uses) news |= conclusions_[states_[use.link] += digit * use.weight];
    if (news == 0) return true;
    for (const Use& use : uses) {
        const std::uint32_t forced = conclusions_[states_[use.link]];
        if (forced == impossible_state) return false;
        for (std::uint32_t rest = forced; rest != 0; rest &= rest - 1) {
            const auto bit = static_cast<unsigned>(std::countr_zero(rest));
            const Literal cell = cell_of_link(puzzle_.links[use.link], bit % link_cells);
            if (!set(bit < link_cells ? -cell : cell)) return false;
        }
    }
    return true;
}

bool Backtracker::apply_clauses(Literal literal) {
    std::vector<std::size_t>& watchers = watchers_[index_of(-literal)];
    for (std::size_t i = watchers.size(); i-- > 0;) {
        std::vector<Literal>& clause = clauses_[watchers[i]];
        if (clause[0] == -literal) std::swap(clause[0], clause[1]);
        if (is_true(clause[0])) continue;
        const auto other = std::find_if(clause.begin() + 2, clause.end(),
                                        [&](Literal each) { return !is_true(-each); });
        if (other == clause.end()) {
            if (!set(clause[0])) return false;
            continue;
        }
        std::swap(clause[1], *other);
        watchers_[index_of(clause[1])].push_back(watchers[i]);
        watchers[i] = watchers.back();
        watchers.pop_back();
    }
    return true;
}

bool Backtracker::propagate() {
    while (applied_ < trail_.size()) {
        ++steps_;
        const Literal literal = trail_[applied_++];
        if (!apply_links(literal) || !apply_clauses(literal)) return false;
    }
    return true;
}

void Backtracker::undo_to(std::size_t trail_size) {
    for (; applied_ > trail_size; --applied_) {
        const Literal literal = trail_[applied_ - 1];
        const std::uint32_t digit = literal > 0 ? 2 : 1;
        for (const Use& use : uses_of(literal)) states_[use.link] -= digit * use.weight;
    }
    for (; trail_.size() > trail_size; trail_.pop_back()) truths_[index_of(trail_.back())] = 0;
}

bool Backtracker::backtrack() {
    while (!guesses_.empty() && guesses_.back().is_second) guesses_.pop_back();
    if (guesses_.empty()) return false;
    Guess& guess = guesses_.back();
    undo_to(guess.trail_size);
    guess.is_second = true;
    return set(guess.literal = -guess.literal);
}

std::vector<PuzzleCase> Backtracker::cases_left(PuzzleCase start, bool with_present) const {
    std::vector<PuzzleCase> cases;
    for (const Guess& guess : guesses_) {
        if (!guess.is_second) cases.emplace_back(start).push_back(-guess.literal);
        start.push_back(guess.literal);
    }
    if (with_present) cases.push_back(std::move(start));
    std::ranges::reverse(cases);
    return cases;
}

Backtracker::Turn Backtracker::explore(const PuzzleCase& start, std::int64_t steps) {
    if (!certain_) return {};
    undo_to(*certain_);
    guesses_.clear();
    steps_ = 0;
    if (!std::ranges::all_of(start, [&](Literal literal) { return set(literal); })) return {};
    const std::vector<Literal>& sweep = puzzle_.sweep;
    while (true) {
        if (!propagate()) {
            if (!backtrack()) return {.solution = {}, .left = {}, .steps = steps_};
            continue;
        }
        if (steps_ > steps && !guesses_.empty())
            return {std::nullopt, cases_left(start, true), steps_};
        std::size_t place = guesses_.empty() ? 0 : guesses_.back().place;
        while (place < sweep.size() && !is_open(sweep[place])) ++place;
        if (place == sweep.size()) {
            return {puzzle_.start.live_cells([&](Literal cell) { return is_true(cell); }),
                    cases_left(start, false), steps_};
        }
        guesses_.push_back({-sweep[place], false, trail_.size(), place});
        set(guesses_.back().literal);
    }
}

} // namespace damier::life::searching
