#include "cli/values.hpp"

#include "core/text.hpp"

#include <damier/error.hpp>

#include <fmt/core.h>

namespace damier::cli {

std::int64_t parse_between(std::string_view text, std::int64_t least, std::int64_t most) {
    const auto count = parse_count(text).to_int64();
    if (count && *count >= least && *count <= most) return *count;
    throw Error(fmt::format("{} is not from {} to {}", quote(text), least, with_commas(most)));
}

Size parse_size(std::string_view text, std::int64_t longest) {
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string_view::npos) throw Error(quote(text) + " is not a size such as 64x48");
    return {parse_between(text.substr(0, cross), 1, longest),
            parse_between(text.substr(cross + 1), 1, longest)};
}

std::uint64_t parse_seed(std::string_view text) {
    const BigInt seed = parse_count(text);
    if (seed.bit_width() > 64) throw Error(quote(text) + " is not below 2^64");
    return std::stoull(seed.to_string());
}

} // namespace damier::cli
