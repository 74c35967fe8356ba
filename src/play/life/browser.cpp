#include "play/life/browser.hpp"

#include "core/unicode.hpp"
#include "life/formats/built_in.hpp"
#include "life/formats/formats.hpp"
#include "life/formats/load.hpp"
#include "play/life/thumbnail.hpp"
#include "play/wording.hpp"

#include <set>

namespace damier::play {
namespace {

/// Pictures can be read as patterns, but a folder's pictures seldom are.
bool is_named_as_pattern(std::string path) {
    path = to_lower(path);
    if (path.ends_with(".gz")) path.resize(path.size() - 3);
    const std::string extension = path.substr(path.rfind('.') + 1);
    static const std::vector<std::string_view> extensions = [] {
        std::vector<std::string_view> all{"zip"};
        for (const life::FileFormat* format : life::file_formats()) {
            if (!format->is_binary && format != &life::rule_file_format)
                std::ranges::copy(split_words(format->extensions), std::back_inserter(all));
        }
        return all;
    }();
    return std::ranges::count(extensions, extension) > 0;
}

/// Files are named without the capitals, spaces and punctuation that a pattern's name has.
std::string searchable(std::string_view text) {
    std::string letters = replace_all(to_lower(text), "’", "");
    std::erase_if(letters,
                  [](char c) { return (c & 0x80) == 0 && !is_digit(c) && (c < 'a' || c > 'z'); });
    return letters;
}

std::string stem_of(std::string path) {
    if (to_lower(path).ends_with(".gz")) path.resize(path.size() - 3);
    return path.substr(0, path.rfind('.'));
}

} // namespace

std::optional<std::string> PatternBrowser::golly_folder() const {
    for (const char* folder : {"/usr/local/share/golly/Patterns", "/usr/share/golly/Patterns"}) {
        if (storage_.status(folder).exists) return folder;
    }
    return std::nullopt;
}

void PatternBrowser::set_folder(const std::string& folder) {
    // With this limit, choosing the root of a disk by mistake costs well under a second.
    constexpr std::size_t most_entries = 100'000;
    folder_ = folder;
    all_.clear();
    if (folder.empty()) {
        for (const auto& [name, text] : life::built_in_patterns())
            all_.push_back(
                {std::string(name),
                 translated(life::parse_bytes(storage_, text, name, {}).description).name,
                 {}});
        std::ranges::sort(all_, {}, [](const Entry& entry) { return to_lower(entry.name); });
        return search(query_);
    }
    std::vector<std::pair<std::string, Entry>> sorted;
    std::vector<std::string> paths = storage_.walk(folder, most_entries);
    const std::set<std::string> every_path(paths.begin(), paths.end());
    for (std::string& path : paths) {
        // Collections give many patterns twice, and the RLE holds all that its twin does.
        const bool is_twin =
            path.ends_with(".cells") && every_path.contains(stem_of(path) + ".rle");
        if (is_twin || !is_named_as_pattern(path)) continue;
        const std::string inside =
            printable(path.substr(path.find_first_not_of('/', folder.size())));
        const std::size_t name = inside.rfind('/') + 1;
        Entry entry{std::move(path), inside.substr(name),
                    inside.substr(0, std::max<std::size_t>(name, 1) - 1)};
        sorted.emplace_back(to_lower(entry.place + '\t' + entry.name), std::move(entry));
    }
    std::ranges::sort(sorted, {}, &std::pair<std::string, Entry>::first);
    for (auto& [key, entry] : sorted) all_.push_back(std::move(entry));
    search(query_);
}

void PatternBrowser::search(std::string_view text) {
    query_ = std::string(text);
    std::vector<std::string> words;
    for (const std::string_view word : split_words(query_)) words.push_back(searchable(word));
    const std::string phrase = searchable(query_);
    // The names that are the phrase come first, then those that start with it, and then the rest.
    std::array<std::vector<Entry>, 3> ranks;
    for (const Entry& entry : all_) {
        const std::string whole = searchable(entry.place) + '/' + searchable(entry.name);
        if (std::ranges::any_of(words, [&](const std::string& word) {
                return whole.find(word) == std::string::npos;
            }))
            continue;
        const std::string name = searchable(folder_.empty() ? entry.name : stem_of(entry.name));
        ranks[name == phrase && !name.empty() ? 0
              : name.starts_with(phrase)      ? 1
                                              : 2]
            .push_back(entry);
    }
    found_.clear();
    for (auto& rank : ranks) std::ranges::move(rank, std::back_inserter(found_));
}

std::optional<std::size_t> PatternBrowser::index_of(const std::string& source) const {
    const auto found = std::ranges::find(found_, source, &Entry::source);
    if (found == found_.end()) return std::nullopt;
    return found - found_.begin();
}

const PatternBrowser::Entry& PatternBrowser::beside(const std::string& source, int steps) const {
    if (found_.empty()) throw Error(tr("there is no pattern to go to"));
    const auto index = index_of(source);
    const std::int64_t from = index ? static_cast<std::int64_t>(*index) : steps > 0 ? -1 : 0;
    return found_[to_size(floor_mod(from + steps, std::ssize(found_)))];
}

std::optional<Pattern> PatternBrowser::glance_at(const std::string& source) const {
    return play::glance_at(storage_, source);
}

} // namespace damier::play
