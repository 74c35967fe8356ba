#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace damier::life {

/// Populations over time, in bounded memory: as it grows, neighbouring samples merge into bands
/// that keep their extremes.
class PopulationSeries {
public:
    struct Band {
        double generation; ///< The generation of the band's last sample.
        double low;
        double high;
        /// Whether every generation since the band before it was sampled.
        bool is_measured;
    };

    /// Forgets any samples from `generation` on, since time has been turned back.
    void add(double generation, double population);

    [[nodiscard]] const std::vector<Band>& bands() const { return bands_; }
    [[nodiscard]] double highest() const;
    /// Whether no generation was skipped, so that highest() is the true peak.
    [[nodiscard]] bool is_complete() const;

private:
    std::vector<Band> bands_;
    std::size_t samples_a_band_ = 1;
    std::size_t room_in_last_ = 0;
};

std::string axis_label(double value);

/// An SVG chart of a series that is not empty.
std::string plot_svg(const PopulationSeries& series, std::string_view title);

} // namespace damier::life
