#pragma once

#include "play/host.hpp"

#include <damier/pattern.hpp>

// Unsaved edits are kept in the state folder, for when the program is ended without asking. A copy
// is a checkpoint of the world as it was last edited, and a short note of how far it has run since.
// Explorers that run together each lock a numbered place, so a copy that is not locked was left
// behind.

namespace damier::play {

struct RecoveryNote {
    BigInt generation{}; ///< The world had run to this generation.
    std::string source{};
    std::string date{};
    std::string time{};
};

/// Throws Error if the text is damaged, or of a later version.
RecoveryNote parse_recovery_note(std::string bytes, std::string_view name);

struct RecoveryPlace {
    std::string path;
    std::shared_ptr<void> lock;

    [[nodiscard]] std::string note_path() const { return path + ".note"; }
    void empty(Storage& storage) const;
};

/// A copy that was left behind. No other explorer offers it while this is held.
struct Orphan {
    RecoveryPlace place;
    RecoveryNote note;              ///< It is blank if the copy has none that can be read.
    std::optional<Pattern> glimpse; ///< It is missing if the copy is large or damaged.

    /// Gives its name, its population and its time, as far as they are known.
    [[nodiscard]] std::string to_string() const;
};

/// Finds up to `most`, with the latest first. It never throws.
std::vector<Orphan> find_orphans(Storage& storage, std::size_t most);

class RecoveryCopy {
public:
    explicit RecoveryCopy(Storage& storage) : storage_(storage) {}

    /// Makes an orphan's place this explorer's own.
    void adopt(RecoveryPlace place);
    /// Given no pattern, it changes only the note.
    void keep(const Pattern* edited, const RecoveryNote& note);
    void drop();

private:
    Storage& storage_;
    std::optional<RecoveryPlace> own_;
};

} // namespace damier::play
