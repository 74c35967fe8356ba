#pragma once

#include "life/formats/reading.hpp"
#include "life/formats/writing.hpp"

// The `3o$2b5A!` notation, which RLE and MCell files share.

namespace damier::life {

/// Whether a line starts with `x =`.
bool is_rle_header(std::string_view line);

class RunDecoder {
public:
    enum class Dialect {
        rle,
        mcell,        ///< `a` to `j` are the prefixes of high states.
        marked_mcell, ///< Like `mcell`, but under HistoricalLife, which renumbers the marks.
        extras,       ///< Ours: `B` to `H` are ages 2 to 8, and `X` is non-viable.
    };

    RunDecoder(const Reading& reading, CellSink& cells, Dialect dialect)
        : reading_(reading), cells_(cells), dialect_(dialect) {}

    /// Carries on from the last call. Returns the rest of `text` from the first `!` or `#`.
    std::string_view decode(std::string_view text);

    /// Whether the text so far ends in a count with no symbol after it.
    [[nodiscard]] bool is_unfinished() const { return count_ != 0; }
    /// How many rows it has ended or begun.
    [[nodiscard]] std::int64_t rows() const { return at_.y + (at_.x > 0 ? 1 : 0); }

private:
    /// Takes up to 64 cells' worth of `b` and `o` with counts of one digit.
    void decode_short_runs(std::string_view& text);
    /// Throws MemoryError if it can tell that the cells in `rest` would not fit.
    void look_ahead(std::string_view rest);
    /// Removes the one or two letters of a state from `text`.
    Code take_state(std::string_view& text);
    /// The state that MCell shows for one in its file.
    int mcell_state(std::string_view symbol, int state);
    [[nodiscard]] bool is_mcell() const {
        return dialect_ == Dialect::mcell || dialect_ == Dialect::marked_mcell;
    }

    const Reading& reading_;
    CellSink& cells_;
    Dialect dialect_;
    Point at_;
    std::int64_t count_ = 0;
    bool looked_ahead_ = false;
    bool warned_of_state_ = false;
};

class RunEncoder {
public:
    /// Every line starts with `prefix`, and `dead` is the symbol of a dead cell.
    RunEncoder(TextOut& out, std::string_view prefix, std::string_view dead);

    /// Runs come in reading order.
    void add(Point start, std::int64_t length, std::string_view symbol);
    void finish();

    /// The letters of a state above 0, where there are more than two.
    static std::string state_symbol(int state);

private:
    void emit(std::int64_t count, std::string_view symbol);

    TextOut& out_;
    std::string_view prefix_;
    std::string_view dead_;
    std::string line_;
    Point at_; // Just past the pending run.
    std::int64_t pending_ = 0;
    std::string pending_symbol_;
};

} // namespace damier::life
