#include "life/objects/traffic.hpp"

#include "life/objects/partition.hpp"

#include <map>

namespace damier::life {
namespace {

struct Traveller {
    Course course;
    std::size_t index;
};

/// The travellers that share one velocity.
struct Convoy {
    std::vector<Traveller> members;
    Course hull;
};

std::vector<Convoy> convoys_of(const Orbits& orbits, std::int64_t time) {
    std::map<Velocity, std::size_t> places;
    std::vector<Convoy> convoys;
    for (std::size_t i = 0; i < orbits.size(); ++i) {
        const Course course = orbits[i].course_at(time);
        const auto [place, is_new] = places.try_emplace(course.velocity(), convoys.size());
        Convoy& convoy = is_new ? convoys.emplace_back(Convoy{{}, course}) : convoys[place->second];
        convoy.members.push_back({course, i});
        convoy.hull.take_in(course);
    }
    return convoys;
}

} // namespace

std::vector<Orbits> close_groups(const Orbits& orbits, std::int64_t time, const LocalLaw& law) {
    const double reach = law.reach();
    Partition close(orbits.size());
    for (auto& [members, hull] : convoys_of(orbits, time)) {
        // Members are sorted along the convoy's length, where each has few others beside it.
        const auto axis =
            hull.x.last - hull.x.first > hull.y.last - hull.y.first ? &Course::x : &Course::y;
        std::ranges::sort(members, {},
                          [&](const Traveller& one) { return (one.course.*axis).first; });
        for (auto a = members.begin(); a != members.end(); ++a) {
            const double end = (a->course.*axis).last + reach + 1;
            for (auto b = a + 1; b != members.end() && (b->course.*axis).first < end; ++b) {
                if (meeting_of(a->course, b->course, reach)) close.join(a->index, b->index);
            }
        }
    }
    return sorted_into_groups(orbits, orbits.size(), [&](std::size_t i) { return close.find(i); });
}

std::optional<Meeting> first_meeting(const Orbits& orbits, std::int64_t time, const LocalLaw& law) {
    const double reach = law.reach();
    const std::vector<Convoy> convoys = convoys_of(orbits, time);
    std::optional<Meeting> first;
    for (auto ours = convoys.begin(); ours != convoys.end(); ++ours) {
        for (auto theirs = ours + 1; theirs != convoys.end(); ++theirs) {
            for (const Traveller& a : ours->members) {
                if (!meeting_of(a.course, theirs->hull, reach)) continue;
                for (const Traveller& b : theirs->members) {
                    const auto meeting = meeting_of(a.course, b.course, reach);
                    if (meeting && (!first || meeting->first < first->first)) first = meeting;
                }
            }
        }
    }
    return first;
}

std::int64_t undisturbed_for(const Orbits& orbits, std::int64_t time, std::int64_t generations,
                             const Catalogue& catalogue) {
    CellList cells = cells_of(orbits, time);
    for (std::int64_t done = 0; done < generations; ++done) {
        catalogue.spend(2 * cells.size());
        cells = catalogue.law().next(cells, time + done);
        if (cells != cells_of(orbits, time + done + 1)) return done;
    }
    return generations;
}

bool keep_company(const Orbits& orbits, std::int64_t time, const Catalogue& catalogue) {
    return std::ranges::all_of(
        close_groups(orbits, time, catalogue.law()), [&](const Orbits& group) {
            if (group.size() == 1) return true;
            const std::size_t affordable =
                catalogue.most_cell_steps() / cells_of(group, time).size();
            const auto period = common_period(group, static_cast<std::int64_t>(affordable));
            return period && undisturbed_for(group, time, *period, catalogue) == *period;
        });
}

} // namespace damier::life
