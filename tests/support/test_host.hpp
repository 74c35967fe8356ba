#pragma once

#include "play/host.hpp"

#include <map>

namespace damier::test {

/// Files in a map, so that a test sees everything that was written and nothing else is.
class MemoryStorage final : public Storage {
public:
    [[nodiscard]] Status status(const std::string& path) const override;
    [[nodiscard]] std::optional<std::string> resolve(const std::string& path) const override;
    [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override;
    [[nodiscard]] std::vector<std::string> walk(const std::string& folder,
                                                std::size_t) const override {
        return list(folder);
    }
    [[nodiscard]] Bytes read(const std::string& path, std::uint64_t limit) const override;
    void write(const std::string& path,
               const std::function<void(const ByteSink&)>& produce) override;
    void revise(const std::string& path, const std::function<std::string()>& revise) override;
    std::unique_ptr<Journal> claim(const std::string& path) override;
    std::shared_ptr<void> try_lock(const std::string& path) override;
    void remove(const std::string& path) override { files.erase(path); }
    void link(const std::string& name, const std::string& target) override {
        links_[name] = target;
    }
    [[nodiscard]] std::string own_path(Folder, std::string_view name) const override {
        return std::string(name);
    }
    std::string fresh_path(const std::string& folder, std::string_view extension) override;

    std::map<std::string, std::string> files;
    bool is_full = false; ///< Every write fails.

private:
    std::map<std::string, std::string> links_;
    std::map<std::string, std::weak_ptr<void>> locks_;
};

/// A host whose time passes only as the test says.
struct TestHost {
    MemoryStorage storage;
    play::Seconds time = 0;
    /// Added at each look at the clock, as if the work between two looks took that long.
    play::Seconds drift = 0;

    std::string date = "2026-01-31";
    const play::ScriptHost* scripts = nullptr;

    play::Host host() {
        return {[this] { return time += drift; }, [] { return std::uint64_t{7}; }, storage,
                [this] { return date; },          [] { return "12:34"; },          scripts};
    }
};

} // namespace damier::test
