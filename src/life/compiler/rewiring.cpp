#include "life/compiler/rewiring.hpp"

namespace damier::life::circuit {
namespace {

class Rewirer {
public:
    Rewirer(LogicGraph& graph, Exploration& exploration)
        : graph_(graph), exploration_(exploration), matcher_(exploration) {}

    /// The circuit may grow to `most_gates`.
    void step(unsigned target, unsigned most_gates) {
        const unsigned size = graph_.size();
        exploration_.work += size;
        const Goal goal = Goal::of(graph_.node_value(target), where_it_matters(target));
        const unsigned freed = make_offers(target);
        auto found = matcher_.match(graph_, offers_, goal, graph_.node(target));
        if (!found && (freed > 1 || size - LogicGraph::first_gate < most_gates))
            found = match_with_two_gates(goal);
        if (!found) return;
        exploration_.work += size;
        trial_.copy_needed(graph_, target, *found);
        if (trial_.gates() <= std::max(most_gates, size - LogicGraph::first_gate)) {
            std::swap(graph_, trial_);
        } else {
            graph_.truncate(size);
        }
    }

private:
    /// Runs the circuit with `target` inverted, and notes which nodes depend on it.
    Truth where_it_matters(unsigned target) {
        depends_.assign(graph_.size(), 0);
        if (changed_.size() < graph_.size()) changed_.resize(graph_.size());
        depends_[target] = 1;
        changed_[target] = ~graph_.node_value(target);
        const auto value = [&](Literal literal) -> const Truth& {
            const unsigned node = node_of(literal);
            return depends_[node] != 0 ? changed_[node] : graph_.node_value(node);
        };
        for (unsigned i = target + 1; i < graph_.size(); ++i) {
            const LogicGraph::Node& node = graph_.node(i);
            depends_[i] = depends_[node_of(node.a)] | depends_[node_of(node.b)];
            if (depends_[i] != 0)
                changed_[i] = LogicGraph::evaluate(node, value(node.a), value(node.b));
        }
        return value(graph_.output) ^ graph_.node_value(node_of(graph_.output));
    }

    /// Puts a price on the gates that only `target` needs, and counts them with it.
    unsigned make_offers(unsigned target) {
        needed_.assign(graph_.size(), 0);
        needed_[node_of(graph_.output)] = 1;
        unsigned freed = 1;
        offers_.clear();
        for (unsigned i = graph_.size() - 1; i > 0; --i) {
            if (i == target) continue;
            const bool is_needed = i < LogicGraph::first_gate || needed_[i] != 0;
            if (is_needed)
                needed_[node_of(graph_.node(i).a)] = needed_[node_of(graph_.node(i).b)] = 1;
            freed += is_needed ? 0 : 1;
            if (depends_[i] == 0) offers_.push_back({i, is_needed ? 0U : 1U});
        }
        return freed;
    }

    /// Picks the outer gate and one of its inputs at random, and looks for the other input.
    std::optional<Literal> match_with_two_gates(const Goal& goal) {
        const std::array parts{matcher_.parts(false), matcher_.parts(true)};
        const std::size_t choices = parts[0].size() + parts[1].size();
        constexpr unsigned attempts = 4; // Better than 1 or 2 for the same work, and as good as 8.
        for (unsigned attempt = 0; attempt < attempts; ++attempt) {
            const std::size_t choice = exploration_.below(choices + 1);
            if (choice == choices) {
                const Literal other = 2 * offers_[exploration_.below(offers_.size())].node;
                const Goal rest = goal.xored(graph_.value(other));
                if (const auto found = matcher_.match(graph_, offers_, rest))
                    return graph_.add_xor(other, *found);
                continue;
            }
            const bool invert = choice >= parts[0].size();
            const Literal part =
                (invert ? parts[1][choice - parts[0].size()] : parts[0][choice]).literal;
            const Goal rest = goal.inverted_if(invert).within(~graph_.value(part));
            if (const auto found = matcher_.match(graph_, offers_, rest))
                return inverted_if(invert, graph_.add_or(part, *found));
        }
        return std::nullopt;
    }

    LogicGraph& graph_;
    Exploration& exploration_;
    Matcher matcher_;
    LogicGraph trial_;
    std::vector<Truth> changed_;
    std::vector<std::uint8_t> depends_;
    std::vector<std::uint8_t> needed_;
    std::vector<Offer> offers_;
};

} // namespace

void rewire(LogicGraph& graph, Exploration& exploration, std::int64_t work) {
    // A small circuit runs out of level steps unless it may grow. A large one has no time to spare.
    const unsigned slack = graph.gates() < 25 ? 1 : 0;
    LogicGraph walker = graph;
    Rewirer rewirer(walker, exploration);
    for (const std::int64_t end = exploration.work + work;
         exploration.work < end && walker.gates() > 1;) {
        rewirer.step(LogicGraph::first_gate + exploration.below(walker.gates()),
                     graph.gates() + slack);
        if (walker.gates() < graph.gates()) graph = walker;
    }
}

} // namespace damier::life::circuit
