#include "life/compiler/decomposition.hpp"

#include <cmath>

namespace damier::life::circuit {
namespace {

/// The bits that it takes to say which neighbourhoods are on, as a guess at a goal's gates.
float entropy(unsigned on, unsigned off) {
    static const auto n_log_n = [] {
        std::array<float, neighbourhoods + 1> table{};
        for (unsigned n = 1; n < table.size(); ++n) table[n] = static_cast<float>(n * std::log2(n));
        return table;
    }();
    return n_log_n[on + off] - n_log_n[on] - n_log_n[off];
}

float entropy(const Goal& goal) { return entropy(goal.on.count(), goal.off.count()); }

// These four constants gave the smallest circuits over 27 rules: B/S, isotropic and random tables.
/// Where no wire tells much, this favours the one that halves the goal.
constexpr float weight_of_balance = 0.02F;
/// A split with a constant side costs one gate, and any other at least two.
constexpr float weight_of_purity = 2;
/// The largest share by which chance raises a wire's score.
constexpr float score_noise = 0.25F;
/// What a third gate is worth, in bits of entropy.
constexpr float bits_per_gate = 6;

class Decomposer {
public:
    Decomposer(LogicGraph& graph, Exploration& exploration)
        : graph_(graph), exploration_(exploration), matcher_(exploration) {}

    Literal build(const Goal& goal) {
        while (offers_.size() + 1 < graph_.size())
            offers_.push_back({static_cast<unsigned>(offers_.size() + 1), 0});
        if (const auto found = matcher_.match(graph_, offers_, goal)) return *found;

        const Literal selector = choose_selector(goal);
        const Truth selected = graph_.value(selector);
        const Literal first = build(goal.within(~selected));
        return mend(first, selector, goal.within(selected));
    }

private:
    /// The selector is 0 on the side to build first: the harder one, unless the other is constant.
    Literal choose_selector(const Goal& goal) {
        const unsigned on = goal.on.count();
        const unsigned off = goal.off.count();
        const float whole = entropy(on, off);
        exploration_.work += 4 * std::ssize(offers_);
        Literal best = never;
        float best_score = -1;
        for (const Offer offer : offers_) {
            const Truth& value = graph_.node_value(offer.node);
            const unsigned on_inside = (goal.on & value).count();
            const unsigned off_inside = (goal.off & value).count();
            const unsigned inside = on_inside + off_inside;
            if (inside == 0 || inside == on + off) continue;
            const float within = entropy(on_inside, off_inside);
            const float without = entropy(on - on_inside, off - off_inside);
            const bool is_pure = within == 0 || without == 0;
            const float balance = entropy(inside, on + off - inside);
            const float score =
                (whole - within - without + (weight_of_balance * balance)) *
                (is_pure ? weight_of_purity : 1) *
                (1 + (score_noise * static_cast<float>(exploration_.below(256)) / 256));
            if (score <= best_score) continue;
            best_score = score;
            best = inverted_if(is_pure ? within == 0 : within > without, 2 * offer.node);
        }
        return best;
    }

    /// A wire that is `first` where `selector` is 0, and meets `goal` where it is 1.
    Literal mend(Literal first, Literal selector, const Goal& goal) {
        const Truth value = graph_.value(first);
        for (const bool invert : {false, true}) {
            const Goal wanted = goal.inverted_if(invert);
            const Truth given = value.flipped_if(invert);
            if (!(given & wanted.off).none()) continue;
            const Literal missing = graph_.add_and(selector, build(wanted.within(~given)));
            return inverted_if(invert, graph_.add_or(inverted_if(invert, first), missing));
        }
        const Goal errors = goal.xored(value);
        if (entropy(errors) < entropy(goal) + bits_per_gate)
            return graph_.add_xor(first, graph_.add_and(selector, build(errors)));
        const Literal second = graph_.add_and(selector, build(goal));
        return graph_.add_or(graph_.add_and(inverse(selector), first), second);
    }

    LogicGraph& graph_;
    Exploration& exploration_;
    Matcher matcher_;
    std::vector<Offer> offers_;
};

} // namespace

LogicGraph decompose(LogicGraph graph, const Truth& rule, Exploration& exploration) {
    graph.output = Decomposer(graph, exploration).build({rule, ~rule});
    LogicGraph needed;
    needed.copy_needed(graph);
    return needed;
}

} // namespace damier::life::circuit
