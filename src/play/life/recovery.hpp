#pragma once

#include "play/host.hpp"

#include <damier/pattern.hpp>

namespace damier::play {

/// A checkpoint of unsaved edits, in the state folder, for when the program is ended without
/// asking. Explorers that run together each lock a numbered place, so a copy that is not locked was
/// left behind.
class RecoveryCopy {
public:
    /// Takes the place of a copy that was left behind, if there is one. It never throws.
    explicit RecoveryCopy(Storage& storage);

    /// The copy that was left behind, until one of the next two is called.
    [[nodiscard]] std::optional<std::string> orphan() const {
        return orphan_ ? std::optional(orphan_->path) : std::nullopt;
    }
    /// Makes the orphan this explorer's own copy.
    void adopt_orphan();
    void delete_orphan();

    void keep(const Pattern& pattern);
    void drop();

private:
    struct Place {
        std::string path;
        std::shared_ptr<void> lock;
    };

    /// Locks a free place that has a copy, or one that has none.
    [[nodiscard]] std::optional<Place> claim_place(bool with_copy) const;

    Storage& storage_;
    std::optional<Place> own_;
    std::optional<Place> orphan_;
};

} // namespace damier::play
