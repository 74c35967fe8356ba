#pragma once

#include "core/storage.hpp"

#include <damier/pattern.hpp>

namespace damier::play {

/// The patterns in a folder and below it, or the built-in ones. It opens no file to list them.
class PatternBrowser {
public:
    struct Entry {
        std::string source; ///< LifeController::open() takes this.
        std::string name;
        std::string place; ///< The pattern is in this folder, below the one being browsed.
    };

    explicit PatternBrowser(const Storage& storage) : storage_(storage) { set_folder({}); }

    /// Where an installed Golly keeps its patterns, if there is one.
    [[nodiscard]] std::optional<std::string> golly_folder() const;
    /// The folder is empty while the built-in patterns are browsed.
    [[nodiscard]] const std::string& folder() const { return folder_; }
    void set_folder(const std::string& folder);
    /// Keeps the entries whose name or folder has every word of `text`, whatever the case and the
    /// punctuation.
    void search(std::string_view text);

    /// The entries are sorted by folder and then by name, but for a search's best matches, which
    /// come first.
    [[nodiscard]] const std::vector<Entry>& entries() const { return found_; }
    [[nodiscard]] std::optional<std::size_t> index_of(const std::string& source) const;
    /// The entry that many after `source`, around the ends. Throws Error if there is none at all.
    [[nodiscard]] const Entry& beside(const std::string& source, int steps) const;

    /// Reads a pattern for its thumbnail, unless it is large or damaged. Any thread may call it.
    [[nodiscard]] std::optional<Pattern> glance_at(const std::string& source) const;

private:
    const Storage& storage_;
    std::string folder_;
    std::string query_;
    std::vector<Entry> all_;
    std::vector<Entry> found_;
};

} // namespace damier::play
