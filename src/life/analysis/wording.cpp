#include <damier/analysis.hpp>

#include "core/text.hpp"

#include <fmt/format.h>

#include <numeric>

namespace damier {
namespace {

using Kind = Analysis::Kind;

struct Speed {
    std::string fraction;
    std::string_view direction;
};

Speed speed(const Analysis& ship) {
    const std::int64_t far = std::max(std::abs(ship.dx), std::abs(ship.dy));
    const std::int64_t near = std::min(std::abs(ship.dx), std::abs(ship.dy));
    const std::int64_t common = std::gcd(std::gcd(far, near), ship.period);
    const std::string unit =
        ship.period == common ? "c" : fmt::format("c/{}", ship.period / common);
    if (near != 0 && near != far)
        return {fmt::format("({},{}){}", far / common, near / common, unit), "oblique"};
    return {far == common ? unit : std::to_string(far / common) + unit,
            near == 0 ? "orthogonal" : "diagonal"};
}

std::string finding(const Analysis& analysis) {
    const std::string period = with_commas(analysis.period);
    const std::string cells = counted(analysis.population, "cell");
    const std::string delay = counted(analysis.delay, "generation");
    const std::string after = analysis.delay == 0 ? "" : ", after a delay of " + delay;
    switch (analysis.kind) {
    case Kind::dies: return analysis.delay == 0 ? "Empty" : "Dies after " + delay;
    case Kind::still: return fmt::format("Still life of {}, period 1{}", cells, after);
    case Kind::oscillator: return fmt::format("Oscillator, period {}{}", period, after);
    case Kind::spaceship: {
        const auto [fraction, direction] = speed(analysis);
        return fmt::format("Spaceship, period {}, moving {} {}ly{}", period, fraction, direction,
                           after);
    }
    case Kind::settles:
        return fmt::format("Settles{} into {} of debris or escaping ships",
                           analysis.delay == 0 ? " at once" : " after " + delay, cells);
    case Kind::grows:
        return fmt::format("Gun or puffer, growing by {} every {}{}",
                           counted(analysis.growth, "cell"), counted(analysis.period, "generation"),
                           after);
    case Kind::unknown: break;
    }
    return fmt::format("Unknown: no cycle or steady growth in {}, at the end of which it has {}",
                       counted(analysis.searched, "generation"), cells);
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
    const auto [fraction, direction] = speed(analysis);
    return fmt::format("{} {}", fraction, direction);
}

std::string describe(const Analysis& analysis) {
    if (!analysis.apgcode.empty())
        return fmt::format("{} ({}).", finding(analysis), analysis.apgcode);
    const bool inferred = !analysis.exact && analysis.kind != Kind::unknown;
    return finding(analysis) + (inferred ? " (inferred from populations)." : ".");
}

} // namespace damier
