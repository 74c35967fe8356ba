#include "commands/boum/flags.hpp"

#include "boum/notation.hpp"
#include "commands/usage.hpp"
#include "core/random.hpp"

namespace damier::cli {

boum::Settings resolve_settings(const GameFlags& flags) {
    boum::Settings settings{{.bombs = !flags.no_bombs}};
    if (flags.merge) settings.rules.merge = parse_flag("--merge", *flags.merge, boum::parse_merge);
    if (flags.target)
        settings.rules.target = parse_flag("--target", *flags.target, boum::parse_target);
    if (flags.size) {
        const Size size = parse_flag("--size", *flags.size,
                                     [](auto& text) { return parse_size(text, boum::max_side); });
        settings.width = static_cast<int>(size.width);
        settings.height = static_cast<int>(size.height);
    }
    return settings;
}

std::uint64_t resolve_seed(const GameFlags& flags) {
    return flags.seed ? parse_flag("--seed", *flags.seed, parse_seed) : fresh_seed();
}

} // namespace damier::cli
