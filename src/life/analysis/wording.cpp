#include <damier/analysis.hpp>

#include "core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <numeric>

namespace damier {
namespace {

using Kind = Analysis::Kind;

enum class Heading { orthogonal, diagonal, oblique };

struct Velocity {
    std::string fraction;
    Heading heading;
};

template <class Mover> Velocity speed(const Mover& ship) {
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

std::string emitter_finding(const Emitter& emitter) {
    const std::string period = with_commas(emitter.period);
    const std::string output = describe(emitter.output);
    if (emitter.kind == Emitter::Kind::gun)
        return emitter.output.empty() ? tr("Gun, period {}", period)
                                      : tr("Gun, period {}, firing {} each period", period, output);
    const auto [fraction, heading] = speed(emitter);
    const std::string velocity = heading == Heading::orthogonal ? tr("{} orthogonal", fraction)
                                 : heading == Heading::diagonal ? tr("{} diagonal", fraction)
                                                                : tr("{} oblique", fraction);
    if (emitter.kind == Emitter::Kind::rake)
        return emitter.output.empty() ? tr("Rake, period {}, speed {}", period, velocity)
                                      : tr("Rake, period {}, speed {}, firing {} each period",
                                           period, velocity, output);
    if (emitter.output.empty())
        return tr("Puffer, period {}, speed {}, leaving an unbroken or changing trail", period,
                  velocity);
    return tr("Puffer, period {}, speed {}, leaving {} each period", period, velocity, output);
}

std::string finding(const Analysis& analysis) {
    const std::string cells = counted(analysis.population, Unit::cell);
    const std::int64_t wait = analysis.lifespan.value_or(analysis.delay);
    const std::string delay = counted(wait, Unit::generation);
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
        if (analysis.objects) {
            const std::string objects = describe(*analysis.objects);
            return wait == 0 ? tr("Made of {}", objects)
                             : tr("Settles after {} into {}", delay, objects);
        }
        return wait == 0 ? tr("Settles at once into {} of debris or escaping ships", cells)
                         : tr("Settles after {} into {} of debris or escaping ships", delay, cells);
    case Kind::grows:
        if (analysis.emitter) return with_delay(emitter_finding(*analysis.emitter));
        return with_delay(tr("Grows by {} every {}", counted(analysis.growth, Unit::cell),
                             counted(analysis.period, Unit::generation)));
    case Kind::unknown: break;
    }
    return tr("Unknown: no cycle or steady growth in {}, at the end of which it has {}",
              counted(analysis.searched, Unit::generation), cells);
}

/// What keeps a finding from being the whole story, as sentences that each start with a space.
std::string reservations(const Analysis& analysis) {
    std::string text;
    if (analysis.meeting) {
        text += ' ' + tr("Objects are due to meet after about {}.",
                         counted(*analysis.meeting, Unit::generation));
    }
    if (analysis.limit == Analysis::Limit::cells)
        text += ' ' + tr("The search stopped there, because the pattern had grown too large.");
    return text;
}

} // namespace

std::string_view to_string(Analysis::Limit limit) {
    constexpr std::array names{"none", "generations", "cells", "memory", "monitor"};
    return names.at(static_cast<std::size_t>(limit));
}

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

std::string_view to_string(Emitter::Kind kind) {
    return kind == Emitter::Kind::gun ? "gun" : kind == Emitter::Kind::rake ? "rake" : "puffer";
}

std::string speed_of(const Analysis& analysis) {
    const auto& emitter = analysis.emitter;
    if (analysis.kind != Kind::spaceship && (!emitter || emitter->kind == Emitter::Kind::gun))
        return {};
    const auto [fraction, heading] = emitter ? speed(*emitter) : speed(analysis);
    // Programs read this, so it stays in English.
    constexpr std::array headings{"orthogonal", "diagonal", "oblique"};
    return fmt::format("{} {}", fraction, headings.at(static_cast<std::size_t>(heading)));
}

std::string describe(const Analysis& analysis) {
    if (!analysis.apgcode.empty())
        return fmt::format("{} ({}).", finding(analysis), analysis.apgcode);
    if (analysis.exact || analysis.kind == Kind::unknown)
        return finding(analysis) + '.' + reservations(analysis);
    return tr("{}. That is true up to generation {}, and is not proved beyond it.",
              finding(analysis), with_commas(analysis.searched)) +
           reservations(analysis);
}

std::string describe_details(const Analysis& analysis) {
    std::vector<std::string> lines;
    if (analysis.is_cycle() && analysis.objects && !analysis.objects->empty()) {
        const auto& [code, count] = *analysis.objects->begin();
        if (analysis.objects->size() > 1 || count > 1) {
            lines.push_back(tr("Objects: {}", describe(*analysis.objects)));
        } else if (const std::string name = common_name(code); !name.empty()) {
            lines.push_back(tr("Name: {}", name));
        }
    }
    if (analysis.kind == Kind::settles && analysis.objects)
        lines.push_back(tr("Final population: {}", with_commas(analysis.population)));
    if (const auto& cycle = analysis.statistics) {
        if (analysis.kind != Kind::still) {
            const std::string least = with_commas(cycle->min_population);
            lines.push_back(
                cycle->min_population == cycle->max_population
                    ? tr("Population: {}", least)
                    : tr("Population: {} to {}", least, with_commas(cycle->max_population)));
        }
        lines.push_back(tr("Box: {} x {}", with_commas(cycle->width), with_commas(cycle->height)));
        if (analysis.kind != Kind::still) {
            lines.push_back(tr("Mod: {}", with_commas(cycle->mod)));
            lines.push_back(tr("Heat: {:.1f}", cycle->heat));
        }
        if (analysis.kind == Kind::oscillator)
            lines.push_back(tr("Volatility: {:.2f}, strictly {:.2f}", cycle->volatility,
                               cycle->strict_volatility));
        if (!cycle->min_totalistic_rule.empty())
            lines.push_back(
                tr("B/S rules: {} to {}", cycle->min_totalistic_rule, cycle->max_totalistic_rule));
        if (!cycle->min_rule.empty())
            lines.push_back(tr("Isotropic rules: {} to {}", cycle->min_rule, cycle->max_rule));
    }
    return fmt::format("{}", fmt::join(lines, "\n"));
}

} // namespace damier
