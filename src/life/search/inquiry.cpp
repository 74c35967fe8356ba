#include "life/search/inquiry.hpp"

#include "core/platform/atomic_file.hpp"
#include "core/platform/disk.hpp"
#include "core/platform/machine.hpp"
#include "core/source_text.hpp"
#include "core/translate.hpp"
#include "core/unicode.hpp"

namespace damier {
namespace life::searching {

using search::Answer;

Inquiry::Inquiry(const std::string& question, Examiner examiner,
                 const search::SearchOptions& options)
    : options_(options), examiner_(std::move(examiner)), memory_(memory_limit(options.memory)),
      state_{question} {
    if (options.count < 1) throw Error(tr("a search looks for at least one pattern"));
    if (options.seconds && !(*options.seconds >= 0))
        throw Error(tr("a search cannot last a negative time"));
    const std::filesystem::path& path = options.checkpoint;
    if (path.empty()) return;
    check_writable(path);
    lock_.emplace(path);
    // An empty file, as mktemp makes, is no checkpoint yet.
    if (disk().status(path).size == 0) return;
    state_ = parse_search_state(read_file(path, memory_limit(0) / 8), path.native());
    if (state_.question != question) {
        throw Error(Error::Kind::invalid, in_file(path.native()),
                    tr("this is the checkpoint of another search ({}); name another file",
                       printable(state_.question)));
    }
    for (const CellList& cells : std::exchange(state_.finds, {})) {
        if (cells.empty()) reject_checkpoint();
        accept(cells);
    }
}

int Inquiry::workers_within(std::uint64_t shared_bytes, std::uint64_t bytes_each) const {
    // The other half is for what piles up as the search goes on.
    check_memory(translatable("this search"), 2 * static_cast<double>(shared_bytes + bytes_each),
                 memory_);
    const auto wanted = static_cast<std::uint64_t>(thread_limit(options_.threads));
    return static_cast<int>(std::min(wanted, ((memory_ / 2) - shared_bytes) / bytes_each));
}

void Inquiry::reject_checkpoint() const {
    throw Error(Error::Kind::content, in_file(options_.checkpoint.native()),
                tr("the checkpoint is damaged"));
}

bool Inquiry::is_new(const CellList& cells) const {
    return !identities_.contains(examiner_.confirm(examiner_.dress(cells)).identity);
}

void Inquiry::accept(const CellList& cells) {
    auto [find, identity] = examiner_.confirm(examiner_.dress(cells));
    if (!identities_.insert(std::move(identity)).second) return;
    state_.finds.push_back(cells);
    finds_.push_back(std::move(find));
}

bool Inquiry::carries_on(double done, const Watch& watch) {
    constexpr double longest_wait = 60;
    const double now = stopwatch_.seconds();
    if (options_.monitor && !cutoff_ && !options_.monitor(done)) cutoff_ = Answer::Cutoff::monitor;
    if (options_.seconds && !cutoff_ && now >= *options_.seconds) cutoff_ = Answer::Cutoff::seconds;
    if (cutoff_) return false;
    if (options_.on_progress && now >= next_report_) {
        next_report_ = now + std::min(now, longest_wait);
        options_.on_progress(watch.status(), answer());
    }
    if (lock_ && now >= next_save_) {
        next_save_ = now + longest_wait;
        watch.save();
        save_checkpoint();
    }
    return true;
}

void Inquiry::save_checkpoint() const {
    try {
        write_file(options_.checkpoint, text_of(state_));
    } catch (const Error& error) {
        if (!options_.on_warning) throw;
        options_.on_warning(error.what());
    }
}

Answer Inquiry::answer() const {
    Answer answer;
    answer.found.assign(finds_.begin(),
                        finds_.begin() + std::min(std::ssize(finds_), options_.count));
    if (!finds_.empty()) answer.result = Answer::Verdict::found;
    if (!state_.partial.empty() && !has_enough()) answer.partial = examiner_.dress(state_.partial);
    return answer;
}

Answer Inquiry::conclude(std::string bounds) {
    if (lock_) save_checkpoint();
    Answer last = answer();
    last.bounds = std::move(bounds);
    last.complete = state_.open.empty() && last.found.size() == finds_.size();
    if (state_.open.empty() && finds_.empty()) last.result = Answer::Verdict::none;
    if (!state_.open.empty() && !has_enough()) last.stopped_by = cutoff_;
    return last;
}

} // namespace life::searching

std::string_view search::to_string(Answer::Verdict verdict) {
    return std::array{"found", "none", "stopped"}.at(static_cast<std::size_t>(verdict));
}

std::string_view search::to_string(Answer::Cutoff cutoff) {
    return std::array{"seconds", "memory", "interruption"}.at(static_cast<std::size_t>(cutoff));
}

} // namespace damier
