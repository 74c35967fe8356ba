#include "life/picture/plot.hpp"

#include "core/text.hpp"
#include "core/translate.hpp"
#include "life/picture/svg.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace damier::life {
namespace {

constexpr std::size_t most_bands = 2048;
/// Counts can pass a double's range, and a chart's arithmetic must not.
constexpr double largest_value = 1e300;

/// Maps values to pixels along one side of the chart.
struct Axis {
    double first;
    double last;
    double start_pixel;
    double end_pixel;

    [[nodiscard]] double pixel(double value) const {
        return std::lerp(start_pixel, end_pixel, (value - first) / span());
    }
    [[nodiscard]] double span() const { return std::max({1.0, last - first, first * 1e-9}); }

    /// Round numbers, a few to the axis.
    [[nodiscard]] std::vector<double> ticks() const {
        const double power = std::pow(10, std::floor(std::log10(span() / 3)));
        const double digits = span() / 3 / power;
        const double step = std::max(1.0, power * (digits >= 5 ? 5 : digits >= 2 ? 2 : 1));
        std::vector<double> values;
        for (int index = 0;; ++index) {
            const double value = (std::ceil(first / step) + index) * step;
            if (value > last) return values;
            values.push_back(value);
        }
    }
};

} // namespace

std::string axis_label(double value) {
    return value < 1e8 ? with_commas(std::llround(value)) : format_decimal({value}, ".4g");
}

void PopulationSeries::add(double generation, double population) {
    generation = std::min(generation, largest_value);
    population = std::min(population, largest_value);
    while (!bands_.empty() && bands_.back().generation >= generation) {
        bands_.pop_back();
        room_in_last_ = 0;
    }
    if (bands_.empty()) samples_a_band_ = 1;
    const auto merged = [](const Band& early, const Band& late) {
        return Band{late.generation, std::min(early.low, late.low), std::max(early.high, late.high),
                    early.is_measured && late.is_measured};
    };
    const Band sample{generation, population, population,
                      bands_.empty() || generation - bands_.back().generation == 1};
    // The first sample stays alone, so that the series keeps its start.
    if (room_in_last_ > 0) {
        --room_in_last_;
        bands_.back() = merged(bands_.back(), sample);
        return;
    }
    if (bands_.size() > most_bands) {
        for (std::size_t i = 1; 2 * i < bands_.size(); ++i)
            bands_[i] = merged(bands_[(2 * i) - 1], bands_[2 * i]);
        bands_.resize((most_bands / 2) + 1);
        samples_a_band_ *= 2;
    }
    bands_.push_back(sample);
    room_in_last_ = samples_a_band_ - 1;
}

bool PopulationSeries::is_complete() const {
    return std::ranges::all_of(bands_, &Band::is_measured);
}

double PopulationSeries::highest() const {
    return bands_.empty() ? 0 : std::ranges::max(bands_, {}, &Band::high).high;
}

std::string plot_svg(const PopulationSeries& series, std::string_view title) {
    const InEnglish file;
    const auto& bands = series.bands();
    const Axis across{bands.front().generation, bands.back().generation, 100, 760};
    const Axis up{0, series.highest() * 1.05, 390, 50};

    std::string svg = svg_opening(800, 450, 1, title, rgb(0xFFFFFF));
    svg += R"(<g font-family="sans-serif" font-size="13" fill="#333" text-anchor="middle">)"
           "\n";
    const auto text = [&](double x, double y, std::string_view content,
                          std::string_view style = "") {
        svg += fmt::format(R"(<text x="{:.1f}" y="{:.1f}"{}>{}</text>)"
                           "\n",
                           x, y, style, svg_text(content));
    };
    text(430, 30, title, R"( font-size="17")");
    text(430, 435, "Generation");
    text(-220, 20, "Population", R"svg( transform="rotate(-90)")svg");
    std::string grid;
    for (const double value : across.ticks()) {
        text(across.pixel(value), 410, axis_label(value));
        grid += fmt::format("M{:.1f} 50V395", across.pixel(value));
    }
    for (const double value : up.ticks()) {
        text(90, up.pixel(value) + 4, axis_label(value), R"( text-anchor="end")");
        grid += fmt::format("M95 {:.1f}H760", up.pixel(value));
    }

    std::string points;
    for (const auto& [generation, low, high, is_measured] : bands) {
        points += fmt::format("{:.1f},{:.1f} ", across.pixel(generation), up.pixel(low));
        if (high > low)
            points += fmt::format("{:.1f},{:.1f} ", across.pixel(generation), up.pixel(high));
    }
    return svg + fmt::format(R"(</g>
<path fill="none" stroke="#dde1e7" d="{}"/>
<polyline fill="none" stroke="#1f4fa8" stroke-width="1.5" stroke-linejoin="round" points="{}"/>
</svg>
)",
                             grid, points);
}

} // namespace damier::life
