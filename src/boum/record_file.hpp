#pragma once

#include "core/platform/files.hpp"

#include <optional>

namespace damier::boum {

/// A record on disk, which one game at a time may write.
class RecordFile {
public:
    /// Creates the file if need be, and claims it. Throws Error if another game has.
    explicit RecordFile(std::filesystem::path path);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Makes the file hold `text`, which is the text of the last call and more. If that throws,
    /// the file still has the earlier rounds, and the next call tries again.
    void update(std::string_view text);

private:
    void claim();

    std::filesystem::path path_;
    std::optional<File> file_;
    std::size_t written_ = 0; // Zero when the contents are unknown.
};

} // namespace damier::boum
