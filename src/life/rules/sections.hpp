#pragma once

#include "core/source_text.hpp"
#include "life/rules/laws.hpp"
#include "life/rules/style.hpp"

// The parts of a Golly rule file. Each reader takes a section's text, as a view into `source`.

namespace damier::life {

/// What @TABLE or @TREE defines.
struct Machine {
    int states;
    Transition transition;
};

Machine read_transition_table(const SourceText& source, std::string_view section);
Machine read_transition_tree(const SourceText& source, std::string_view section);

// As in Golly, these pass over states that the rule lacks, and lines that they cannot read.
void read_state_colours(std::string_view section, std::vector<StateStyle>& states);
void read_state_names(std::string_view section, std::vector<StateStyle>& states);

/// Removes lines from `text` up to one that has more than a comment, and returns that part of it.
/// Empty at the end.
std::string_view take_statement(std::string_view& text);
/// The pieces of `line` between spaces and any of `separators`.
std::vector<std::string_view> split_tokens(std::string_view line, std::string_view separators);
/// Fails unless `word` is a number from `least` to `most`.
int read_bounded(const SourceText& source, std::string_view word, int least, int most);

} // namespace damier::life
