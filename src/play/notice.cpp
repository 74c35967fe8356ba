#include "play/notice.hpp"

#include "play/wording.hpp"

#include <algorithm>

namespace damier::play {

void Notices::end_progress() {
    std::erase_if(list_, [](const Notice& old) { return old.kind == Notice::Kind::progress; });
}

void Notices::add(Notice notice) {
    end_progress();
    list_.push_back(std::move(notice));
}

bool Notices::has(Notice::Kind kind) const {
    return std::ranges::find(list_, kind, &Notice::kind) != list_.end();
}

std::string Notices::message() const {
    std::string message;
    for (const auto& [kind, text] : list_) {
        if (!message.empty())
            message += message.ends_with('.') || message.ends_with('?') ? " " : ". ";
        message += kind == Notice::Kind::warning ? as_sentence(text) : text;
    }
    return message;
}

} // namespace damier::play
