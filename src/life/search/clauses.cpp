#include "life/search/clauses.hpp"

#include <algorithm>

namespace damier::life::searching {

void Clauses::add(std::span<const Literal> clause) {
    if (std::ranges::find(clause, always) != clause.end()) return;
    std::ranges::remove_copy(clause, std::back_inserter(literals_), never);
    literals_.push_back(0);
    ++size_;
}

std::vector<Literal> Clauses::count(std::span<const Literal> inputs, std::size_t most) {
    if (inputs.size() <= 1) return {inputs.begin(), inputs.end()};
    const std::vector left = count(inputs.first(inputs.size() / 2), most);
    const std::vector right = count(inputs.subspan(inputs.size() / 2), most);
    std::vector<Literal> sum(std::min(inputs.size(), most));
    for (Literal& literal : sum) literal = fresh();
    for (std::size_t i = 0; i <= left.size(); ++i) {
        for (std::size_t j = i == 0 ? 1 : 0; j <= right.size() && i + j <= sum.size(); ++j)
            add({i == 0 ? never : -left[i - 1], j == 0 ? never : -right[j - 1], sum[i + j - 1]});
    }
    return sum;
}

} // namespace damier::life::searching
