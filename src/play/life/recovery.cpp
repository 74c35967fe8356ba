#include "play/life/recovery.hpp"

#include "core/translate.hpp"
#include "life/formats/checkpoint/checkpoint.hpp"

#include <damier/error.hpp>

#include <utility>

namespace damier::play {

RecoveryCopy::RecoveryCopy(Storage& storage) : storage_(storage) {
    try {
        orphan_ = claim_place(true);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): keep() says why, if it matters
    }
}

std::optional<RecoveryCopy::Place> RecoveryCopy::claim_place(bool with_copy) const {
    constexpr int places = 100;
    for (int turn = 0; turn < places; ++turn) {
        // A later copy takes a higher place, and the latest is the one to offer.
        const int number = with_copy ? places - turn : turn + 1;
        const std::string path = storage_.own_path(Storage::Folder::state,
                                                   fmt::format("recovery/life-{}.state", number));
        const auto suits = [&] { return storage_.status(path).is_file == with_copy; };
        if (!suits()) continue;
        if (auto lock = storage_.try_lock(path); lock && suits())
            return Place{path, std::move(lock)};
    }
    return std::nullopt;
}

void RecoveryCopy::adopt_orphan() {
    drop();
    own_ = std::exchange(orphan_, std::nullopt);
}

void RecoveryCopy::delete_orphan() {
    if (orphan_) storage_.remove(orphan_->path);
    orphan_.reset();
}

void RecoveryCopy::keep(const Pattern& pattern) {
    if (!own_) own_ = claim_place(false);
    if (!own_) throw Error(tr("there are too many recovery copies already"));
    storage_.write(own_->path, [&](const ByteSink& out) { life::write_checkpoint(pattern, out); });
}

void RecoveryCopy::drop() {
    if (own_) storage_.remove(own_->path);
    own_.reset();
}

} // namespace damier::play
