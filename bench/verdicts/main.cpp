// Analyses each pattern of some collections, and checks each verdict by brute force.

#include "verdicts/sources.hpp"
#include "verdicts/verdicts.hpp"

#include <damier/error.hpp>

#include <fmt/format.h>

#include <atomic>
#include <charconv>
#include <chrono>
#include <cstdio>
#include <map>
#include <mutex>
#include <thread>

namespace damier::verdicts {
namespace {

constexpr std::string_view usage = R"(Usage: check_verdicts [OPTIONS] FILE_OR_FOLDER...

  --ships N     how many lines of the .sss files to sample (5000)
  --seed N      which sample to take (1)
  --threads N   how many patterns to check at once (1)
  --effort N    multiplies the work allowed for each check (1)
  --seconds N   stops each analysis after this long (10)
  --verbose     also names each pattern that is unreadable or only partly checked

It exits with 1 if a verdict is false.
)";

struct Settings {
    std::vector<std::filesystem::path> paths;
    unsigned ships = 5000;
    unsigned seed = 1;
    unsigned threads = 1;
    unsigned effort = 1;
    unsigned seconds = 10;
    bool verbose = false;
};

std::optional<Settings> settings_from(const std::vector<std::string_view>& arguments) {
    Settings settings;
    const std::map<std::string_view, unsigned*> numbers{{"--ships", &settings.ships},
                                                        {"--seed", &settings.seed},
                                                        {"--threads", &settings.threads},
                                                        {"--effort", &settings.effort},
                                                        {"--seconds", &settings.seconds}};
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const std::string_view word = arguments[i];
        if (word == "--verbose") {
            settings.verbose = true;
        } else if (numbers.contains(word) && i + 1 < arguments.size()) {
            const std::string text(arguments[++i]);
            const char* const last = text.data() + text.size();
            const auto [end, error] = std::from_chars(text.data(), last, *numbers.at(word));
            if (error != std::errc() || end != last) return std::nullopt;
        } else if (word.starts_with('-')) {
            return std::nullopt;
        } else {
            settings.paths.emplace_back(word);
        }
    }
    if (settings.paths.empty() || settings.threads == 0 || settings.effort == 0)
        return std::nullopt;
    return settings;
}

/// Checks sources from any thread, and keeps the counts.
class Survey {
public:
    explicit Survey(const Settings& settings) : settings_(settings) {}

    void examine(const Source& source) {
        const auto start = Clock::now();
        Pattern pattern;
        Analysis analysis;
        try {
            pattern = source.open();
            const Monitor in_time = [&](double) {
                return seconds_since(start) < settings_.seconds;
            };
            analysis = analyze(pattern, {.game = {.threads = 1}, .monitor = in_time});
        } catch (const Error& error) {
            const std::scoped_lock lock(mutex_);
            ++unreadable_;
            if (settings_.verbose) fmt::print("Unreadable: {}: {}\n", source.name, error.what());
            return;
        }
        const double analysing = seconds_since(start);
        Effort effort;
        effort.cell_steps *= settings_.effort;
        effort.seconds *= settings_.effort;
        const Findings findings = check(pattern, analysis, effort);
        record(source, analysis, findings, analysing, seconds_since(start) - analysing);
    }

    /// Returns whether no verdict was false.
    [[nodiscard]] bool summarise() const {
        fmt::print("\n| Kind | Checked | False | Partly checked | Unlike the collection | "
                   "Analysis, s | Check, s |\n|---|---|---|---|---|---|---|\n");
        int checked = 0;
        int wrong = 0;
        for (const auto& [kind, tally] : kinds_) {
            fmt::print("| {} | {} | {} | {} | {} | {:.1f} | {:.1f} |\n", kind, tally.checked,
                       tally.wrong, tally.partial, tally.unlike, tally.analysing, tally.checking);
            checked += tally.checked;
            wrong += tally.wrong;
        }
        if (!gaps_.empty()) fmt::print("\n| Partly checked, because | Verdicts |\n|---|---|\n");
        for (const auto& [reason, count] : gaps_) fmt::print("| {} | {} |\n", reason, count);
        fmt::print("\n{} false of {} checked; {} unreadable\n", wrong, checked, unreadable_);
        return wrong == 0;
    }

private:
    using Clock = std::chrono::steady_clock;

    struct Tally {
        int checked = 0;
        int wrong = 0;
        int partial = 0;
        int unlike = 0;
        double analysing = 0;
        double checking = 0;
    };

    static double seconds_since(Clock::time_point start) {
        return std::chrono::duration<double>(Clock::now() - start).count();
    }

    void record(const Source& source, const Analysis& analysis, const Findings& findings,
                double analysing, double checking) {
        std::string kind(to_string(analysis.kind));
        if (analysis.kind == Analysis::Kind::grows && !analysis.exact) kind += ", unproved";
        const std::scoped_lock lock(mutex_);
        Tally& tally = kinds_[kind];
        ++tally.checked;
        tally.analysing += analysing;
        tally.checking += checking;
        if (!findings.faults.empty()) {
            ++tally.wrong;
            fmt::print("False: {}: {}, delay {}, period {}\n", source.name, kind, analysis.delay,
                       analysis.period);
            for (const std::string& fault : findings.faults) fmt::print("  - {}\n", fault);
        } else if (!findings.gaps.empty()) {
            ++tally.partial;
            for (const std::string& gap : findings.gaps) {
                ++gaps_[fmt::format("{}: {}", kind, gap)];
                if (settings_.verbose) fmt::print("Partly checked: {}: {}\n", source.name, gap);
            }
        }
        // A collection can be wrong too, so this alone does not make a verdict false.
        if (!source.agrees_with(analysis)) {
            ++tally.unlike;
            fmt::print("Unlike the collection: {}: {}\n", source.name, describe(analysis));
        }
        std::fflush(stdout);
    }

    const Settings& settings_;
    std::mutex mutex_;
    std::map<std::string, Tally> kinds_;
    std::map<std::string, int> gaps_;
    int unreadable_ = 0;
};

bool survey(const Settings& settings) {
    const std::vector<Source> sources = sources_in(settings.paths, settings.ships, settings.seed);
    Survey survey(settings);
    std::atomic<std::size_t> next = 0;
    std::vector<std::jthread> workers(settings.threads);
    for (std::jthread& worker : workers) {
        worker = std::jthread([&] {
            for (std::size_t i = next++; i < sources.size(); i = next++) survey.examine(sources[i]);
        });
    }
    workers.clear();
    return survey.summarise();
}

} // namespace
} // namespace damier::verdicts

int main(int argc, char** argv) {
    const auto settings = damier::verdicts::settings_from({argv + 1, argv + argc});
    if (!settings) {
        fmt::print(stderr, "{}", damier::verdicts::usage);
        return 2;
    }
    try {
        return damier::verdicts::survey(*settings) ? 0 : 1;
    } catch (const std::exception& error) {
        fmt::print(stderr, "check_verdicts: {}\n", error.what());
        return 2;
    }
}
