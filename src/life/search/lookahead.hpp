#pragma once

#include "core/page_array.hpp"
#include "life/search/row_chooser.hpp"
#include "life/search/row_tables.hpp"

// Most rows that fit what is known lead nowhere, and the cost of a search is in finding that out.
//
// For each of the next places in the sequence, the lookahead keeps a *prospect*: the values that
// its row can still take, and for each value the set of rows that can lie below it. The prospect of
// a row in one generation gives its prospect in the next. The row above is known, so a value and a
// row below it make one value there, and they also limit what can lie below that.
//
// Choosing a row does two things. It narrows its own prospect to one value, which is carried on
// through the later generations. And it is the future of an earlier row, which opens the prospect
// of the row below that one. The choice fails if any prospect is left empty.

namespace damier::life::searching {

/// There are tables for each generation's law by turns.
template <std::size_t Words>
using SharedTables = std::shared_ptr<const std::vector<RowTables<Words>>>;

template <std::size_t Words> class RowLookahead final : public RowChooser {
public:
    RowLookahead(SharedTables<Words> tables, const RowOrder& order)
        : tables_(std::move(tables)), period_(order.period()), values_(capacity(order)),
          scratch_(row_values) {
        for (std::size_t place = 0; place < 3 * period_; ++place) {
            const RowOrder::Slot& slot = order.slot(place);
            const auto law = static_cast<std::size_t>(slot.generation) % tables_->size();
            steps_.push_back({&(*tables_)[law], slot.later, slot.before});
        }
    }

    static std::uint64_t bytes(const RowOrder& order) {
        return (capacity(order) * sizeof(Value)) + (row_values * sizeof(Set));
    }

    void forget() override { frames_.clear(); }

    RowChoice choose(std::span<RowBits> rows) override {
        const std::size_t place = rows.size() - 1;
        const View view{&rows[place - period_], &steps_[place % period_]};
        if (place < first_place_ || place - first_place_ >= frames_.size() ||
            frames_[place - first_place_] > values_.size() / 2) {
            first_place_ = place;
            if (!start_afresh(view)) return RowChoice::exhausted;
        }
        const std::size_t depth = place - first_place_;
        frames_.resize(depth + 1);
        prospects_.resize(std::max(prospects_.size(), (depth + 2) * stride()));
        Prospect* now = &prospects_[depth * stride()];
        const auto own = span_of(now[period_]);
        const auto value = std::ranges::lower_bound(own, rows.back(), {}, &Value::row);
        if (value == own.end()) return RowChoice::exhausted;
        rows.back() = value->row;
        used_ = frames_.back();
        if (!try_value(view, now, static_cast<std::uint32_t>(&*value - values_.data())))
            return RowChoice::hopeless;
        frames_.push_back(used_);
        return RowChoice::viable;
    }

private:
    using Set = RowSet<Words>;
    static constexpr std::size_t row_values = 64 * Words;

    struct Value {
        Set below;
        RowBits row;
    };

    /// A stretch of `values_`, in increasing order. A prospect that is not yet open has none.
    struct Prospect {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    struct Step {
        const RowTables<Words>* tables;
        std::size_t later;
        std::size_t before;
    };

    /// Places are counted from one period before the row being chosen.
    struct View {
        const RowBits* rows;
        const Step* steps;
    };

    /// Half is room enough for starting afresh, and then for one choice.
    static std::size_t capacity(const RowOrder& order) {
        return 4 * (order.period() + 1) * row_values;
    }
    [[nodiscard]] std::size_t stride() const { return (2 * period_) + 1; }

    /// The values that give the row above `place` its known future.
    [[nodiscard]] Set fitting(View view, std::size_t place) const {
        const RowBits* above = view.rows + place - period_;
        const Step& step = view.steps[place];
        return step.tables->rows_below(*(above - period_), *above, above[step.later]);
    }

    bool start_afresh(View view) {
        frames_.clear();
        used_ = 0;
        prospects_.assign(stride(), {});
        for (std::size_t place = 0; place < 2 * period_; ++place) {
            const Step& step = view.steps[place];
            if (place < step.before) {
                values_[used_] = {step.tables->all(), view.rows[place]};
                prospects_[place] = {used_++, 1};
            } else if (place < period_ || place + step.later < 2 * period_) {
                Set allowed{};
                if (place < period_) allowed.add(view.rows[place]);
                const std::size_t past = place - step.before;
                prospects_[place] = advance(view, past, prospects_[past],
                                            place < period_ ? allowed : fitting(view, place));
                if (prospects_[place].count == 0) return false;
            }
        }
        frames_.push_back(used_);
        return true;
    }

    /// Fills in the next frame of prospects, which follows `now` and starts one place later.
    bool try_value(View view, Prospect* now, std::uint32_t value) {
        const std::size_t opened = (2 * period_) - view.steps[period_].before;
        const std::size_t source = opened - view.steps[opened].before;
        const Set allowed = fitting(view, opened);
        if (!allowed.any()) return false;
        Prospect* next = now + stride() - 1; // Its places are then counted like those of `now`.
        std::copy_n(now + 1, 2 * period_, next + 1);
        next[period_] = {value, 1};
        for (std::size_t place = period_; !are_same(next[place], now[place]);) {
            const std::size_t later = place + view.steps[place].later;
            if (now[later].count == 0) break;
            next[later] = advance(view, place, next[place], values_of(now[later]));
            if (next[later].count == 0) return false;
            place = later;
        }
        next[opened] = advance(view, source, next[source], allowed);
        next[stride()] = {};
        return next[opened].count != 0;
    }

    [[nodiscard]] std::span<const Value> span_of(Prospect prospect) const {
        return {values_.data() + prospect.first, prospect.count};
    }

    [[nodiscard]] bool are_same(Prospect a, Prospect b) const {
        return std::ranges::equal(span_of(a), span_of(b), {}, &Value::below, &Value::below);
    }

    [[nodiscard]] Set values_of(Prospect prospect) const {
        Set rows{};
        for (const Value& value : span_of(prospect)) rows.add(value.row);
        return rows;
    }

    /// From the prospect of `place`, makes that of the same row in the next generation.
    Prospect advance(View view, std::size_t place, Prospect from, const Set& allowed) {
        const RowTables<Words>& tables = *view.steps[place].tables;
        const unsigned above = *(view.rows + place - period_);
        // In a wide strip, a prospect can have millions of pairs of rows. Following them all would
        // take seconds and rule out little, so past this many, any row may lie below a value.
        constexpr std::size_t most_pairs = (1 << 19) / Words;
        std::size_t pairs = 0;
        Set reached{};
        Set unchecked{};
        for (const Value& value : span_of(from)) {
            if (pairs > most_pairs) {
                tables.add_futures(unchecked, above, value.row);
                continue;
            }
            Set futures{};
            tables.add_futures(futures, above, value.row);
            (futures &= allowed).for_each([&](unsigned future) {
                ++pairs;
                Set below = tables.rows_below(above, value.row, future);
                below &= value.below;
                if (!below.any()) return;
                Set sum = reached.has(future) ? scratch_[future] : Set{};
                reached.add(future);
                below.for_each([&](unsigned row) {
                    ++pairs;
                    tables.add_futures(sum, value.row, row);
                });
                scratch_[future] = sum;
            });
        }
        if (pairs > most_pairs) {
            (unchecked &= allowed).for_each([&](unsigned future) {
                reached.add(future);
                scratch_[future] = tables.all();
            });
        }
        const std::uint32_t first = used_;
        reached.for_each([&](unsigned row) {
            if (scratch_[row].any()) values_[used_++] = {scratch_[row], static_cast<RowBits>(row)};
        });
        return {first, used_ - first};
    }

    SharedTables<Words> tables_;
    std::size_t period_;
    std::vector<Step> steps_;
    PageArray<Value> values_; // It is used as a stack, of which each frame owns a stretch.
    std::uint32_t used_ = 0;
    std::size_t first_place_ = 0;       // The first frame is for choosing this place's row.
    std::vector<std::uint32_t> frames_; // Each frame's values end here.
    std::vector<Prospect> prospects_;   // Each frame has stride() of them.
    PageArray<Set> scratch_; // advance() gathers here the rows that can lie below each value.
};

} // namespace damier::life::searching
