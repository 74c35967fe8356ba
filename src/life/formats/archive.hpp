#pragma once

#include "core/zip.hpp"
#include "life/rules/rule_file.hpp"

#include <damier/pattern_files.hpp>

namespace damier::life {

/// The most bytes that a pattern's file may have.
std::uint64_t text_limit(const ReadOptions& options);

/// What a gzipped file holds. Throws MemoryError past the limits on unpacking.
Bytes unpack_gzip(std::string_view packed, std::string_view name, const ReadOptions& options);

/// A zip archive of patterns and rules, which is never written to disk.
class PatternArchive {
public:
    PatternArchive(std::string_view bytes, std::string_view name, const ReadOptions& options)
        : name_(name), options_(options), zip_(bytes, name) {}

    /// The entry at `path`. If `path` is empty, the only pattern; or of several, with a warning,
    /// the one named like the archive, or else the first.
    [[nodiscard]] const ZipReader::Entry& choose(std::string_view path) const;
    Bytes unpack(const ZipReader::Entry& entry);
    /// `ARCHIVE/PATH`, which is how messages and users name an entry.
    [[nodiscard]] std::string name_of(const ZipReader::Entry& entry) const;

    /// Looks for the rule's file in every folder of the archive.
    std::optional<RuleFile> rule_file(std::string_view rule);

private:
    std::string name_;
    const ReadOptions& options_;
    ZipReader zip_;
};

} // namespace damier::life
