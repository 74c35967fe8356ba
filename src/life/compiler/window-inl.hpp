// A square of cells, one row to a SIMD lane, stepped in place. Each
// generation spoils one more cell around the edge.
//
// With V vectors, row r is lane r / V of vector r % V. A row's neighbours are then the same lane
// of the adjacent vectors, and only the first and last vectors need their lanes rotated.
//
// Compiled once in each Highway target's namespace, hence no include guard.

template <class T> struct Window {
    static constexpr std::size_t side = 8 * sizeof(T);
    /// A window has at least four vectors, since four rows are the margin of a sparse tile.
    using Tag = hn::CappedTag<T, side / 4>;
    using Vector = hn::Vec<Tag>;
    static constexpr Tag d{};
    static constexpr std::size_t lanes = hn::MaxLanes(d);
    static constexpr std::size_t vectors = side / lanes;
    using Plane = std::array<Vector, vectors>;

    /// Lane i takes the value of lane i + `Step`, around the ends.
    template <int Step> static Vector rotate(Vector rows) {
        const hn::RebindToSigned<Tag> indices;
        using Index = hn::TFromD<decltype(indices)>;
        const auto from = hn::Iota(indices, Step) & hn::Set(indices, static_cast<Index>(lanes - 1));
        return hn::TableLookupLanes(rows, hn::IndicesFromVec(d, from));
    }

    static Plane load(const T* words) {
        Plane plane;
        for (std::size_t i = 0; i < vectors; ++i) plane[i] = hn::Load(d, words + (i * lanes));
        return plane;
    }

    static void store(const Plane& plane, T* words) {
        for (std::size_t i = 0; i < vectors; ++i) hn::Store(plane[i], d, words + (i * lanes));
    }

    template <class Circuit> static void step(const Circuit& circuit, const T* from, T* to) {
        const auto digest = [from](std::size_t i) {
            const Vector row = hn::Load(d, from + (i * lanes));
            return RowSignals<Vector>::of(hn::Add(row, row), row, hn::ShiftRight<1>(row));
        };
        sweep(circuit, vectors,
              digest(vectors - 1).map([](Vector rows) { return rotate<-1>(rows); }),
              digest(0).map([](Vector rows) { return rotate<1>(rows); }), digest,
              [to](std::size_t i, Vector row) { hn::Store(row, d, to + (i * lanes)); });
    }

    /// Steps `count` windows that lie one after another, each with its planes one after another.
    static HWY_NOINLINE void advance(const CompiledLaws& laws, std::size_t parity, int generations,
                                     T* words, std::size_t count) {
        const std::size_t stride = side * static_cast<std::size_t>(laws.depth);
        for (int i = 0; i < generations; ++i, parity ^= 1) {
            if (laws.depth == 1 && !laws.has_blocks) {
                propose(laws.rules[parity], words, words, count);
                continue;
            }
            for (T* window = words; window != words + (count * stride); window += stride) {
                HWY_ALIGN std::array<T, side> next;
                const PlaneRun<T> run{window, next.data(), window + side, side, side};
                if (laws.counter == CompiledLaws::Counter::history) {
                    step_history(laws.rules[parity], run);
                } else {
                    laws.has_blocks ? step_blocks(laws, parity, run)
                                    : propose(laws.rules[parity], run.alive, run.next, 1);
                    apply_states(d, laws, run);
                }
                store(load(run.next), window);
            }
        }
    }

private:
    static void step_history(const CompiledRule& rule, const PlaneRun<T>& run) {
        HWY_ALIGN std::array<std::array<T, side>, 2> spare;
        auto& [live, walls] = spare;
        find_live_cells_and_walls(d, run, live.data(), walls.data());
        propose(rule, live.data(), run.next, 1);
        propose(CompiledLaws::any_neighbour(), walls.data(), walls.data(), 1);
        keep_history(d, run, live.data(), walls.data());
    }

    /// A window starts at even coordinates, and its even rows fill its even vectors.
    static void step_blocks(const CompiledLaws& laws, std::size_t parity, const PlaneRun<T>& run) {
        const Vector even_columns = hn::Set(d, static_cast<T>(0x5555555555555555));
        HWY_ALIGN std::array<std::array<T, side>, 2> by_column;
        for (std::size_t y = 0; y < 2; ++y) {
            for (std::size_t x = 0; x < 2; ++x)
                propose(laws.block_rule(parity, x, y), run.alive, by_column[x].data(), 1);
            for (std::size_t at = y * lanes; at < side; at += 2 * lanes) {
                hn::Store((even_columns & hn::Load(d, &by_column[0][at])) |
                              hn::AndNot(even_columns, hn::Load(d, &by_column[1][at])),
                          d, run.next + at);
            }
        }
    }

    static void propose(const CompiledRule& rule, const T* from, T* to, std::size_t count) {
        constexpr auto layout =
            side == 32 ? circuit::Layout::window_32 : circuit::Layout::window_64;
        if (auto* routine = machine_code<circuit::WindowRoutine, layout, Vector>(rule))
            return routine(from, to, count);
        propose_portably(rule.portable(), from, to, count);
    }

    static HWY_NOINLINE HWY_FLATTEN void propose_portably(const PortableRule& rule, const T* from,
                                                          T* to, std::size_t count) {
        with_circuit(rule, hn::Zero(d), hn::Not(hn::Zero(d)), [&](const auto& circuit) {
            for (; count > 0; --count, from += side, to += side) step(circuit, from, to);
        });
    }
};
