// An island is a set of cells that are connected in space and time, over a whole period. Two
// islands can then affect each other only at a dead cell that stays dead, where one alone might
// give birth. So a division is valid if no group gives birth alone at any such contact, and nothing
// needs to be run again.

#include "life/objects/splitting.hpp"

#include "life/objects/partition.hpp"

#include <cmath>
#include <map>
#include <set>

namespace damier::life {
namespace {

// apgsearch's limits, which decide what a large object counts as.
constexpr std::size_t most_islands = 16;
constexpr double most_colourings = 1 << 20;

/// For each island around a dead cell, its bits of that cell's neighbourhood.
using Contact = std::map<std::size_t, unsigned>;

class Islands {
public:
    Islands(const Orbit& orbit, const RuleTable& table) : table_(table) {
        // The cells of all phases are numbered in one sequence.
        std::vector<std::size_t> starts{0};
        for (const CellList& phase : orbit.phases) starts.push_back(starts.back() + phase.size());
        Partition cells(starts.back());
        for (std::size_t time = 0; time < orbit.phases.size(); ++time) {
            std::size_t child = starts[(time + 1) % orbit.phases.size()];
            for_each_vicinity(orbit.phases[time], [&](const Vicinity& around) {
                if (is_quiet(around)) return;
                const std::size_t parent =
                    cells.join_all(around, [&](std::size_t i) { return starts[time] + i; });
                if (table[around.cells]) cells.join(parent, child++);
            });
        }
        if (!orbit.moves() && orbit.period() > 1) join_touching_sites(orbit, cells);

        // Every island has a cell in the first phase, whose number therefore stands for it.
        std::vector<std::size_t> numbers(starts[1]);
        for (std::size_t i = 0; i < starts[1]; ++i) {
            if (cells.find(i) == i) numbers[i] = count++;
            of_cell.push_back(numbers[cells.find(i)]);
        }
        for (std::size_t time = 0; count > 1 && time < orbit.phases.size(); ++time) {
            for_each_vicinity(orbit.phases[time], [&](const Vicinity& around) {
                if (!is_quiet(around) || around.has_one_cell()) return;
                Contact contact;
                around.for_each_cell([&](std::size_t i, unsigned bit) {
                    contact[numbers[cells.find(starts[time] + i)]] |= bit;
                });
                if (contact.size() > 1) contacts.insert(std::move(contact));
            });
        }
    }

    /// Whether no group gives birth alone there. `group_of` takes an island.
    template <class GroupOf>
    [[nodiscard]] bool holds(const Contact& contact, GroupOf group_of) const {
        return std::ranges::none_of(contact, [&](const auto& one) {
            unsigned cells = 0;
            for (const auto& [island, bits] : contact)
                cells |= group_of(island) == group_of(one.first) ? bits : 0;
            return table_[cells];
        });
    }

    std::size_t count = 0;
    std::vector<std::size_t> of_cell; ///< For the first phase.
    std::set<Contact> contacts;

private:
    [[nodiscard]] bool is_quiet(const Vicinity& around) const {
        return (around.cells & centre) == 0 && !table_[around.cells];
    }

    static void join_touching_sites(const Orbit& orbit, Partition& cells) {
        std::map<Point, std::size_t, ReadingOrder> first_at;
        for (std::size_t number = 0; const CellList& phase : orbit.phases) {
            for (const Point cell : phase) {
                cells.join(first_at.try_emplace(cell, number).first->second, number);
                ++number;
            }
        }
        CellList sites;
        std::vector<std::size_t> numbers;
        for (const auto& [site, number] : first_at) {
            sites.push_back(site);
            numbers.push_back(number);
        }
        for_each_vicinity(sites, [&](const Vicinity& around) {
            if ((around.cells & centre) != 0)
                cells.join_all(around, [&](std::size_t i) { return numbers[i]; });
        });
    }

    const RuleTable& table_;
};

/// Joins the islands at each contact where one of them needs the others to prevent a birth.
Partition dependent_islands(const Islands& islands) {
    Partition groups(islands.count);
    for (bool has_changed = true; std::exchange(has_changed, false);) {
        for (const Contact& contact : islands.contacts) {
            if (islands.holds(contact, [&](std::size_t island) { return groups.find(island); }))
                continue;
            for (const auto& [island, bits] : contact)
                has_changed |= groups.join(island, contact.begin()->first);
        }
    }
    return groups;
}

/// Searches for a valid division into a given number of groups.
class Colouring {
public:
    explicit Colouring(const Islands& islands)
        : colours(islands.count), islands_(islands), completed_by_(islands.count) {
        for (const Contact& contact : islands.contacts)
            completed_by_[contact.rbegin()->first].push_back(&contact);
    }

    /// The islands before `island` have taken `used` colours. Colours come into use in order, so
    /// that no division is tried twice.
    bool find(std::size_t wanted, std::size_t island = 0, std::size_t used = 0) {
        if (island == colours.size()) return used == wanted;
        for (std::size_t colour = 0; colour < std::min(used + 1, wanted); ++colour) {
            colours[island] = colour;
            const auto holds = [&](const Contact* contact) {
                return islands_.holds(*contact, [&](std::size_t other) { return colours[other]; });
            };
            if (std::ranges::all_of(completed_by_[island], holds) &&
                find(wanted, island + 1, std::max(used, colour + 1)))
                return true;
        }
        return false;
    }

    std::vector<std::size_t> colours; ///< By island.

private:
    const Islands& islands_;
    std::vector<std::vector<const Contact*>> completed_by_; // By their last island.
};

} // namespace

std::vector<CellList> independent_groups(const Orbit& orbit, const RuleTable& table) {
    const CellList& cells = orbit.phases.front();
    const Islands islands(orbit, table);
    Partition dependent = dependent_islands(islands);
    std::vector<CellList> groups = sorted_into_groups(
        cells, islands.count, [&](std::size_t i) { return dependent.find(islands.of_cell[i]); });
    if (groups.size() > 1 || islands.count > most_islands) return groups;

    Colouring colouring(islands);
    for (std::size_t wanted = 2;
         wanted <= islands.count && std::pow(wanted, islands.count) <= most_colourings; ++wanted) {
        if (!colouring.find(wanted)) continue;
        return sorted_into_groups(
            cells, wanted, [&](std::size_t i) { return colouring.colours[islands.of_cell[i]]; });
    }
    return groups;
}

bool corners_interact(const RuleTable& table) {
    return std::ranges::any_of(std::array{256U, 64U, 4U, 1U, 256U | 1U, 64U | 4U},
                               [&](unsigned cells) { return table[cells]; });
}

} // namespace damier::life
