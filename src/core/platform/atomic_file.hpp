#pragma once

#include "core/platform/files.hpp"

namespace damier {

/// Replaces a file all at once: until commit() returns, any earlier file is intact. A pipe, a
/// device or an open descriptor such as /dev/stdout is written directly.
class AtomicFile {
public:
    /// How the new file is kept until commit().
    enum class Draft {
        nameless, ///< Where the file system allows, a killed program then leaves nothing behind.
        named,    ///< Other processes can then write it too.
    };

    explicit AtomicFile(const std::filesystem::path& path, Draft draft = Draft::nameless);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    void write(std::string_view bytes) { file_.write(bytes); }
    /// The path of a named draft.
    [[nodiscard]] const std::filesystem::path& temporary() const { return temporary_; }
    void commit();

private:
    std::filesystem::path target_;    // Empty if the file is written directly.
    std::filesystem::path temporary_; // Empty while the draft has no name.
    File file_;
};

/// Throws the Error that saving to `path` would, as far as can be told without writing.
void check_writable(const std::filesystem::path& path);

/// Like check_writable(), but for a named draft.
void check_shareable(const std::filesystem::path& path);

/// Replaces the file atomically.
void write_file(const std::filesystem::path& path, std::string_view bytes);

} // namespace damier
