#pragma once

#include "life/formats/reading.hpp"
#include "life/formats/writing.hpp"

// A rule file is known only by its name, and two may share one. So a saved pattern has a digest of
// its rule, and holds the rule's text if that could not be found again. docs/formats.md has the
// lines.

namespace damier::life {

/// Starts each of our own lines in RLE, macrocell files and checkpoints.
inline constexpr std::string_view own_marker = "#CDAMIER";

/// Writes nothing for a rule that a formula spells.
void write_rule_digest(const Rule& rule, TextOut& out);
/// Each of these writes the rule's file if it came inside a pattern, or `always`.
void write_rule_as_comments(const Rule& rule, TextOut& out, bool always = false);
void write_rule_after_cells(const Rule& rule, TextOut& out);

/// Keeps a rule's digest or text, which must come before its name. False for any other line.
bool read_rule_comment(Reading& reading, std::string_view line);

/// Lets the rule be one whose file follows the cells of an RLE.
void offer_rule_after_cells(Reading& reading);

} // namespace damier::life
