#include "life/search/puzzle_solver.hpp"

#include "life/search/rule_encoder.hpp"

#include <cadical.hpp>

#include <thread>

namespace damier::life::searching {
namespace {

// CaDiCaL answers with the exit codes of the SAT competitions.
constexpr int satisfiable = 10;
constexpr int unsatisfiable = 20;

/// About how much memory CaDiCaL takes for those clauses.
std::uint64_t solver_bytes(std::uint64_t clauses, std::uint64_t literals) {
    return (100 * clauses) + (8 * literals);
}

} // namespace

class PuzzleSolver::Stopper final : public CaDiCaL::Terminator {
public:
    explicit Stopper(std::function<bool()> carries_on) : carries_on_(std::move(carries_on)) {}
    bool terminate() override { return has_stopped_ = has_stopped_ || !carries_on_(); }
    [[nodiscard]] bool has_stopped() const { return has_stopped_; }

private:
    std::function<bool()> carries_on_;
    bool has_stopped_ = false;
};

std::uint64_t PuzzleSolver::bytes(const Puzzle& puzzle) {
    constexpr std::uint64_t literals_a_clause = 6;
    std::uint64_t clauses = 0;
    for (const RuleTable& law : puzzle.laws)
        clauses = std::max<std::uint64_t>(clauses,
                                          RuleEncoder(law).clauses_a_cell() * puzzle.links.size());
    return (1 << 20) +
           solver_bytes(clauses + puzzle.clauses.size(),
                        (literals_a_clause * clauses) + puzzle.clauses.literals().size());
}

PuzzleSolver::PuzzleSolver(const Puzzle& puzzle, std::uint64_t memory,
                           std::function<bool()> carries_on)
    : puzzle_(puzzle), memory_(memory), stopper_(std::make_unique<Stopper>(std::move(carries_on))),
      solver_(std::make_unique<CaDiCaL::Solver>()) {
    solver_->set("quiet", 1);
    // Trying dead cells first gives sparse patterns.
    solver_->set("phase", 0);
    solver_->set("lucky", 0);
    solver_->connect_terminator(stopper_.get());
    solver_->add(always);
    solver_->add(0);
    solver_->reserve(puzzle.clauses.variables());
    load(puzzle.clauses);
    load_links();
}

void PuzzleSolver::load_links() {
    std::vector<RuleEncoder> encoders(puzzle_.laws.begin(), puzzle_.laws.end());
    Clauses clauses(variables_);
    for (const RuleLink& link : puzzle_.links) {
        if (stopper_->terminate()) return;
        encoders[link.law].encode(link.around, link.future, clauses);
        load(clauses);
        clauses.clear();
    }
}

PuzzleSolver::~PuzzleSolver() {
    // Freeing millions of clauses takes a second, which someone who has said to stop should not
    // wait.
    constexpr std::uint64_t slow_to_free = 64 << 20;
    if (loaded_bytes_ < slow_to_free || !stopper_->has_stopped()) return;
    std::thread([solver = std::move(solver_), stopper = std::move(stopper_)] {}).detach();
}

void PuzzleSolver::load(const Clauses& clauses) {
    variables_ = clauses.variables();
    loaded_bytes_ += solver_bytes(clauses.size(), clauses.literals().size());
    for (std::size_t added = 0; const Literal literal : clauses.literals()) {
        solver_->add(literal);
        if (literal == 0 && ++added % 1024 == 0 && stopper_->terminate()) return;
    }
}

PuzzleSolver::Reply PuzzleSolver::solve(std::span<const Literal> assumed,
                                        std::optional<std::size_t> ceiling, int conflicts) {
    if (ceiling && *ceiling > more_than_.size()) {
        std::vector cells = puzzle_.start.cells;
        std::erase(cells, never);
        const std::uint64_t most_clauses = 2 * cells.size() * *ceiling;
        if (loaded_bytes_ + solver_bytes(most_clauses, 4 * most_clauses) > memory_)
            return Reply::too_large;
        Clauses counter(variables_);
        more_than_ = counter.count(cells, *ceiling);
        load(counter);
        for (const Literal literal : more_than_) solver_->freeze(literal);
    }
    if (stopper_->terminate()) return Reply::undecided;
    if (ceiling) solver_->assume(-more_than_.at(*ceiling - 1));
    for (const Literal literal : assumed) solver_->assume(literal);
    solver_->limit("conflicts", conflicts);
    const int status = solver_->solve();
    return status == satisfiable     ? Reply::solved
           : status == unsatisfiable ? Reply::impossible
                                     : Reply::undecided;
}

CellList PuzzleSolver::solution() const {
    return puzzle_.start.live_cells([&](Literal cell) { return solver_->val(cell) > 0; });
}

CellList PuzzleSolver::tidy_solution() {
    constexpr int conflicts = 100;
    CellList cells = solution();
    while (!stopper_->terminate()) {
        Sheet dead = puzzle_.start;
        for (const Site& cell : cells)
            solver_->constrain(-std::exchange(dead[cell.place()], never));
        solver_->constrain(0);
        for (const Literal literal : dead.cells) {
            if (literal != never) solver_->assume(-literal);
        }
        solver_->limit("conflicts", conflicts);
        if (solver_->solve() != satisfiable) break;
        cells = solution();
    }
    // CaDiCaL keeps the constraint of a call that it gave up on, which would hide solutions.
    solver_->reset_constraint();
    return cells;
}

void PuzzleSolver::rule_out(const CellList& solution) {
    Sheet differences = puzzle_.start;
    for (const Site& cell : solution) differences[cell.place()] *= -1;
    for (const Literal literal : differences.cells) solver_->add(literal);
    solver_->add(0);
    loaded_bytes_ += solver_bytes(1, differences.cells.size());
}

bool PuzzleSolver::is_full() const {
    constexpr std::uint64_t literals_a_lesson = 60;
    const auto learnt = static_cast<std::uint64_t>(solver_->redundant());
    return loaded_bytes_ + solver_bytes(learnt, literals_a_lesson * learnt) > memory_;
}

} // namespace damier::life::searching
