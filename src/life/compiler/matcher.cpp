#include "life/compiler/matcher.hpp"

namespace damier::life::circuit {
namespace {

/// A hash under which the digest of a ^ b is the exclusive-or of their digests.
std::uint64_t linear_digest(const Truth& truth) {
    std::uint64_t digest = 0;
    for (std::size_t i = 0; i < Truth::size; ++i)
        digest ^= std::rotl(truth.words[i], static_cast<int>(7 * i));
    return digest;
}

std::size_t fullest_word(const Truth& truth) {
    // Any word with bits will do, and a large one is likely to have several.
    return static_cast<std::size_t>(std::ranges::max_element(truth.words) - truth.words.begin());
}

} // namespace

std::optional<Literal> Matcher::match(LogicGraph& graph, std::span<const Offer> offers,
                                      const Goal& goal, const LogicGraph::Node& shunned) {
    if (goal.on.none()) return never;
    if (goal.off.none()) return always;
    exploration_.work += 2 * std::ssize(offers);
    shunned_ = shunned;
    best_.reset();

    for (const bool of_inverse : {false, true}) {
        const Truth& on = of_inverse ? goal.off : goal.on;
        const Truth& off = of_inverse ? goal.on : goal.off;
        std::vector<Part>& parts = parts_[of_inverse ? 1 : 0];
        parts.clear();
        const std::size_t probe = fullest_word(off);
        for (const auto [node, price] : offers) {
            // One word rules out most nodes.
            const std::uint64_t seen = graph.node_value(node).words[probe] & off.words[probe];
            if (seen != 0 && seen != off.words[probe]) continue;
            const Literal literal = inverted_if(seen != 0, 2 * node);
            const Truth value = graph.value(literal);
            if (!(value & off).none() || (value & on).none()) continue;
            if ((on & ~value).none()) return inverted_if(of_inverse, literal);
            parts.push_back({literal, price});
        }
    }
    find_ors(graph, goal.on, false);
    find_ors(graph, goal.off, true);
    find_xors(graph, offers, goal);
    if (!best_) return std::nullopt;
    return inverted_if(best_->inverted, graph.add(best_->gate));
}

void Matcher::consider(LogicGraph::Node gate, bool inverted, unsigned price) {
    if (gate.is_xor == shunned_.is_xor && std::minmax({node_of(gate.a), node_of(gate.b)}) ==
                                              std::pair(node_of(shunned_.a), node_of(shunned_.b)))
        return;
    constexpr unsigned tie_breaks = 1024;
    const unsigned rank = (price * tie_breaks) + exploration_.below(tie_breaks);
    if (!best_ || rank < best_->rank) best_ = {gate, inverted, rank};
}

void Matcher::find_ors(const LogicGraph& graph, const Truth& on, bool of_inverse) {
    const std::vector<Part>& all = parts(of_inverse);
    for (std::size_t i = 1; i < all.size(); ++i) {
        const Truth rest = on & ~graph.value(all[i].literal);
        const std::size_t probe = fullest_word(rest);
        exploration_.work += static_cast<std::int64_t>(2 + (i / 4));
        for (std::size_t j = 0; j < i; ++j) {
            const Literal other = all[j].literal;
            const std::uint64_t word = graph.node_value(node_of(other)).words[probe];
            if ((rest.words[probe] & (is_inverted(other) ? word : ~word)) != 0) continue;
            if (!(rest & ~graph.value(other)).none()) continue;
            consider({false, inverse(all[i].literal), inverse(other)}, !of_inverse,
                     all[i].price + all[j].price);
        }
    }
}

void Matcher::find_xors(const LogicGraph& graph, std::span<const Offer> offers, const Goal& goal) {
    const Truth care = goal.care();
    const std::array wanted{linear_digest(goal.on), linear_digest(goal.off)};
    // For each bucket, one more than the last offer in it. A collision only loses a match.
    std::array<std::uint16_t, 1024> buckets{};
    const auto bucket = [&](std::uint64_t digest) -> std::uint16_t& {
        return buckets[(digest * 0x9E3779B97F4A7C15) >> 54];
    };
    digests_.resize(offers.size());
    for (std::size_t i = 0; i < offers.size(); ++i) {
        const Truth& value = graph.node_value(offers[i].node);
        digests_[i] = linear_digest(value & care);
        for (const bool inverted : {false, true}) {
            const std::uint64_t sought = digests_[i] ^ wanted[inverted ? 1 : 0];
            const std::size_t entry = bucket(sought);
            if (entry == 0 || digests_[entry - 1] != sought) continue;
            const Offer other = offers[entry - 1];
            if (((value ^ graph.value(inverted_if(inverted, 2 * other.node)) ^ goal.on) & care)
                    .none()) {
                consider({true, 2 * offers[i].node, 2 * other.node}, inverted,
                         offers[i].price + other.price);
            }
        }
        bucket(digests_[i]) = static_cast<std::uint16_t>(i + 1);
    }
}

} // namespace damier::life::circuit
