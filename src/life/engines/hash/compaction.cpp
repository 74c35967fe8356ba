#include "life/engines/hash/compaction.hpp"

namespace damier::life::hash {
namespace {

/// A round of such pieces takes about a millisecond when leaves have the most planes.
constexpr std::size_t entries_per_piece = 256;

} // namespace

void Compaction::finish(const Rounds& rounds) {
    const Rounds in_order{rounds.poll};
    slide_squares(in_order);
    slide_short_steps(in_order);
    renumber_branches(rounds);
    tables_.leaves.truncate(leaves_.to);
    tables_.branches.truncate(branches_.to);
    tables_.short_steps.truncate(short_steps_.to);
    tables_.for_each([](auto& table) { table.reset_index(); });
}

Id Compaction::place_of(Id id) const {
    const Slide& slide = (id & leaf_flag) != 0 ? leaves_ : branches_;
    return (id & ~leaf_flag) < slide.from ? survivors_.renumber(id) : id;
}

Quad Compaction::children(Id place) const {
    Quad quad = tables_.children(place);
    if (place >= renumbered_) {
        for (Id& child : quad) child = place_of(child);
    }
    return quad;
}

void Compaction::slide_squares(const Rounds& in_order) {
    const auto slide_table = [&](auto& table, const Marks& marks, Slide& slide) {
        in_order.run(slide.from, table.end(), entries_per_piece,
                     [&](std::size_t from, std::size_t to) {
                         for (; from < to; ++from) {
                             if (marks.has(from)) table.move_entry(from, slide.to++);
                         }
                     });
    };
    slide_table(tables_.leaves, survivors_.leaves, leaves_);
    slide_table(tables_.branches, survivors_.branches, branches_);
}

void Compaction::slide_short_steps(const Rounds& in_order) {
    BranchTable& steps = tables_.short_steps;
    const auto slide_piece = [&](std::size_t from, std::size_t to) {
        for (; from < to; ++from) {
            Branch step{steps[from].children, renumber_memo(steps[from].memo)};
            Id& square = step.children[0];
            if (square == 0 || !survivors_.has(square) || step.memo == unknown) continue;
            square = survivors_.renumber(square);
            steps[short_steps_.to++] = step;
        }
    };
    in_order.run(short_steps_.from, steps.end(), entries_per_piece, slide_piece);
}

void Compaction::renumber_branches(const Rounds& rounds) {
    const auto renumber_piece = [&](std::size_t from, std::size_t to) {
        for (; from < to; ++from) {
            Branch& branch = tables_.branches[from];
            for (Id& child : branch.children) child = survivors_.renumber(child);
            branch.memo = renumber_memo(branch.memo);
        }
    };
    rounds.run(renumbered_, branches_.to, entries_per_piece, renumber_piece);
}

Id Compaction::renumber_memo(Id memo) const {
    if (!is_result(memo) || !survivors_.has(result_in(memo))) return unknown;
    return survivors_.renumber(result_in(memo));
}

} // namespace damier::life::hash
