#include "life/search/row_chooser.hpp"

#include "life/search/lookahead.hpp"

namespace damier::life::searching {
namespace {

/// At light speed, one phase has its future decided after it, so there is nothing to look ahead to.
template <std::size_t Words> class LightSpeedChooser final : public RowChooser {
public:
    LightSpeedChooser(SharedTables<Words> tables, RowOrder order)
        : tables_(std::move(tables)), order_(std::move(order)) {}

    void forget() override {}

    RowChoice choose(std::span<RowBits> rows) override {
        const std::size_t period = order_.period();
        const std::size_t place = rows.size() - 1;
        const auto rows_below = [&](std::size_t middle) {
            const RowOrder::Slot& slot = order_.slot(middle);
            return (*tables_)[static_cast<std::size_t>(slot.generation) % tables_->size()]
                .rows_below(rows[middle - period], rows[middle], rows[middle + slot.later]);
        };
        const auto allowed =
            order_.slot(place).later < period ? rows_below(place - period) : tables_->front().all();
        const std::size_t past = place - order_.slot(place).before;
        for (RowBits& row = rows.back(); row < 64 * Words; ++row) {
            if (allowed.has(row) &&
                (past + period > place || rows_below(past).has(rows[past + period])))
                return RowChoice::viable;
        }
        return RowChoice::exhausted;
    }

private:
    SharedTables<Words> tables_;
    RowOrder order_;
};

template <std::size_t Words>
RowChoosers choosers_of(const std::vector<StripLaw>& laws, const RowOrder& order) {
    if constexpr (64 * Words < 1 << StripLaw::widest) {
        if (64 * Words < std::size_t{1} << laws.front().width)
            return choosers_of<2 * Words>(laws, order);
    }
    const auto tables = std::make_shared<std::vector<RowTables<Words>>>();
    const auto make = [=]() -> std::unique_ptr<RowChooser> {
        while (tables->size() < laws.size()) tables->emplace_back(laws[tables->size()]);
        if (order.is_at_light_speed())
            return std::make_unique<LightSpeedChooser<Words>>(tables, order);
        return std::make_unique<RowLookahead<Words>>(tables, order);
    };
    return {make, laws.size() * RowTables<Words>::bytes(), RowLookahead<Words>::bytes(order)};
}

} // namespace

RowChoosers row_choosers(const std::vector<StripLaw>& laws, const RowOrder& order) {
    return choosers_of<1>(laws, order);
}

} // namespace damier::life::searching
