#pragma once

#include <string>
#include <vector>

namespace damier::play {

/// Something to tell the player.
struct Notice {
    enum class Kind {
        news,     ///< What happened, or what was found.
        guidance, ///< Which keys to press next, on a full screen.
        progress, ///< What is under way. Any later notice replaces it.
        refusal,  ///< Why nothing happened.
        warning,  ///< What was doubtful or failed on the way, in the words of the library.
    };

    Kind kind;
    std::string text;
    friend bool operator==(const Notice&, const Notice&) = default;
};

/// The notices since the player last did something. They add up, so that the news of a save does
/// not replace a warning about it.
class Notices {
public:
    void add(Notice notice);
    void add(Notice::Kind kind, std::string text) { add({kind, std::move(text)}); }
    void end_progress();
    void clear() { list_.clear(); }

    [[nodiscard]] const std::vector<Notice>& list() const { return list_; }
    [[nodiscard]] bool has(Notice::Kind kind) const;
    /// Joins all the notices into one line for the screen.
    [[nodiscard]] std::string message() const;

private:
    std::vector<Notice> list_;
};

} // namespace damier::play
