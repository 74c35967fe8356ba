#include "life/search/searched_law.hpp"

#include "core/geometry.hpp"
#include "core/translate.hpp"
#include "core/unicode.hpp"
#include "life/objects/local_law.hpp"

#include <damier/error.hpp>

namespace damier::life::searching {
namespace {

/// A rule file or a Larger than Life rule has no table of its own.
RuleTable table_by_trial(const Rule& rule, int generation) {
    const LocalLaw law({.rule = rule}, generation);
    return make_table([&](unsigned around) {
        CellList cells;
        for (int i = 0; i < 9; ++i) {
            if ((around & (256U >> i)) != 0) cells.push_back({i % 3, i / 3});
        }
        return !cells.empty() && contains(law.next(cells, 0), {Site{1, 1}});
    });
}

} // namespace

void check_searchable(const Rule& rule) {
    if (rule.states() == 2 && rule.range() == 1 && allows_shift(rule, {1, 0})) return;
    throw Error(
        Error::Kind::unsupported,
        tr("the search takes only two-state rules of a 3x3 neighbourhood, and {} is not one",
           printable(rule.to_string())));
}

std::vector<RuleTable> searched_laws(const Rule& rule, int parity) {
    std::vector<RuleTable> laws(to_size(RuleBody::of(rule).period));
    for (RuleTable& law : laws) {
        law = runs_on_bits(rule) ? table_of_differences(rule, to_size(parity))
                                 : table_by_trial(rule, parity);
        ++parity;
    }
    return laws;
}

} // namespace damier::life::searching
