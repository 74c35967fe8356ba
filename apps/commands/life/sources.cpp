#include "commands/life/sources.hpp"

#include "core/platform/interrupt.hpp"
#include "core/platform/machine.hpp"
#include "core/thread_pool.hpp"
#include "core/unicode.hpp"

#include <atomic>
#include <iostream>
#include <map>
#include <mutex>

namespace damier::cli {
namespace {

/// All that is printed for one source.
struct Printout {
    std::string out{};
    std::vector<std::string> warnings{};
    std::string failure{};
    bool is_bad_usage = false;
};

/// Prints in the order of the sources, whatever order they are finished in.
class OrderedPrinter {
public:
    void submit(std::size_t index, Printout printout) {
        const std::scoped_lock lock(mutex_);
        waiting_.emplace(index, std::move(printout));
        for (; !waiting_.empty() && waiting_.begin()->first == printed_; ++printed_) {
            print(waiting_.begin()->second);
            waiting_.erase(waiting_.begin());
        }
    }

    [[nodiscard]] ExitStatus status() const { return status_; }

private:
    void print(const Printout& printout) {
        for (const std::string& warning : printout.warnings) warn(warning);
        std::cout << printout.out << std::flush;
        std::cerr << printout.failure;
        if (!printout.failure.empty())
            status_ = std::max(status_, printout.is_bad_usage ? bad_usage : failed);
    }

    std::mutex mutex_;
    std::map<std::size_t, Printout> waiting_;
    std::size_t printed_ = 0;
    ExitStatus status_ = done;
};

std::string json_line(const std::string& source, const Json& fields) {
    Json json{{"source", source}};
    json.update(fields);
    // A file's name need not be UTF-8.
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace

ExitStatus for_each_source(const std::vector<std::string>& sources, const WorldFlags& world,
                           bool as_json, const std::function<SourceReport(const Start&)>& report) {
    if (world.random) throw UsageError(tr("give a SOURCE or --random, not both"));
    const GameOptions whole = resolve_options(world);
    const auto cores = static_cast<std::size_t>(thread_limit(whole.threads));
    const std::size_t threads = std::min(cores, sources.size());
    WorldFlags share = world;
    share.threads = std::to_string(cores / threads);
    share.memory =
        std::to_string(std::max<std::uint64_t>(1, (memory_limit(whole.memory) >> 20) / threads));

    const auto examine = [&](const std::string& source) {
        Printout printout;
        WorldFlags flags = share;
        flags.source = source;
        try {
            const auto [json, text, failure] =
                report(resolve(flags, {}, [&](const std::string& warning) {
                    printout.warnings.push_back(warning);
                }));
            printout.out =
                as_json ? json_line(source, json) : labelled(printable(source), text) + '\n';
            if (!failure.empty()) printout.failure = labelled(printable(source), failure);
        } catch (const std::exception& error) {
            const auto* known = dynamic_cast<const Error*>(&error);
            printout.failure = known != nullptr && known->location() != nullptr
                                   ? explain(error) + '\n'
                                   : labelled(printable(source), printable(error.what())) + '\n';
            printout.is_bad_usage = dynamic_cast<const UsageError*>(&error) != nullptr;
            if (as_json) printout.out = json_line(source, {{"error", error.what()}});
        }
        return printout;
    };

    const InterruptCatcher catcher;
    OrderedPrinter printer;
    std::atomic<std::size_t> next = 0;
    // Sources are taken in order, so that results are printed as they come.
    const auto take_sources = [&](std::size_t, std::size_t) {
        for (std::size_t index = 0; !was_interrupted() && (index = next++) < sources.size();)
            printer.submit(index, examine(sources[index]));
    };
    ThreadPool(static_cast<int>(threads)).run(threads, take_sources);
    if (!was_interrupted()) return printer.status();
    std::cerr << tr(
        "interrupted; the last lines may be incomplete, and later sources were left out\n");
    return interrupted;
}

} // namespace damier::cli
