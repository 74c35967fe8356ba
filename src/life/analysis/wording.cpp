#include <damier/analysis.hpp>

#include "core/text.hpp"

#include <fmt/format.h>

#include <array>
#include <numeric>

namespace damier {
namespace {

using Kind = Analysis::Kind;

enum class Heading { orthogonal, diagonal, oblique };

struct Speed {
    std::string fraction;
    Heading heading;
};

Speed speed(const Analysis& ship) {
    const std::int64_t far = std::max(std::abs(ship.dx), std::abs(ship.dy));
    const std::int64_t near = std::min(std::abs(ship.dx), std::abs(ship.dy));
    const std::int64_t common = std::gcd(std::gcd(far, near), ship.period);
    const std::string unit =
        ship.period == common ? "c" : fmt::format("c/{}", ship.period / common);
    if (near != 0 && near != far)
        return {fmt::format("({},{}){}", far / common, near / common, unit), Heading::oblique};
    return {far == common ? unit : std::to_string(far / common) + unit,
            near == 0 ? Heading::orthogonal : Heading::diagonal};
}

std::string ship_finding(const Analysis& ship) {
    const std::string period = with_commas(ship.period);
    const auto [fraction, heading] = speed(ship);
    if (heading == Heading::orthogonal)
        return tr("Spaceship, period {}, moving {} orthogonally", period, fraction);
    if (heading == Heading::diagonal)
        return tr("Spaceship, period {}, moving {} diagonally", period, fraction);
    return tr("Spaceship, period {}, moving {} obliquely", period, fraction);
}

std::string finding(const Analysis& analysis) {
    const std::string cells = counted(analysis.population, Unit::cell);
    const std::string delay = counted(analysis.delay, Unit::generation);
    const auto with_delay = [&](const std::string& fate) {
        return analysis.delay == 0 ? fate : tr("{}, after a delay of {}", fate, delay);
    };
    switch (analysis.kind) {
    case Kind::dies: return analysis.delay == 0 ? tr("Empty") : tr("Dies after {}", delay);
    case Kind::still: return with_delay(tr("Still life of {}, period 1", cells));
    case Kind::oscillator:
        return with_delay(tr("Oscillator, period {}", with_commas(analysis.period)));
    case Kind::spaceship: return with_delay(ship_finding(analysis));
    case Kind::settles:
        return analysis.delay == 0
                   ? tr("Settles at once into {} of debris or escaping ships", cells)
                   : tr("Settles after {} into {} of debris or escaping ships", delay, cells);
    case Kind::grows:
        return with_delay(tr("Gun or puffer, growing by {} every {}",
                             counted(analysis.growth, Unit::cell),
                             counted(analysis.period, Unit::generation)));
    case Kind::unknown: break;
    }
    return tr("Unknown: no cycle or steady growth in {}, at the end of which it has {}",
              counted(analysis.searched, Unit::generation), cells);
}

} // namespace

std::string_view to_string(Kind kind) {
    switch (kind) {
    case Kind::dies: return "dies";
    case Kind::still: return "still";
    case Kind::oscillator: return "oscillator";
    case Kind::spaceship: return "spaceship";
    case Kind::settles: return "settles";
    case Kind::grows: return "grows";
    case Kind::unknown: break;
    }
    return "unknown";
}

std::string speed_of(const Analysis& analysis) {
    if (analysis.kind != Kind::spaceship) return {};
    const auto [fraction, heading] = speed(analysis);
    // Programs read this, so it stays in English.
    constexpr std::array headings{"orthogonal", "diagonal", "oblique"};
    return fmt::format("{} {}", fraction, headings.at(static_cast<std::size_t>(heading)));
}

std::string describe(const Analysis& analysis) {
    if (!analysis.apgcode.empty())
        return fmt::format("{} ({}).", finding(analysis), analysis.apgcode);
    const bool inferred = !analysis.exact && analysis.kind != Kind::unknown;
    return inferred ? tr("{} (inferred from populations).", finding(analysis))
                    : finding(analysis) + '.';
}

} // namespace damier
