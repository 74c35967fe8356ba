#include "life/census/counting.hpp"

#include "core/platform/machine.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "life/analysis/runner.hpp"
#include "life/census/growth.hpp"
#include "life/census/quick_run.hpp"
#include "life/census/slow_run.hpp"
#include "life/census/soup_source.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"

#include <damier/error.hpp>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace damier {
namespace life::census {
namespace {

/// Counts soups on one thread. Each thread learns the common shapes for itself, which costs under
/// 5% on two cores and needs no lock.
class SoupCounter {
public:
    SoupCounter(const SoupSource& source, const Rule& rule, std::uint64_t memory,
                const std::atomic<bool>& is_stopped)
        : source_(source), is_life_(rule == Rule()), options_{.threads = 1, .memory = memory},
          is_stopped_(is_stopped), catalogue_(LocalLaw({.rule = rule}), [&is_stopped](std::size_t) {
              if (is_stopped) throw SearchStopped();
          }) {
        if (is_two_state_table(rule)) quick_.emplace(catalogue_);
    }

    /// Adds nothing if it throws.
    void count(std::uint64_t index, Census& census) {
        catalogue_.trim();
        if (is_stopped_) throw SearchStopped();
        const auto add = [&](const std::string& code, std::uint64_t count) {
            Census::Entry& entry = census.objects[code];
            entry.count += count;
            if (entry.samples.size() < most_samples &&
                (entry.samples.empty() || entry.samples.back() != index))
                entry.samples.push_back(index);
        };
        if (quick_) source_.list_places(index, cells_);
        if (const auto* objects = quick_ ? quick_->run(cells_) : nullptr;
            objects != nullptr && !may_be_notable(*objects)) {
            for (const Orbit* object : *objects) add(object->apgcode, 1);
        } else {
            const Pattern soup = pattern_of(source_.with_states(index), catalogue_.law().world());
            for (const auto& [code, count] :
                 run_slowly(soup, catalogue_, options_, [&](double) { return !is_stopped_; }))
                add(code, static_cast<std::uint64_t>(count));
        }
        ++census.soups;
    }

private:
    [[nodiscard]] bool may_be_notable(const std::vector<const Orbit*>& objects) const {
        if (!is_life_) return false;
        if (objects.empty()) return quick_->generation() >= earliest_notable_death;
        std::int64_t most_cells = 0;
        for (const Orbit* object : objects)
            most_cells +=
                std::ssize(std::ranges::max_element(object->phases, {}, &CellList::size)[0]);
        return most_cells >= smallest_notable_ash;
    }

    const SoupSource& source_;
    bool is_life_;
    GameOptions options_;
    const std::atomic<bool>& is_stopped_;
    Catalogue catalogue_;
    std::optional<QuickRun> quick_;
    std::vector<Point> cells_;
};

/// Hands out batches of soups to threads, and takes them back in order, so that what has been
/// counted is always the first so many.
class Batches {
public:
    Batches(std::uint64_t first, std::uint64_t count, std::size_t threads)
        : size_(std::clamp<std::uint64_t>(count / (16 * threads), 1, largest_batch)), next_(first),
          collected_(first), end_(first + count), working_(threads) {}

    std::atomic<bool> is_stopped = false;

    void work(const SoupSource& source, const Rule& rule, std::uint64_t memory) {
        try {
            SoupCounter counter(source, rule, memory, is_stopped);
            for (std::uint64_t first = 0; (first = next_.fetch_add(size_)) < end_;)
                count_batch(counter, first);
        } catch (const SearchStopped&) {
            is_stopped = true;
        } catch (...) {
            const std::scoped_lock lock(mutex_);
            failure_ = std::current_exception();
            is_stopped = true;
        }
        const std::scoped_lock lock(mutex_);
        --working_;
        has_ended_.notify_one();
    }

    /// Waits a little, and appends the batches that are next. False once no more can come.
    bool collect(Census& census, const CensusOptions& options) {
        std::unique_lock lock(mutex_);
        const bool is_over =
            has_ended_.wait_for(lock, std::chrono::milliseconds(20), [&] { return working_ == 0; });
        while (auto batch = finished_.extract(collected_)) {
            collected_ += batch.mapped().soups;
            lock.unlock();
            append(census, batch.mapped(), options);
            lock.lock();
        }
        if (is_over && failure_) std::rethrow_exception(failure_);
        return !is_over;
    }

private:
    /// This many soups take about 10 ms under Conway's rule, so handing them over costs little.
    static constexpr std::uint64_t largest_batch = 256;

    void count_batch(SoupCounter& counter, std::uint64_t first) {
        Census batch;
        const auto hand_over = [&] {
            const std::scoped_lock lock(mutex_);
            finished_.emplace(first, std::move(batch));
        };
        try {
            for (std::uint64_t index = first; index < std::min(end_, first + size_); ++index)
                counter.count(index, batch);
        } catch (...) {
            hand_over();
            throw;
        }
        hand_over();
    }

    std::uint64_t size_;
    std::atomic<std::uint64_t> next_;
    std::uint64_t collected_;
    std::uint64_t end_;
    std::mutex mutex_; // Guards the members below.
    std::condition_variable has_ended_;
    std::size_t working_;
    std::map<std::uint64_t, Census> finished_; // Keyed by each batch's first soup.
    std::exception_ptr failure_;
};

bool count_from(const SoupSource& source, Census& census, std::uint64_t first, std::uint64_t count,
                const CensusOptions& options) {
    if (count == 0) return true;
    const auto threads = static_cast<std::size_t>(
        std::min(count, static_cast<std::uint64_t>(thread_limit(options.threads))));
    const std::uint64_t memory = memory_limit(options.memory) / threads;
    const std::uint64_t before = census.soups;
    const Rule rule = census.rule;
    Batches batches(first, count, threads);
    std::vector<std::jthread> workers;
    try {
        while (workers.size() < threads)
            workers.emplace_back([&] { batches.work(source, rule, memory); });
        while (batches.collect(census, options)) {
            const double done =
                static_cast<double>(census.soups - before) / static_cast<double>(count);
            if (options.monitor && !batches.is_stopped && !options.monitor(done))
                batches.is_stopped = true;
        }
    } catch (...) {
        batches.is_stopped = true;
        throw;
    }
    return census.soups - before == count;
}

void check_given(const Pattern& pattern, std::size_t index, const Rule& rule) {
    const CellKinds kinds = cell_kinds(*Access::tree(pattern));
    check_world(pattern.world, kinds);
    if (pattern.world.rule != rule) {
        throw Error(tr("a census has one rule, but pattern 0 is under {} and pattern {} under {}",
                       rule.to_string(), index, pattern.world.rule.to_string()));
    }
    if (pattern.world != World{rule} || kinds.ages || kinds.non_viable) {
        throw Error(Error::Kind::unsupported,
                    tr("a census runs on the plane, with no ageing and no non-viable cell, which "
                       "rules out pattern {}",
                       index));
    }
    if (pattern.population() > most_soup_cells || !list_cells(pattern))
        throw Error(Error::Kind::unsupported, tr("pattern {} is too large for a census", index));
}

} // namespace

std::string symmetry_named(std::string_view name) {
    return name == symmetry_of_given ? std::string(name) : SoupSymmetry(name).name();
}

void check_census(const Census& census) {
    if (printable(census.root) != census.root || std::ranges::any_of(census.root, is_space))
        throw Error(tr("the root {} has a space or a control character", quote(census.root)));
    if (higher_states(census.rule) != HigherStates::dying || has_b0(census.rule)) {
        throw Error(Error::Kind::unsupported,
                    tr("a census needs a two-state, Generations or Larger than Life rule without "
                       "B0, which {} is not",
                       census.rule.to_string()));
    }
    if (census.symmetry != symmetry_of_given) static_cast<void>(SoupSymmetry(census.symmetry));
}

void append(Census& census, const Census& later, const CensusOptions& options) {
    std::vector<std::pair<std::uint64_t, std::string>> new_samples;
    for (const auto& [code, more] : later.objects) {
        Census::Entry& entry = census.objects[code];
        entry.count += more.count;
        for (const std::uint64_t soup : more.samples) {
            if (entry.samples.size() >= most_samples) break;
            entry.samples.push_back(soup);
            new_samples.emplace_back(soup, code);
        }
    }
    census.soups += later.soups;
    if (!options.on_sample) return;
    std::ranges::sort(new_samples);
    for (const auto& [soup, code] : new_samples) options.on_sample(code, soup);
}

bool count_soups(Census& census, std::uint64_t first, std::uint64_t count,
                 const CensusOptions& options) {
    check_census(census);
    if (census.symmetry == symmetry_of_given)
        throw Error(tr("a census of given patterns has no soups of its own to go on with"));
    return count_from(SoupSource(census), census, first, count, options);
}

std::vector<const std::pair<const std::string, Census::Entry>*> ranked(const Census& census) {
    std::vector<const std::pair<const std::string, Census::Entry>*> entries;
    entries.reserve(census.objects.size());
    for (const auto& entry : census.objects) entries.push_back(&entry);
    std::ranges::sort(entries, [](const auto* a, const auto* b) {
        return std::tie(a->second.count, a->first) > std::tie(b->second.count, b->first);
    });
    return entries;
}

} // namespace life::census

bool take_census(Census& census, std::uint64_t soups, const CensusOptions& options) {
    // Batches are claimed past the end, which must not wrap around.
    soups = std::min(soups, std::uint64_t{1} << 62);
    return life::census::count_soups(census, census.soups, soups - std::min(soups, census.soups),
                                     options);
}

Census census_of(const std::vector<Pattern>& patterns, const CensusOptions& options) {
    using namespace life::census;
    Census census{"patterns", patterns.empty() ? Rule() : patterns.front().world.rule,
                  std::string(symmetry_of_given)};
    check_census(census);
    for (std::size_t i = 0; i < patterns.size(); ++i) check_given(patterns[i], i, census.rule);
    count_from(SoupSource(patterns), census, 0, patterns.size(), options);
    return census;
}

} // namespace damier
