#pragma once

#include <filesystem>

namespace damier {

/// Keeps a file's name for this program while it lasts, however often the file is replaced.
class NameLock {
public:
    /// Throws Error if another program holds the name.
    explicit NameLock(const std::filesystem::path& path);
    NameLock(const NameLock&) = delete;
    NameLock& operator=(const NameLock&) = delete;
    ~NameLock();

private:
    int folder_;
};

} // namespace damier
