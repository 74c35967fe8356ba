#pragma once

#include "life/objects/orbit.hpp"
#include "life/rules/body.hpp"

#include <functional>
#include <memory>
#include <unordered_map>

namespace damier::life {

/// The most cells, summed over the generations, in one run of a list: about a third of a second.
inline constexpr std::size_t most_cell_steps = 15'000'000;

/// Remembers what each shape does when it is left alone. No answer of find() depends on what was
/// asked before.
class Catalogue {
public:
    /// `check_stop` is called often during long work, and may throw.
    explicit Catalogue(const Rule& rule, std::function<void()> check_stop = [] {});

    [[nodiscard]] const Rule& rule() const { return rule_; }
    [[nodiscard]] const RuleTable& table() const { return RuleBody::of(rule_).table; }
    void check_stop() const { check_stop_(); }

    /// The orbit that starts with these cells at that generation, if they come back in time.
    std::optional<PlacedOrbit> find(CellList cells, std::int64_t generation,
                                    std::int64_t longest_period);
    /// The same for a shape whose box is at the origin. Null if there is none.
    const Orbit* find_shape(const CellList& shape, std::int64_t longest_period);
    /// The same without running anything, so null for a shape that it has yet to meet.
    [[nodiscard]] const Orbit* recall(const CellList& shape) const;

    /// Forgets some or all of it, if it has grown large. No orbit may be in use.
    void trim();

private:
    struct Entry {
        std::unique_ptr<Orbit> orbit;
        std::int64_t searched = 0; // No period up to this was found.
        std::size_t bytes = 0;     // Roughly.
        bool is_reused = false;
    };

    void search(const CellList& shape, std::int64_t longest_period, Entry& entry);
    void divide(Orbit& orbit);

    Rule rule_;
    std::function<void()> check_stop_;
    std::unordered_map<CellList, Entry, CellListHash> entries_;
    std::size_t bytes_ = 0;
};

} // namespace damier::life
