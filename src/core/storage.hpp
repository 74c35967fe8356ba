#pragma once

#include "core/page_array.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace damier {

/// Receives a stream of bytes piece by piece.
using ByteSink = std::function<void(std::string_view)>;

/// A file that only grows, and that one writer has claimed.
class Journal {
public:
    virtual ~Journal() = default;

    /// Makes the file hold `text`, which is the text of the last call and more. If that throws, the
    /// file still has the earlier text, and the next call tries again.
    virtual void update(std::string_view text) = 0;
};

/// Where files are kept: a disk, or whatever a browser or a test has in its place. Every failure is
/// an Error that names the file.
class Storage {
public:
    /// The places for damier's own files.
    enum class Folder { config, data, state };

    struct Status {
        bool exists = false; ///< Also true if that cannot be told, so that reading says why.
        bool is_file = false;
        std::uint64_t size = 0;
    };

    virtual ~Storage() = default;

    /// False where the only files are those that the user has handed over.
    [[nodiscard]] virtual bool has_users_folders() const { return true; }
    [[nodiscard]] virtual Status status(const std::string& path) const = 0;
    /// The canonical name of a file that may have several. Nothing if there is no such file.
    [[nodiscard]] virtual std::optional<std::string> resolve(const std::string& path) const = 0;
    /// The paths of a folder's files, the most lately changed first. None if it cannot be read.
    [[nodiscard]] virtual std::vector<std::string> list(const std::string& folder) const = 0;
    /// The paths of the files in a folder and in those below it, in no order, leaving out hidden
    /// ones. It gives up after looking at `limit` entries.
    [[nodiscard]] virtual std::vector<std::string> walk(const std::string& folder,
                                                        std::size_t limit) const = 0;
    /// Throws MemoryError past `limit` bytes.
    [[nodiscard]] virtual Bytes read(const std::string& path, std::uint64_t limit) const = 0;
    /// Replaces the file with what `produce` writes, or leaves it as it was.
    virtual void write(const std::string& path,
                       const std::function<void(const ByteSink&)>& produce) = 0;
    /// Replaces one of damier's own files with what `revise` returns. No other program revises it
    /// meanwhile, so `revise` can read it first.
    virtual void revise(const std::string& path, const std::function<std::string()>& revise) = 0;
    /// Creates the file if need be. Throws Error if another writer has claimed it.
    virtual std::unique_ptr<Journal> claim(const std::string& path) = 0;
    /// Keeps others from locking one of damier's own files, which need not exist, for as long as
    /// the result is held. Null if another has it locked.
    virtual std::shared_ptr<void> try_lock(const std::string& path) = 0;
    /// Does nothing if there is no such file.
    virtual void remove(const std::string& path) = 0;
    /// Makes `name` resolve to `target`.
    virtual void link(const std::string& name, const std::string& target) = 0;

    [[nodiscard]] virtual std::string own_path(Folder folder, std::string_view name) const = 0;
    /// A name for a new file, in a folder of damier's own.
    virtual std::string fresh_path(const std::string& folder, std::string_view extension) = 0;
};

} // namespace damier
