#pragma once

#include "life/compiler/logic_graph.hpp"

#include <algorithm>
#include <optional>
#include <random>
#include <span>

namespace damier::life::circuit {

/// The random choices and the work of one search. Work is counted, not timed, so that a rule gets
/// the same circuit on every run.
struct Exploration {
    std::minstd_rand random;
    /// The work done so far, at about one unit for each truth table read.
    std::int64_t work = 0;

    unsigned below(std::size_t count) { return static_cast<unsigned>(random() % count); }
};

/// A node that may be built upon. Matches with a lower total price are preferred.
struct Offer {
    unsigned node;
    unsigned price;
};

/// Finds ways to meet a goal from a graph's nodes, with at most one more gate.
class Matcher {
public:
    explicit Matcher(Exploration& exploration) : exploration_(exploration) {}

    /// Adds the gate, if one is needed. The gate `shunned` is not proposed.
    std::optional<Literal> match(LogicGraph& graph, std::span<const Offer> offers, const Goal& goal,
                                 const LogicGraph::Node& shunned = {});

    struct Part {
        Literal literal;
        unsigned price;
    };

    /// After a match that needed a gate or failed: the literals that are never 1 where the goal,
    /// or its inverse, must be 0. The goal is any of them ORed with something simpler.
    [[nodiscard]] const std::vector<Part>& parts(bool of_inverse) const {
        return parts_[of_inverse ? 1 : 0];
    }

private:
    struct Match {
        LogicGraph::Node gate;
        bool inverted;
        unsigned rank;
    };

    void consider(LogicGraph::Node gate, bool inverted, unsigned price);
    void find_ors(const LogicGraph& graph, const Truth& on, bool of_inverse);
    void find_xors(const LogicGraph& graph, std::span<const Offer> offers, const Goal& goal);

    Exploration& exploration_;
    std::array<std::vector<Part>, 2> parts_;
    std::vector<std::uint64_t> digests_;
    LogicGraph::Node shunned_;
    std::optional<Match> best_;
};

} // namespace damier::life::circuit
