// The page's files, which worker/files.ts holds. One that is written outside damier's own folder is
// a download.

#include "core/platform/disk.hpp"
#include "core/platform/web/browser.hpp"
#include "core/source_text.hpp"
#include "core/translate.hpp"

#include <filesystem>

namespace damier {
namespace {

using web::val;

val page_files() { return val::module_property("services")["files"]; }

std::string normalised(const std::string& path) {
    return std::filesystem::path(path).lexically_normal();
}

void put(const std::string& path, std::string_view bytes) {
    page_files().call<void>("write", path, web::lent(bytes));
}

class PageJournal final : public Journal {
public:
    PageJournal(std::string path, std::shared_ptr<void> lock)
        : path_(std::move(path)), lock_(std::move(lock)) {}

    void update(std::string_view text) override { put(path_, text); }

private:
    std::string path_;
    std::shared_ptr<void> lock_;
};

class PageStorage final : public Storage {
public:
    [[nodiscard]] bool has_users_folders() const override { return false; }

    [[nodiscard]] Status status(const std::string& path) const override {
        const val file = find(path);
        return file.isUndefined() ? Status{} : Status{true, true, file["length"].as<std::size_t>()};
    }

    // A file that was opened is gone by the next visit, so it has no name worth keeping.
    [[nodiscard]] std::optional<std::string> resolve(const std::string& path) const override {
        if (status(path + link_ending).is_file)
            return resolve(std::string(read(path + link_ending, 0).view()));
        return path.starts_with(own_folder) && status(path).is_file ? std::optional(path)
                                                                    : std::nullopt;
    }

    [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override {
        return emscripten::vecFromJSArray<std::string>(
            page_files().call<val>("list", folder + '/'));
    }

    [[nodiscard]] std::vector<std::string> walk(const std::string& folder,
                                                std::size_t) const override {
        return list(folder);
    }

    [[nodiscard]] Bytes read(const std::string& path, std::uint64_t) const override {
        const val file = find(path);
        if (file.isUndefined())
            throw Error(Error::Kind::unknown_name, in_file(path),
                        tr("no such file or built-in pattern"));
        Bytes bytes;
        web::append_array(bytes, file);
        return bytes;
    }

    void write(const std::string& path,
               const std::function<void(const ByteSink&)>& produce) override {
        std::string contents;
        produce([&](std::string_view bytes) { contents += bytes; });
        put(path, contents);
    }

    void revise(const std::string& path, const std::function<std::string()>& revise) override {
        put(path, revise());
    }

    std::unique_ptr<Journal> claim(const std::string& path) override {
        if (auto lock = try_lock(path)) return std::make_unique<PageJournal>(path, std::move(lock));
        throw Error(Error::Kind::storage, tr("that game is being played in another tab"));
    }

    std::shared_ptr<void> try_lock(const std::string& path) override {
        if (!page_files().call<bool>("lock", path)) return nullptr;
        return {this, [path](void*) { page_files().call<void>("unlock", path); }};
    }

    void remove(const std::string& path) override { page_files().call<void>("remove", path); }
    void link(const std::string& name, const std::string& target) override {
        put(name + link_ending, target);
    }

    [[nodiscard]] std::string own_path(Folder, std::string_view name) const override {
        return own_folder + std::string(name);
    }

    std::string fresh_path(const std::string& folder, std::string_view extension) override {
        return page_files().call<std::string>("freshPath", folder, std::string(extension));
    }

private:
    static constexpr const char* own_folder = "damier/";
    static constexpr const char* link_ending = ".link";

    static val find(const std::string& path) {
        return page_files().call<val>("read", normalised(path));
    }
};

} // namespace

Storage& disk() {
    static PageStorage instance;
    return instance;
}

} // namespace damier
