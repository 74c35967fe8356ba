#include "verdicts/objects.hpp"

#include <damier/error.hpp>
#include <damier/pattern_files.hpp>

#include <algorithm>
#include <cstdlib>

namespace damier::verdicts {
namespace {

/// Finds the indices of the cells that `form` lies on, when it starts at the cell `first`. Returns
/// false if one of them is missing or taken.
bool lay(const Cells& form, const Cells& cells, std::size_t first, const std::vector<bool>& taken,
         std::vector<std::size_t>& indices) {
    indices.clear();
    auto place = cells.begin() + static_cast<std::ptrdiff_t>(first);
    for (Spot spot : form) {
        spot.x += cells[first].x;
        spot.y += cells[first].y;
        place = std::lower_bound(place, cells.end(), spot);
        const auto index = static_cast<std::size_t>(place - cells.begin());
        if (place == cells.end() || *place != spot || taken[index]) return false;
        indices.push_back(index);
    }
    return true;
}

} // namespace

std::optional<LoneObject> open_object(Trial& trial, const std::string& apgcode) {
    if (!apgcode.starts_with('x') || apgcode.size() < 3) {
        trial.gap("an object has a name that gives no cells");
        return std::nullopt;
    }
    Pattern pattern;
    try {
        pattern = parse_pattern(apgcode, {.rule = trial.rule});
    } catch (const Error& error) {
        trial.fault("{} does not open: {}", apgcode, error.what());
        return std::nullopt;
    }
    pattern = without_trails(pattern);
    const char letter = apgcode[1];
    const std::int64_t number = std::strtoll(&apgcode[2], nullptr, 10);
    const std::int64_t period = letter == 's' ? trial.symmetries.tick() : number;
    if (period > trial.steps_for(pattern.population())) {
        trial.gap("an object has too long a period");
        return std::nullopt;
    }
    Timeline timeline(pattern, trial.patience());
    LoneObject object;
    object.phases.push_back(timeline.cells(0));
    std::optional<Point> shift;
    for (std::int64_t age = 1; age <= period; ++age) {
        Cells phase = timeline.cells(age);
        shift = shift_between(object.phases[0], phase);
        if (shift && trial.symmetries.allow(age, *shift)) break;
        object.phases.push_back(std::move(phase));
    }
    if (std::ssize(object.phases) != period || !shift || object.phases[0].empty() ||
        (letter == 'q') != (*shift != Point{}) ||
        (letter == 's' && pattern.population() != number)) {
        trial.fault("{} does not do what its prefix says", apgcode);
        return std::nullopt;
    }
    object.shift = *shift;
    return object;
}

Inventory::Inventory(Trial& trial, const ObjectCounts& objects) {
    for (const auto& [apgcode, count] : objects) {
        const auto object = open_object(trial, apgcode);
        if (!object) {
            is_complete_ = false;
            return;
        }
        std::set<Cells> shapes;
        std::int64_t size = 0;
        for (const Cells& phase : object->phases) {
            size += std::ssize(phase);
            if (size > trial.effort.cell_steps / 64) {
                trial.gap("an object has too many phases to look for");
                is_complete_ = false;
                return;
            }
            for (Cells& image : images_of(phase)) shapes.insert(std::move(image));
        }
        for (const Cells& shape : shapes) forms_.push_back({shape, counts_.size()});
        counts_.push_back(count);
        const auto [least, most] = std::ranges::minmax(object->phases, {}, &Cells::size);
        least_population_ += count * std::ssize(least);
        most_population_ += count * std::ssize(most);
    }
    std::ranges::sort(forms_, std::greater(), [](const Form& form) { return form.cells.size(); });
}

void Inventory::check(Trial& trial, Timeline& timeline, std::int64_t generation) const {
    if (!is_complete_) return;
    const BigInt population = timeline.population(generation);
    try {
        if (population < least_population_ || population > most_population_ ||
            !covers(timeline.cells(generation), trial.effort.cell_steps))
            trial.fault("it is not made of those objects at generation {}", generation);
    } catch (const TooCostly& reason) {
        trial.gap(reason.what());
    }
}

// The first free cell in reading order must be the first cell of some form, so the search tries
// each form there, and backtracks when none fits.
bool Inventory::covers(const Cells& cells, std::int64_t attempts) const {
    struct Choice {
        std::size_t form;
        std::vector<std::size_t> indices;
    };
    std::vector<Choice> choices;
    std::vector<std::int64_t> left = counts_;
    std::vector<bool> taken(cells.size());
    std::vector<std::size_t> indices;
    std::size_t first = 0;
    std::size_t form = 0;
    while (first < cells.size() || std::ranges::count(left, 0) < std::ssize(left)) {
        if (--attempts < 0) throw TooCostly("the objects took too long to find among the cells");
        if (first == cells.size() || form == forms_.size()) {
            if (choices.empty()) return false;
            const Choice& last = choices.back();
            for (const std::size_t index : last.indices) taken[index] = false;
            ++left[forms_[last.form].object];
            first = last.indices[0];
            form = last.form + 1;
            choices.pop_back();
        } else if (left[forms_[form].object] > 0 &&
                   lay(forms_[form].cells, cells, first, taken, indices)) {
            for (const std::size_t index : indices) taken[index] = true;
            --left[forms_[form].object];
            choices.push_back({form, indices});
            while (first < cells.size() && taken[first]) ++first;
            form = 0;
        } else {
            ++form;
        }
    }
    return true;
}

} // namespace damier::verdicts
