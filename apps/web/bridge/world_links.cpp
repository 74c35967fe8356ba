#include "web/bridge/world_links.hpp"

#include "core/translate.hpp"

#include <damier/error.hpp>

namespace damier::web {
namespace {

/// Browsers take a link of 2 MB, and escaping may triple the text.
constexpr std::size_t longest_shared = 500'000;
/// The address is written again after each edit, and the history keeps it.
constexpr std::size_t longest_in_address = 8'000;

val describe_link(const LinkFields& fields, const BigInt& start, const BigInt& goal, bool runs) {
    const auto pair = [](const auto& field) {
        return array_of(std::array{field.first, field.second});
    };
    return object({{"fields", array_of(fields, pair)},
                   {"start", start.to_string()},
                   {"goal", goal.to_string()},
                   {"runs", runs}});
}

} // namespace

void WorldLinks::note_opening(const play::LifeFrame& frame, LinkFields followed) {
    const bool is_built_in = std::ranges::count(built_in_names(), frame.source) > 0 &&
                             !storage_.status(frame.source).is_file;
    if (followed.empty() && is_built_in) followed = {{"pattern", frame.source}};
    // Recovered edits keep the name of the pattern that they were made on.
    opening_ = {frame.has_edits ? LinkFields() : std::move(followed), frame.earliest};
    run_start_.reset();
}

void WorldLinks::watch(const play::LifeFrame& frame) {
    if (!frame.running) run_start_.reset();
    if (frame.running && !run_start_) run_start_ = frame.target.value_or(frame.pattern.generation);
}

WorldLinks::Start WorldLinks::start_of(const play::LifeFrame& frame,
                                       std::size_t longest_text) const {
    if (!frame.has_history && !opening_.fields.empty()) return opening_;
    // A run of cells takes little text, but writing more than these would be slow.
    if (frame.population > 4 * static_cast<std::int64_t>(longest_text)) return {};
    try {
        std::string text = as_link_text(storage_, frame.pattern);
        if (text.size() > longest_text) return {};
        return {{{"rle", std::move(text)}}, frame.pattern.generation};
    } catch (const Error&) {
        // RLE cannot hold cells that are very far apart.
        return {};
    }
}

val WorldLinks::to_share(const play::LifeFrame& frame) const {
    const Start start = start_of(frame, longest_shared);
    if (start.fields.empty())
        throw Error(tr("this pattern is too large for a link; save it as a file"));
    return describe_link(start.fields, start.generation, frame.pattern.generation, false);
}

val WorldLinks::take_report(const play::LifeFrame& frame) {
    // The address of a link that failed to open is left for the user to mend.
    if (frame.openings == 0 && !frame.has_history) return {};
    const Plans plans{frame.last_task, frame.running, frame.target};
    if (std::exchange(reported_, plans) == plans && !cause_) return {};
    constexpr std::array names{"changed", "opened", "declined"};
    const Cause cause = std::exchange(cause_, std::nullopt).value_or(Cause::changed);
    const Start start = start_of(frame, longest_in_address);
    const BigInt goal = run_start_.value_or(frame.target.value_or(frame.pattern.generation));
    return object({{"link", describe_link(start.fields, start.generation, goal, frame.running)},
                   {"cause", std::string(names.at(static_cast<std::size_t>(cause)))}});
}

} // namespace damier::web
