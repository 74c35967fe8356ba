// @TABLE: lines of a cell, its neighbours and its next state, of which the first that matches wins.

#include "core/geometry.hpp"
#include "core/text.hpp"
#include "life/rules/sections.hpp"
#include "life/rules/table_matcher.hpp"

#include <algorithm>
#include <map>
#include <memory>

namespace damier::life {
namespace {

using States = TableMatcher::States;

struct Symmetry {
    std::string_view name;
    std::size_t turns = 1;
    bool reflects = false;
};

struct TableShape {
    std::string_view name;
    /// The cell, and then its neighbours clockwise.
    std::vector<Place> inputs;
    /// The symmetries that it allows, besides none and permute.
    std::vector<Symmetry> symmetries;
};

const std::vector<TableShape>& table_shapes() {
    constexpr Symmetry four{"rotate4", 4};
    constexpr Symmetry four_reflected{"rotate4reflect", 4, true};
    constexpr Symmetry mirrored{"reflect_horizontal", 1, true};
    static const std::vector<TableShape> shapes{
        {"vonNeumann", {middle, north, east, south, west}, {four, four_reflected, mirrored}},
        {"Moore",
         {middle, north, north_east, east, south_east, south, south_west, west, north_west},
         {four, four_reflected, mirrored, {"rotate8", 8}, {"rotate8reflect", 8, true}}},
        {"hexagonal",
         {middle, north, east, south_east, south, west, north_west},
         {{"rotate2", 2}, {"rotate3", 3}, {"rotate6", 6}, {"rotate6reflect", 6, true}}},
        {"oneDimensional", {middle, west, east}, {{"reflect", 2}}}};
    return shapes;
}

/// A line is spelled out for each value of its bound variables and each of its symmetries. The cost
/// of that is counted in states accepted and bits stored, and this much takes under a second.
constexpr double most_table_work = 4e8;

class TableReader {
public:
    explicit TableReader(const SourceText& source) : source_(source) {}

    Machine read(std::string_view section) && {
        for (std::string_view line; !(line = take_statement(section)).empty();) {
            // A remark after a transition may have a colon too.
            if (const std::size_t colon = line.find(':');
                colon != std::string_view::npos && !is_digit(line.front()) &&
                split_tokens(line.substr(0, colon), ",").size() < 3) {
                read_setting(trim(line.substr(0, colon)), trim(line.substr(colon + 1)));
                continue;
            }
            start(line);
            if (std::string_view rest = line; take_word(rest) == "var") {
                read_variable(rest);
            } else if (line.find("={") != std::string_view::npos) {
                fail_for_variable(line);
            } else {
                read_transition(line);
            }
        }
        start(section);
        check_work();
        auto matcher = std::make_shared<TableMatcher>(shape_->inputs, states_);
        for (const Line& line : lines_) expand(line, *matcher);
        unsigned neighbours = 0;
        for (const Place place : shape_->inputs) neighbours |= bit_of(place) & moore;
        return {states_, {neighbours, [matcher](const Surroundings& cells) {
                              return matcher->next(cells);
                          }}};
    }

private:
    /// The states that each input accepts, and then the output. Equal sets are one object.
    using Terms = std::vector<const States*>;

    struct Binding {
        const States* values;
        std::vector<std::size_t> terms{};
    };

    struct Line {
        std::string_view text;
        Terms terms;
        /// The first changes fastest, which decides between outputs that tie.
        std::vector<Binding> bindings;
    };

    template <class Choice>
    const Choice& choose(const std::vector<Choice>& choices, std::string_view word) const {
        std::vector<std::string> names;
        for (const Choice& choice : choices) {
            if (to_lower(choice.name) == to_lower(word)) return choice;
            names.emplace_back(choice.name);
        }
        source_.fail(word, tr("{} is not {}", quote(word), list_of_choices(names)));
    }

    void read_setting(std::string_view name, std::string_view value) {
        const std::string key = to_lower(name);
        if (key == "symmetries" && shape_ != nullptr) {
            // As in Golly, the last one counts for the whole table.
            std::vector<Symmetry> choices = shape_->symmetries;
            choices.insert(choices.begin(), {{"none"}, {"permute"}});
            symmetry_ = choose(choices, value);
        } else if (key == "n_states") {
            const int states = read_bounded(source_, take_word(value), 2, 256);
            if (!singles_.empty() && states != states_) fail_for_settings(name);
            states_ = states;
        } else if (key == "neighborhood" || key == "neighbourhood") {
            const TableShape* shape = &choose(table_shapes(), value);
            if (symmetry_ && shape != shape_) fail_for_settings(name);
            shape_ = shape;
        } else {
            fail_for_settings(name);
        }
    }

    [[noreturn]] void fail_for_settings(std::string_view where) const {
        source_.fail(where, tr("a table starts with n_states:, neighborhood: and symmetries:"));
    }

    [[noreturn]] void fail_for_variable(std::string_view where) const {
        source_.fail(where, tr("expected a variable such as var a={{0,1}}"));
    }

    void start(std::string_view where) {
        if (states_ == 0 || !symmetry_) fail_for_settings(where);
        while (std::ssize(singles_) < states_)
            singles_.push_back(shared({static_cast<State>(singles_.size())}));
    }

    const States* shared(const States& states) {
        const std::string key(states.begin(), states.end());
        return &sets_.try_emplace(key, states).first->second;
    }

    const States* read_term(std::string_view word) const {
        if (const auto found = variables_.find(word); found != variables_.end())
            return found->second;
        if (!is_digit(word.front())) source_.fail(word, tr("there is no variable {}", quote(word)));
        // Golly passes over a mark that follows a state, as in `2;`.
        word = word.substr(0, word.find_last_not_of(";.:)]}") + 1);
        return singles_[to_size(read_bounded(source_, word, 0, states_ - 1))];
    }

    void read_variable(std::string_view text) {
        const auto words = split_tokens(text, "={,}");
        if (words.size() < 2) fail_for_variable(text);
        States values;
        std::bitset<256> seen;
        for (const std::string_view word : std::span(words).subspan(1)) {
            for (const State state : *read_term(word)) {
                if (!seen[state]) values.push_back(state);
                seen[state] = true;
            }
        }
        variables_[words[0]] = shared(values);
    }

    void read_transition(std::string_view text) {
        const std::size_t count = shape_->inputs.size() + 1;
        auto words = split_tokens(text, ",");
        if (words.size() < count && states_ <= 10 && words.front().size() >= count &&
            holds_only(words.front(), "0123456789;")) {
            words.clear();
            for (std::size_t at = 0; at < count; ++at) words.push_back(text.substr(at, 1));
        }
        // Words may follow it, but a further state means that it is for another neighbourhood.
        if (words.size() < count || (words.size() > count && (parse_integer(words[count]) ||
                                                              variables_.contains(words[count]))))
            source_.fail(text, tr("a transition of this table has {} entries", count));

        Line line{text, {}, {}};
        std::map<std::string_view, Binding> by_name;
        for (std::size_t at = 0; at < count; ++at) {
            line.terms.push_back(read_term(words[at]));
            if (line.terms[at]->size() > 1)
                by_name.try_emplace(words[at], line.terms[at]).first->second.terms.push_back(at);
        }
        for (auto& [name, binding] : by_name) {
            if (binding.terms.size() > 1)
                line.bindings.push_back(std::move(binding));
            else if (binding.terms[0] == count - 1)
                source_.fail(words[count - 1], tr("the output's variable must be an input too"));
        }
        lines_.push_back(std::move(line));
    }

    void check_work() const {
        double work = 0;
        for (const Line& line : lines_) {
            work += work_for(line);
            if (work <= most_table_work) continue;
            source_.fail(line.text,
                         tr("by this line, the table has too many transitions to spell out; "
                            "bind fewer variables, or write it as a @TREE"));
        }
    }

    [[nodiscard]] bool permutes() const { return symmetry_->name == "permute"; }

    /// An upper bound on the work of spelling out `line`.
    [[nodiscard]] double work_for(const Line& line) const {
        Terms terms(line.terms.begin(), line.terms.end() - 1);
        double copies = 1;
        // Each bound variable counts as a set of its own.
        const std::vector<States> distinct(line.bindings.size(), States(1));
        for (std::size_t i = 0; i < distinct.size(); ++i) {
            copies *= static_cast<double>(line.bindings[i].values->size());
            for (const std::size_t at : line.bindings[i].terms) {
                if (at < terms.size()) terms[at] = &distinct[i];
            }
        }
        if (!permutes())
            copies *= static_cast<double>(symmetry_->turns * (symmetry_->reflects ? 2 : 1));
        for (auto term = terms.begin() + 1; permutes() && term != terms.end(); ++term) {
            copies *= static_cast<double>(term - terms.begin()) /
                      static_cast<double>(std::count(terms.begin() + 1, term + 1, *term));
        }
        double each = 0;
        for (const States* term : terms)
            each += static_cast<double>(term->size()) + 4 + (states_ / 4.0);
        return copies * each;
    }

    void expand(const Line& line, TableMatcher& matcher) const {
        Terms terms = line.terms;
        std::vector<std::size_t> chosen(line.bindings.size());
        for (bool has_more = true; has_more;) {
            for (std::size_t i = 0; i < chosen.size(); ++i) {
                const auto& [values, places] = line.bindings[i];
                for (const std::size_t at : places) terms[at] = singles_[(*values)[chosen[i]]];
            }
            add_symmetric(Terms(terms.begin(), terms.end() - 1), terms.back()->front(), matcher);
            has_more = false;
            for (std::size_t i = 0; i < chosen.size() && !has_more; ++i) {
                chosen[i] = (chosen[i] + 1) % line.bindings[i].values->size();
                has_more = chosen[i] != 0;
            }
        }
    }

    void add_symmetric(Terms inputs, State output, TableMatcher& matcher) const {
        const std::span ring = std::span(inputs).subspan(1);
        if (permutes()) {
            std::ranges::sort(ring);
            do {
                matcher.add(inputs, output);
            } while (std::ranges::next_permutation(ring).found);
            return;
        }
        for (int side = 0; side < (symmetry_->reflects ? 2 : 1); ++side) {
            for (std::size_t turn = 0; turn < symmetry_->turns; ++turn) {
                matcher.add(inputs, output);
                std::ranges::rotate(ring, ring.begin() +
                                              std::ssize(ring) /
                                                  static_cast<std::ptrdiff_t>(symmetry_->turns));
            }
            std::ranges::reverse(ring.subspan(1));
        }
    }

    const SourceText& source_;
    int states_ = 0;
    const TableShape* shape_ = nullptr;
    std::optional<Symmetry> symmetry_;
    std::map<std::string, States> sets_;
    std::vector<const States*> singles_;
    std::map<std::string_view, const States*> variables_;
    std::vector<Line> lines_;
};

} // namespace

Machine read_transition_table(const SourceText& source, std::string_view section) {
    return TableReader(source).read(section);
}

} // namespace damier::life
