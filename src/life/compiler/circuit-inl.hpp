// The portable circuits: Life as boolean algebra on words, one cell to a bit.
//
// A Word is anything with &, | and ^. This file has no include guard and no includes, because it
// is compiled once in each SIMD target's namespace; it needs portable_rule.hpp.
//
// Every circuit has the same shape. Row::of() digests one row from its cells and their west and
// east neighbours, and is shared by the three rows that see it. next() takes `batch` + 2 such rows
// and gives the next generation of the inner ones.
//
// Local structs of words are not const, because GCC then keeps them out of registers.

/// A row's cells, and how many live among each cell's two sides and among all three, in binary.
template <class Word> struct RowSums {
    Word cell, sides_ones, sides_twos, ones, twos;

    static constexpr RowSums of(Word west, Word cell, Word east) {
        const Word sides_ones = west ^ east;
        const Word sides_twos = west & east;
        return {cell, sides_ones, sides_twos, sides_ones ^ cell, sides_twos | (sides_ones & cell)};
    }

    template <class Function> [[nodiscard]] constexpr RowSums map(Function f) const {
        return {f(cell), f(sides_ones), f(sides_twos), f(ones), f(twos)};
    }
};

/// The count of neighbours: `ones`, plus two for each of `a`, `b`, `c` and `d`.
template <class Word> struct Count {
    Word ones, a, b, c, d;

    static constexpr Count of(const RowSums<Word>& above, const RowSums<Word>& row,
                              const RowSums<Word>& below) {
        const Word outer = above.ones ^ below.ones;
        const Word carry = (above.ones & below.ones) | (outer & row.sides_ones);
        return {outer ^ row.sides_ones, above.twos, below.twos, row.sides_twos, carry};
    }
};

/// B3/S23 in 19 operations, counting the row's five.
template <class Word> struct ConwayCircuit {
    using Row = RowSums<Word>;
    static constexpr std::size_t batch = 1;

    [[nodiscard]] constexpr Word next(const Row& above, const Row& row, const Row& below) const {
        auto [ones, a, b, c, d] = Count<Word>::of(above, row, below);
        const Word exactly_one_two = (a ^ b ^ c ^ d) & ((a | b) ^ (c | d));
        return exactly_one_two & (ones | row.cell);
    }
};

static_assert(
    [] {
        for (unsigned cells = 0; cells < neighbourhoods; ++cells) {
            const auto row = [&](unsigned shift) {
                return RowSums<unsigned>::of(cells >> (shift + 2), cells >> (shift + 1),
                                             cells >> shift);
            };
            const bool lives = (ConwayCircuit<unsigned>().next(row(6), row(3), row(0)) & 1) != 0;
            const int count = neighbour_count(cells);
            if (lives != (count == 3 || (count == 2 && (cells & centre) != 0))) return false;
        }
        return true;
    }(),
    "Conway's circuit must agree with the rule on all 512 neighbourhoods");

/// Any B/S rule without B0, as the polynomial of PortableRule::products in Horner's form.
template <class Word> class TotalisticCircuit {
public:
    using Row = RowSums<Word>;
    static constexpr std::size_t batch = 1;

    constexpr TotalisticCircuit(const PortableRule& rule, Word zeros, Word ones) {
        for (std::size_t i = 0; i < k_.size(); ++i) k_[i] = rule.products[i] ? ones : zeros;
    }

    [[nodiscard]] constexpr Word next(const Row& above, const Row& row, const Row& below) const {
        auto count = Count<Word>::of(above, row, below);
        const auto& [ones, a, b, c, d] = count;
        const Word two = (a ^ b) ^ (c ^ d);
        const Word four = ((a & b) ^ (c & d)) | ((a ^ b) & (c ^ d));
        const Word eight = (a & b) & (c & d);

        const Word cell = row.cell;
        const auto pair = [&](std::size_t i) { return k_[i] ^ (cell & k_[i + 1]); };
        const auto quad = [&](std::size_t i) { return pair(i) ^ (count.ones & pair(i + 2)); };
        const Word below_four = (cell & k_[1]) ^ (ones & pair(2)) ^ (two & quad(4));
        return below_four ^ (four & (quad(8) ^ (two & quad(12)))) ^ (eight & pair(16));
    }

private:
    std::array<Word, 18> k_{};
};

/// A row as it is, for rules that tell its cells apart.
template <class Word> struct RowCells {
    std::array<Word, 3> cells;

    static constexpr RowCells of(Word west, Word cell, Word east) { return {{west, cell, east}}; }
    template <class Function> [[nodiscard]] constexpr RowCells map(Function f) const {
        return of(f(cells[0]), f(cells[1]), f(cells[2]));
    }
};

/// Any rule at all, at a fixed cost: PortableRule::coefficients in Horner's form.
template <class Word> class PolynomialCircuit {
public:
    using Row = RowCells<Word>;
    static constexpr std::size_t batch = 1;

    constexpr PolynomialCircuit(const PortableRule& rule, Word zeros, Word ones)
        : zeros_(zeros), ones_(ones) {
        for (std::size_t i = 0; i < offsets_.size(); ++i)
            offsets_[i] = static_cast<std::uint16_t>(rule.coefficients[i] * sizeof(Word));
    }

    /// Too long for inlining to gain anything but compile time.
    [[nodiscard, gnu::noinline, gnu::flatten]] Word next(const Row& above, const Row& row,
                                                         const Row& below) const {
        std::array<Word, 16> of_last_two;
        std::array products{ones_, below.cells[2], below.cells[1], below.cells[1] & below.cells[2]};
        of_last_two[0] = zeros_;
#pragma GCC unroll 15
        for (unsigned i = 1; i < 16; ++i)
            of_last_two[i] =
                of_last_two[i & (i - 1)] ^ products[static_cast<unsigned>(std::countr_zero(i))];
        return sum<7, 0>({below.cells[0], row.cells[2], row.cells[1], row.cells[0], above.cells[2],
                          above.cells[1], above.cells[0]},
                         of_last_two);
    }

private:
    /// The terms from `First` that differ in the first `Factors` cells.
    template <std::size_t Factors, std::size_t First>
    [[nodiscard]] Word sum(const std::array<Word, 7>& cells,
                           const std::array<Word, 16>& of_last_two) const {
        if constexpr (Factors == 0) {
            // An offset in bytes spares a shift for each term.
            return *reinterpret_cast<const Word*>(
                reinterpret_cast<const char*>(of_last_two.data()) + offsets_[First]);
        } else {
            const Word with = cells[Factors - 1] &
                              sum<Factors - 1, First + (1U << (Factors - 1))>(cells, of_last_two);
            return with ^ sum<Factors - 1, First>(cells, of_last_two);
        }
    }

    std::array<std::uint16_t, 128> offsets_{};
    Word zeros_;
    Word ones_;
};

/// Rules with a short GateList. Rows go four at a time to spread the cost of reading it.
template <class Word> class GateCircuit {
public:
    using Row = RowCells<Word>;
    static constexpr std::size_t batch = 4;
    using Wire = std::array<Word, batch>;

    constexpr GateCircuit(const PortableRule& rule, Word zeros, Word ones)
        : list_(rule.gates), zeros_(zeros), ones_(ones) {}

    [[nodiscard]] Wire next(const std::array<Row, batch + 2>& rows) const {
        std::array<Wire, GateList::max_wires> wires;
        wires[0] = {zeros_, zeros_, zeros_, zeros_};
        wires[1] = {ones_, ones_, ones_, ones_};
        Wire* driven = &wires[2];
        const GateList::Gate* gate = list_.gates.data();
        for (const auto [cell, gates] : list_.layers) {
            const auto input = [&, at = std::size_t{cell}](std::size_t i) {
                return rows[i + (at / 3)].cells[at % 3];
            };
            Wire selector{input(0), input(1), input(2), input(3)};
            for (const GateList::Gate* end = gate + gates; gate != end; ++gate, ++driven) {
                const Wire& dead = wires[gate->if_dead];
                const Wire& alive = wires[gate->if_alive];
                for (std::size_t i = 0; i < batch; ++i) {
                    (*driven)[i] = dead[i] ^ (selector[i] & (dead[i] ^ alive[i]));
                }
            }
        }
        return wires[list_.output];
    }

private:
    const GateList& list_;
    Word zeros_;
    Word ones_;
};

/// Calls `use` with the circuit for `rule`.
template <class Word, class Use>
constexpr void with_circuit(const PortableRule& rule, Word zeros, Word ones, Use use) {
    switch (rule.kind) {
    case PortableRule::Kind::conway: return use(ConwayCircuit<Word>());
    case PortableRule::Kind::totalistic: return use(TotalisticCircuit<Word>(rule, zeros, ones));
    case PortableRule::Kind::gates: return use(GateCircuit<Word>(rule, zeros, ones));
    case PortableRule::Kind::polynomial: return use(PolynomialCircuit<Word>(rule, zeros, ones));
    }
}

/// Advances a column of `count` words, a multiple of four, whose ends are joined: `up` turns the
/// last row into what lies above the first, and `down` the first into what lies below the last.
/// `digest(i)` reads row i, and `store(i, word)` may overwrite it.
template <class Circuit, class Digest, class Up, class Down, class Store>
constexpr void sweep(const Circuit& circuit, std::size_t count, Digest digest, Up up, Down down,
                     Store store) {
    using Row = typename Circuit::Row;
    Row above = digest(count - 1).map(up);
    Row row = digest(0);
    Row beyond = row.map(down);
    if constexpr (Circuit::batch == 1) {
#pragma GCC unroll 4
        for (std::size_t i = 1; i < count; ++i) {
            Row below = digest(i);
            store(i - 1, circuit.next(above, row, below));
            above = row;
            row = below;
        }
        store(count - 1, circuit.next(above, row, beyond));
    } else {
        for (std::size_t i = 0; i < count; i += 4) {
            std::array rows{above,         row,           digest(i + 1),
                            digest(i + 2), digest(i + 3), i + 4 < count ? digest(i + 4) : beyond};
            auto words = circuit.next(rows);
            for (std::size_t j = 0; j < 4; ++j) store(i + j, words[j]);
            above = rows[4];
            row = rows[5];
        }
    }
}
