// What ageing, non-viable cells and multi-state rules add to a generation. The circuit proposes
// which cells live; the rest concerns each cell alone, so it is the same for any layout of words.
//
// Compiled once in each Highway target's namespace, hence no include guard.

/// A run of words in each plane. All pointers are to the run's first word.
template <class T> struct PlaneRun {
    const T* alive;
    T* next;            ///< Where the next alive plane goes.
    T* others;          ///< Plane 1, with the later planes after it. They change in place.
    std::size_t stride; ///< The words from one plane to the next.
    std::size_t length; ///< In words, which fill a whole number of vectors.

    [[nodiscard]] T* counter(std::size_t digit) const { return others + ((1 + digit) * stride); }
};

template <class D> void keep_viable(D d, const PlaneRun<hn::TFromD<D>> run) {
    for (std::size_t i = 0; i < run.length; i += hn::Lanes(d)) {
        hn::Store(hn::AndNot(hn::Load(d, run.others + i), hn::Load(d, run.next + i)), d,
                  run.next + i);
    }
}

template <bool NonViable, class D> void grow_older(D d, const PlaneRun<hn::TFromD<D>> run) {
    static_assert(Cell::max_age == 8, "the oldest cells are those with all three digits set");
    for (std::size_t i = 0; i < run.length; i += hn::Lanes(d)) {
        const auto ones = hn::Load(d, run.counter(0) + i);
        const auto twos = hn::Load(d, run.counter(1) + i);
        const auto fours = hn::Load(d, run.counter(2) + i);
        auto barred = ones & twos & fours;
        if constexpr (NonViable) barred = barred | hn::Load(d, run.others + i);
        const auto lives = hn::AndNot(barred, hn::Load(d, run.next + i));
        const auto survives = lives & hn::Load(d, run.alive + i);
        hn::Store(lives, d, run.next + i);
        hn::Store(hn::AndNot(ones, survives), d, run.counter(0) + i);
        hn::Store(survives & (twos ^ ones), d, run.counter(1) + i);
        hn::Store(survives & (fours ^ (twos & ones)), d, run.counter(2) + i);
    }
}

template <class D> void decay(D d, const PlaneRun<hn::TFromD<D>> run, unsigned last_count) {
    const auto digits = static_cast<std::size_t>(std::bit_width(last_count));
    for (std::size_t i = 0; i < run.length; i += hn::Lanes(d)) {
        auto dying = hn::Zero(d);
        // No count is above the last one, so a count that has all of its bits equals it.
        auto last = hn::Not(dying);
        for (std::size_t digit = 0; digit < digits; ++digit) {
            const auto bits = hn::Load(d, run.counter(digit) + i);
            dying = dying | bits;
            if (((last_count >> digit) & 1) != 0) last = last & bits;
        }
        const auto lives =
            hn::AndNot(dying | hn::Load(d, run.others + i), hn::Load(d, run.next + i));
        hn::Store(lives, d, run.next + i);
        auto carry = dying | hn::AndNot(lives, hn::Load(d, run.alive + i));
        for (std::size_t digit = 0; digit < digits; ++digit) {
            const auto bits = hn::Load(d, run.counter(digit) + i);
            hn::Store(hn::AndNot(last, bits ^ carry), d, run.counter(digit) + i);
            carry = carry & bits;
        }
    }
}

/// LifeHistory's counter is 1 once alive, 2 marked alive, 3 marked dead, 4 original, 5 a wall.
template <class D>
void find_live_cells_and_walls(D d, const PlaneRun<hn::TFromD<D>> run, hn::TFromD<D>* live,
                               hn::TFromD<D>* walls) {
    for (std::size_t i = 0; i < run.length; i += hn::Lanes(d)) {
        const auto ones = hn::Load(d, run.counter(0) + i);
        const auto fours = hn::Load(d, run.counter(2) + i);
        const auto marked_alive = hn::AndNot(ones, hn::Load(d, run.counter(1) + i) | fours);
        hn::Store(hn::Load(d, run.alive + i) | marked_alive, d, live + i);
        hn::Store(ones & fours, d, walls + i);
    }
}

/// Finishes a generation in which the rule was run on `live`, into `run.next`.
template <class D>
void keep_history(D d, const PlaneRun<hn::TFromD<D>> run, const hn::TFromD<D>* live,
                  const hn::TFromD<D>* beside_wall) {
    for (std::size_t i = 0; i < run.length; i += hn::Lanes(d)) {
        const auto ones = hn::Load(d, run.counter(0) + i);
        const auto original = hn::AndNot(ones, hn::Load(d, run.counter(2) + i));
        const auto marked = hn::Load(d, run.counter(1) + i) | original;
        const auto was_live = hn::Load(d, live + i);
        const auto wall = ones & hn::Load(d, run.counter(2) + i);
        const auto killed = was_live & hn::Load(d, beside_wall + i);
        const auto lives =
            hn::AndNot(wall | killed | hn::Load(d, run.others + i), hn::Load(d, run.next + i));
        hn::Store(hn::AndNot(marked, lives), d, run.next + i);
        hn::Store(hn::AndNot(lives, was_live | ones), d, run.counter(0) + i);
        hn::Store(hn::AndNot(original & lives, marked), d, run.counter(1) + i);
        hn::Store(wall | (original & lives), d, run.counter(2) + i);
    }
}

/// Finishes a generation whose live cells have been proposed in `run.next`. Not for `history`.
template <class D>
void apply_states(D d, const CompiledLaws& laws, const PlaneRun<hn::TFromD<D>>& run) {
    if (laws.counter == CompiledLaws::Counter::age) {
        return laws.has_non_viable ? grow_older<true>(d, run) : grow_older<false>(d, run);
    }
    if (laws.counter == CompiledLaws::Counter::decay) return decay(d, run, laws.last_count);
    if (laws.depth > blocked_plane) keep_viable(d, run);
}
