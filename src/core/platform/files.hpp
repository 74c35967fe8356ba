#pragma once

#include "core/page_array.hpp"

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace damier {

/// An open file. Every failure is an Error that names the file and the cause.
class File {
public:
    /// `flags` are those of open(2); `name` stands for the file in errors, if not its path.
    File(const std::filesystem::path& path, int flags, std::string_view name = {});
    static File standard_input();
    /// Shares the position of a descriptor that is open already, which opening it anew would not.
    static File writing_to(int descriptor, std::string name);

    File(File&& other) noexcept;
    File& operator=(File&& other) noexcept;
    ~File();

    /// Throws MemoryError past `limit` bytes.
    Bytes read_all(std::uint64_t limit);
    void write(std::string_view bytes);
    void write_at(std::uint64_t offset, std::string_view bytes);
    /// Returns once the contents have reached the disk.
    void sync();
    /// Keeps out other programs that lock the file, until it is closed. try_lock() does not wait.
    void lock();
    bool try_lock();

private:
    friend class AtomicFile;
    friend class MappedFile;
    enum class Action { read, write, lock };

    File(int descriptor, std::string name);
    [[noreturn]] void fail(Action action) const;

    int descriptor_;
    std::string name_;
};

/// Throws MemoryError past `limit` bytes.
std::string read_file(const std::filesystem::path& path, std::uint64_t limit);

/// A file's bytes, which the system reads as they are used, and may drop again.
class MappedFile {
public:
    explicit MappedFile(const std::filesystem::path& path);
    MappedFile(const MappedFile&) = delete;
    MappedFile& operator=(const MappedFile&) = delete;
    ~MappedFile();

    [[nodiscard]] std::string_view bytes() const { return bytes_; }

private:
    std::string_view bytes_ = "";
};

} // namespace damier
