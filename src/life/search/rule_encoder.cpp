#include "life/search/rule_encoder.hpp"

#include <algorithm>

namespace damier::life::searching {
namespace {

constexpr std::uint8_t may_die = 1;
constexpr std::uint8_t may_live = 2;

/// For each choice of a range of counts in every group, which outcomes are possible. A choice is a
/// number with two digits a group, for its least count and its most.
class RangeOutcomes {
public:
    RangeOutcomes(const RuleTable& table, const std::vector<unsigned>& groups) {
        std::size_t choices = 1;
        for (const unsigned group : groups) {
            const auto base = static_cast<std::size_t>(std::popcount(group)) + 1;
            digits.push_back({choices, choices * base, base});
            choices *= base * base;
        }
        outcomes_.resize(choices, unknown);
        for (unsigned cells = 0; cells < neighbourhoods; ++cells) {
            std::size_t choice = 0;
            for (std::size_t i = 0; i < groups.size(); ++i) {
                choice += static_cast<std::size_t>(std::popcount(cells & groups[i])) *
                          (digits[i].least + digits[i].most);
            }
            std::uint8_t& outcome = outcomes_[choice];
            outcome = (outcome & (may_die | may_live)) | (table[cells] ? may_live : may_die);
            counts_decide &= outcome != (may_die | may_live);
        }
    }

    std::uint8_t of(std::size_t choice) {
        if (outcomes_[choice] != unknown) return outcomes_[choice];
        for (const auto& [least, most, base] : digits) {
            const std::size_t spread = (choice / most % base) - (choice / least % base);
            if (spread > 0)
                return outcomes_[choice] = of(choice - (spread * most)) | of(choice + least);
        }
        return 0;
    }

    /// Whether the choice decides the outcome, and no wider one does.
    bool is_prime(std::size_t choice) {
        const std::uint8_t outcome = of(choice);
        return (outcome == may_die || outcome == may_live) &&
               std::ranges::none_of(digits, [&](const Digits& group) {
                   return (choice / group.least % group.base > 0 &&
                           of(choice - group.least) == outcome) ||
                          (choice / group.most % group.base + 1 < group.base &&
                           of(choice + group.most) == outcome);
               });
    }

    [[nodiscard]] std::vector<std::size_t> choices() const {
        std::vector<std::size_t> all{0};
        for (const auto& [least, most, base] : digits) {
            for (const std::size_t choice : std::exchange(all, {})) {
                for (std::size_t high = 0; high < base; ++high) {
                    for (std::size_t low = 0; low <= high; ++low)
                        all.push_back(choice + (low * least) + (high * most));
                }
            }
        }
        return all;
    }

    /// The weights of a group's two digits, and their base.
    struct Digits {
        std::size_t least;
        std::size_t most;
        std::size_t base;
    };

    std::vector<Digits> digits;
    bool counts_decide = true;

private:
    static constexpr std::uint8_t unknown = 4;
    std::vector<std::uint8_t> outcomes_;
};

} // namespace

RuleEncoder::RuleEncoder(const RuleTable& table) {
    if (!try_groups(table, {0b111'000'000, 0b000'000'111, 0b000'101'000, centre}))
        try_groups(table, {256, 128, 64, 32, 16, 8, 4, 2, 1});
}

bool RuleEncoder::try_groups(const RuleTable& table, const std::vector<unsigned>& groups) {
    RangeOutcomes outcomes(table, groups);
    if (!outcomes.counts_decide) return false;
    groups_ = groups;
    for (const std::size_t choice : outcomes.choices()) {
        if (!outcomes.is_prime(choice)) continue;
        Implicant& implicant =
            implicants_.emplace_back(Implicant{{}, outcomes.of(choice) == may_live});
        for (const auto& [least, most, base] : outcomes.digits)
            implicant.ranges.push_back({choice / least % base, choice / most % base});
    }
    return true;
}

RuleEncoder::Counts RuleEncoder::counts_of(std::vector<Literal> cells, Clauses& clauses) {
    std::erase(cells, never);
    const std::size_t alive = std::erase(cells, always);
    std::ranges::sort(cells);
    Counts counts{always, cells.size() == 1 ? cells.front() : never, never, never, never, never};
    if (cells.size() > 1) {
        const auto [counter, is_new] = counters_.try_emplace(cells, counts);
        for (std::size_t n = 1; is_new && n <= cells.size(); ++n)
            counter->second[n] = clauses.fresh();
        counts = counter->second;
        for (unsigned subset = 1; is_new && subset < 1U << cells.size(); ++subset) {
            const auto size = static_cast<std::size_t>(std::popcount(subset));
            std::vector if_all_live{counts[size]};
            std::vector if_all_dead{-counts[cells.size() + 1 - size]};
            for (std::size_t i = 0; i < cells.size(); ++i) {
                if (((subset >> i) & 1) == 0) continue;
                if_all_live.push_back(-cells[i]);
                if_all_dead.push_back(cells[i]);
            }
            clauses.add(if_all_live);
            clauses.add(if_all_dead);
        }
    }
    std::shift_right(counts.begin(), counts.end(), static_cast<std::ptrdiff_t>(alive));
    std::fill_n(counts.begin(), alive, always);
    return counts;
}

void RuleEncoder::encode(const std::array<Literal, 9>& cells, Literal future, Clauses& clauses) {
    std::vector<Counts> counts;
    std::vector<Literal> literals;
    for (const unsigned group : groups_) {
        literals.clear();
        for (std::size_t i = 0; i < cells.size(); ++i) {
            if ((group & (256U >> i)) != 0) literals.push_back(cells[i]);
        }
        counts.push_back(counts_of(literals, clauses));
    }
    for (const auto& [ranges, lives] : implicants_) {
        literals.assign(1, lives ? future : -future);
        for (std::size_t i = 0; i < ranges.size(); ++i) {
            literals.push_back(-counts[i][ranges[i].least]);
            literals.push_back(counts[i][ranges[i].most + 1]);
        }
        clauses.add(literals);
    }
}

} // namespace damier::life::searching
