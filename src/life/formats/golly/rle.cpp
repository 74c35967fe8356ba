#include "core/text.hpp"
#include "life/formats/formats.hpp"
#include "life/formats/golly/run_length.hpp"
#include "life/formats/law_comments.hpp"
#include "life/formats/rule_text.hpp"
#include "life/formats/saved_rule.hpp"
#include "life/formats/text/drawing.hpp"
#include "life/model/tree_queries.hpp"

#include <damier/error.hpp>

#include <fmt/format.h>

namespace damier::life {
namespace {

/// The version of the comments for ageing, ages and non-viable cells, as in docs/formats.md.
constexpr std::int64_t extras_version = 1;

/// Fields of a header that change no cell. Any other may be a misspelt `rule`.
constexpr std::array<std::string_view, 5> harmless_fields{"h", "v", "color", "colour", "fps"};

/// The value of a field, which may have commas within brackets.
std::string_view leading_value(std::string_view text) {
    const std::size_t closing = text.starts_with('(') ? text.find(')') : std::string_view::npos;
    return text.substr(0, closing != std::string_view::npos ? closing + 1
                                                            : text.find_first_of(", \t;"));
}

/// Whether the rest of a header's line is cells, rather than words about them.
bool starts_with_runs(std::string_view text) {
    // The start is enough to tell, and this is called again for each field of the line.
    const std::string_view start = text.substr(0, 256);
    const std::string_view runs = start.substr(0, start.find('!'));
    const bool has_row_end = runs.size() < start.size() || runs.find('$') != std::string_view::npos;
    const bool has_cell = runs.find_first_of("bo.") != std::string_view::npos;
    return holds_only(runs, "0123456789$bo.pqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWX") &&
           (has_row_end || (has_cell && holds_only(runs, "0123456789bo.ABCDEF")));
}

/// The rule of a `#r` line, or nothing for any other comment.
std::optional<std::string_view> rule_in_comment(std::string_view line, const RuleSearch& rules) {
    if (!starts_with_any_case(line, "#r")) return std::nullopt;
    std::string_view rest = line;
    const bool is_marker_apart = take_word(rest).size() == 2;
    const std::string_view word = take_word(rest);
    if (is_marker_apart && !word.empty() && trim(rest).empty()) return word;
    // Golly gives no meaning to `#R`, which other programs use for a position or a remark.
    return line[1] == 'r' || !is_marker_apart ? rule_after_marker(line, rules) : std::nullopt;
}

class RleReader {
public:
    explicit RleReader(Reading& reading) : reading_(reading) {}

    Pattern read() && {
        offer_rule_after_cells(reading_);
        read_words_above();
        const std::string_view runs = read_preamble();
        CellSink cells = reading_.sink(corner()[1]);
        read_cells(cells, runs);
        RunDecoder extras(reading_, cells, RunDecoder::Dialect::extras);
        std::string_view rest = "!";
        for (const std::string_view line : extras_) rest = extras.decode(line);
        if (!rest.starts_with('!'))
            reading_.fail(extras_.back(), tr("the ages and non-viable cells are cut short"));

        const auto [x, y] = corner();
        return reading_.finish(std::move(cells).finish(), x, y);
    }

private:
    std::array<BigInt, 2> corner() {
        const Point usual = reading_.corner_for(width_, height_);
        return laws_.position().value_or(std::array<BigInt, 2>{usual.x, usual.y});
    }

    /// A comment that was wrapped looks like a post's words, and the `#` lines before it still
    /// count.
    void read_words_above() {
        for (std::string_view words = reading_.skipped(); !words.empty();) {
            const std::string_view line = take_line(words);
            if (trim(line).starts_with('#'))
                read_comment(trim(line));
            else
                reading_.add_remark(line);
        }
    }

    /// Returns the text from the first cell on.
    std::string_view read_preamble() {
        bool has_header = false;
        std::string_view text = reading_.text();
        for (std::string_view rest = text; !text.empty(); text = rest) {
            const std::string_view line = trim(take_line(rest));
            if (line.starts_with('#')) {
                read_comment(line);
            } else if (!has_header && is_rle_header(line)) {
                has_header = true;
                if (const std::string_view cells = read_header(line); !cells.empty()) {
                    text = {cells.begin(), text.end()};
                    break;
                }
            } else if (!line.empty()) {
                break;
            }
        }
        if (!has_header) check_are_runs(text);
        if (rule_.empty()) rule_ = comment_rule_.empty() ? rule_among_cells(text) : comment_rule_;
        if (!comment_rule_.empty()) check_rules_agree(comment_rule_);
        if (!rule_.empty()) reading_.set_rule(rule_);
        return text;
    }

    /// Without a header, the text must be runs that no matrix or picture could be, even one with a
    /// slip.
    void check_are_runs(std::string_view text) const {
        const std::string_view runs = trim(text.substr(0, text.find('!')));
        if (trim(text).empty()) reading_.fail(text, tr("expected a pattern after the comments"));
        if (reading_.is_format_named()) return;
        const bool has_comments = trim(reading_.text()).starts_with('#');
        const bool is_closed = text.find('!') != std::string_view::npos;
        const bool has_ends = is_closed || opening_lines(runs).find('$') != std::string_view::npos;
        const std::string_view first = first_line(runs);
        const bool has_letter = std::ranges::any_of(
            opening_lines(runs), [](char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; });
        const bool is_one_row = first == runs && holds_only(runs, "bo0123456789") &&
                                std::ranges::any_of(runs, is_digit) &&
                                runs.find_first_of(" \t") == std::string_view::npos &&
                                !holds_only(runs, "01bo");
        // Below comments, or after a first line of plain runs, there may be any state.
        const bool starts_plainly = has_comments || holds_only(first, "bo$0123456789");
        if (runs.empty() ? !has_comments || trim(text) != "!"
                         : !has_letter || !starts_plainly || !(has_ends || is_one_row))
            reading_.fail(text, tr("expected runs such as {}", "bo$2bo$3o!"));
    }

    /// Returns any cells that a paste has joined to the line.
    std::string_view read_header(std::string_view line) {
        while (!line.empty() && !starts_with_runs(line)) {
            const std::string_view field = line;
            const std::string key = to_lower(take_key(line));
            if (key.empty() && rule_.empty() && !line.starts_with('#')) {
                reading_.fail(
                    line, tr("expected x =, y = or rule = in the header, found {}", quote(line)));
            }
            const std::string_view value = key == "rule" ? leading_rule(line, reading_.rules)
                                           : key.empty() ? line
                                                         : leading_value(line);
            if (key == "rule") {
                rule_ = value;
            } else if (key == "x" || key == "y") {
                (key == "x" ? width_ : height_) =
                    reading_.coordinate(value, translatable("a size"));
            } else if (key.empty()) {
                if (!line.starts_with('#')) reading_.pass_over_words(rule_, line);
            } else if (std::ranges::count(harmless_fields, key) == 0) {
                reading_.fail(field, tr("expected x =, y = or rule = in the header, found {}",
                                        quote({field.begin(), value.end()})));
            }
            line = trim(line.substr(value.size()));
            if (line.starts_with(',') || line.starts_with(';')) line = trim(line.substr(1));
        }
        return line;
    }

    /// The rule has to be known before the first cell, wherever it is given.
    [[nodiscard]] std::string_view rule_among_cells(std::string_view text) const {
        for (std::size_t hash = 0; (hash = text.find('#')) != std::string_view::npos;) {
            if (text.substr(0, hash).find('!') != std::string_view::npos) break;
            text.remove_prefix(hash);
            if (const auto rule = rule_in_comment(take_line(text), reading_.rules);
                rule && is_known_rule(*rule, reading_.rules))
                return *rule;
        }
        return {};
    }

    void check_rules_agree(std::string_view other) const {
        const std::string_view taken = leading_rule(rule_, reading_.rules);
        other = leading_rule(other, reading_.rules);
        if (reading_.is_rule_replaced() || other == taken ||
            (is_known_rule(other, reading_.rules) && is_known_rule(taken, reading_.rules) &&
             parse_rule_and_grid(other, reading_.rules).rule ==
                 parse_rule_and_grid(taken, reading_.rules).rule))
            return;
        reading_.fail(other, tr("the file gives both the rules {} and {}; choose with --rule",
                                quote(other), quote(taken.empty() ? Rule().to_string() : taken)));
    }

    void read_comment(std::string_view line) {
        std::string_view rest = line;
        const std::string_view marker = take_word(rest);
        std::string_view ahead = rest;
        const std::string_view first = take_word(ahead);
        const std::string_view second = trim(ahead);
        const bool two_numbers = parse_integer(first) && parse_integer(second);
        if (marker == own_marker) {
            if (!read_rule_comment(reading_, line)) read_extras(rest);
        } else if (to_lower(marker) == "#cxrle") {
            laws_.read_golly_fields(trim(rest));
        } else if ((marker == "#P" || to_lower(marker) == "#r") && two_numbers) {
            if (!laws_.position()) laws_.set_position(first, second);
        } else if (const auto rule = rule_in_comment(line, reading_.rules)) {
            if (comment_rule_.empty()) comment_rule_ = *rule;
        } else {
            reading_.add_hash_comment(line);
        }
    }

    void read_extras(std::string_view line) {
        const std::string_view version = take_word(line);
        if (reading_.coordinate(version, translatable("a version")) != extras_version) {
            reading_.fail(version, tr("this file needs a later release of damier"));
        }
        const std::string_view field = take_word(line);
        if (field == "ageing") {
            reading_.pattern.world.ageing = true;
        } else if (field == "cells") {
            extras_.push_back(line);
        } else {
            reading_.fail(field, tr("expected ageing or cells, found {}", quote(field)));
        }
    }

    void read_cells(CellSink& cells, std::string_view text) {
        RunDecoder decoder(reading_, cells, RunDecoder::Dialect::rle);
        while ((text = decoder.decode(text)).starts_with('#')) {
            const std::string_view line = trim(take_line(text));
            if (const auto rule = rule_in_comment(line, reading_.rules))
                check_rules_agree(*rule);
            else if (starts_with_any_case(line, "#r "))
                reading_.fail(line, tr("this line must come before the first cell"));
            else
                read_comment(line);
        }
        if (text.empty() && decoder.is_unfinished())
            reading_.fail(text, tr("the file ends in the middle of a run"));
        if (text.empty() && decoder.rows() < height_) {
            reading_.lose(text, tr_n("the file seems to be cut short: it declares {} row, and ends "
                                     "after {} with no \"!\"",
                                     "the file seems to be cut short: it declares {} rows, and "
                                     "ends after {} with no \"!\"",
                                     height_, with_commas(decoder.rows())));
        }
        // Anything may follow the cells, but our own lines and plain comments are worth keeping.
        while (!text.empty()) {
            const std::string_view line = trim(take_line(text));
            if (line.starts_with("#C ") || line.starts_with(own_marker)) read_comment(line);
            if (is_rle_header(line)) return reading_.warn(line, tr("ignored a second pattern"));
            if (line.starts_with("@RULE ")) return check_rule_is_used(line);
        }
    }

    void check_rule_is_used(std::string_view line) const {
        const auto& file = RuleBody::of(reading_.pattern.world.rule).file;
        const std::string_view name = RuleFile(reading_.source(), line).rule_name();
        if (!reading_.is_rule_replaced() && !(file && file->is_carried) &&
            name != rule_.substr(0, rule_.find(':')))
            reading_.warn(line, tr("ignored a rule table"));
    }

    Reading& reading_;
    std::int64_t width_ = 0;
    std::int64_t height_ = 0;
    LawComments laws_{reading_};
    std::string_view rule_;
    std::string_view comment_rule_;
    std::vector<std::string_view> extras_;
};

void write_extras(const Writing& writing, const Bounds& box) {
    const std::string marker = fmt::format("{} {} ", own_marker, extras_version);
    const bool ageing = writing.pattern.world.ageing;
    if (ageing) writing.out << marker << "ageing\n";
    const CellKinds kinds = writing.cells.kinds();
    if (!kinds.non_viable && !(kinds.ages && ageing)) return;

    const std::string prefix = marker + "cells ";
    RunEncoder encoder(writing.out, prefix, ".");
    writing.cells.for_each_run(box.x, box.y, [&](Point start, std::int64_t length, Code code) {
        const Cell cell = decode(code);
        if (!cell.is_viable()) encoder.add(start, length, "X");
        if (ageing && cell.age() > 1)
            encoder.add(start, length, RunEncoder::state_symbol(cell.age()));
    });
    encoder.finish();
}

Pattern read_rle(Reading& reading) { return RleReader(reading).read(); }

void write_rle(const Writing& writing) {
    const Pattern& pattern = writing.pattern;
    const CellBands& cells = writing.cells;
    TextOut& out = writing.out;
    const Bounds box = cells.bounds(Cells::stored).value_or(Bounds{});
    // Golly honours this line only at the very start.
    out << "#CXRLE Pos=" << box.x.to_string() << "," << box.y.to_string();
    if (pattern.generation != 0) out << " Gen=" << pattern.generation.to_string();
    out << "\n";
    write_hash_comments(writing.pattern.description, writing.out);
    write_extras(writing, box);
    write_rule_digest(pattern.world.rule, out);
    out << "x = " << box.width.to_string() << ", y = " << box.height.to_string()
        << ", rule = " << rule_string(pattern.world) << "\n";

    const bool two_states = pattern.world.rule.states() == 2;
    RunEncoder encoder(out, "", two_states ? "b" : ".");
    cells.for_each_run(box.x, box.y, [&](Point start, std::int64_t length, Code code) {
        if (code == blocked_code) return;
        if (two_states) return encoder.add(start, length, "o");
        encoder.add(start, length, RunEncoder::state_symbol(state_of(code)));
    });
    encoder.finish();
    write_rule_after_cells(pattern.world.rule, out);
}

/// The first line that is no comment.
std::string_view line_below_comments(std::string_view text) {
    std::string_view line;
    while (!text.empty() && (line.empty() || line.starts_with('#'))) line = trim(take_line(text));
    return line.starts_with('#') ? "" : line;
}

bool starts_as_rle(std::string_view text) { return is_rle_header(line_below_comments(text)); }

double bare_runs_misfit(std::string_view text) {
    const std::string_view line = line_below_comments(opening_lines(text));
    // Rows of `#` are more likely a picture than comments with no pattern.
    if (line.empty()) return holds_only(first_line(trim(text)), "#") ? 1 : 0;
    if (line.find_first_of("$!") == std::string_view::npos || line.starts_with('!')) return 1;
    Misfit misfit;
    for (const char c : line) misfit.add(holds_only({&c, 1}, "bo$!.ABCDEF0123456789"));
    return misfit.share();
}

} // namespace

constinit const FileFormat rle_format{.key = "rle",
                                      .title = "RLE",
                                      .extensions = "rle",
                                      .has_signature = starts_as_rle,
                                      .misfit = bare_runs_misfit,
                                      .read = read_rle,
                                      .format = Format::rle,
                                      .name = "rle",
                                      .holds = holds_laws | holds_position | holds_ages |
                                               holds_non_viable | holds_remarks,
                                      .write = write_rle,
                                      .suits_golly = is_within_gollys_reach};

} // namespace damier::life
