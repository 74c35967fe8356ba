#pragma once

#include <damier/game_options.hpp>
#include <damier/pattern.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace damier {

/// The formats that patterns can be written in. Later releases may add more.
enum class Format {
    rle,       ///< `.rle`, which holds everything.
    plaintext, ///< `.cells`, a picture of the live cells.
    life106,   ///< `.lif`, a list of the live cells.
    grid,      ///< `.txt`, a bounded grid with its live and non-viable cells.
    macrocell, ///< `.mc`, a tree, for patterns too large to list.
    csv,       ///< `.csv`, a matrix of 0 and 1.
};

/// Receives each warning, as a sentence that names the file. An empty function ignores them.
using WarningHandler = std::function<void(const std::string&)>;

/// How to read a pattern.
struct ReadOptions {
    /// Replaces the file's rule, which then need not be one that damier supports. Converting states
    /// that the new rule lacks is lossy.
    std::optional<Rule> rule{};
    /// The most bytes that the cells may take; 0 for half of the machine's memory.
    std::uint64_t memory = 0;
    /// Is told of anything that was passed over or dropped.
    WarningHandler on_warning{};
    /// Where to look for a rule file, after the pattern's own folder.
    std::vector<std::filesystem::path> rule_folders{};
    /// The file's format, by a name in docs/formats.md such as `csv` or `coordinates`. If it is
    /// empty, the content must leave no doubt.
    std::string format{};
    /// Whether to go on, with a warning, where cells or states would be lost.
    bool lossy = false;
};

/// Reads a file in any format of docs/formats.md, recognised by its content.
/// Throws Error, with the line and column of any fault.
Pattern load_pattern(const std::filesystem::path& path, const ReadOptions& options = {});

/// Like load_pattern(), but `source` may also be a built-in pattern's name or an apgcode.
Pattern open_pattern(const std::string& source, const ReadOptions& options = {});

/// The names of the built-in patterns, such as `gosper-gun`.
std::vector<std::string> built_in_names();

/// Like load_pattern(), but reads a file's bytes from memory. Messages call them `name`.
Pattern parse_pattern(std::string_view bytes, const ReadOptions& options = {},
                      std::string_view name = "pattern");

/// How to save a pattern.
struct SaveOptions {
    /// The format to write; by default, the one that the file's extension names.
    std::optional<Format> format{};
    /// Is told of what the format leaves out, such as the position, and of a file that Golly would
    /// misread.
    WarningHandler on_warning{};
    /// The memory limit in bytes, of which a writer takes a small part; 0 for half of the machine's
    /// memory.
    std::uint64_t memory = 0;
    /// Whether to save, with a warning, in a format that would lose cells, states or the rule.
    bool lossy = false;
    /// Whether to write a rule file's text with the pattern, even if it could be found again here.
    bool carries_rule = false;
    /// Is asked as the text is written. If it says to stop, Error is thrown.
    Monitor monitor{};
};

/// Writes a file, compressed if its name ends in `.gz`. If that fails it throws Error, and any
/// earlier file is intact.
void save_pattern(const Pattern& pattern, const std::filesystem::path& path,
                  const SaveOptions& options = {});

/// Writes to a stream, as RLE by default. Throws Error if the stream fails.
void write_pattern(const Pattern& pattern, std::ostream& out, const SaveOptions& options = {});

} // namespace damier
