#pragma once

#include <damier/game_options.hpp>
#include <damier/pattern.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace damier {

/// apgsearch's soup for that seed, under `rule` on the plane. Throws Error for a symmetry that
/// docs/census.md does not list.
Pattern make_soup(std::string_view seed, std::string_view symmetry = "C1", const Rule& rule = {});

/// What the first `soups` soups leave. The seed of each is the root and then its index, from 0.
struct Census {
    /// One kind of object.
    struct Entry {
        std::uint64_t count = 0;              ///< How many were found in all the soups.
        std::vector<std::uint64_t> samples{}; ///< The first ten soups that have one.

        /// Compares count and samples.
        friend bool operator==(const Entry&, const Entry&) = default;
    };

    std::string root{};          ///< The start of each seed: any text without spaces.
    Rule rule{};                 ///< Two-state, Generations or Larger than Life, without B0.
    std::string symmetry = "C1"; ///< The symmetry of the soups.
    std::uint64_t soups = 0;     ///< How many soups have been counted.
    /// The objects found, by apgcode or by one of the other codes in docs/census.md.
    std::map<std::string, Entry> objects{};

    /// Compares every field.
    friend bool operator==(const Census&, const Census&) = default;
};

/// How to take a census. None of it changes the result.
struct CensusOptions {
    int threads = 0;          ///< The most threads to use; 0 for one a core.
    std::uint64_t memory = 0; ///< The bytes for soups that grow; 0 for half of the machine's.
    Monitor monitor{};        ///< May stop the census, and may read it.
    /// Called with each new sample, in the order of the soups and on the caller's thread.
    std::function<void(const std::string& code, std::uint64_t soup)> on_sample{};
};

/// Counts more soups, until `census` has that many. Returns false if it was stopped; then, and
/// after any exception, it holds a whole number of soups. Throws Error for a bad root, rule or
/// symmetry.
bool take_census(Census& census, std::uint64_t soups, const CensusOptions& options = {});

/// The census of what `patterns` leave, with their indices as its samples. Its symmetry is `stdin`,
/// as apgsearch has it, and take_census() cannot add to it. If it is stopped, it holds the first so
/// many. Throws Error unless all are on the plane under one rule, with no ageing and no non-viable
/// cell, and have at most 200,000 cells.
Census census_of(const std::vector<Pattern>& patterns, const CensusOptions& options = {});

/// The census as apgsearch writes it for Catagolue.
std::string haul_of(const Census& census);

/// Writes a checkpoint. If that fails it throws Error, and any earlier file is intact.
void save_census(const Census& census, const std::filesystem::path& path);

/// Reads a checkpoint from save_census(). Throws Error, with the line and column of any fault.
Census load_census(const std::filesystem::path& path);

} // namespace damier
