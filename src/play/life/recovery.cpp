#include "play/life/recovery.hpp"

#include "core/entries.hpp"
#include "core/unicode.hpp"
#include "life/formats/checkpoint/checkpoint.hpp"
#include "play/life/thumbnail.hpp"
#include "play/wording.hpp"

#include <damier/error.hpp>

#include <utility>

namespace damier::play {
namespace {

constexpr int recovery_places = 100;
constexpr std::string_view note_heading = "damier-recovery";
constexpr std::int64_t note_version = 1;

/// Locks the place of that number, if it is free and has a copy or has none, as asked.
std::optional<RecoveryPlace> claim_place(Storage& storage, int number, bool with_copy) {
    const std::string path =
        storage.own_path(Storage::Folder::state, fmt::format("recovery/life-{}.state", number));
    const auto suits = [&] { return storage.status(path).is_file == with_copy; };
    if (!suits()) return std::nullopt;
    auto lock = storage.try_lock(path);
    return lock && suits() ? std::optional(RecoveryPlace{path, std::move(lock)}) : std::nullopt;
}

RecoveryNote read_note(const Storage& storage, const std::string& path) {
    try {
        return parse_recovery_note(std::string(storage.read(path, 1 << 20).view()), path);
    } catch (const Error&) {
        // The cells are worth recovering without it.
        return {};
    }
}

} // namespace

RecoveryNote parse_recovery_note(std::string bytes, std::string_view name) {
    const std::string whole = decode_text(std::move(bytes));
    const SourceText source(name, whole);
    std::string_view text = whole;
    take_heading(source, text, note_heading, note_version);
    RecoveryNote note;
    for (std::string_view line = take_entry(source, text); !line.empty();
         line = take_entry(source, text)) {
        const std::string_view key = take_word(line);
        if (key == "generation") note.generation = parse_count(trim(line));
        if (key == "source") note.source = trim(line);
        if (key != "time") continue;
        note.date = take_word(line);
        note.time = take_word(line);
    }
    return note;
}

void RecoveryPlace::empty(Storage& storage) const {
    storage.remove(note_path());
    storage.remove(path);
}

std::string Orphan::to_string() const {
    std::string name = note.source.substr(note.source.rfind('/') + 1);
    if (glimpse && !glimpse->description.name.empty()) name = glimpse->description.name;
    std::string text = name.empty() ? tr("Untitled") : name;
    if (glimpse) text = tr("{}, {}", text, counted(glimpse->population(), Unit::cell));
    if (!note.date.empty()) text = tr("{}, {}", text, describe_date(note.date) + ' ' + note.time);
    return printable(trim(text));
}

std::vector<Orphan> find_orphans(Storage& storage, std::size_t most) {
    std::vector<Orphan> orphans;
    try {
        // A later copy takes a higher place.
        for (int number = recovery_places; number > 0 && orphans.size() < most; --number) {
            if (const auto place = claim_place(storage, number, true))
                orphans.push_back({*place, read_note(storage, place->note_path()),
                                   glance_at(storage, place->path)});
        }
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): keep() says why, if it matters
    }
    return orphans;
}

void RecoveryCopy::adopt(RecoveryPlace place) {
    drop();
    own_ = std::move(place);
}

void RecoveryCopy::keep(const Pattern* edited, const RecoveryNote& note) {
    for (int number = 1; !own_ && number <= recovery_places; ++number)
        own_ = claim_place(storage_, number, false);
    if (!own_) throw Error(tr("there are too many recovery copies already"));
    // The note goes first, so that newer cells are never run to an older note's generation.
    storage_.write(own_->note_path(), [&](const ByteSink& out) {
        out(fmt::format("{} {}\ngeneration {}\ntime {} {}\nsource {}\n", note_heading, note_version,
                        note.generation.to_string(), note.date, note.time, printable(note.source)));
    });
    if (edited != nullptr)
        storage_.write(own_->path,
                       [&](const ByteSink& out) { life::write_checkpoint(*edited, out); });
}

void RecoveryCopy::drop() {
    if (own_) own_->empty(storage_);
    own_.reset();
}

} // namespace damier::play
