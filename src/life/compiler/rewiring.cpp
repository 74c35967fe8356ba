#include "life/compiler/rewiring.hpp"

namespace damier::life::circuit {
namespace {

class Rewirer {
public:
    Rewirer(Network& network, Search& search)
        : network_(network), search_(search), matcher_(search) {}

    /// The circuit may grow to `most_gates`.
    void step(unsigned target, unsigned most_gates) {
        const unsigned size = network_.size();
        search_.work += size;
        const Goal goal = Goal::of(network_.node_value(target), where_it_matters(target));
        const unsigned freed = make_offers(target);
        auto found = matcher_.match(network_, offers_, goal, network_.node(target));
        if (!found && (freed > 1 || size - Network::first_gate < most_gates))
            found = match_with_two_gates(goal);
        if (!found) return;
        search_.work += size;
        trial_.copy_needed(network_, target, *found);
        if (trial_.gates() <= std::max(most_gates, size - Network::first_gate)) {
            std::swap(network_, trial_);
        } else {
            network_.truncate(size);
        }
    }

private:
    /// Runs the circuit with `target` inverted, and notes which nodes depend on it.
    Truth where_it_matters(unsigned target) {
        depends_.assign(network_.size(), 0);
        if (changed_.size() < network_.size()) changed_.resize(network_.size());
        depends_[target] = 1;
        changed_[target] = ~network_.node_value(target);
        const auto value = [&](Literal literal) -> const Truth& {
            const unsigned node = node_of(literal);
            return depends_[node] != 0 ? changed_[node] : network_.node_value(node);
        };
        for (unsigned i = target + 1; i < network_.size(); ++i) {
            const Network::Node& node = network_.node(i);
            depends_[i] = depends_[node_of(node.a)] | depends_[node_of(node.b)];
            if (depends_[i] != 0)
                changed_[i] = Network::evaluate(node, value(node.a), value(node.b));
        }
        return value(network_.output) ^ network_.node_value(node_of(network_.output));
    }

    /// Puts a price on the gates that only `target` needs, and counts them with it.
    unsigned make_offers(unsigned target) {
        needed_.assign(network_.size(), 0);
        needed_[node_of(network_.output)] = 1;
        unsigned freed = 1;
        offers_.clear();
        for (unsigned i = network_.size() - 1; i > 0; --i) {
            if (i == target) continue;
            const bool is_needed = i < Network::first_gate || needed_[i] != 0;
            if (is_needed)
                needed_[node_of(network_.node(i).a)] = needed_[node_of(network_.node(i).b)] = 1;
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
            const std::size_t choice = search_.below(choices + 1);
            if (choice == choices) {
                const Literal other = 2 * offers_[search_.below(offers_.size())].node;
                const Goal rest = goal.xored(network_.value(other));
                if (const auto found = matcher_.match(network_, offers_, rest))
                    return network_.add_xor(other, *found);
                continue;
            }
            const bool invert = choice >= parts[0].size();
            const Literal part =
                (invert ? parts[1][choice - parts[0].size()] : parts[0][choice]).literal;
            const Goal rest = goal.inverted_if(invert).within(~network_.value(part));
            if (const auto found = matcher_.match(network_, offers_, rest))
                return inverted_if(invert, network_.add_or(part, *found));
        }
        return std::nullopt;
    }

    Network& network_;
    Search& search_;
    Matcher matcher_;
    Network trial_;
    std::vector<Truth> changed_;
    std::vector<std::uint8_t> depends_;
    std::vector<std::uint8_t> needed_;
    std::vector<Offer> offers_;
};

} // namespace

void rewire(Network& network, Search& search, std::int64_t work) {
    // A small circuit runs out of level steps unless it may grow. A large one has no time to spare.
    const unsigned slack = network.gates() < 25 ? 1 : 0;
    Network walker = network;
    Rewirer rewirer(walker, search);
    for (const std::int64_t end = search.work + work; search.work < end && walker.gates() > 1;) {
        rewirer.step(Network::first_gate + search.below(walker.gates()), network.gates() + slack);
        if (walker.gates() < network.gates()) network = walker;
    }
}

} // namespace damier::life::circuit
