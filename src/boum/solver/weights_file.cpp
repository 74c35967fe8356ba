#include "boum/solver/weights_file.hpp"

#include "boum/settings_text.hpp"
#include "core/entries.hpp"
#include "core/gzip.hpp"
#include "core/platform/files.hpp"
#include "core/text.hpp"

#include <damier/error.hpp>

#include <fmt/format.h>

#include <cmath>

namespace damier::boum {
namespace {

constexpr std::string_view heading = "damier-weights";
constexpr std::int64_t version = 1;
constexpr float steps_per_unit = 4;
constexpr std::size_t count = Network::weight_count;
constexpr std::size_t largest_file = 4 * count;

Network read_settings(const SourceText& source, std::string_view& text) {
    take_heading(source, text, heading, version);
    const std::string_view line = take_line(text);
    try {
        std::string_view rest = line;
        const Settings settings = take_settings(rest);
        if (const auto reason = Network::cannot_learn(settings)) throw Error(*reason);
        Network network(settings.rules.bombs, settings.rules.target);
        network.rounds_trained = parse_seed(take_value(rest, "rounds"));
        if (!trim(rest).empty()) throw Error(tr("unexpected {}", quote(trim(rest))));
        return network;
    } catch (const Error& error) {
        source.fail(line, error.what());
    }
}

} // namespace

// The two lines of text are inside the compression, where its checksum covers them.
std::string encode_weights(const Network& network) {
    const Settings settings{{.target = network.target(), .bombs = network.bombs()}};
    std::string planes(2 * count, '\0');
    for (std::size_t i = 0; i < count; ++i) {
        const long steps =
            std::lround(std::clamp(network.weight(i) * steps_per_unit, -32767.F, 32767.F));
        const long folded = steps < 0 ? (-2 * steps) - 1 : 2 * steps;
        planes[i] = static_cast<char>(folded & 0xFF);
        planes[count + i] = static_cast<char>(folded >> 8);
    }
    // Training saves when it is told to stop, and a thorough search would keep it for a second.
    return gzip(fmt::format("{} {}\n{} rounds {}\n{}", heading, version, to_text(settings),
                            network.rounds_trained, planes),
                GzipSearch::runs);
}

Network parse_weights(std::string_view bytes, std::string_view name) {
    if (!is_gzip(bytes))
        throw Error(Error::Kind::content, in_file(name), tr("this is not a file of weights"));
    Bytes contents;
    if (GzipReader(bytes, name).append_to(contents, largest_file))
        throw Error(Error::Kind::content, in_file(name),
                    tr("it unpacks to far more than a file of weights"));
    std::string_view planes = contents.view();
    Network network = read_settings(SourceText(name, planes), planes);
    if (planes.size() != 2 * count) {
        throw Error(Error::Kind::content, in_file(name),
                    tr("there are {} bytes of weights, where there should be {}",
                       with_commas(planes.size()), with_commas(2 * count)));
    }
    for (std::size_t i = 0; i < count; ++i) {
        const int folded = static_cast<std::uint8_t>(planes[i]) |
                           (static_cast<std::uint8_t>(planes[count + i]) << 8);
        if (folded != 0)
            network.set_weight(i,
                               static_cast<float>((folded >> 1) ^ -(folded & 1)) / steps_per_unit);
    }
    return network;
}

Network load_weights(const std::filesystem::path& path, const std::optional<Settings>& settings) {
    Network network = parse_weights(read_file(path, largest_file), path.native());
    if (!settings || (Network::suits(*settings) && network.bombs() == settings->rules.bombs))
        return network;
    throw Error(Error::Kind::invalid, in_file(path.native()),
                network.bombs()
                    ? tr("these weights are for 4x4 games with bombs, that merge once")
                    : tr("these weights are for 4x4 games without bombs, that merge once"));
}

const Network& default_network(bool bombs) {
    if (bombs) {
        static const Network network = read_supplied_weights("bombs.weights");
        return network;
    }
    static const Network network = read_supplied_weights("no-bombs.weights");
    return network;
}

const Network& default_later_network() {
    static const Network network = read_supplied_weights("bombs-4096.weights");
    return network;
}

} // namespace damier::boum
