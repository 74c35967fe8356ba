#pragma once

#include "core/platform/atomic_file.hpp"
#include "life/picture/plot.hpp"

#include <damier/big_int.hpp>

namespace damier::cli {

/// The file of `life run --trace`: populations by generation, as CSV or as an SVG plot.
class Trace {
public:
    /// Throws UsageError for another extension, and Error if the file cannot be written.
    explicit Trace(const std::string& path);

    /// How many generations lie between samples, unless the user says.
    static BigInt usual_interval(const BigInt& generations);

    /// Once this has thrown, the trace has a gap, and nothing more is written.
    void add(const BigInt& generation, const BigInt& population);
    /// Puts the file in place. `name` is the pattern's, or empty.
    void commit(const std::string& name);

private:
    std::optional<BigInt> last_;
    bool is_plot_;
    bool is_broken_ = false;
    AtomicFile file_;
    std::string rows_ = "generation,population\n"; // The rows that are not yet written.
    life::PopulationSeries series_;
};

} // namespace damier::cli
