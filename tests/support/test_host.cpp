#include "support/test_host.hpp"

#include <damier/error.hpp>

#include <fmt/format.h>

namespace damier::test {
namespace {

class MemoryJournal final : public Journal {
public:
    MemoryJournal(Storage& storage, std::string path) : storage_(storage), path_(std::move(path)) {}

    void update(std::string_view text) override {
        storage_.write(path_, [&](const ByteSink& out) { out(text); });
    }

private:
    Storage& storage_;
    std::string path_;
};

} // namespace

Storage::Status MemoryStorage::status(const std::string& path) const {
    return files.contains(path) ? Status{true, true, files.at(path).size()} : Status{};
}

std::optional<std::string> MemoryStorage::resolve(const std::string& path) const {
    if (links_.contains(path)) return links_.at(path);
    return files.contains(path) ? std::optional(path) : std::nullopt;
}

std::vector<std::string> MemoryStorage::list(const std::string& folder) const {
    std::vector<std::string> paths;
    for (const auto& [path, contents] : files) {
        if (path.starts_with(folder + '/')) paths.insert(paths.begin(), path);
    }
    return paths;
}

Bytes MemoryStorage::read(const std::string& path, std::uint64_t) const {
    if (!files.contains(path)) throw Error(Error::Kind::storage, {path}, "there is no such file");
    Bytes bytes;
    bytes.append(files.at(path));
    return bytes;
}

void MemoryStorage::write(const std::string& path,
                          const std::function<void(const ByteSink&)>& produce) {
    if (is_full) throw Error(Error::Kind::storage, {path}, "the storage is full");
    std::string contents;
    produce([&](std::string_view bytes) { contents += bytes; });
    files[path] = contents;
}

void MemoryStorage::revise(const std::string& path, const std::function<std::string()>& revise) {
    write(path, [&](const ByteSink& out) { out(revise()); });
}

std::unique_ptr<Journal> MemoryStorage::claim(const std::string& path) {
    return std::make_unique<MemoryJournal>(*this, path);
}

std::shared_ptr<void> MemoryStorage::try_lock(const std::string& path) {
    if (!locks_[path].expired()) return nullptr;
    const auto lock = std::make_shared<char>();
    locks_[path] = lock;
    return lock;
}

std::string MemoryStorage::fresh_path(const std::string& folder, std::string_view extension) {
    return fmt::format("{}/{}.{}", folder, files.size(), extension);
}

} // namespace damier::test
