#include "life/census/growth.hpp"

#include "life/analysis/populations.hpp"

#include <fmt/format.h>
#include <md5.h>

#include <cmath>

namespace damier::life::census {

std::string md5_of(std::string_view text) {
    std::array<char, MD5_DIGEST_STRING_LENGTH> digits{};
    return MD5Data(reinterpret_cast<const std::uint8_t*>(text.data()), text.size(), digits.data());
}

std::optional<std::string> linear_growth_code(const Runner& runner, const Pattern& pattern) {
    constexpr std::size_t longest_period = 4800;
    constexpr std::size_t repeats = 3;
    Game game = runner.start(pattern);
    std::vector<std::int64_t> populations;
    std::optional<LinearTail> tail;
    // Most patterns have a short period, so the longest is looked for last.
    for (std::size_t period = longest_period / 8; !tail; period *= 2) {
        if (period > longest_period || game.population() > most_soup_cells) return std::nullopt;
        for (; populations.size() <= repeats * period; runner.advance(game, 1))
            populations.push_back(game.population().to_int64().value());
        tail = linear_tail(populations, repeats);
        if (tail && tail->start > 0) tail.reset();
    }
    const std::size_t period = tail->period;
    const auto gain = [&](std::size_t time, std::size_t lag) {
        return populations[time + lag] - populations[time];
    };
    const auto gains_repeat_after = [&](std::size_t lag) {
        for (std::size_t time = 0; time < period; ++time) {
            if (gain(time, period) != gain(time + lag, period)) return false;
        }
        return true;
    };
    std::size_t lag = 1;
    while (!gains_repeat_after(lag)) ++lag;
    std::array<BigInt, 3> moments{};
    for (std::size_t time = 0; time < period; ++time) {
        BigInt power = 1;
        for (BigInt& moment : moments) moment += power = power * gain(time, lag);
    }
    if (moments[0] == 0) return std::nullopt;
    return fmt::format("yl{}_{}_{}_{}", period, lag, moments[0].to_string(),
                       md5_of(moments[1].to_string() + '#' + moments[2].to_string()));
}

std::string irregular_growth_code(std::span<const std::int64_t> populations) {
    // Finds the power of time that the populations' running total follows over their last 7/8.
    double total = 0;
    double early_total = 0;
    const std::size_t last = populations.size() - 1;
    const std::size_t early = std::max<std::size_t>(1, last / 8);
    for (std::size_t i = 1; i <= last; ++i) {
        total += static_cast<double>(populations[i - 1] + populations[i]);
        if (i == early) early_total = total;
    }
    if (early == last) return "zz_EXPLOSIVE";
    const double power = std::log(total / early_total) /
                         std::log(static_cast<double>(last) / static_cast<double>(early));
    if (power < 1.15) return "PATHOLOGICAL";
    if (power < 1.65) return "zz_REPLICATOR";
    if (power < 2.1) return "zz_LINEAR";
    return power < 2.9 ? "zz_EXPLOSIVE" : "zz_QUADRATIC";
}

} // namespace damier::life::census
