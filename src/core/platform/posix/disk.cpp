#include "core/platform/disk.hpp"

#include "core/platform/atomic_file.hpp"
#include "core/platform/user_folders.hpp"
#include "core/source_text.hpp"
#include "core/translate.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <utility>

namespace damier {
namespace {

namespace fs = std::filesystem;

class FileJournal final : public Journal {
public:
    explicit FileJournal(std::string path) : path_(std::move(path)) { claim(); }

    void update(std::string_view text) override {
        if (const std::size_t written = std::exchange(written_, 0); written > 0) {
            file_->write(text.substr(written));
        } else {
            write_file(path_, text);
            claim();
        }
        written_ = text.size();
    }

private:
    void claim() {
        file_.emplace(path_, O_WRONLY | O_CREAT | O_APPEND);
        if (!file_->try_lock())
            throw Error(Error::Kind::storage, in_file(path_),
                        tr("another game is being played in this file"));
    }

    std::string path_;
    std::optional<File> file_;
    std::size_t written_ = 0; // Zero when the contents are unknown.
};

/// A file is replaced on each save, so the lock is on a separate file.
File lock_file_for(const std::string& path) {
    make_folder(fs::path(path).parent_path());
    return {path + ".lock", O_WRONLY | O_CREAT};
}

class Disk final : public Storage {
public:
    [[nodiscard]] Status status(const std::string& path) const override {
        std::error_code error;
        const fs::file_type type = fs::status(path, error).type();
        const bool is_file = type == fs::file_type::regular;
        return {type != fs::file_type::not_found, is_file,
                is_file ? fs::file_size(path, error) : 0};
    }

    [[nodiscard]] std::optional<std::string> resolve(const std::string& path) const override {
        std::error_code error;
        const fs::path whole = fs::canonical(path, error);
        return error ? std::nullopt : std::optional(whole.native());
    }

    [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override {
        std::vector<std::pair<fs::file_time_type, std::string>> files;
        std::error_code error;
        for (fs::directory_iterator entry(folder, error), end; entry != end;
             entry.increment(error)) {
            if (entry->is_regular_file(error))
                files.emplace_back(entry->last_write_time(error), entry->path());
        }
        std::ranges::sort(files, std::greater());
        std::vector<std::string> paths(files.size());
        std::ranges::transform(files, paths.begin(), [](const auto& file) { return file.second; });
        return paths;
    }

    [[nodiscard]] std::vector<std::string> walk(const std::string& folder,
                                                std::size_t limit) const override {
        std::vector<std::string> paths;
        std::error_code error;
        for (fs::recursive_directory_iterator
                 entry(folder, fs::directory_options::skip_permission_denied, error),
             end;
             entry != end && limit > 0; entry.increment(error), --limit) {
            if (entry->path().filename().native().starts_with('.')) {
                entry.disable_recursion_pending();
            } else if (entry->is_regular_file(error)) {
                paths.push_back(entry->path());
            }
        }
        return paths;
    }

    [[nodiscard]] Bytes read(const std::string& path, std::uint64_t limit) const override {
        return File(path, O_RDONLY).read_all(limit);
    }

    void write(const std::string& path,
               const std::function<void(const ByteSink&)>& produce) override {
        AtomicFile file(path);
        produce([&](std::string_view bytes) { file.write(bytes); });
        file.commit();
    }

    void revise(const std::string& path, const std::function<std::string()>& revise) override {
        File turn = lock_file_for(path);
        turn.lock();
        write_file(path, revise());
    }

    std::unique_ptr<Journal> claim(const std::string& path) override {
        return std::make_unique<FileJournal>(path);
    }

    std::shared_ptr<void> try_lock(const std::string& path) override {
        const auto file = std::make_shared<File>(lock_file_for(path));
        return file->try_lock() ? file : nullptr;
    }

    void remove(const std::string& path) override {
        if (std::error_code error; !fs::remove(path, error) && error)
            throw Error(Error::Kind::storage, in_file(path),
                        tr("cannot delete: {}", error.message()));
    }

    void link(const std::string& name, const std::string& target) override {
        make_folder(fs::path(name).parent_path());
        std::error_code error;
        fs::remove(name, error);
        fs::create_symlink(fs::absolute(target, error), name, error);
        if (error)
            throw Error(Error::Kind::storage, in_file(name),
                        tr("cannot write: {}", error.message()));
    }

    [[nodiscard]] std::string own_path(Folder folder, std::string_view name) const override {
        return (folder == Folder::config ? config_folder()
                : folder == Folder::data ? data_folder()
                                         : state_folder()) /
               name;
    }

    std::string fresh_path(const std::string& folder, std::string_view extension) override {
        make_folder(folder);
        const std::time_t now = std::time(nullptr);
        std::tm local{};
        std::array<char, 32> time{};
        std::strftime(time.data(), time.size(), "%Y%m%d-%H%M%S", ::localtime_r(&now, &local));
        const std::string stem = fmt::format("{}/{}-{}", folder, time.data(), ::getpid());
        std::string path = fmt::format("{}.{}", stem, extension);
        // Two games can start within a second.
        for (int number = 2; status(path).is_file; ++number)
            path = fmt::format("{}-{}.{}", stem, number, extension);
        return path;
    }
};

} // namespace

Storage& disk() {
    static Disk instance;
    return instance;
}

} // namespace damier
